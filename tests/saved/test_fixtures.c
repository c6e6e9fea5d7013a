/* What was saved in format 1 must open, whole, in every release. Never rewrite these fixtures: a
 * new format gets a folder of its own beside them. */
#include "base/text.h"
#include "saved/identity.h"
#include "saved/saves.h"
#include "saved/settings.h"
#include "support/fixtures.h"
#include "support/saving.h"

#define FIXTURES "tests/fixtures/format-1"

/* Opening a game may write, so the tests work on a copy. */
static int setup(void **state)
{
    const int result = scratch_setup(state);
    scratch_copy(FIXTURES, "state");
    progress = progress_load(&notices);
    return result;
}

static void the_games_of_each_mode_open_and_play_on(void **state)
{
    (void)state;
    static const char *const games[][2] = {
        {"swap", FIXTURES "/sweetfall/games/test-swap-70e442fe7c02c0e8.json"},
        {"blitz", FIXTURES "/sweetfall/games/test-blitz-55ca71b2bd75e43e.json"},
        {"bloom", FIXTURES "/sweetfall/games/test-bloom-1459ece30f6e2492.json"},
    };
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        Record *record = saved_game_of("test", games[i][0], &notices);
        assert_non_null(record);
        assert_nothing_dropped(scratch_keep(record_text(record)), games[i][1]);
        Session *session = session_resume(progress, "test", games[i][0]);
        session_pass_time(session, 1000, NULL);
        session_play_first(session, 1);
        assert_int_equal(session_game(session)->moves_used, record->attempt.game.moves_used + 1);
        session_close(session);
        record_free(record);
    }
}

static void a_race_with_the_bot_and_one_beside_it_open(void **state)
{
    (void)state;
    Record *own = saves_load("test-race-2b99f58b95778ec6.json", &notices);
    assert_nothing_dropped(scratch_keep(record_text(own)),
                           FIXTURES "/sweetfall/games/test-race-2b99f58b95778ec6.json");
    Record *aside = saves_load("test-race-2b99f58b95778ec6-aside.json", &notices);
    assert_nothing_dropped(scratch_keep(record_text(aside)),
                           FIXTURES "/sweetfall/games/test-race-2b99f58b95778ec6-aside.json");
    assert_true(own->rival_kind == RIVAL_BOT && aside->rival.played == 2);
    record_free(own);
    record_free(aside);
}

static void a_saved_level_opens(void **state)
{
    (void)state;
    Record *record = saved_game_of("test", "swap", &notices);
    assert_true(identity_same_level(
        &record->level,
        level_written("{'levelId': 'swap', 'title': 'Jam Jar', 'moveLimit': 30, 'candyTypes': 5,"
                      " 'goals': [{'type': 'red', 'count': 90}, {'type': 'jelly'}], 'legend': "
                      "{'F': {'fuse': 20}},"
                      " 'startingPattern': ['_....', '..F..', '.....', '....k', 'J2c.I']}")));
    assert_true(record->attempt.seed == UINT64_MAX && record->has_previous);
    record_free(record);
}

static void the_progress_and_a_best_game_open(void **state)
{
    (void)state;
    const LevelProgress *level = progress_of_level(progress, "test", "two");
    assert_true(level->stars == 3 && level->scores[0].score == 50 && level->scores[0].marks.hints);
    const Boosters expected = {.count[BOOSTER_PACK] = 1}, own = progress_boosters(progress);
    assert_memory_equal(&own, &expected, sizeof own);
    assert_string_equal(progress_bouquet(progress, 1)->name, "tulips");

    progress_add(progress, &(Achievement){.pack_key = "new", .level = level_written("{}")});
    assert_nothing_dropped(scratch_read("state/sweetfall/progress.json"),
                           FIXTURES "/sweetfall/progress.json");

    Record *best = record_load(scratch_path(only_save_in("best")), &notices);
    assert_true(best && best->attempt.game.status == STATUS_WON &&
                best->attempt.game.score == 1050);
    record_free(best);
}

static void the_settings_open(void **state)
{
    (void)state;
    static const char *const values[] = {"gems", "tiny", "slow", "on", "off", "off", "on", "off"};
    const Settings settings = settings_load(&notices);
    for (SettingId id = 0; id < COUNT_OF(values); id++)
        assert_string_equal(settings_get(&settings, id), values[id]);
}

#define fixture_test(test) cmocka_unit_test_setup_teardown(test, setup, saving_teardown)

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        fixture_test(the_games_of_each_mode_open_and_play_on),
        fixture_test(a_race_with_the_bot_and_one_beside_it_open),
        fixture_test(a_saved_level_opens),
        fixture_test(the_progress_and_a_best_game_open),
        fixture_test(the_settings_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
