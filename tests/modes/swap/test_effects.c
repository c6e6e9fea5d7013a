/* What elements do when they are hit or gone, and after a move. */
#include "support/scene.h"

#define A(properties) .keys = "'elements': {'a': {" properties "}}"
#define A_B(a, b) .keys = "'elements': {'a': {" a "}, 'b': {" b "}}"

static const Scene scenes[] = {
    {"a blast comes in the next wave, around where the thing stood",
     "1   1 1 - : - - 1 -\n"
     "{a} - - - : - - - -\n"
     "r   r g r : - - - g\n",
     "d3-c3", .score = 3 * 50 + 3 * 100, A("'onGone': {'blast': 1}")},
    {"a blast reaches out from every cell of a large thing, and scores as a second wave",
     "{a} {a} - - _ -  -  : - - - - _ -  -\n"
     "-   -   b y _ -  -  : - - - y _ -  -\n"
     "_   _   _ _ _ o= o= : _ _ _ _ _ o= o=\n",
     "hammer:a1", .score = 100 + 100, A("'size': [2, 1], 'onGone': {'blast': 1}")},
    {"blasts set each other off",
     "-   -   -   - - _ -  -  : - - - - - _ -  -\n"
     "-   -   -   - - _ -  -  : - - - - - _ -  -\n"
     "{a} {a} {a} b y _ o= o= : - - - - y _ o= o=\n",
     "hammer:a3", .score = 3 * 100 + 400, A("'onGone': {'blast': 1}")},
    {"a line is hit from end to end, across holes and past what stops a stripe",
     "-   -   _ - _ -  -  : - - _ - _ -  -\n"
     "{a} {b} _ y _ -  -  : - - _ - _ -  -\n"
     "_   _   _ _ _ o= o= : _ _ _ _ _ o= o=\n",
     "hammer:a2", .score = 2 * 100 + 100, A_B("'onGone': {'line': 'row'}", "'stopsBlast': true")},
    {"a colour is hit where it has fallen to",
     "b   - - _ -  -  : - - - _ -  -\n"
     "y   - - _ -  -  : - - - _ -  -\n"
     "{a} g b _ o= o= : y g - _ o= o=\n",
     "hammer:a3", .score = 100 + 2 * 100, A("'onGone': {'hit': 'blue'}")},
    {"each of an element that is hit loses a layer",
     "-   - - _ -  -  : - - - _ -  -\n"
     "-   - 1 _ -  -  : - - - _ -  -\n"
     "{a} g 3 _ o= o= : - g 2 _ o= o=\n",
     "hammer:a3", .score = 3 * 100, A("'onGone': {'hit': 'frosting'}")},
    {"onGone waits for the last layer",
     "- -     - _ -  -  : - -   - _ -  -\n"
     "- -     - _ -  -  : - -   - _ -  -\n"
     "b {a:2} y _ o= o= : b {a} y _ o= o=\n",
     "hammer:b3", .score = 100, A("'layers': 2, 'onGone': {'blast': 1}")},
    {"onHit acts at each hit, and places on plain candies within its radius",
     "-  -     -   - _ -  -  : -  -   -   - _ -  -\n"
     "g  -     y=  - _ -  -  : gk -   y=  - _ -  -\n"
     "bi {a:2} pt9 r _ o= o= : bi {a} pt9 r _ o= o=\n",
     "hammer:b3", .score = 100, A("'layers': 2, 'onHit': {'place': {'chain': 1}, 'radius': 1}")},
    {"onHit acts at the last hit too, anywhere, and a special keeps its candy's colour",
     "-   - - _ -  -  : - - -  _ -  -\n"
     "-   - - _ -  -  : - - -  _ -  -\n"
     "{a} - b _ o= o= : - - b| _ o= o=\n",
     "hammer:a3", .score = 100, A("'onHit': {'place': {'special': 'column'}}")},
    {"a floor is placed on every cell that has none",
     "-   -   - _ -  -  : -   -   - _ -  -\n"
     "-j  1   - _ -  -  : -j  1jj - _ -  -\n"
     "{a} b   - _ o= o= : -jj bjj - _ o= o=\n",
     "hammer:a3", .score = 100, A("'onGone': {'place': {'jelly': 2}, 'radius': 1}")},
    {"count limits how many cells it is placed on",
     "- -   - _ -  -  : - - - _ -  -\n"
     "- -   - _ -  -  : - - - _ -  -\n"
     "b {a} y 1 o= o= : ? - ? 1 o= o=\n",
     "hammer:b3", .score = 100, .goal = {"frosting", 0}, .goal_left = 2,
     A("'onGone': {'place': {'frosting': 1}, 'count': 1}")},
    {"a large thing is placed only where it fits",
     "-   - - - _ -  -  : - -   -   - _ -  -\n"
     "-   g - - _ -  -  : - g   -   - _ -  -\n"
     "{a} b y - _ o= o= : - {b} {b} - _ o= o=\n",
     "hammer:a3", .score = 100, A_B("'onGone': {'place': {'b': 1}}", "'size': [2, 1]")},
    {"what is buried acts as it is dug up",
     "-     - _ -  -  : - -  _ -  -\n"
     "-     - _ -  -  : - -  _ -  -\n"
     "-j{a} b _ o= o= : - bk _ o= o=\n",
     "hammer:a3", .score = 100 + 1000, A("'slot': 'buried', 'onGone': {'place': {'chain': 1}}")},
    {"what exits acts as it leaves",
     "-   - _ -  -  : -  -  _ -  -\n"
     "{a} - _ -  -  : -  -  _ -  -\n"
     "rx  b _ o= o= : -x bk _ o= o=\n",
     "hammer:a3", .score = 50 + 1000, A("'exits': true, 'onGone': {'place': {'chain': 1}}")},

    {"onMove acts after a move, and what it sets off can win",
     "-   - - - - : -   - - - -\n"
     "{a} 1 - - - : {a} - - - -\n"
     "_   _ _ _ _ : _   _ _ _ _\n"
     "-   r r g r : -   - - - g\n",
     "e4-d4", .score = 3 * 50 + 100, .goal = {"frosting", 0}, .outcome = "won",
     A("'hitBy': [], 'onMove': {'blast': 1}")},
    {"a booster is no move",
     "-   - _ -  -  : -   - _ -  -\n"
     "-   - _ -  -  : -   - _ -  -\n"
     "{a} b _ o= o= : {a} b _ o= o=\n",
     "hammer:a1", A("'onMove': {'place': {'chain': 1}}")},
    {"every counts moves",
     "- - - - _ {a} _ - - - - : - - - - _ {a} _ - - - -\n"
     "- - - - _ _   _ - - - - : - - - - _ _   _ - - - -\n"
     "r r g r _ _   _ b b y b : - - - 1 _ _   _ - - - 1\n",
     "d3-c3 k3-j3", .score = 6 * 50, A("'onMove': {'place': {'frosting': 1}, 'every': 2}")},
    {"unlessHit spares all of a kind after a move that hit one",
     "-   - - - {a} : - - - - {a}\n"
     "{a} - - - -   : - - - - -\n"
     "r   r g r -   : - - - g -\n",
     "d3-c3", .score = 3 * 50 + 100, A("'onMove': {'place': {'chain': 1}, 'unlessHit': true}")},
    {"things act in reading order",
     "{b} - - -   : {b} - - -\n"
     "_   - - {a} : _   - - {a}\n"
     "r   r g r   : -   - - gi\n",
     "d3-c3", .score = 3 * 50,
     A_B("'onMove': {'place': {'chain': 1}}", "'onMove': {'place': {'ice': 1}}")},
    {"a piece grows once for its whole kind, over a special too",
     "- - -  - -   -  -   : - - - -  -   -  -\n"
     "- - -  - -   -  -   : - - - -  -   -  -\n"
     "r r g= r {a} b| {a} : - - - ?  {a} ?  {a}\n",
     "d3-c3", .score = 3 * 50, .goal = {"a", 0}, .goal_left = 3, A("'onMove': {'grow': true}")},
    {"a cover grows over a candy beside it",
     "- - - - -    : - - - -    -\n"
     "- - - - -    : - - - -    -\n"
     "r r g r b{a} : - - - g{a} b{a}\n",
     "d3-c3", .score = 3 * 50, A("'slot': 'cover', 'onMove': {'grow': true}")},
    {"a floor grows into a cell that has none",
     "-{a} _ - - : -{a} _ - -\n"
     "-    - - - : -{a} - - -\n"
     "r    r g r : -    - - g\n",
     "d3-c3", .score = 3 * 50, A("'slot': 'floor', 'onMove': {'grow': true}")},
    {"nothing grows after a move that hit its kind",
     "-   - - - -   : - - - - -\n"
     "{a} - - - -   : - - - - -\n"
     "r   r g r {a} : - - - g {a}\n",
     "d3-c3", .score = 3 * 50 + 100, A("'onMove': {'grow': true}")},
    {"one appears while its goal wants more and none is left",
     "- - - - : - - - -\n"
     "- - - - : - - - -\n"
     "r r g r : - - - {a}\n",
     "d3-c3", .score = 3 * 50, .goal = {"a", 2}, .goal_left = 2, A("'onMove': {'grow': true}")},

    {"a chain of effects ends with the hundredth wave",
     "-   - _ -  -  : -   - _ -  -\n"
     "-   - _ -  -  : -   - _ -  -\n"
     "{a} - _ o= o= : {a} - _ .= .=\n",
     "hammer:a3", .goal = {"a", 150}, .goal_left = 50, A("'endless': true, 'onHit': {'blast': 0}")},
};

int main(void)
{
    return scenes_run(scenes, COUNT_OF(scenes));
}
