/* Building a pile of flowers. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "editor/draft.h"
#include "editor/planting.h"
#include "modes/modes.h"
#include "support/test.h"

static void a_pile_is_built_in_layers(void **state)
{
    (void)state;
    Level level = mode_default_level(MODE_BLOOM);
    Pile *pile = &level.pile;
    Draft *draft = draft_new(NULL, NULL);
    draft_insert(draft, 0, &level);
    const Symmetry symmetry = planting_symmetry(pile, MIRROR_BOTH);
    const Flower quarter[] = {{20, 6, HUE_RED}, {24, 8, 0}, {24, 6, 0}, {20, 8, 0}};
    for (size_t i = 0; i < COUNT_OF(quarter); i++) {
        assert_true(planting_add(pile, quarter[i], symmetry));
        draft_put(draft, 0, &level);
    }
    assert_int_equal(pile->flower_count, 9);
    assert_int_equal(planting_add_layer(pile, HUE_BLUE), 4);
    draft_put(draft, 0, &level);
    char *text = draft_text(draft);
    assert_non_null(strstr(text, "\"r . r\""));
    assert_non_null(strstr(text, "\"offset\": [5.5, 3.5]"));
    free(text);
    draft_free(draft);

    const Flower corner = {.x = 20, .y = 6};
    assert_true(planting_restack(pile, planting_flower_at(pile, corner, 9), true, symmetry));
    int layers[FLOWER_MAX];
    assert_int_equal(planting_layers(pile, layers), 3);
    assert_int_equal(layers[planting_flower_at(pile, (Flower){.x = 28, .y = 10}, 9)], 3);
    assert_int_equal(pile->flowers[planting_flower_at(pile, corner, 2)].hue, HUE_BLUE);
    assert_false(planting_restack(pile, planting_flower_at(pile, corner, 9), true, symmetry));
    planting_remove(pile, planting_flower_at(pile, corner, 9), symmetry);
    assert_int_equal(pile->flower_count, 9);
}

static void a_pile_stays_within_its_limits(void **state)
{
    (void)state;
    Pile pile = {.flowers = {{8, 4, 0}, {0, 0, 0}}, .flower_count = 2};
    assert_false(planting_slide(&pile, DIRECTION_LEFT));
    assert_true(planting_add(&pile, (Flower){.x = 40}, (Symmetry){MIRROR_ACROSS, 8, 4}));
    assert_int_equal(pile.flower_count, 3); /* its image is off the field */
    assert_int_equal(pile.flowers[0].x, 8); /* an author's order stays */
    while (planting_add(&pile, (Flower){0}, (Symmetry){0}))
        continue;
    assert_int_equal(pile.flower_count, FLOWER_MAX);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pile_is_built_in_layers),
        cmocka_unit_test(a_pile_stays_within_its_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
