/* Leaving a game in the real program, and coming back to it. */
#pragma once

#include "support/player.h"
#include "support/test.h"

#define WON_AT_ONCE(id)                                                                            \
    "{\"levelId\": \"" id "\", \"seed\": 1, \"moveLimit\": 9, \"targetScore\": 100}"

static inline Pty *start_level(const Player *player, const char *speed)
{
    Pty *pty = PTY_START(.args = WORDS("play", player->path, "--speed", speed),
                         .home = SCRATCH_HOME, .cols = 200);
    player_settle(pty);
    return pty;
}

static inline Pty *open_menu(void)
{
    Pty *pty = PTY_START(.args = WORDS("--speed", "off"), .home = SCRATCH_HOME, .cols = 200);
    pty_expect(pty, "Quit");
    return pty;
}

static inline Pty *continue_game(const Player *player)
{
    Pty *pty = open_menu();
    pty_expect(pty, "› Continue");
    pty_type(pty, ENTER);
    player_expect(player, pty);
    return pty;
}

static inline void quit(Pty *pty)
{
    pty_type(pty, "qq");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
}
