/* Boosters, the ways that a game ends, and the sugar rush. */
#include "support/scene.h"

static const Scene scenes[] = {
    {"a hammer burns no fuse, moves no belt, grows no chocolate and costs no move",
     "- -   - -  -  - -  -  : - -   - -  -  - -  -\n"
     "p -   - -  -  - -  -  : - -   - -  -  - -  -\n"
     "w yt1 c b> g> _ o= o= : p yt1 c b> g> _ o= o=\n",
     "hammer:a3", .score = 50, .move_limit = 1, .outcome = "playing"},
    {"a hammer does not hit what is beside its cell",
     "- -   - - -  -  : - -  - - -  -\n"
     "- 1   - - -  -  : - 1  - - -  -\n"
     "! bii c _ o= o= : ! bi c _ o= o=\n",
     "hammer:b3", .score = 100},
    {"a switch needs no match, and sets off no pair",
     "- -  - : -  - -\n"
     "- -  - : -  - -\n"
     "* g# b : g# * b\n",
     "switch:a3-b3", .score = 0, .outcome = "playing"},
    {"a match that a switch makes clears, with its special on the switched cell",
     "- - - - : - -  - -\n"
     "- r - - : - g  - -\n"
     "r g r r : - r= - -\n",
     "switch:b2-b3", .score = 4 * 50 + 100},
    {"a shuffle moves only plain candies",
     "r= gt5 bi . . : r= gt5 bi . .\n"
     ".  .   .j . . : .  .   .j . .\n"
     "yk *   2  . . : yk *   2  . .\n",
     "shuffle", .score = 0, .refill = true, .outcome = "playing"},
    {"a board with no move is filled up and shuffled",
     "5 5 5 5 : 5 5 5 5\n"
     "_ _ _ _ : _ _ _ _\n"
     "y y p y : . . . .\n",
     "d3-c3", .score = 3 * 50, .refill = true, .outcome = "playing"},

    {"with no refill, a board with no move ends the game",
     "- - - - : - - - -\n"
     "- - - - : - - - -\n"
     "r r g r : - - - g\n",
     "d3-c3", .score = 3 * 50, .goal = {"empty", 0}, .goal_left = 1, .outcome = "no move left"},
    {"a hammer in hand keeps a stuck game on, and wins it",
     "- - - - : - - - -\n"
     "- - - - : - - - -\n"
     "r r g r : - - - -\n",
     "d3-c3 hammer:d3", .score = 4 * 50, .goal = {"empty", 0}, .outcome = "won"},
    {"the moves run out",
     "- - - - - - - - : - - - - - - - -\n"
     "- - - - - - - - : - - - - - - - -\n"
     "r r g r b b y b : - - - g b b y b\n",
     "d3-c3", .score = 3 * 50, .move_limit = 1, .outcome = "out of moves"},
    {"more moves save a game that has run out of them",
     "- - - - - - - - : - - - - - - - -\n"
     "- - - - - - - - : - - - - - - - -\n"
     "r r g r b b y b : - - - g b b y b\n",
     "d3-c3 moves", .score = 3 * 50, .move_limit = 1, .outcome = "playing"},
    {"the last move can win",
     "-  - - - : - - - -\n"
     "-  - - - : - - - -\n"
     "rj r g r : - - - g\n",
     "d3-c3", .score = 3 * 50 + 100, .move_limit = 1, .goal = {"jelly", 0}, .outcome = "won"},

    {"on a win the leftover specials fire, but not the covered ones",
     "-  - - - _ 2  2   : - - - - _ 1 2\n"
     "-  - - - _ 2  2   : - - - - _ 1 2\n"
     "rj r g r _ b| y|i : - - - g _ - y|i\n",
     "d3-c3", .score = 4 * 50 + 3 * 100, .goal = {"jelly", 0}, .outcome = "won"},
    {"each unused move stripes a candy, which fires",
     "-  - - - - : - - - - -\n"
     "-  - - - - : - - - - -\n"
     "rj r g r b : - - - - -\n",
     "d3-c3", .score = 5 * 50 + 100, .move_limit = 3, .goal = {"jelly", 0}, .outcome = "won"},
};

int main(void)
{
    return scenes_run(scenes, COUNT_OF(scenes));
}
