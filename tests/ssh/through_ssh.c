/* The game through a real ssh and sshd, which run.sh sets up. */
#include <signal.h>
#include <stdlib.h>

#include "base/text.h"
#include "support/player.h"
#include "support/program.h"

/* `flag` is -tt for a terminal, or -T for none. */
static Pty *dial(const char *flag, const char *arguments)
{
    const char *config = getenv("SSH_CONFIG");
    assert_non_null(config);
    const char *command =
        scratch_keep(text_format("env XDG_STATE_HOME='%s' XDG_DATA_HOME='%s' '%s' %s", SCRATCH_HOME,
                                 scratch_path("data"), SWEETFALL_PROGRAM, arguments));
    return PTY_START(.program = "ssh", .args = WORDS("-F", config, flag, "game", command),
                     .env = WORDS("TERM=never-heard-of", "LANG=xx_XX.UTF-8"));
}

static Pty *start_level(const Player *player)
{
    Pty *pty = dial("-tt", scratch_keep(text_format("play '%s'", player->path)));
    player_settle(pty);
    return pty;
}

static Pty *reconnect(const Player *player)
{
    Pty *pty = dial("-tt", "--speed off");
    pty_expect(pty, "Continue");
    pty_type(pty, ENTER);
    player_expect(player, pty);
    return pty;
}

static void a_killed_client_loses_nothing(void **state)
{
    (void)state;
    Player *player = player_new(LONG_LEVEL);
    Pty *pty = start_level(player);
    player_move(player, pty);
    player_settle(pty);
    player_type(pty, player_think(player));
    pty_sync(pty);
    pty_close(pty);

    pty = reconnect(player);
    player_undo(player, pty);
    player_move(player, pty);
    player_move(player, pty);
    pty_type(pty, "qq");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_true(pty_is_restored(pty));
    pty_close(pty);
    player_free(player);
}

static void a_frozen_client_does_not_undo_later_play(void **state)
{
    (void)state;
    Player *player = player_new(LONG_LEVEL);
    Pty *frozen = start_level(player);
    player_move(player, frozen);
    pty_sync(frozen);
    kill(frozen->pid, SIGSTOP);

    Pty *pty = reconnect(player);
    player_move(player, pty);
    pty_type(pty, "qq");
    pty_wait_exit(pty);
    pty_close(pty);

    kill(frozen->pid, SIGCONT);
    pty_type(frozen, "q");
    pty_wait_exit(frozen);
    pty_close(frozen);
    pty_close(reconnect(player));
    player_free(player);
}

static void without_a_terminal_it_says_how_to_get_one(void **state)
{
    (void)state;
    Pty *pty = dial("-T", "");
    assert_int_equal(pty_wait_exit(pty), 1);
    assert_true(pty_shows(pty, "ssh -t"));
    pty_close(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_killed_client_loses_nothing),
        scratch_test(a_frozen_client_does_not_undo_later_play),
        scratch_test(without_a_terminal_it_says_how_to_get_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
