/* A level's own rules. */
#include "support/scene.h"

#define TRIGGER(keys_) .keys = "'triggers': [{" keys_ "}]"

static const Scene scenes[] = {
    {"it acts at each so many pieces of its sort",
     "- - - - : - - - -\n"
     "- - - - : - - - -\n"
     "r r g r : - - - g\n",
     "d3-c3", .score = 3 * 50 + 7,
     TRIGGER("'when': 'clear', 'of': 'red', 'every': 2, 'points': 7")},
    {"another colour does not count",
     "- - - - : - - - -\n"
     "- - - - : - - - -\n"
     "r r g r : - - - g\n",
     "d3-c3", .score = 3 * 50, TRIGGER("'when': 'clear', 'of': 'green', 'points': 7")},
    {"max limits how often it acts",
     "- - - - : - - - -\n"
     "- - - - : - - - -\n"
     "r r g r : - - - g\n",
     "d3-c3", .score = 3 * 50 + 2 * 7, TRIGGER("'when': 'clear', 'max': 2, 'points': 7")},
    {"perMove limits how often it acts in a move",
     "- - - - : - - - -\n"
     "- - - - : - - - -\n"
     "r r g r : - - - g\n",
     "d3-c3", .score = 3 * 50 + 7, TRIGGER("'when': 'clear', 'perMove': 1, 'points': 7")},
    {"with least, a wave counts once",
     "- - - - : - - - -\n"
     "- - - - : - - - -\n"
     "r r g r : - - - g\n",
     "d3-c3", .score = 3 * 50 + 7, TRIGGER("'when': 'clear', 'least': 3, 'points': 7")},
    {"a blast comes from the piece that brought it due, and the multiplier counts from then on",
     "- - - - - : - - - - -\n"
     "- - - - - : - - - - -\n"
     "r r g r b : - - - - b\n",
     "d3-c3", .score = 3 * 50 + 250,
     TRIGGER("'when': 'clear', 'every': 3, 'blast': 1, 'multiplier': 1.5")},
    {"it hits a line",
     "- - b - : - - - -\n"
     "- - g - : - - - -\n"
     "r r g r : - - - g\n",
     "d3-c3", .score = 3 * 50 + 2 * 100, TRIGGER("'when': 'wave', 'max': 1, 'line': 'column'")},
    {"it hits all of a colour",
     "- - - - - - : - - - - - -\n"
     "- - - - - - : - - - - - -\n"
     "r r g r b y : - - - g - y\n",
     "d3-c3", .score = 3 * 50 + 100, TRIGGER("'when': 'move', 'hit': 'blue'")},
    {"it places only on the colour that it is for",
     "- - - - - : - - - - -\n"
     "- - - - - : - - - - -\n"
     "r r g r b : - - - g b|\n",
     "d3-c3", .score = 3 * 50,
     TRIGGER("'when': 'move', 'place': {'special': 'column'}, 'on': 'blue'")},
    {"a move that it grants saves the game",
     "- - - - _ -  -  : - - - - _ -  -\n"
     "- - - - _ -  -  : - - - - _ -  -\n"
     "r r g r _ o= o= : - - - g _ o= o=\n",
     "d3-c3", .score = 3 * 50, .outcome = "playing",
     .keys = "'moveLimit': 1, 'triggers': [{'when': 'move', 'moves': 1, 'max': 1}]",
     .move_limit = 1},
};

int main(void)
{
    return scenes_run(scenes, COUNT_OF(scenes));
}
