/* How a level opens and guides, through the real program. */
#include "support/packs.h"
#include "support/player.h"

#define GUIDED                                                                                     \
    "{'seed': 1, 'moveLimit': 88, 'targetScore': 9e8, 'tip': 'The plain tip.',"                    \
    "'startingPattern': ['rrbr..', '......', '......', '......', '......', 'ggyg..'],"             \
    "'guide': [{'move': 'd1-c1', 'say': 'First, {select}.'}, {'move': 'd6-c6', 'say': "            \
    "'Second.'}]}"

static Pty *start(const char *pack, const char *level, const char *speed, Size size)
{
    const char *path = scratch_write("pack.json", quoted(pack));
    return PTY_START(.args = WORDS("play", path, "--level", level, "--speed", speed),
                     .home = SCRATCH_HOME, .cols = size.width, .rows = size.height);
}

static void a_level_opens_with_its_goals_and_what_is_new_and_costs_no_key(void **state)
{
    (void)state;
    static const char pack[] =
        "{'world': {'character': {'name': 'Pip'}}, 'defaults': {'seed': 1, 'moveLimit': 88}, "
        "'levels': ["
        "{'goals': [{'type': 'jelly'}], 'obstacles': [{'type': 'jelly', 'count': 4}]},"
        "{'intro': 'Brr.', 'goals': [{'type': 'striped', 'count': 3}], 'obstacles': ["
        "{'type': 'jelly', 'count': 4}, {'type': 'ice', 'count': 2}]}]}";
    Pty *pty = start(pack, "2", "slow", (Size){80, 24});
    pty_expect(pty, "fire 3 striped");
    assert_true(pty_shows(pty, "Pip: “Brr.”") && pty_shows(pty, "New: ice"));
    assert_false(pty_shows(pty, "New: jelly"));
    pty_type(pty, "?");
    pty_expect_gone(pty, "MOVES");
    pty_type(pty, "q");
    pty_expect(pty, "MOVES");
    assert_false(pty_shows(pty, "fire 3 striped"));
    pty_close(pty);

    pty = start(pack, "1", "normal", (Size){40, 20});
    pty_expect(pty, "clear all jelly");
    pty_expect_gone(pty, "clear all jelly");
    pty_close(pty);
}

static void enter_closes_the_card_and_leaves_the_hidden_board_alone(void **state)
{
    (void)state;
    Pty *pty = start(GUIDED, "1", "slow", (Size){80, 24});
    pty_expect(pty, "score 900,000,000 points");
    pty_type(pty, "\r " LEFT);
    pty_expect(pty, "Second.");
    pty_close(pty);
}

static void a_guide_points_at_each_move_in_turn(void **state)
{
    (void)state;
    Pty *pty = start(GUIDED, "1", "off", (Size){80, 24});
    pty_expect(pty, "First, space.");
    pty_type(pty, " " LEFT);
    pty_expect(pty, "Second.");
    pty_type(pty, "u");
    pty_expect(pty, "First, space.");
    pty_type(pty, " " LEFT);
    pty_expect(pty, "Second.");
    pty_type(pty, " " LEFT);
    pty_expect(pty, "The plain tip.");
    pty_close(pty);
}

static void a_long_tip_is_shown_whole_and_then_by_whole_sentences(void **state)
{
    (void)state;
#define MORE "and then a good many words more, and then more still, which run on and on, "
    static const char level[] =
        "{'seed': 1, 'tip': 'Begin here. Go on " MORE MORE MORE MORE "to the FINISH.'}";
    static const Size sizes[] = {{40, 20}, {80, 24}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Pty *pty = start(level, "1", "off", sizes[i]);
        pty_expect(pty, "FINISH.");
        assert_true(pty_shows(pty, "Begin here."));
        pty_type(pty, RIGHT);
        pty_expect_gone(pty, "Go on");
        assert_false(pty_shows(pty, "…"));
        pty_close(pty);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_level_opens_with_its_goals_and_what_is_new_and_costs_no_key),
        scratch_test(enter_closes_the_card_and_leaves_the_hidden_board_alone),
        scratch_test(a_guide_points_at_each_move_in_turn),
        scratch_test(a_long_tip_is_shown_whole_and_then_by_whole_sentences),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
