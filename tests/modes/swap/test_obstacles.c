/* Each obstacle, and what happens where it meets another element. */
#include "support/scene.h"

static const Scene scenes[] = {
    {"jelly loses a layer under a match, and none beside it",
     "-  -    - -  : -  -   - -\n"
     "-j -    - -  : -j -   - -\n"
     "rj rjjj g rj : -  -jj - gj\n",
     "d3-c3", .score = 3 * 50 + 2 * 100, .goal = {"jelly", 0}, .goal_left = 4},
    {"a special made on jelly takes a layer",
     "- -   - - : - -   - -\n"
     "- r   - - : - g   - -\n"
     "r gjj r r : - r=j - -\n",
     "b2-b3", .score = 4 * 50 + 100 + 100},
    {"a stripe takes jelly from an empty cell and from under a cake, but not a cover or block",
     "-  - - - -  -  -   -  -  : - - - - - -  -  -  -\n"
     "-  - - - -  -x -   -  -  : - - - - - -x -  -  -\n"
     "r= r g r -j @j bij 1j cj : - - - - - @  bj -j -j\n",
     "d3-c3", .score = 4 * 50 + 5 * 100},
    {"an ember shields no jelly",
     "- -     - _ -  -  : - -  - _ -  -\n"
     "- -     - _ -  -  : - -  - _ -  -\n"
     "- r#jjj - _ o= o= : - -j - _ o= o=\n",
     "hammer:b3", .score = 50 + 2 * 100},

    {"ice beside a match loses a layer, and ice diagonal to it none",
     "-  -   - -  : - -  - -\n"
     "bi yii - pi : - yi - pi\n"
     "r  r   g r  : b -  - g\n",
     "d3-c3", .score = 3 * 50 + 2 * 100, .goal = {"ice", 0}, .goal_left = 2},
    {"an iced candy is no part of a line",
     "-  - - - - : - - - - -\n"
     "-  - - - - : - - - - -\n"
     "ri r r g r : r - - - g\n",
     "e3-d3", .score = 3 * 50 + 100},
    {"a stripe goes through ice, and the iced special does not fire",
     "-  - - - 2   - : - - - - 2  -\n"
     "-  - - - 2   - : - - - - 2  -\n"
     "r= r g r b|i y : - - - - b| -\n",
     "d3-c3", .score = 5 * 50 + 100},
    {"a candy out of its ice matches in the next wave",
     "- -  - - : - - - -\n"
     "b bi b - : - - - -\n"
     "r r  g r : - - - g\n",
     "d3-c3", .score = 3 * 50 + 100 + 3 * 100},

    {"a chained candy matches, loses a layer and stays",
     "-   - - - : -  - - -\n"
     "b   - - - : b  - - -\n"
     "rkk r g r : rk - - g\n",
     "d3-c3", .score = 2 * 50 + 100, .goal = {"red", 3}, .goal_left = 1},
    {"a chain beside a match is not hit, and holds its candy up",
     "y  - - - : y  - - -\n"
     "bk - - - : bk - - -\n"
     "r  r g r : -  - - g\n",
     "d3-c3", .score = 3 * 50},
    {"a chained special in a match does not fire, and its jelly stays",
     "-    - - - : -   - - -\n"
     "-    - - - : -   - - -\n"
     "r=kj r g r : r=j - - g\n",
     "d3-c3", .score = 2 * 50 + 100},
    {"a special is not made under a chain",
     "- - - - -  : - - - -  -\n"
     "- b b - -  : - - - -  -\n"
     "r r b r bk : - - - b= b\n",
     "d3-c3", .score = 3 * 50 + 3 * 100 + 100 + 100},
    {"a line of chained candies matches wave after wave",
     "-   -   -   - : - - - -\n"
     "ykk ykk ykk - : - - - -\n"
     "r   r   g   r : - - - g\n",
     "d3-c3", .score = 3 * 50 + 6 * 100 + 3 * 200},

    {"frosting beside a match loses one layer, however many candies it touches",
     "r 5 1 : -  4 1\n"
     "r 3 2 : -  2 1\n"
     "g r r : r# - -\n"
     "r 1 2 : g  - 1\n",
     "a4-a3", .score = 5 * 50 + 200 + 5 * 100},
    {"what stood on frosting falls when it is gone",
     "b - - - : - - - -\n"
     "1 - - - : - - - -\n"
     "r r g r : b - - g\n",
     "d3-c3", .score = 3 * 50 + 100, .goal = {"frosting", 1}, .outcome = "won"},
    {"frosting beside a blast is not hit",
     "-  - - - - : - - - - -\n"
     "-  - - - 1 : - - - - 1\n"
     "r= r g r b : - - - - -\n",
     "d3-c3", .score = 5 * 50},

    {"a rope is cut when both its cells are hit",
     "-  -  - - : - -  - -\n"
     "-  -, - - : - -, - -\n"
     "r] r  g r : - -  - g\n",
     "d3-c3", .score = 3 * 50 + 100, .goal = {"rope", 0}, .goal_left = 1},
    {"a stripe cuts the ropes along it and not those across",
     "b|, -] - _ -  -  : -  -] - _ -  -\n"
     "y], -  - _ -  -  : -] -  - _ -  -\n"
     "b   -  - _ o= o= : -  -  - _ o= o=\n",
     "hammer:a1", .score = 3 * 50 + 2 * 100},
    {"a candy falls across a rope",
     "-  - - - : -  - - -\n"
     "b, - - - : -, - - -\n"
     "r  r g r : b  - - g\n",
     "d3-c3", .score = 3 * 50},

    {"chocolate beside a match is removed, and then none spreads",
     "- - - - - : - - - - -\n"
     "c - - - - : - - - - -\n"
     "r r g r c : - - - g c\n",
     "d3-c3", .score = 3 * 50 + 100},
    {"chocolate swallows an uncovered candy, but no covered one or rainbow",
     "- - - - bk : - - - - bk\n"
     "- - - * c  : - - - * c\n"
     "r r g r yj : - - - g cj\n",
     "d3-c3", .score = 3 * 50},
    {"chocolate swallows a special without firing it",
     "- - - - -  : - - - - -\n"
     "- - - - c  : - - - - c\n"
     "r r g r y= : - - - g c\n",
     "d3-c3", .score = 3 * 50},
    {"chocolate swallows a fuse that has time left",
     "- - - - -   : - - - - -\n"
     "- - - - c   : - - - - c\n"
     "r r g r yt2 : - - - g c\n",
     "d3-c3", .score = 3 * 50, .outcome = "no move left"},
    {"a fuse runs out before the chocolate beside it spreads",
     "- - - - -   : - - - - -\n"
     "- - - - c   : - - - - c\n"
     "r r g r yt1 : - - - g ?\n",
     "d3-c3", .score = 3 * 50, .outcome = "a fuse ran out"},
    {"chocolate appears while a goal needs more and none is left",
     "- - - - : - - - -\n"
     "- - - - : - - - -\n"
     "r r g r : - - - c\n",
     "d3-c3", .score = 3 * 50, .goal = {"chocolate", 2}, .goal_left = 2},

    {"a fuse falls with its candy and burns, under ice too",
     "-   - - - -    : -   - - - -\n"
     "bt9 - - - -    : -   - - - -\n"
     "r   r g r yt4i : bt8 - - g yt3i\n",
     "d3-c3", .score = 3 * 50},
    {"a fuse cleared on its last move is harmless",
     "-   - - - _ - - - - : - - - - _ - - - -\n"
     "-   - - - _ - - - - : - - - - _ - - - -\n"
     "rt1 r g r _ b b y b : - - - g _ b b y b\n",
     "d3-c3", .score = 3 * 50, .outcome = "playing"},
    {"a win comes before the fuse",
     "- - - - -   : - - - - -\n"
     "- - - - -   : - - - - -\n"
     "r r g r yt1 : - - - g yt1\n",
     "d3-c3", .score = 3 * 50, .goal = {"red", 3}, .outcome = "won"},
};

int main(void)
{
    return scenes_run(scenes, COUNT_OF(scenes));
}
