/* Each property that an author can give an element. */
#include "support/scene.h"

#define A(properties) .keys = "'elements': {'a': {" properties "}}"
#define A_B(a, b) .keys = "'elements': {'a': {" a "}, 'b': {" b "}}"
#define COVER "'slot': 'cover'"
#define FLOOR "'slot': 'floor'"
#define BURIED "'slot': 'buried'"
#define SPREADS FLOOR ", 'spreads': true"

static const Scene scenes[] = {
    {"a piece loses one layer beside a match, none diagonal to it, and stops a fall",
     "b     -   - -   : b     - - -\n"
     "{a:3} {a} - {a} : {a:2} - - {a}\n"
     "r     r   g r   : -     - - g\n",
     "d3-c3", .score = 3 * 50 + 2 * 100, .goal = {"a", 0}, .goal_left = 2, A("'layers': 3")},
    {"a piece that is both beside a match and in a blast loses one layer",
     "-     - - - : -     - - -\n"
     "{a:3} - - - : {a:2} - - -\n"
     "r|    r g r : -     - - g\n",
     "d3-c3", .score = 3 * 50 + 100, A("'layers': 3")},
    {"what only blasts hit ignores a match beside it",
     "-   - - - -     : -   - - - -\n"
     "{a} - - - -     : {a} - - - -\n"
     "r=  r g r {a:2} : -   - - - {a}\n",
     "d3-c3", .score = 4 * 50 + 100, A("'layers': 2, 'hitBy': ['blast']")},
    {"what only a match beside it hits ignores blasts and the hammer, and still shields the floor",
     "-   - - - -    : - - - - -\n"
     "{a} - - - -    : - - - - -\n"
     "r=  r g r {a}j : - - - - {a}j\n",
     "hammer:e3 d3-c3", .score = 4 * 50 + 100, A("'hitBy': ['beside']")},
    {"the hammer is a blast",
     "- -     _ -  -  : - -   _ -  -\n"
     "- -     _ -  -  : - -   _ -  -\n"
     "- {a:2} _ o= o= : - {a} _ o= o=\n",
     "hammer:b3", .score = 100, A("'layers': 2, 'hitBy': ['blast']")},
    {"nothing hits what has an empty hitBy",
     "-   - - - -   : -   - - - -\n"
     "{a} - - - -   : {a} - - - -\n"
     "r=  r g r {a} : -   - - - {a}\n",
     "d3-c3", .score = 4 * 50, A("'hitBy': []")},
    {"only a match of its colour hits a piece, but any blast does",
     "-   -   - - -   : - -   - - -\n"
     "{a} {b} - - -   : - {b} - - -\n"
     "r=  r   g r {b} : - -   - - -\n",
     "d3-c3", .score = 4 * 50 + 2 * 100, A_B("'hitByColor': 'red'", "'hitByColor': 'blue'")},
    {"only a match of its colour hits a floor",
     "-    -    - - : - -    - -\n"
     "-    -    - - : - -    - -\n"
     "r{a} r{b} g r : - -{b} - g\n",
     "d3-c3", .score = 3 * 50 + 100,
     A_B(FLOOR ", 'hitByColor': 'red'", FLOOR ", 'hitByColor': 'blue'")},

    {"a cover shields the piece and the floor beneath it",
     "-       - - - : -    - - -\n"
     "{b}{a}j - - - : {b}j - - -\n"
     "r       r g r : -    - - g\n",
     "d3-c3", .score = 3 * 50 + 100, A_B(COVER ", 'hitBy': ['beside']", "")},
    {"a cover shields what is beneath from a hit that does it no harm",
     "-      - - - -      : -      - - - -\n"
     "{b}{a} - - - -      : {b}{a} - - - -\n"
     "r=     r g r b|{a}j : -      - - - b|{a}j\n",
     "d3-c3", .score = 4 * 50, A_B(COVER ", 'hitBy': ['match']", "'moves': true")},
    {"a covered candy matches where that takes a layer",
     "-    - - - : - - - -\n"
     "-    - - - : - - - -\n"
     "r{a} r g r : r - - g\n",
     "d3-c3", .score = 2 * 50 + 100, A(COVER ", 'hitByColor': 'red'")},
    {"a covered candy of another colour than its cover wants is no part of a line",
     "-    - - - - : -    - - - -\n"
     "-    - - - - : -    - - - -\n"
     "r{a} r r g r : r{a} - - - g\n",
     "e3-d3", .score = 3 * 50, A(COVER ", 'hitByColor': 'blue'")},
    {"a candy under an endless cover is no part of a line",
     "-    - - - - : -    - - - -\n"
     "-    - - - - : -    - - - -\n"
     "r{a} r r g r : r{a} - - - g\n",
     "e3-d3", .score = 3 * 50, A(COVER ", 'endless': true")},

    {"a piece that moves swaps and falls with its layers",
     "{a:3} - -     - : -     - - -\n"
     "-     - -     - : -     - - -\n"
     "r     r {a:3} r : {a:3} - - {a:2}\n",
     "d3-c3", .score = 3 * 50 + 100, A("'moves': true, 'layers': 3")},
    {"a piece that moves slides",
     "{a} - - _  _  : -   -   - _  _\n"
     "{b} - _ _  _  : {b} -   _ _  _\n"
     "_   b _ o= o= : _   {a} _ o= o=\n",
     "hammer:b3", .score = 50, .refill = true, .sources.off = "a1 b1 c1", A_B("'moves': true", "")},
    {"a shuffle leaves a piece that moves where it is",
     "{a} r g   _ -  -  : {a} ? ?   _ -  -\n"
     "b   y {a} _ -  -  : ?   ? {a} _ -  -\n"
     "g   r b   _ o= o= : ?   ? ?   _ o= o=\n",
     "shuffle", A("'moves': true")},
    {"what exits ignores hits, shields no floor, and leaves at an exit",
     "-   - - - -    : -  -  -  -  -\n"
     "{a} - - - -x   : -  -  -  -  -x\n"
     "r=x r g r {a}j : -x -  -  -  {a}\n",
     "d3-c3", .score = 4 * 50 + 100 + 1000, .goal = {"a", 2}, .goal_left = 1, A("'exits': true")},
    {"a cover keeps what exits from leaving",
     "- - - - -     : - - - - -\n"
     "- - - - -     : - - - - -\n"
     "r r g r {a}kx : - - - g {a}kx\n",
     "d3-c3", .score = 3 * 50, A("'exits': true")},
    {"what is endless stays, scores nothing, and counts one for each wave that hits it",
     "-   - - - : -   - - -\n"
     "{a} - - - : {a} - - -\n"
     "r   r g r : -   - - g\n",
     "hammer:a2 d3-c3", .score = 3 * 50, .goal = {"a", 5}, .goal_left = 3, A("'endless': true")},

    {"a stripe's beam hits what stops it, and goes no further on that side",
     "- - -  - - - -     - : - - - - - - -   -\n"
     "- - -  - - - -     - : - - - - - - -   -\n"
     "y b r= r g r {a:2} p : - - - - - - {a} p\n",
     "f3-e3", .score = 6 * 50 + 100, A("'stopsBlast': true, 'layers': 2")},
    {"each of three beams stops by itself",
     "-  -  - -   - : - - - - -\n"
     "-  -  - {a} b : - - - - -\n"
     "r= g# - 1   y : - - - - b\n",
     "a3-b3", .score = 3 * 50 + 2 * 100, A("'stopsBlast': true")},
    {"a square blast passes what stops a beam",
     "- -   - _ -  -  : - - - _ -  -\n"
     "- -   - _ -  -  : - - - _ -  -\n"
     "! {a} b _ o= o= : - - - _ o= o=\n",
     "hammer:a3", .score = 2 * 50 + 100, .blast_radius = 2, A("'stopsBlast': true")},

    {"a large piece loses one layer however many of its cells are hit",
     "{a:3} {a:3} - - : {a:2} {a:2} - -\n"
     "{a:3} {a:3} - - : {a:2} {a:2} - -\n"
     "r     r     g r : -     -     - g\n",
     "d3-c3", .score = 3 * 50 + 100, .goal = {"a", 0}, .goal_left = 1,
     A("'size': [2, 2], 'layers': 3")},
    {"large pieces that touch are cut in reading order, and each counts once",
     "{a} {a} {a} {a} _ -  -  : {a} {a} - - _ -  -\n"
     "{a} {a} {a} {a} _ -  -  : {a} {a} - - _ -  -\n"
     "-   -   -   -   _ o= o= : -   -   - - _ o= o=\n",
     "hammer:c2", .score = 100, .goal = {"a", 2}, .goal_left = 1, A("'size': [2, 2]")},

    {"elements share the goal that they count as",
     "{a} -   - - : {a} - - -\n"
     "{a} {b} - - : -   - - -\n"
     "r   r   g r : -   - - g\n",
     "d3-c3", .score = 3 * 50 + 2 * 100, .goal = {"box", 3}, .goal_left = 1,
     A_B("'countsAs': 'box'", "'countsAs': 'box'")},
    {"a goal counts layers only of what says so",
     "-     -     - - : -     -     - -\n"
     "{a:3} {b:3} - - : {a:2} {b:2} - -\n"
     "r     r     g r : -     -     - g\n",
     "d3-c3", .score = 3 * 50 + 2 * 100, .goal = {"a", 4}, .goal_left = 3,
     A_B("'layers': 3, 'countsLayers': true", "'layers': 3, 'countsAs': 'a'")},

    {"what is buried is collected as its last floor goes",
     "-     -      - - : - -     - -\n"
     "-     -      - - : - -     - -\n"
     "rj{a} rjj{a} g r : - -j{a} - g\n",
     "d3-c3", .score = 3 * 50 + 2 * 100 + 1000, .goal = {"a", 0}, .goal_left = 1, A(BURIED)},
    {"a large buried thing waits for all its cells, and scores once",
     "-     -     - - : - -     - -\n"
     "-{a}  -j{a} - - : - -j{a} - -\n"
     "rj{a} rj{a} g r : - -{a}  - g\n",
     "d3-c3", .score = 3 * 50 + 2 * 100 + 1000, .goal = {"a", 0}, .goal_left = 1,
     A(BURIED ", 'size': [1, 2]")},

    {"a floor spreads under all that is cleared with it, but not onto another floor",
     "-    -   - - : -    -  -    -\n"
     "-    -   - - : -    -  -    -\n"
     "r{a} rjj g r : -{a} -j -{a} g\n",
     "d3-c3", .score = 3 * 50 + 2 * 100, .goal = {"a", 0}, .goal_left = 10, A(SPREADS)},
    {"it takes a cell whose floor the wave removed, after what was buried there is dug up",
     "-    -     - - : -    -    -    -\n"
     "-    -     - - : -    -    -    -\n"
     "r{a} rj{b} g r : -{a} -{a} -{a} g\n",
     "d3-c3", .score = 3 * 50 + 3 * 100 + 1000, .goal = {"a", 5}, .goal_left = 3,
     A_B(SPREADS, BURIED)},
    {"it follows a blast through candies, and stops where none was cleared",
     "-     - - - - - : -    -    -    -    - -\n"
     "-     - - - - - : -    -    -    -    - -\n"
     "r={a} r g r 1 b : -{a} -{a} -{a} -{a} - -\n",
     "d3-c3", .score = 5 * 50 + 4 * 100, A(SPREADS)},

    {"a fish does not fly at a goal that no blast can reach",
     "-  -  {a}j {a}j {a}j {a}j : - - {a}j {a}j {a}j {a}j\n"
     "-  -  {a}j {a}j {a}j {a}j : - - {a}j {a}j {a}j {a}j\n"
     "rf bj {a}j {a}j o=   o=   : - - {a}j {a}j o=   o=\n",
     "hammer:a3", .score = 2 * 50 + 100, .goal = {"jelly", 0}, .goal_left = 10,
     A("'hitBy': ['beside']")},
};

int main(void)
{
    return scenes_run(scenes, COUNT_OF(scenes));
}
