/* What sound packs mean. */
#include "base/text.h"
#include "board/cell_word.h"
#include "format/pack_json.h"
#include "modes/modes.h"
#include "support/packs.h"
#include "support/sketch.h"

static void assert_same_level(const char *written, const char *clean)
{
    const Level one = packs_level(written, 0), other = packs_level(clean, 0);
    assert_string_equal(packs_canonical(&one), packs_canonical(&other));
}

static void an_empty_object_is_an_endless_game(void **state)
{
    (void)state;
    const Level level = packs_level("{}", 0);
    assert_ptr_equal(level.mode, mode_get(MODE_SWAP));
    assert_string_equal(level.id, "1");
    assert_true(level.id_is_number);
    assert_int_equal(level.hue_count, 6);
    assert_int_equal(cells_count(level.pattern.open), 64);
    assert_false(level_has_goal(&level) || level.move_limit || level.has_seed ||
                 level.has_combo_step);
}

static void a_pack_is_named_by_its_keys_or_its_file(void **state)
{
    (void)state;
    Pack pack;
    assert_true(pack_load(&pack, PACKS_SAMPLE_PATH, &(Errors){0}));
    assert_string_equal(pack.id, "sampler");
    assert_string_equal(pack.title, "Échantillon 見本");
    assert_string_equal(pack.author, "The tests");
    assert_int_equal(pack_find(&pack, "Jam-Jar"), 0);
    assert_int_equal(pack_find(&pack, "2"), 1);
    assert_int_equal(pack_find(&pack, "7"), 2);
    assert_int_equal(pack_find(&pack, "3"), pack.count);
    pack_free(&pack);

    assert_true(
        pack_load(&pack, scratch_write("my.pack.JSON", "{\"levels\": [{}]}"), &(Errors){0}));
    assert_string_equal(pack.id, "my.pack");
    assert_string_equal(pack.title, "my.pack");
    pack_free(&pack);
}

static void patterns_take_legends_and_floors(void **state)
{
    (void)state;
    const Level jar = packs_level(packs_sample(), 0), works = packs_level(packs_sample(), 1);
    assert_board(&jar.pattern, "_ .  .   .   .   .  _\n"
                               ". .  .   r#j .   .  .\n"
                               ". .j .j  .j  .j  .j .\n"
                               ". .j .jj 2   .jj .j .\n"
                               "_ .  .   .=  .   .  _\n");
    assert_board(&works.pattern, ".  .   @  .  .    .\n"
                                 ".  .i  .  .k .    .(f4)\n"
                                 ".  .], .  .  .t30 .\n"
                                 "c  .   *  .  .    !\n"
                                 ".> .>  .> .> .>   .>\n"
                                 ".x .x  .x .x .x   .x\n");
}

static void every_built_in_character_has_its_cell(void **state)
{
    (void)state;
    const Level level = packs_level("{'startingPattern': ['.........', '.........', '.........',"
                                    "'_-rgbypow', 'jJiIkKc@v', '12345*!..']}",
                                    0);
    const char *expected[] = {"_",  "-",   "r",  "g",   "b",  "y",   "p", "o", "w",
                              ".j", ".jj", ".i", ".ii", ".k", ".kk", "c", "@", ".x",
                              "1",  "2",   "3",  "4",   "5",  "*",   "!"};
    for (int i = 0; i < (int)COUNT_OF(expected); i++)
        assert_string_equal(
            cell_word(NULL, board_get(&level.pattern, spot_at(3 + i / 9, i % 9))).text,
            expected[i]);
}

static void values_reach_their_place(void **state)
{
    (void)state;
    const Level jar = packs_level(packs_sample(), 0), works = packs_level(packs_sample(), 1);
    assert_true(jar.goal_count == 2 && !strcmp(jar.goals[0].name, "jelly") &&
                jar.goals[0].count == 0);
    assert_true(!strcmp(jar.goals[1].name, "red") && jar.goals[1].count == 20);
    assert_true(jar.star_scores[0] == 14000 && jar.star_scores[1] == 22000);
    assert_true(jar.win_rate_is == WIN_RATE_SET && jar.win_rate == 600000);
    assert_true(works.has_seed && works.seed == UINT64_MAX);
    assert_true(works.time_limit == 90 && works.boosters.count[BOOSTER_HAMMER] == 1);

    const Level seven = packs_level(packs_sample(), 2);
    assert_true(seven.pattern.rows == 9 && seven.pattern.cols == 7 && seven.hue_count == 6);
    assert_memory_equal(seven.obstacles,
                        (&(Obstacle[]){{"jelly", 8, 2, 100000}, {"fuse", 1, 10, 0}}),
                        2 * sizeof(Obstacle));
    assert_true(seven.combo_multiplier == 1500000 && seven.has_combo_step &&
                seven.combo_step == 25);
    assert_true(seven.four_makes_dynamite && seven.fish && !seven.shuffle);
    assert_int_equal(seven.win_rate_is, WIN_RATE_EXEMPT);

    const Level rush = packs_level(packs_sample(), 3);
    assert_true(rush.pattern.rows == 10 && rush.time_limit == 60 && rush.streak_window == 1500);
}

static void piles_come_as_layers_or_a_list(void **state)
{
    (void)state;
    const Pile bed = packs_level(packs_sample(), 4).pile,
               heap = packs_level(packs_sample(), 5).pile;
    assert_true(bed.flower_count == 12 && bed.tray_size == 7 && bed.tightness == 250000);
    assert_memory_equal(&bed.flowers[3], (&(Flower[]){{0, 2, HUE_RED}, {8, 2, HUE_NONE}}), 6);
    assert_memory_equal(&bed.flowers[11], (&(Flower){14, 1, HUE_NONE}), 3);
    assert_string_equal(bed.bouquet.name, "rose");
    assert_memory_equal(&heap.flowers[1], (&(Flower[]){{1, 1, HUE_BLUE}, {48, 16, HUE_NONE}}), 6);
    assert_true(heap.bouquet.rows == 2 && heap.bouquet.cols == 3 &&
                heap.bouquet.hue[0][2] == HUE_YELLOW);
    assert_same_level("{'mode': 'bloom', 'flowers': [[0.1, 0.2], [1.13, 0.26], [2.9, 7.8, null]]}",
                      "{'mode': 'bloom', 'flowers': [[0, 0], [1.25, 0.5], [3, 8]]}");
}

static void defaults_apply_where_they_fit(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"'moveLimit': 9, 'fish': true", "'moveLimit': 5", "'moveLimit': 5, 'fish': true"},
        {"'moveLimit': 9, 'goals': [{'type': 'red', 'count': 1}]",
         "'moveLimit': null, 'goals': null", ""},
        {"'fish': true, 'pots': 1, 'timeLimit': 5", "'mode': 'blitz', 'timeLimit': null",
         "'mode': 'blitz'"},
        {"'mode': 'blitz'", "", "'mode': 'blitz'"},
        {"'mode': 'blitz'", "'mode': null", ""},
        {"'boosters': {'hammer': 1, 'pot': 2}", "", "'boosters': {'hammer': 1}"},
        {"'comboStep': 5", "'comboMultiplier': 3", "'comboMultiplier': 3"},
        {"'boardRows': 9", "'startingPattern': 'normal'", "'boardRows': 9"},
        {"'boardRows': 9", "'startingPattern': ['...', '...', '...']",
         "'boardRows': 3, 'boardCols': 3"},
        {"'mode': 'bloom', 'layers': [{'rows': ['......']}]", "'flowers': [[0, 0], [1, 0], [2, 0]]",
         "'mode': 'bloom', 'layers': [{'rows': ['...']}]"},
        {"'legend': {'A': {'jelly': 1}, 'B': {'jelly': 1}, 'r': {'ice': 1}}",
         "'legend': {'B': {'jelly': 2}, 'r': null}, 'startingPattern': ['ABr', '...', '...']",
         "'startingPattern': ['jJr', '...', '...']"},
        {"'legend': {'j': {'ice': 1}}", "'legend': null, 'startingPattern': ['j..', '...', '...']",
         "'startingPattern': ['j..', '...', '...']"},
        {"'floorPattern': ['j1j', '...', '...']", "'startingPattern': ['_..', '...', '...']",
         "'startingPattern': ['_.j', '...', '...']"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_same_level(scratch_keep(text_format("{'defaults': {%s}, 'levels': [{%s}]}",
                                                   cases[i][0], cases[i][1])),
                          scratch_keep(text_format("{%s}", cases[i][2])));
}

static void files_as_people_write_them_give_the_clean_level(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"\xEF\xBB\xBF{\r\n\t'moveLimit': 20\r\n}\r\n", "{'moveLimit': 20}"},
        {"{'MOVELIMIT': 20.0, ' candytypes ': ' 5 '}", "{'moveLimit': 20, 'candyTypes': 5}"},
        {"{'Mode': ' BLITZ\\u00a0', 'streakWindow': '0.5'}",
         "{'mode': 'blitz', 'streakWindow': 0.5}"},
        {"{'fish': 'True', 'winRate': 'FALSE', 'seed': '7'}",
         "{'fish': true, 'winRate': false, 'seed': 7}"},
        {"{'levelId': ' 7 ', 'title': 2048}", "{'levelId': 7.0, 'title': '2048'}"},
        {"{'title': null, 'pots': null, 'Comment': [1], '$schema': 'x'}", "{}"},
        {"{'LEVELS': [{'goals': [{'Type': 'Red', 'COUNT': '3'}]}], 'format': '1', 'defaults': "
         "null}",
         "{'goals': [{'type': 'red', 'count': 3}]}"},
        {"{'startingPattern': ' Normal '}", "{}"},
        {"{'startingPattern': [' 🍓\\ufe0f\t.. ', '.\\u00a0. .', '...'], 'legend': {'🍓': {'color': "
         "'red'}}}",
         "{'startingPattern': ['r..', '...', '...']}"},
        {"{'tip': 'two\\nlines\\u001b[2J\\u009b'}", "{'tip': 'two lines?[2J?'}"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_same_level(cases[i][0], cases[i][1]);
}

static void the_most_levels_load_and_one_more_does_not(void **state)
{
    (void)state;
    char *levels = scratch_keep(text_format("%*s", 3 * PACK_LEVEL_MAX, ""));
    for (size_t i = 0; i < 3 * (size_t)PACK_LEVEL_MAX; i++)
        levels[i] = ",{}"[i % 3];
    const char *most = scratch_keep(text_format("{'levels': [%s]}", levels + 1));
    assert_string_equal(packs_level(most, PACK_LEVEL_MAX - 1).id, "10000");
    assert_string_equal(packs_faults(scratch_keep(text_format("{'levels': [{}%s]}", levels))),
                        "p.json: levels must have 1 to 10000 levels, not 10001\n");
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(an_empty_object_is_an_endless_game),
        scratch_test(a_pack_is_named_by_its_keys_or_its_file),
        scratch_test(patterns_take_legends_and_floors),
        scratch_test(every_built_in_character_has_its_cell),
        scratch_test(values_reach_their_place),
        scratch_test(piles_come_as_layers_or_a_list),
        scratch_test(defaults_apply_where_they_fit),
        scratch_test(files_as_people_write_them_give_the_clean_level),
        scratch_test(the_most_levels_load_and_one_more_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
