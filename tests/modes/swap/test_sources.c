/* Where new pieces enter and what they are; walls, colour scores and the wild rainbow. */
#include "support/scene.h"

#define WILD .keys = "'wildRainbow': true"
#define SOURCE(keys) "'sources': {'s': {" keys "}}"
#define DYNAMITE "{'cell': {'piece': 'dynamite'}, "
#define RAINBOW "{'cell': {'piece': 'rainbow'}, "

static const Scene scenes[] = {
    {"a wall stops a fall, and a hole does not",
     "b y - - : b - - -\n"
     "# _ - - : # _ - -\n"
     "r r g r : - y - g\n",
     "d3-c3", .score = 3 * 50},
    {"a beam crosses a wall",
     "-  - - - - - : - - - - - -\n"
     "-  - - - - - : - - - - - -\n"
     "r= r g r # b : - - - - # -\n",
     "d3-c3", .score = 5 * 50},
    {"nothing enters under a wall, or where the source is off",
     "# _ _ _ _ _ _  _  : # _ _ _ _ _ _  _\n"
     "_ _ _ _ _ _ _  _  : _ _ _ _ _ _ _  _\n"
     "- _ - _ y _ o= o= : - _ - _ . _ o= o=\n",
     "hammer:e3", .score = 50, .refill = true, .sources.off = "c3"},
    {"a source feeds a cell that nothing can fall into",
     "1 _ 1 _ _  _  : 1 _ 1 _ _  _\n"
     "- _ - _ _  _  : . _ - _ _  _\n"
     "- _ - _ o= o= : . _ - _ o= o=\n",
     "hammer:c3", .refill = true, .sources.on = "a2"},
    {"a source waits for what can fall in",
     "y _ _  _  : - _ _  _\n"
     "- _ _  _  : - _ _  _\n"
     "p _ o= o= : y _ o= o=\n",
     "hammer:a3", .score = 50, .refill = true, .sources = {.off = "a1", .on = "a3"}},
    {"the first pieces come in order, and then random ones",
     "- _ _  _  : . _ _  _\n"
     "- _ _  _  : p _ _  _\n"
     "- _ o= o= : y _ o= o=\n",
     "hammer:a3", .refill = true, .sources.named = "a1", .keys = SOURCE("'first': 'yp'")},
    {"cells that share a name share its queue, in reading order",
     "_ _ _ _ _  _  : _ _ _ _ _  _\n"
     "- _ - _ _  _  : w _ ! _ _  _\n"
     "- _ - _ o= o= : y _ p _ o= o=\n",
     "hammer:a3", .refill = true, .sources.named = "a2 c2", .keys = SOURCE("'first': 'ypw!'")},
    {"a rule drops each so-manyth piece, counting the first ones",
     "- _ _  _  : ! _ _  _\n"
     "- _ _  _  : . _ _  _\n"
     "- _ _  _  : ! _ _  _\n"
     "- _ o= o= : y _ o= o=\n",
     "hammer:a4", .refill = true, .sources.named = "a1",
     .keys = SOURCE("'first': 'y', 'drops': [" DYNAMITE "'every': 2}]")},
    {"the first rule that applies wins, and none while its max is on the board",
     "- _ _  _  : * _ _  _\n"
     "- _ _  _  : ! _ _  _\n"
     "- _ o= o= : ! _ o= o=\n",
     "hammer:a3", .refill = true,
     .keys = "'drops': [" DYNAMITE "'chance': 1, 'max': 2}, " RAINBOW "'chance': 1}]"},
    {"a source's own rules replace the level's",
     "_ _ _ _ _  _  : _ _ _ _ _  _\n"
     "_ _ _ _ _  _  : _ _ _ _ _  _\n"
     "- _ - _ o= o= : . _ ! _ o= o=\n",
     "hammer:a3", .refill = true, .sources.named = "a3",
     .keys = "'drops': [" DYNAMITE "'chance': 1}], " SOURCE("'drops': []")},
    {"a special with no colour takes one, and an element drops with its layers",
     "_ _ _  _  : _     _ _  _\n"
     "- _ _  _  : {a:2} _ _  _\n"
     "- _ o= o= : .#    _ o= o=\n",
     "hammer:a3", .refill = true,
     .keys = "'elements': {'a': {'moves': true, 'layers': 3}}, 'drops': [{'cell': {'a': 2}, "
             "'every': 2}, {'cell': {'special': 'wrapped'}, 'chance': 1}]"},
    {"a rule with a cake says where cakes arrive",
     "-  _ -  _ _  _  : .  _ @  _ _  _\n"
     "yx _ px _ _  _  : yx _ px _ _  _\n"
     "_  _ _  _ o= o= : _  _ _  _ o= o=\n",
     "hammer:a1", .refill = true, .sources.named = "c1", .goal = {"cake", 2}, .goal_left = 2,
     .keys = SOURCE("'drops': [{'cell': {'piece': 'cake'}, 'chance': 1}]")},

    {"a colour's score is multiplied, and rounded down for each candy",
     "-  - - - : - - - -\n"
     "-  - - - : - - - -\n"
     "r= r g r : - - - -\n",
     "d3-c3", .score = 3 * 62 + 50, .keys = "'colorScores': {'red': 1.25}"},

    {"a wild rainbow completes a line, and fires at the commonest colour",
     "- - - - b : - - - - -\n"
     "- - - - b : - - - - -\n"
     "* r g r y : - - - g y\n"
     "b 2 2 _ _ : - 1 1 _ _\n",
     "d3-c3", .score = 6 * 50 + 2 * 100, WILD},
    {"a rainbow is not wild unless the level says so",
     "- - - - - : - - - - -\n"
     "- - - - - : - - - - -\n"
     "* r r g r : * - - - g\n",
     "e3-d3", .score = 3 * 50},
    {"a covered rainbow is not wild",
     "-  - - - - : -  - - - -\n"
     "-  - - - - : -  - - - -\n"
     "*k r r g r : *k - - - g\n",
     "e3-d3", .score = 3 * 50, WILD},
    {"a wild rainbow counts towards a line of four, and as the line's colour beside it",
     "-   - - - - : - - - -  -\n"
     "{a} - - - - : - - - -  -\n"
     "*   r r g r : - - - r= g\n",
     "e3-d3", .score = 4 * 50 + 100 + 100,
     .keys = "'wildRainbow': true, 'elements': {'a': {'hitByColor': 'red'}}"},
};

int main(void)
{
    return scenes_run(scenes, COUNT_OF(scenes));
}
