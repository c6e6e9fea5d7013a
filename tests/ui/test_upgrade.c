/* A player of 0.1.0 meets today's campaign. The fixture is what that program saved, and under
 * listed/ what its `list PACK --json` then printed. Never rewrite it. */
#include <stdlib.h>

#include "base/file.h"
#include "base/text.h"
#include "saved/progress.h"
#include "support/packs.h"
#include "support/player.h"
#include "support/program.h"

#define FIXTURE "tests/fixtures/format-1-campaign"

static int setup(void **state)
{
    return scratch_setup(state) ||
           system(scratch_keep(text_format("cp -R " FIXTURE " '%s'", scratch_path("state"))));
}

/* Parses the first of some lines, and moves on to the next. */
static cJSON *take_line(const char **lines)
{
    cJSON *line = cJSON_ParseWithOpts(*lines, lines, false);
    assert_non_null(line);
    *lines += strspn(*lines, "\n");
    return line;
}

/* New levels come after the old, where they cannot lock any. */
static void assert_listed_as_before(const char *pack)
{
    static const char *const keys[] = {"levelId", "mode", "stars", "bestScore", "locked", "saved"};
    const char *before = scratch_read(scratch_keep(text_format("state/listed/%s.jsonl", pack)));
    const char *today = sweetfall("list", pack, "--json").out;
    assert_true(before && *before);
    while (*before) {
        cJSON *then = take_line(&before), *now = take_line(&today);
        for (size_t i = 0; i < COUNT_OF(keys); i++)
            if (!cJSON_Compare(cJSON_GetObjectItem(then, keys[i]),
                               cJSON_GetObjectItem(now, keys[i]), true))
                fail_msg("%s: \"%s\" is not as it was", then->child->valuestring, keys[i]);
        cJSON_Delete(then);
        cJSON_Delete(now);
    }
}

static void every_level_keeps_its_place_stars_score_and_saved_game(void **state)
{
    (void)state;
    static const char *const packs[] = {"orchard",    "bakery",  "glacier", "harbour",
                                        "clockworks", "puzzles", "bloom",   "blitz"};
    for (size_t i = 0; i < COUNT_OF(packs); i++)
        assert_listed_as_before(packs[i]);
}

static void the_boosters_are_kept(void **state)
{
    (void)state;
    Errors notices = {0};
    Progress *progress = progress_load(&notices);
    const Boosters own = progress_boosters(progress);
    const Boosters earned = {
        .count = {[BOOSTER_HAMMER] = 1, [BOOSTER_SWITCH] = 1, [BOOSTER_PACK] = 1}};
    assert_memory_equal(&own, &earned, sizeof own);
    assert_int_equal(notices.count, 0);
    progress_free(progress);
}

static void the_best_games_verify_and_replay(void **state)
{
    (void)state;
    Paths best = file_list(FIXTURE "/sweetfall/best", "*.json");
    assert_int_equal(best.count, 7);
    for (size_t i = 0; i < best.count; i++) {
        const Ran ran = sweetfall("replay", "--verify", best.items[i]);
        assert_int_equal(ran.status, 0);
        assert_contains(ran.out, ": won, score ");
    }
    Pty *pty = PTY_START(.args = WORDS("replay", best.items[0], "--speed", "off"));
    pty_expect(pty, "Cupcake");
    pty_type(pty, END);
    pty_expect(pty, "26,250");
    pty_close(pty);
    file_free_paths(&best);
}

static Pty *open_level(const char *pack, const char *level)
{
    return PTY_START(.args = WORDS("play", pack, "--level", level, "--speed", "off", "--ascii"),
                     .home = SCRATCH_HOME);
}

static void assert_taken_up(const char *pack, const char *level, const char *score)
{
    Pty *pty = open_level(pack, level);
    pty_expect(pty, score);
    assert_false(pty_shows(pty, "has changed"));
    pty_close(pty);
}

static void choosing_a_retuned_level_takes_up_its_game(void **state)
{
    (void)state;
    assert_taken_up("orchard", "honeycomb", "1,500");
    assert_taken_up("bloom", "tulip", "300");
    assert_taken_up("glacier", "downhill", "Paused");
    assert_taken_up("blitz", "prospector", "Paused");
}

/* The wins that come before Honeycomb are made up, and its game is the only one left. */
static void the_menu_offers_a_retuned_levels_game_once(void **state)
{
    (void)state;
    assert_int_equal(system(scratch_keep(text_format("cd '%s' && rm games/[bg]*",
                                                     scratch_path("state/sweetfall")))),
                     0);
    scratch_write("state/sweetfall/progress.json",
                  quoted("{'format': 1, 'packs': {'orchard': {'windmill': {'stars': 1}, "
                         "'big-apple': {'stars': 1}, "
                         "'crossroads': {'stars': 1}, 'jam-jar': {'stars': 1}, 'after-the-rain': "
                         "{'stars': 1}, 'windfall': {'stars': 1}}}}"));
    Pty *pty = PTY_START(.args = WORDS("--speed", "off"), .home = SCRATCH_HOME);
    pty_expect(pty, "★ "); /* the packs have loaded */
    assert_true(pty_shows(pty, "Continue") && pty_shows(pty, "Honeycomb"));
    assert_false(pty_shows(pty, "Play"));
    pty_close(pty);
}

/* The hint takes the cursor to a candy that swaps one of the four ways. */
static void play_to_the_end(Pty *pty)
{
    for (int tries = 0; tries < 500 && !pty_shows(pty, " again"); tries++) {
        pty_type(pty, "i");
        pty_sync(pty);
        pty_type(pty, SHIFT_LEFT SHIFT_DOWN SHIFT_UP SHIFT_RIGHT);
        pty_sync(pty);
    }
    pty_expect(pty, " again");
}

/* Honeycomb had 15 moves, and gave stars for the score. */
static void the_game_after_an_old_one_has_todays_rules(void **state)
{
    (void)state;
    Pty *pty = open_level("orchard", "honeycomb");
    pty_expect(pty, "17,000 points");
    play_to_the_end(pty);
    pty_type(pty, "r");
    pty_expect(pty, " save ");
    assert_false(pty_shows(pty, "has changed"));
    pty_close(pty);
}

#define upgrade_test(test) cmocka_unit_test_setup_teardown(test, setup, scratch_teardown)

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        upgrade_test(every_level_keeps_its_place_stars_score_and_saved_game),
        upgrade_test(the_boosters_are_kept),
        upgrade_test(the_best_games_verify_and_replay),
        upgrade_test(choosing_a_retuned_level_takes_up_its_game),
        upgrade_test(the_menu_offers_a_retuned_levels_game_once),
        upgrade_test(the_game_after_an_old_one_has_todays_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
