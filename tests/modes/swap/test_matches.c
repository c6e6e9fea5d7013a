/* What matches, what a match makes, and where. */
#include "support/scene.h"

static const Scene scenes[] = {
    {"three across clear, and what was above falls",
     "b y b y : - - - y\n"
     "y b y b : b y b b\n"
     "r r g r : y b y g\n",
     "d3-c3", .score = 3 * 50},
    {"three down clear",
     "r b y : - b y\n"
     "r y b : - y b\n"
     "g r p : - g p\n",
     "b3-a3", .score = 3 * 50},
    {"both swapped candies may match",
     "- - - : - - -\n"
     "r r g : - - -\n"
     "g g r : - - -\n",
     "c2-c3", .score = 6 * 50},
    {"the second wave scores double",
     "- - - - : - - - -\n"
     "- b b - : - - - -\n"
     "r r b r : - - - -\n",
     "d3-c3", .score = 3 * 50 + 3 * 100},
    {"a line that the author wrote clears in the first wave",
     "y y y - : - - - -\n"
     "b p b - : - - - -\n"
     "r r g r : b p b g\n",
     "d3-c3", .score = 6 * 50},
    {"a line stops at a hole",
     "- - - - _ - : - - - - _ -\n"
     "- - - - _ - : - - - - _ -\n"
     "r g r r _ r : g - - - _ r\n",
     "a3-b3", .score = 3 * 50},
    {"four across make a row candy on the swapped cell",
     "- - - - : - -  - -\n"
     "- r - - : - g  - -\n"
     "r g r r : - r= - -\n",
     "b2-b3", .score = 4 * 50 + 100},
    {"the swapped cell may be the one that the move came from",
     "- - - - : - -  - -\n"
     "- r - - : - g  - -\n"
     "r g r r : - r= - -\n",
     "b3-b2", .score = 4 * 50 + 100},
    {"four down make a column candy",
     "r - - : -  - -\n"
     "r - - : -  - -\n"
     "g r - : -  g -\n"
     "r b - : r| b -\n",
     "b3-a3", .score = 4 * 50 + 100},
    {"five make a rainbow",
     "- - - - - : - - - - -\n"
     "- - r - - : - - g - -\n"
     "r r g r r : - - * - -\n",
     "c2-c3", .score = 5 * 50 + 300},
    {"an L makes a wrapped candy",
     "- r - - : - -  - -\n"
     "- r - - : - -  - -\n"
     "r g r r : g r# - -\n",
     "a3-b3", .score = 5 * 50 + 200},
    {"a T makes a wrapped candy",
     "- r - : - -  -\n"
     "- r - : - -  -\n"
     "r g r : - r# -\n"
     "b r y : b g  y\n",
     "b4-b3", .score = 5 * 50 + 200},
    {"a plus that no swap made leaves its wrapped candy on the crossing",
     "- r - _ - - - - : - -  - _ - - - -\n"
     "r r r _ - - - - : - -  - _ - - - -\n"
     "b r y _ g g p g : b r# y _ - - - p\n",
     "h3-g3", .score = 8 * 50 + 200},
    {"a crossing beats a line of four",
     "- - r - : - - -  -\n"
     "- - r - : - - -  -\n"
     "r r g r : - - r# -\n"
     "b y r b : b y g  b\n",
     "c4-c3", .score = 6 * 50 + 200},
    {"a line of five beats a crossing",
     "- - r - - : - - - - -\n"
     "- - r - - : - - - - -\n"
     "r r g r r : - - * - -\n"
     "b y r b y : b y g b y\n",
     "c4-c3", .score = 7 * 50 + 300},
    {"lines side by side are two matches",
     "- - - - _ - - - - : - - - -  _ - - - -\n"
     "r r r r _ - - - - : - - - r= _ - - - -\n"
     "r r r r _ g g p g : - - - r= _ - - - p\n",
     "i3-h3", .score = 11 * 50 + 2 * 100},
    {"a later wave makes its special on the last cell of the match",
     "- - - - - : - - - - -\n"
     "- b b - - : - - - - -\n"
     "r r b r b : - - - - b=\n",
     "d3-c3", .score = 3 * 50 + 4 * 100 + 100},
    {"with fish on, a square makes a fish",
     "- - - : - -  -\n"
     "r r - : - -  -\n"
     "r g r : - rf g\n",
     "c3-b3", .score = 4 * 50 + 100, .fish = true},
    {"a square and a line of three that share cells make one fish",
     "- - - - : - -  - -\n"
     "- r r - : - -  - -\n"
     "r g r r : g rf - -\n",
     "a3-b3", .score = 5 * 50 + 100, .fish = true},
    {"a line of four beats a square",
     "- - - - : - -  - -\n"
     "- r r r : - g  - -\n"
     "r g r r : - r= - -\n",
     "b2-b3", .score = 6 * 50 + 100, .fish = true},
    {"with specials off, five only clear",
     "- - - - - : - - - - -\n"
     "- - r - - : - - - - -\n"
     "r r g r r : - - g - -\n",
     "c2-c3", .score = 5 * 50, .no_specials = true},
    {"four may make dynamite",
     "- - - - : - - - -\n"
     "- r - - : - g - -\n"
     "r g r r : - ! - -\n",
     "b2-b3", .score = 4 * 50, .four_makes_dynamite = true},
};

int main(void)
{
    return scenes_run(scenes, COUNT_OF(scenes));
}
