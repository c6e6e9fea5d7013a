/* Input that is too large, endless or no file at all. */
#include <stdlib.h>
#include <sys/stat.h>

#include "base/text.h"
#include "bot/playtest.h"
#include "bot/sim.h"
#include "game/mode.h"
#include "saved/progress.h"
#include "support/packs.h"

/* `count` copies of `item` with commas between them. */
static const char *repeated(const char *head, const char *item, int count, const char *tail)
{
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    fputs(head, stream);
    for (int i = 0; i < count; i++) {
        fputs(i ? "," : "", stream);
        fputs(item, stream);
    }
    fputs(tail, stream);
    fclose(stream);
    return scratch_keep(text);
}

static int count_lines(const char *text)
{
    int count = 0;
    for (; (text = strchr(text, '\n')); text++)
        count++;
    return count;
}

static void too_many_parts_are_refused_before_a_tree_is_built(void **state)
{
    (void)state;
    assert_string_equal(packs_faults(repeated("[", "0", 1000001, "]")),
                        "p.json:1:2000002: more items in one array than the limit of 1,000,000\n");
    assert_string_equal(packs_faults(repeated("{", "'comment':0", 100000, "}")), "");
    assert_contains(packs_faults(repeated("{", "'comment':0", 100001, "}")),
                    "more keys in one object than the limit of 100,000");
    assert_contains(packs_faults(repeated("[", "[0,0,0,0]", 800000, "]")),
                    "more values than the limit of 4,000,000");
}

static void a_legend_has_a_limit(void **state)
{
    (void)state;
    assert_string_equal(packs_faults(repeated("{'legend': {", "'A':{}", 1025, "}}")),
                        "p.json: legend has 1025 characters; the limit is 1024\n");
}

static void a_list_of_faults_stops_at_a_thousand(void **state)
{
    (void)state;
    const char *const packs[] = {
        repeated("{", "'unknown':0", 50000, "}"),
        repeated("{'levels': [", "{'fish': 2}", PACK_LEVEL_MAX, "]}"),
        repeated("{'levels': [", "{'levelId': 1}", PACK_LEVEL_MAX, "]}"),
        repeated("{'defaults': {'goals': [{'type': 'ice'}]}, 'levels': [", "{}", 2000, "]}"),
    };
    for (size_t i = 0; i < COUNT_OF(packs); i++) {
        const char *faults = packs_faults(packs[i]);
        assert_int_equal(count_lines(faults), ERRORS_ENOUGH + 1);
        assert_contains(faults, ": stopping here, after 1000 faults\n");
    }
    assert_int_equal(count_lines(packs_faults(repeated("{", "'unknown':0", 999, "}"))), 999);
}

static void a_check_counts_the_work_of_long_games_and_of_hopeless_deals(void **state)
{
    (void)state;
    SimResult result = {0};
    sim_sample(level_written("{'boardRows': 16, 'boardCols': 16, 'candyTypes': 3, 'fish': true,"
                             " 'targetScore': 4503599627370496}"),
               1, &result);
    assert_in_range(result.moves, 1, SIM_MOVES_DEFAULT / 4);
    sim_free(&result);

    const Playtest playtest = playtest_level(level_written(
        repeated("{'mode': 'bloom', 'pots': 1, 'traySize': 3, 'flowers': [",
                 "[0,0,'red'], [0,0,'green'], [0,0,'blue'], [0,0,'white']", 30, "]}")));
    assert_int_equal(playtest.verdict, PLAYTEST_NEVER_WON);
    assert_in_range(playtest.games, 1, 3);
}

static void the_largest_goals_look_the_furthest_to_a_bot(void **state)
{
    (void)state;
    const char *names[GOAL_NAME_MAX];
    for (size_t type = 0, types = goal_type_names(NULL, names); type < types; type++) {
        if (!goal_type_named(NULL, names[type]).needs_count)
            continue;
        int64_t nearer = INT64_MAX;
        for (int count = 99999; count <= 999999; count += 100000) {
            const Level *level = level_written(scratch_keep(text_format(
                "{'candyTypes': 7, 'fish': true, 'goals': [{'type': '%s', 'count': %d}]}",
                names[type], count)));
            Game game;
            game_start(&game, level, 1, (Boosters){0});
            assert_true(level->mode->evaluate(&game) < nearer);
            nearer = level->mode->evaluate(&game);
        }
    }
}

static void endless_input_is_refused(void **state)
{
    (void)state;
    assert_string_equal(sweetfall("check", "/dev/zero").err,
                        "/dev/zero: larger than the limit of 16 MiB\n");
    assert_string_equal(sweetfall("replay", "--verify", "/dev/zero").err,
                        "/dev/zero: larger than the limit of 32 MiB\n");
    const Ran ran = sweetfall_fed(repeated("", "c4-d4", MEBIBYTE / 4, "\n"), "run",
                                  scratch_write("p.json", "{}"), "-");
    assert_int_equal(ran.status, 1);
    assert_contains(ran.err, "a line of over 1 MiB");
}

static void tune_never_writes_a_pack_too_large_to_read(void **state)
{
    (void)state;
    const char *text = repeated("{\"comment\": [[[[[[[[", "\"\"", 800000, "]]]]]]]]}");
    const char *pack = scratch_write("p.json", text);
    const Ran ran = sweetfall("tune", pack, "-o", pack);
    assert_int_equal(ran.status, 1);
    assert_contains(ran.err, "would pass the limit of 16 MiB");
    assert_int_equal(strcmp(scratch_read("p.json"), text), 0);
}

static void a_pipe_that_nobody_named_is_not_waited_for(void **state)
{
    (void)state;
    const char *const pipes[] = {"state/sweetfall/settings.json", "state/sweetfall/progress.json",
                                 "data/sweetfall/themes/pipe.json"};
    for (size_t i = 0; i < COUNT_OF(pipes); i++) {
        const char *path = scratch_write(pipes[i], "");
        assert_int_equal(remove(path) | mkfifo(path, 0600), 0);
    }
    setenv("XDG_DATA_HOME", scratch_path("data"), true);
    assert_contains(sweetfall("list").err, "progress.json: not a regular file");
    const Ran ran = sweetfall("play", "--theme", "pipe");
    assert_contains(ran.err, "settings.json: not a regular file");
    assert_contains(ran.err, "no theme or file is called \"pipe\"");
}

static void the_progress_of_packs_played_in_turn_is_filed_by_pack(void **state)
{
    (void)state;
    Errors notices = {0};
    Progress *progress = progress_load(&notices);
    const char *const packs[] = {"b", "a", "b"};
    for (size_t i = 0; i < COUNT_OF(packs); i++) {
        const Level level = packs_level("{'levels': [{}, {}, {}]}", i);
        progress_add(progress, &(Achievement){packs[i], &level, 1, .score = {.game = i}});
    }
    progress_free(progress);
    assert_contains(scratch_read("state/sweetfall/progress.json"), "}]},\"3\":{\"stars\":1");
    assert_string_equal(packs_lines(&notices), "");
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(too_many_parts_are_refused_before_a_tree_is_built),
        scratch_test(a_legend_has_a_limit),
        scratch_test(a_list_of_faults_stops_at_a_thousand),
        scratch_test(a_check_counts_the_work_of_long_games_and_of_hopeless_deals),
        scratch_test(the_largest_goals_look_the_furthest_to_a_bot),
        scratch_test(endless_input_is_refused),
        scratch_test(tune_never_writes_a_pack_too_large_to_read),
        scratch_test(a_pipe_that_nobody_named_is_not_waited_for),
        scratch_test(the_progress_of_packs_played_in_turn_is_filed_by_pack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
