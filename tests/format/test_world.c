/* A pack's "world". */
#include <stdlib.h>

#include "base/text.h"
#include "editor/draft.h"
#include "format/installed_packs.h"
#include "format/pack_json.h"
#include "support/packs.h"

#define PACK(world) "{'world': {" world "}, 'levels': [{}]}"

static void values_reach_their_place(void **state)
{
    (void)state;
    Pack pack;
    assert_true(pack_load(&pack, PACKS_SAMPLE_PATH, &(Errors){0}));
    const World world = pack_world(&pack);
    assert_true(world.palette.sky_count == 2 && world.palette.sky[1].rich == 61);
    assert_true(world.layer_count == 1 && world.layers[0].spread == SPREAD_SCATTER);
    assert_true(world.layers[0].x == 5 && world.layers[0].y == 50);
    assert_true(world.map.height_count == 2 && world.map.heights[1] == 100);
    assert_string_equal(world.character.lines[0], "Hi");
    assert_string_equal(world.picture.rows[1], ".r.");
    pack_free(&pack);
}

static void each_fault_is_named(void **state)
{
    (void)state;
    static const char *const faults[][2] = {
        {"{'world': 3, 'levels': [{}]}", "p.json: world must be an object"},
        {"{'world': {}}", "\"world\" is a key of a pack"},
        {PACK("'palete': {}"), "palette"},
        {PACK("'palette': {'sky': [1, 2, 3, 4, 5, 6, 7, 8, 9]}"), "sky must have 1 to 8 colours"},
        {PACK("'palette': {'sky': [1, 'teal']}"), "world.palette.sky[1] must be"},
        {PACK("'scenery': [{'y': 1}]"), "world.scenery[0]: key \"image\" is missing"},
        {PACK("'scenery': [{'image': {}, 'y': 101}]"), "from 0 to 100, not 101"},
        {PACK("'scenery': [null]"), "world.scenery[0] must be an object"},
        {PACK("'map': {'heights': [-1]}"), "world.map.heights[0] must be"},
        {PACK("'map': {'props': [{'rows': ['.........']}]}"), "props[0].rows[0] must be up to 8"},
        {PACK("'character': {'lines': ['Hi']}"), "key \"name\" is missing"},
        {PACK("'character': {'name': 'A', 'lines': ['a', 'b', 'c', 'd', 'e']}"), "1 to 4 lines"},
        {PACK("'picture': {'rows': ['x']}"), "world.picture.rows[0] has \"x\""},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        assert_contains(packs_faults(faults[i][0]), faults[i][1]);
}

static void the_editor_keeps_a_world_and_tells_of_its_faults(void **state)
{
    (void)state;
    Errors errors = {0};
    Draft *draft = draft_open(PACKS_SAMPLE_PATH, &errors);
    assert_true(draft_set(draft, 0, "moveLimit", "21", &errors));
    Pack before, after;
    assert_true(pack_load(&before, PACKS_SAMPLE_PATH, &errors) &&
                draft_pack(draft, &after, &errors));
    const World was = pack_world(&before), is = pack_world(&after);
    assert_memory_equal(&was, &is, sizeof is);
    pack_free(&before);
    pack_free(&after);
    draft_free(draft);

    const char *broken = quoted(PACK("'map': 1"));
    assert_null(draft_parse(broken, strlen(broken), "p.json", &errors));
    assert_contains(packs_lines(&errors), "world.map must be");
}

static void assert_is_drawn(const World *world)
{
    assert_true(world->palette.sky_count && world->layer_count);
    assert_true(*world->picture.rows[0] && *world->character.portrait.rows[0]);
    assert_true(world->character.line_count);
}

static void every_built_in_pack_is_a_place_of_its_own(void **state)
{
    (void)state;
    InstalledPacks packs = installed_packs_load_built_in();
    for (size_t i = 0; i < packs.count; i++) {
        const Pack *pack = &packs.items[i];
        const World world = pack_world(pack);
        assert_is_drawn(&world);
        if (strcmp(pack->id, DAILY_PACK_ID) != 0 && strcmp(pack->id, ENDLESS_PACK_ID) != 0)
            assert_true(*world.character.farewell && world.map.prop_count);
        for (size_t other = 0; other < i; other++) {
            const World earlier = pack_world(&packs.items[other]);
            assert_memory_not_equal(world.palette.sky, earlier.palette.sky,
                                    sizeof world.palette.sky);
        }
    }
    installed_packs_free(&packs);

    Pack expedition = installed_packs_load_expedition();
    const World peak = pack_world(&expedition);
    assert_is_drawn(&peak);
    pack_free(&expedition);
}

static void the_order_of_a_palette_makes_no_other_level(void **state)
{
    (void)state;
#define PORTRAIT(palette)                                                                          \
    "{'mode': 'duel', 'rival': {'portrait': {'rows': ['ik'], 'palette': " palette "}}}"
    const char *one = packs_canonical(level_written(PORTRAIT("{'k': 16, 'i': 153}")));
    assert_string_equal(packs_canonical(level_written(PORTRAIT("{'i': 153, 'k': 16}"))), one);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(the_order_of_a_palette_makes_no_other_level),
        scratch_test(values_reach_their_place),
        scratch_test(each_fault_is_named),
        scratch_test(the_editor_keeps_a_world_and_tells_of_its_faults),
        scratch_test(every_built_in_pack_is_a_place_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
