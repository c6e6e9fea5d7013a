/* Two specials swapped with each other. Frosting shows the area. */
#include "support/scene.h"

static const Scene scenes[] = {
    {"rainbow and candy: every candy of that colour",
     "- - - - : - - - -\n"
     "b g b b : - - b -\n"
     "* g y g : b - y b\n",
     "a3-b3", .score = 4 * 50},
    {"a special of the rainbow's colour fires",
     "- - - 2  : - - - 1\n"
     "- - - 2  : - - - 1\n"
     "* g y g| : - - y -\n",
     "b3-a3", .score = 3 * 50 + 2 * 100},
    {"striped and striped: a cross on the cell moved to",
     "2 2  2  2 : 2 2 1 2\n"
     "2 r= g= 2 : 1 - - 1\n"
     "2 2  2  2 : 2 2 1 2\n",
     "b2-c2", .score = 2 * 50 + 4 * 100},
    {"the other way, the cross is on the other cell",
     "2 2  2  2 : 2 1 2 2\n"
     "2 r| g| 2 : 1 - - 1\n"
     "2 2  2  2 : 2 1 2 2\n",
     "c2-b2", .score = 2 * 50 + 4 * 100},
    {"two specials of one colour are a pair",
     "2 2  2  : 2 2 1\n"
     "2 r= r| : 1 - -\n"
     "2 2  2  : 2 2 1\n",
     "b2-c2", .score = 2 * 50 + 3 * 100},
    {"striped and wrapped: three rows and three columns, once",
     "2 2  2  2 2 : 2 1 1 1 2\n"
     "2 2  2  2 2 : 1 1 1 1 1\n"
     "2 r# g= 2 2 : 1 - - 1 1\n"
     "2 2  2  2 2 : 1 1 1 1 1\n"
     "2 2  2  2 2 : 2 1 1 1 2\n",
     "b3-c3", .score = 2 * 50 + 19 * 100},
    {"wrapped and wrapped: a wider square, twice",
     "3  3  3 3 3 : 3 3 3 3 3\n"
     "3  3  3 3 3 : 1 1 1 1 3\n"
     "3  3  3 3 3 : 1 1 1 1 3\n"
     "r# g# 3 3 3 : - - 1 1 3\n",
     "a4-b4", .score = 2 * 50 + 20 * 100},
    {"rainbow and striped: rows and columns in turn",
     "2 2  g 2 2 : 1 1 - 1 1\n"
     "2 2  2 g 2 : 2 2 2 - 2\n"
     "2 2  2 2 g : 1 1 1 1 -\n"
     "* g| 2 2 2 : - - 2 1 2\n",
     "a4-b4", .score = 5 * 50 + 9 * 100},
    {"rainbow and wrapped: each becomes wrapped",
     "3 3  3 3 g : 3 3 3 1 -\n"
     "3 3  3 3 3 : 3 3 3 1 1\n"
     "* g# 3 3 3 : - - 3 3 3\n",
     "a3-b3", .score = 3 * 50 + 6 * 100},
    {"rainbow and fish: each becomes a fish",
     "- -  - -   : - - - -\n"
     "- -  - -   : - - - -\n"
     "* gf g bjj : - - - -j\n",
     "a3-b3", .score = 4 * 50 + 100, .goal = {"jelly", 0}, .goal_left = 1},
    {"rainbow and rainbow: every cell",
     "2  c   -jx : 1 -  -x\n"
     "ri gkk b   : - gk -\n"
     "*  *   @   : r -  @\n",
     "a3-b3", .score = 3 * 50 + 5 * 100},
    {"fish and striped: the stripe fires where the fish lands",
     "rf g= 2   : - - 2\n"
     "2  2  2   : 2 2 2\n"
     "2  2  bjj : 1 1 -j\n",
     "a1-b1", .score = 3 * 50 + 3 * 100, .goal = {"jelly", 0}, .goal_left = 1},
    {"fish and fish: three fly",
     "-  -  -    -    -    : - - -   -   -\n"
     "-  -  -    -    -    : - - -   -   -\n"
     "rf gf bjjj yjjj bjjj : - - -jj -jj -jj\n",
     "a3-b3", .score = 5 * 50 + 3 * 100, .goal = {"jelly", 0}, .goal_left = 6},
    {"a match that the pair makes is in the same wave",
     "- r  -  : - - -\n"
     "- r  -  : - - -\n"
     "- g= r| : - - -\n",
     "b3-c3", .score = 4 * 50},
    {"a pair beside a chain takes one layer, and the chained special stays",
     "-  -  -    : - - -\n"
     "-  -  -    : - - -\n"
     "r= g= b|kk : - - b|k\n",
     "a3-b3", .score = 2 * 50 + 100},
    {"a rainbow turns only plain candies, but hits the covered and the fused",
     "2 2  2   2  : 2 2 2 2\n"
     "2 2  2   2  : 2 2 2 2\n"
     "* g= gt9 gi : - - - g\n",
     "a3-b3", .score = 3 * 50 + 100},
    {"both of a pair count as fired",
     "-  -  - : - - -\n"
     "-  -  - : - - -\n"
     "r= g| - : - - -\n",
     "a3-b3", .score = 2 * 50, .goal = {"striped", 5}, .goal_left = 3},
};

int main(void)
{
    return scenes_run(scenes, COUNT_OF(scenes));
}
