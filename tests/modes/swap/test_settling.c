/* Falls, slides, portals, cakes, belts, and what new candies bring. */
#include "support/scene.h"

static const Scene scenes[] = {
    {"a candy falls across a hole",
     "b - - - : - - - -\n"
     "_ - - - : _ - - -\n"
     "r r g r : b - - g\n",
     "d3-c3", .score = 3 * 50},
    {"with no refill nothing slides",
     "- - - - : - - - -\n"
     "- - - b : - - - b\n"
     "r r g r : - - - g\n",
     "d3-c3", .score = 3 * 50},
    {"a new candy enters at the topmost cell of its column",
     "_ y o : _ y o\n"
     "p o y : . o y\n"
     "w y o : p y o\n",
     "hammer:a3", .score = 50, .refill = true},
    {"a slide to the right comes before one to the left",
     "y 5 p y : . 5 p y\n"
     "o w y o : o y y o\n"
     "p o w y : p w w y\n",
     "hammer:b3", .score = 50, .refill = true},
    {"a portal takes a falling candy to the cell that it names",
     "y     _ - - _ -  -  : -     _ - - _ -  -\n"
     "b(c2) _ - - _ -  -  : -(c2) _ y - _ -  -\n"
     "-     _ r - _ o= o= : -     _ b - _ o= o=\n",
     "hammer:c3", .score = 50},
    {"a candy waits on a portal whose far end is full",
     "b(c1) _ y - _ -  -  : b(c1) _ y - _ -  -\n"
     "r     _ p - _ -  -  : -     _ p - _ -  -\n"
     "g     _ y - _ o= o= : g     _ y - _ o= o=\n",
     "hammer:a2", .score = 50},

    {"a cake is collected at the foot of its column",
     "b - - - : -  -  -  -\n"
     "@ - - - : -  -  -  -\n"
     "r r g r : bx -x -x gx\n",
     "d3-c3", .score = 3 * 50 + 1000, .goal = {"cake", 1}, .outcome = "won"},
    {"a cake stops at an exit on its way down",
     "@  - - - : -  - - -\n"
     "rx r g r : -x - - -\n"
     "-  - - - : -  - - g\n",
     "d2-c2", .score = 3 * 50 + 1000},
    {"a cake stays where the floor has no exit",
     "- - - -  : - - - -\n"
     "@ - - -  : - - - -\n"
     "r r g rx : @ - - gx\n",
     "d3-c3", .score = 3 * 50},
    {"a cake over a portal reaches the exit beyond it",
     "@     _ -  _ -  -  : -     _ -  _ -  -\n"
     "r(c2) _ -  _ -  -  : -(c2) _ -  _ -  -\n"
     "_     _ -x _ o= o= : _     _ -x _ o= o=\n",
     "hammer:a2", .score = 50 + 1000},
    {"a blast passes a cake by",
     "-  - - - - -  : - - - - - -\n"
     "-  - - - - -  : - - - - - -\n"
     "r= r g r @ bx : - - - - @ -x\n",
     "d3-c3", .score = 5 * 50},
    {"a cake can be swapped for a match",
     "- - -  - : - - -  -\n"
     "- - -x - : - - -x -\n"
     "r r @  r : - - -  @\n",
     "d3-c3", .score = 3 * 50},

    {"a belt wraps from its end to its start",
     "- - - - _ -  -  -  : - - - - _ -  -  -\n"
     "- - - - _ -  -  -  : - - - - _ -  -  -\n"
     "r r g r _ b> y> p> : - - - g _ p> b> y>\n",
     "d3-c3", .score = 3 * 50},
    {"a belt may be a loop, and carries specials and fuses but not jelly",
     "- - - - _ -   -    : - - - - _ -   -\n"
     "- - - - _ b=> yt5v : - - - - _ o>  b=v\n"
     "r r g r _ oj^ p<   : - - - g _ pj^ yt4<\n",
     "d3-c3", .score = 3 * 50},
    {"a match that a belt makes is the next wave",
     "- - - - _ b  -  : - - - - _ -  -\n"
     "- - - - _ b  -  : - - - - _ -  -\n"
     "r r g r _ y> b> : - - - g _ -> y>\n",
     "d3-c3", .score = 3 * 50 + 3 * 100},
    {"a belt carries a cake to an exit",
     "- - - - _ -  -   : - - - - _ -  -\n"
     "- - - - _ -  -   : - - - - _ -  -\n"
     "r r g r _ @> bx> : - - - g _ b> -x>\n",
     "d3-c3", .score = 3 * 50 + 1000},

    {"a new candy may bring jelly where it lands",
     "y y o y _ _ : .j .j .j o _ _\n"
     "p w p w w p : p  w  p  w w p\n"
     "w p w p p w : w  p  w  p p w\n",
     "d1-c1", .score = 3 * 50, .refill = true,
     .obstacle = {"jelly", .layers = 1, .drop_weight = MILLION}},
    {"new jelly goes on top of the old",
     "y yjj ojjj y _ _ : .j .jj .jjj o _ _\n"
     "p w   p    w w p : p  w   p    w w p\n"
     "w p   w    p p w : w  p   w    p p w\n",
     "d1-c1", .score = 3 * 50 + 200, .refill = true,
     .obstacle = {"jelly", .layers = 1, .drop_weight = MILLION}},
    {"a new candy may bring ice",
     "y y o y _ _ : .ii .ii .ii o _ _\n"
     "p w p w w p : p   w   p   w w p\n"
     "w p w p p w : w   p   w   p p w\n",
     "d1-c1", .score = 3 * 50, .refill = true,
     .obstacle = {"ice", .layers = 2, .drop_weight = MILLION}},
    {"a new candy may bring a chain",
     "y y o y _ _ : .k .k .k o _ _\n"
     "p w p w w p : p  w  p  w w p\n"
     "w p w p p w : w  p  w  p p w\n",
     "d1-c1", .score = 3 * 50, .refill = true,
     .obstacle = {"chain", .layers = 1, .drop_weight = MILLION}},
    {"a new candy may bring a fuse, which does not burn yet",
     "y y o y _ _ : .t7 .t7 .t7 o _ _\n"
     "p w p w w p : p   w   p   w w p\n"
     "w p w p p w : w   p   w   p p w\n",
     "d1-c1", .score = 3 * 50, .refill = true,
     .obstacle = {"fuse", .layers = 7, .drop_weight = MILLION}},
    {"a new candy may bring dynamite in its place",
     "y y o y _ _ : ! ! ! o _ _\n"
     "p w p w w p : p w p w w p\n"
     "w p w p p w : w p w p p w\n",
     "d1-c1", .score = 3 * 50, .refill = true,
     .obstacle = {"dynamite", .layers = 1, .drop_weight = MILLION}},
};

int main(void)
{
    return scenes_run(scenes, COUNT_OF(scenes));
}
