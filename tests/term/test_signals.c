/* However the real program is stopped or ended, it leaves the shell as it found it. */
#include <signal.h>

#include "base/text.h"
#include "support/player.h"
#include "support/program.h"

static void signals_leave_the_shell_as_it_was(void **state)
{
    (void)state;
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        Pty *pty = PTY_START(.round_trip = 20);
        pty_expect(pty, "Quit");
        assert_false(pty_is_restored(pty));
        if (signals[i] == SIGINT)
            pty_type(pty, "\003");
        else
            kill(pty->pid, signals[i]);
        assert_int_equal(pty_wait_exit(pty), 128 + signals[i]);
        assert_true(pty_is_restored(pty));
        pty_close(pty);
    }
}

/* An answer that was left unread would go before "echo", and spoil the command. */
static void expect_clean_shell(Pty *pty, const char *sum, const char *result)
{
    pty_expect(pty, "ready>");
    assert_true(pty_is_restored(pty));
    pty_type(pty, sum);
    pty_expect(pty, result);
}

static void the_game_suspends_and_comes_back(void **state)
{
    (void)state;
    Player *player = player_new(LONG_LEVEL);
    Pty *pty = PTY_START(.program = "sh", .args = WORDS("-i"), .env = WORDS("PS1=ready>", "ENV"),
                         .round_trip = 20);
    pty_type(pty, scratch_keep(text_format("'%s' play '%s' --speed slow\n", SWEETFALL_PROGRAM,
                                           player->path)));
    pty_expect(pty, "? help");
    pty_type(pty, "\032");
    expect_clean_shell(pty, "echo $((1200 + 34))\n", "1234");

    pty_resize(pty, 100, 30);
    pty_type(pty, "fg\n");
    player_settle(pty);
    int x = 0, y = 0;
    assert_true(pty->mouse_on && pty_find(pty, "? help", &x, &y));
    assert_int_equal(y, 29);
    player_type(pty, player_think(player));
    pty_type(pty, "q");
    expect_clean_shell(pty, "echo $((5600 + 78))\n", "5678");
    pty_close(pty);
    player_free(player);
}

static Pty *start_shell(int round_trip, const char *command)
{
    const char *game = "GAME=" SWEETFALL_PROGRAM;
    Pty *pty = PTY_START(.program = "sh", .args = WORDS("-i"), .round_trip = round_trip,
                         .env = WORDS("PS1=ready>", "ENV", "MAKEFLAGS", game));
    pty_type(pty, command);
    return pty;
}

static void keys_that_stop_a_whole_job_leave_the_shell_clean(void **state)
{
    (void)state;
    const char *makefile = scratch_write("Makefile", "run:\n\t@\"$$GAME\"\n");
    const char *const commands[] = {scratch_keep(text_format("make -sf '%s'\n", makefile)),
                                    "sh -c '\"$GAME\"; echo went\" \"on'\n"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        Pty *pty = start_shell(200, commands[i]);
        pty_expect(pty, "Quit");
        pty_type(pty, "\032");
        expect_clean_shell(pty, "echo $((1200 + 34))\n", "1234");
        pty_type(pty, "fg\n");
        pty_expect(pty, "Quit");
        pty_type(pty, "\003");
        expect_clean_shell(pty, "echo $((5600 + 78))\n", "5678");
        assert_false(pty_shows(pty, "went on"));
        pty_close(pty);
    }
}

static void a_quick_exit_on_a_far_link_leaves_no_answer_to_the_shell(void **state)
{
    (void)state;
    Pty *pty = start_shell(700, "\"$GAME\"; echo left $((40 + 2))\nq");
    pty_expect(pty, "left 42");
    expect_clean_shell(pty, "echo $((1200 + 34))\n", "1234");
    assert_false(pty_shows(pty, "[0n"));
    pty_close(pty);
}

static void a_hang_up_ends_the_program_with_or_without_a_signal(void **state)
{
    (void)state;
    for (int no_signals = 0; no_signals < 2; no_signals++) {
        Pty *pty = PTY_START(.no_signals = no_signals);
        pty_expect(pty, "Quit");
        pty_hang_up(pty);
        const int status = pty_wait_exit(pty);
        assert_true(status == 0 || (!no_signals && status == 128 + SIGHUP));
        pty_close(pty);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(signals_leave_the_shell_as_it_was),
        scratch_test(the_game_suspends_and_comes_back),
        scratch_test(keys_that_stop_a_whole_job_leave_the_shell_clean),
        scratch_test(a_quick_exit_on_a_far_link_leaves_no_answer_to_the_shell),
        scratch_test(a_hang_up_ends_the_program_with_or_without_a_signal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
