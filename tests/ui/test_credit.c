/* A win in a file counts for that file alone, through the real program. */
#include "base/text.h"
#include "support/packs.h"
#include "support/player.h"
#include "support/program.h"

/* From the middle, K wins it. */
#define EASY                                                                                       \
    "'refill': false, 'moveLimit': 1, 'targetScore': 1, 'startingPattern': ['rgr', 'brb', 'yby']"

static const char *put(const char *name, const char *json)
{
    return scratch_write(name, quoted(json));
}

static void win(const char *path, const char *level)
{
    Pty *pty = PTY_START(.args = WORDS("play", path, "--level", level, "--speed", "off"),
                         .home = SCRATCH_HOME);
    pty_expect(pty, "SCORE");
    pty_type(pty, "K");
    pty_expect(pty, "Level won!");
    pty_close(pty);
    assert_contains(sweetfall("list", path).out, "***");
}

static void a_file_that_claims_a_built_in_level_leaves_it_as_it_was(void **state)
{
    (void)state;
    const char *before = sweetfall("list", "orchard").out;
    win(put("a.json", "{'packId': 'orchard', 'levels': [{'levelId': 'first-pick', " EASY "}]}"),
        "first-pick");
    win(put("orchard.json", "{'levelId': 'first-pick', 'seed': 2, " EASY "}"), "first-pick");
    assert_string_equal(sweetfall("list", "orchard").out, before);
}

static void files_of_one_name_share_nothing(void **state)
{
    (void)state;
    const char *other = put("b/level.json", "{'targetScore': 9000}");
    const char *before = sweetfall("list", other).out;
    win(put("a/level.json", "{" EASY "}"), "1");
    assert_string_equal(sweetfall("list", other).out, before);
}

static void a_file_earns_no_boosters_and_costs_none(void **state)
{
    (void)state;
    put("state/sweetfall/progress.json", "{'format': 1, 'boostersEarned': {'hammer': 2}}");
    const char *farm = put("farm.json", "{'defaults': {" EASY "}, 'levels': [{}, {}]}");
    win(farm, "1");
    win(farm, "2");
    Pty *pty =
        PTY_START(.args = WORDS("play", "orchard", "--level", "first-pick"), .home = SCRATCH_HOME);
    pty_expect(pty, "hammer");
    pty_sync(pty);
    assert_true(pty_shows(pty, "×2") && !pty_shows(pty, "switch"));
    pty_close(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_file_that_claims_a_built_in_level_leaves_it_as_it_was),
        scratch_test(files_of_one_name_share_nothing),
        scratch_test(a_file_earns_no_boosters_and_costs_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
