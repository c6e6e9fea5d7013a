/* What each special hits when it fires. Frosting shows the area. */
#include "support/scene.h"

static const Scene scenes[] = {
    {"a row candy hits its row, across holes and blocks",
     "- -  - - _ - - : - - - - _ - -\n"
     "- -  - - _ - y : - - - - _ - -\n"
     "r r= g r _ 2 b : - - - - _ 1 y\n",
     "d3-c3", .score = 5 * 50 + 100},
    {"a column candy hits its column",
     "2 2  2 2 : 2 1 2 2\n"
     "_ _  _ _ : _ _ _ _\n"
     "r r| g r : - - - g\n",
     "d3-c3", .score = 3 * 50 + 100},
    {"what a special hits fires in turn",
     "-  - - - _ 2  : - - - - _ 1\n"
     "-  - - - _ 2  : - - - - _ 1\n"
     "r= r g r _ b| : - - - - _ -\n",
     "d3-c3", .score = 5 * 50 + 2 * 100},
    {"a cell takes one hit a wave, however many blasts cross it",
     "-  -  - - - : - - - - -\n"
     "-  -  - - - : - - - - -\n"
     "r= r= g r 3 : - - - - 2\n",
     "d3-c3", .score = 4 * 50 + 100},
    {"a wrapped candy hits its square twice",
     "3 3 3  3 3 _ -  -  : 3 3 3 3 3 _ -  -\n"
     "3 3 3  3 3 _ -  -  : 3 1 1 1 3 _ -  -\n"
     "3 3 r# 3 3 _ o= o= : 3 1 - 1 3 _ o= o=\n",
     "hammer:c3", .score = 50 + 10 * 100},
    {"an ember falls before it hits again",
     "3 r# 3 _ -  -  : 2 - 2 _ -  -\n"
     "3 g  3 _ -  -  : 2 - 2 _ -  -\n"
     "3 -  3 _ -  -  : 2 - 2 _ -  -\n"
     "3 -  3 _ o= o= : 2 - 2 _ o= o=\n",
     "hammer:b1", .score = 2 * 50 + 8 * 100},
    {"the blast radius widens the square",
     "3 3 3 3  _ _ -  -  : 3 3 3 3 _ _ -  -\n"
     "3 3 3 3  _ _ -  -  : 3 1 1 1 _ _ -  -\n"
     "3 3 3 3  _ _ -  -  : 3 1 1 1 _ _ -  -\n"
     "3 3 3 r# _ _ o= o= : 3 1 1 - _ _ o= o=\n",
     "hammer:d4", .score = 50 + 16 * 100, .blast_radius = 2},
    {"a special is not made where an ember is left",
     "- -  - - - : - - - -  -\n"
     "- r# - - - : - - - -  -\n"
     "r g  r r b : - - - r= b\n",
     "b2-b3", .score = 5 * 50 + 100},
    {"dynamite beside a match hits its square once",
     "- - - 3 3 : - - - 2 3\n"
     "- - ! 3 3 : - - - 2 3\n"
     "r r g r 3 : - - - - 3\n",
     "d3-c3", .score = 5 * 50 + 200},
    {"dynamite diagonal to a match stays",
     "- - - - : - - - -\n"
     "- - - ! : - - - !\n"
     "r r g r : - - - g\n",
     "d3-c3", .score = 3 * 50},
    {"a rainbow that is hit takes the commonest colour",
     "- - - : - - -\n"
     "y b y : - - -\n"
     "* y g : - b g\n",
     "hammer:a3", .score = 4 * 50},
    {"among equals a rainbow takes the earlier colour",
     "- - - : - - -\n"
     "y b - : - - -\n"
     "* y b : y y -\n",
     "hammer:a3", .score = 3 * 50},
    {"a fish goes for what a goal needs",
     "-  - - - _ y   : - - - - _ -\n"
     "-  - - - _ b   : - - - - _ y\n"
     "rf r g r _ pjj : - - - g _ bj\n",
     "d3-c3", .score = 4 * 50 + 100, .goal = {"jelly", 0}, .goal_left = 1},
};

int main(void)
{
    return scenes_run(scenes, COUNT_OF(scenes));
}
