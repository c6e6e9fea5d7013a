/* What was saved in format 1 must open, whole, in every release. Never rewrite these fixtures: a
 * new format gets a folder of its own beside them. */
#include <stdlib.h>

#include "base/text.h"
#include "saved/identity.h"
#include "saved/saves.h"
#include "saved/settings.h"
#include "support/games.h"
#include "json/parse.h"

#define FIXTURES "tests/fixtures/format-1"

static Errors notices;

/* Opening a game may write, so the tests work on a copy. */
static int setup(void **state)
{
    return scratch_setup(state) ||
           system(scratch_keep(text_format("cp -R " FIXTURES " '%s'", scratch_path("state"))));
}

static int teardown(void **state)
{
    errors_print(&notices, stderr);
    return scratch_teardown(state) || notices.count;
}

/* Whether `whole` has every value of `part`, in the same place. */
static bool holds(const cJSON *whole, const cJSON *part)
{
    if (!whole || !part->child)
        return whole && (cJSON_IsObject(part) || cJSON_Compare(whole, part, true));
    int index = 0;
    for (const cJSON *each = part->child; each; each = each->next, index++) {
        const cJSON *other = each->string ? cJSON_GetObjectItemCaseSensitive(whole, each->string)
                                          : cJSON_GetArrayItem(whole, index);
        if (!holds(other, each))
            return false;
    }
    return true;
}

static void assert_nothing_dropped(const char *rewritten, const char *fixture)
{
    cJSON *now = cJSON_Parse(rewritten), *then = json_load(fixture, 1 << 20, &notices);
    cJSON_DeleteItemFromObject(then, "format");
    cJSON_DeleteItemFromObject(then, "level"); /* which has more than one spelling */
    assert_true(holds(now, then));
    cJSON_Delete(now);
    cJSON_Delete(then);
}

static void the_games_of_each_mode_open_and_play_on(void **state)
{
    (void)state;
    static const char *const games[][2] = {
        {"swap", FIXTURES "/sweetfall/games/test-swap-70e442fe7c02c0e8.json"},
        {"blitz", FIXTURES "/sweetfall/games/test-blitz-55ca71b2bd75e43e.json"},
        {"bloom", FIXTURES "/sweetfall/games/test-bloom-1459ece30f6e2492.json"},
    };
    Progress *progress = progress_load(&notices);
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
    progress_free(progress);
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
    Progress *progress = progress_load(&notices);
    const LevelProgress *level = progress_of_level(progress, "test", "two");
    assert_true(level->stars == 3 && level->scores[0].score == 50 && level->scores[0].marks.hints);
    const Boosters expected = {.count[BOOSTER_PACK] = 1}, own = progress_boosters(progress);
    assert_memory_equal(&own, &expected, sizeof own);
    assert_string_equal(progress_bouquet(progress, 1)->name, "tulips");

    progress_add(progress, &(Achievement){.pack_key = "new", .level = level_written("{}")});
    assert_nothing_dropped(scratch_read("state/sweetfall/progress.json"),
                           FIXTURES "/sweetfall/progress.json");
    progress_free(progress);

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

#define saving_test(test) cmocka_unit_test_setup_teardown(test, setup, teardown)

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        saving_test(the_games_of_each_mode_open_and_play_on),
        saving_test(a_race_with_the_bot_and_one_beside_it_open),
        saving_test(a_saved_level_opens),
        saving_test(the_progress_and_a_best_game_open),
        saving_test(the_settings_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
