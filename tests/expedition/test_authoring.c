/* What an author's changes do to a board, and what is said of those that are at fault. */
#include "editor/editor.h"
#include "saved/journeys.h"
#include "support/expeditions.h"
#include "support/sketch.h"

static const char *pack_with(const char *keys)
{
    return scratch_write(
        "p.json", quoted(scratch_keep(text_format(
                      "{'defaults': {'moveLimit': 20, 'targetScore': 1000, 'colors': {'red': 9,"
                      " 'green': 9, 'blue': 9, 'yellow': 9}}, 'levels': [{'levelId': 'field',"
                      " 'goals': [{'type': 'red', 'count': 5}]}, {'levelId': 'pond',"
                      " 'goals': [{'type': 'yellow', 'count': 5}]}], 'expedition': {%s}}",
                      keys))));
}

#define CHARM(keys) "'stages': [{}], 'charms': [{'name': 'A', 'text': 'a', " keys "}]"

static void changes_set_add_and_multiply(void **state)
{
    (void)state;
    Expedition *expedition = expedition_named(pack_with(
        CHARM("'SET': {'Fish': true}, 'add': {'moveLimit': '-5', 'colors': {'white': 2}, 'drops':"
              " [{'cell': {'special': 'row'}, 'every': 10}]}, 'times': {'targetScore': 1.2345,"
              " 'colorScores': {'red': 1.5}, 'goals': {'count': 1.5}, 'timeLimit': 2}")));
    const Change *const twice[] = {expedition->charms.items, expedition->charms.items};
    Level level;
    assert_true(expedition_level(expedition, 0, twice, 2, &level, &(Errors){0}));
    assert_true(level.fish);
    assert_int_equal(level.move_limit, 10);
    assert_int_equal(level.hue_weights[HUE_WHITE], 4);
    assert_int_equal(level.sources.drops.count, 2);
    assert_int_equal(level.target_score, 1530);
    assert_int_equal(level.hue_scores[HUE_RED], 2250000);
    assert_int_equal(level.goals[0].count, 12);
    assert_int_equal(level.time_limit, 0);
    expedition_free(expedition);
}

static void weights_are_changed_however_a_board_gives_its_colours(void **state)
{
    (void)state;
    Expedition *expedition = expedition_named(scratch_write(
        "p.json",
        quoted("{'defaults': {'moveLimit': 9, 'targetScore': 100}, 'levels': ["
               "{'candyTypes': 4}, {'colors': ['red', 'green', 'blue', 'yellow']}],"
               " 'expedition': {'stages': [{'set': {'colors': ['red', 'blue', 'white']}}],"
               " 'charms': [{'name': 'A', 'text': 'a', 'add': {'colors': {'red': 2}}}]}}")));
    const Change *const charm = expedition->charms.items, *const stage = expedition->stages.items;
    for (int board = 0; board < 2; board++) {
        Level level;
        assert_true(expedition_level(expedition, board, &charm, 1, &level, &(Errors){0}));
        assert_int_equal(level.hue_weights[HUE_RED], 3);
        assert_int_equal(level.hue_weights[HUE_YELLOW], 1);
        assert_int_equal(level.hue_weights[HUE_PURPLE], 0);
        assert_true(expedition_level(expedition, board, &stage, 1, &level, &(Errors){0}));
        assert_int_equal(level.hue_weights[HUE_WHITE], 1);
        assert_int_equal(level.hue_weights[HUE_GREEN], 0);
    }
    expedition_free(expedition);
}

static void a_charm_that_one_board_cannot_take_is_left_out_there(void **state)
{
    (void)state;
    const char *path = pack_with(CHARM("'times': {'colors': {'yellow': 0}}"));
    assert_contains(sweetfall("check", path).err,
                    "warning: \"A\" is left out on the board pond: goals[0]: nothing in the level");
    Expedition *expedition = expedition_named(path);
    const Change *const charm = expedition->charms.items;
    const Journey journey = {expedition, .rank = 1};
    Level level;
    for (int board = 0; board < 2; board++) {
        const Route route = {board, NO_PERIL, 0};
        assert_int_equal(journey_level_with(&journey, 0, route, &charm, 1, &level), board);
        assert_int_equal(level_deals(&level, HUE_YELLOW), board);
    }
    expedition_free(expedition);
}

static void faults_name_their_place_and_cause(void **state)
{
    (void)state;
    static const struct {
        const char *keys, *told;
    } cases[] = {
        {"", "stages"},
        {"'stages': [{'boards': ['feild']}]", "expedition.stages[0].boards[0]: the pack has no "
                                              "level \"feild\"; did you mean \"field\"?"},
        {"'stages': [{}, {'set': {'moveLimit': null}}]",
         "expedition.stages[1], on the board field: a board of an expedition needs a moveLimit"},
        {"'stages': [{'set': {'targetScore': null, 'goals': null}}]",
         "needs a targetScore or goals"},
        {CHARM("'add': {'moveLimt': 1}"), "charms[0].add: unknown key \"moveLimt\"; did you mean"},
        {CHARM("'add': {'moveLimit': -20}"),
         "charms[0] (A), on the board field: moveLimit must be"},
        {CHARM("'add': {'fish': true}"), "add.fish must be a number, an array or an object"},
        {CHARM("'times': {'colors': 2}"), "times.colors does not fit what the level has there"},
        {CHARM("'add': {'colors': {'red': 1, 'RED': 2}}"), "is given twice"},
        {CHARM("'add': {'triggers': [{'when': 'move'}]}"), "triggers[0]: it does nothing"},
        {CHARM("'add': {'triggers': [{'when': 'move', 'moves': 1}]}"), "needs a \"max\""},
        {CHARM("'add': {'triggers': {'when': 'move'}}"),
         "charms[0].add.triggers must be an array of those to add, not an object"},
        {CHARM("'rare': true"), "charms[0]: it changes nothing"},
        {CHARM("'set': {}, 'needs': ['B']"), "needs[0]: the pack has no charm \"B\""},
        {CHARM("'set': {}, 'needs': ['A']"), "needs[0] is the charm itself"},
        {CHARM("'set': {}, 'icon': {'dodo': 1}"), "dodo"},
        {CHARM("'set': {}}, {'name': 'a', 'text': 'b', 'set': {}"), "\"a\" is given twice"},
        {"'stages': [{}], 'perils': [{'name': 'P', 'text': 'p', 'rare': true}]",
         "unknown key \"rare\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Ran ran = sweetfall("check", "--quick", pack_with(cases[i].keys));
        assert_int_equal(ran.status, 1);
        assert_contains(ran.err, cases[i].told);
    }
}

static void a_change_of_mode_is_the_only_fault_told(void **state)
{
    (void)state;
    static const char *const cases[] = {
        "'stages': [{'set': {'mode': 'blitz'}}]",
        "'stages': [{}, {'set': {'Mode': ' Bloom'}}]",
        CHARM("'set': {'mode': 'duel'}"),
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Ran ran = sweetfall("check", "--quick", pack_with(cases[i]));
        assert_contains(ran.err,
                        "on the board field: a board of an expedition must be of the mode");
        assert_null(strstr(ran.err, "is for swap"));
    }
    const char *unchanged = pack_with("'stages': [{'set': {'mode': 'SWAP'}}]");
    assert_int_equal(sweetfall("check", "--quick", unchanged).status, 0);
}

static void check_warns_of_one_that_is_never_won(void **state)
{
    (void)state;
    assert_contains(sweetfall("check", pack_with("'stages': [{'set': {'targetScore': 9e14}}]")).err,
                    "warning: the greedy bot won none of 60 expeditions");
}

static void stars_do_not_bar_a_change(void **state)
{
    (void)state;
    const char *path = scratch_write(
        "p.json", quoted("{'levels': [{'moveLimit': 9, 'targetScore': 100, 'starMoves': [4, 8]}],"
                         " 'expedition': {" CHARM("'add': {'moveLimit': -4}") "}}"));
    assert_int_equal(sweetfall("check", "--strict", path).status, 0);
}

static void the_tools_take_it_for_an_expedition(void **state)
{
    (void)state;
    const Ran tuned = sweetfall("tune", short_expedition_path());
    assert_int_equal(tuned.status, 1);
    assert_string_equal(tuned.out, "");
    assert_contains(tuned.err, "hike is an expedition");
    assert_contains(sweetfall("sim", short_expedition_path(), "--games", "2").out, "stage");
    assert_contains(sweetfall("sim", short_expedition_path(), "--games", "2", "--level", "1").out,
                    "a level");
    assert_null(strstr(sweetfall("list", "expedition").out, "locked"));
}

static void the_editor_knows_when_a_stage_has_lost_its_board(void **state)
{
    (void)state;
    Errors errors = {0};
    Editor *editor = editor_open(pack_with("'stages': [{'boards': ['field']}]"), &errors);
    assert_true(draft_check_expedition(editor->draft, &errors));
    assert_true(editor_remove(editor));
    assert_false(draft_check_expedition(editor->draft, &errors));
    assert_contains(errors.items[0], "the pack has no level \"field\"");
    errors_free(&errors);
    editor_close(editor);
}

static void a_change_uses_the_characters_that_the_pack_does(void **state)
{
    (void)state;
    Expedition *expedition = expedition_named(scratch_write(
        "p.json",
        quoted("{'defaults': {'moveLimit': 9, 'targetScore': 100, 'legend': {'A': {'jelly': 2}}},"
               " 'levels': [{'legend': {'Z': {'color': 'red', 'ice': 1}},"
               "  'startingPattern': ['Z...', '....', '....'],"
               "  'floorPattern': ['....', '....', '...j']}],"
               " 'expedition': {'stages': [{'set': {'floorPattern': ['.Az.', '....', '....'],"
               "  'legend': {'z': {'jelly': 1}, 'Z': {'ice': 2}}}}]}}")));
    const Change *const stage = expedition->stages.items;
    Level level;
    assert_true(expedition_level(expedition, 0, &stage, 1, &level, &(Errors){0}));
    assert_board(&level.pattern, "rii .jj .j .\n. . . .\n. . . .\n");
    expedition_free(expedition);
}

/* As a script writes 0.1 + 0.2. */
static void a_number_keeps_every_digit_through_a_save(void **state)
{
    (void)state;
    const char *path = pack_with(CHARM("'times': {'targetScore': 0.30000000000000004}"));
    SavedJourney *saved = saved_journey_new(expedition_named(path), 5, 1);
    Errors notices = {0};
    assert_true(journeys_save(saved, &notices));
    SavedJourney *read = journeys_load(saved->id, &notices);
    assert_non_null(strstr(read->expedition->pack.expedition, "0.30000000000000004"));
    assert_int_equal(read->expedition->hash, saved->expedition->hash);
    saved_journey_free(read);
    saved_journey_free(saved);
}

static void a_change_has_a_limit_of_keys(void **state)
{
    (void)state;
    char legend[2048] = "";
    for (int i = 0; i < 129; i++)
        text_append(legend, sizeof legend, "%s'\\u%04x': {}", i ? "," : "", 0x4e00 + i);
    const char *keys = scratch_keep(text_format("'stages': [{'set': {'legend': {%s}}}]", legend));
    assert_contains(sweetfall("check", "--quick", pack_with(keys)).err,
                    "set.legend has more than 128 keys, which is the limit");
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(changes_set_add_and_multiply),
        scratch_test(weights_are_changed_however_a_board_gives_its_colours),
        scratch_test(a_charm_that_one_board_cannot_take_is_left_out_there),
        scratch_test(faults_name_their_place_and_cause),
        scratch_test(a_change_of_mode_is_the_only_fault_told),
        scratch_test(check_warns_of_one_that_is_never_won),
        scratch_test(stars_do_not_bar_a_change),
        scratch_test(the_tools_take_it_for_an_expedition),
        scratch_test(the_editor_knows_when_a_stage_has_lost_its_board),
        scratch_test(a_change_uses_the_characters_that_the_pack_does),
        scratch_test(a_number_keeps_every_digit_through_a_save),
        scratch_test(a_change_has_a_limit_of_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
