/* Lifetime figures, badges and ranks, through a terminal. */
#include <stdlib.h>

#include "game/rank.h"
#include "support/packs.h"
#include "support/player.h"

static Pty *play_file(const char *path)
{
    Pty *pty = PTY_START(.args = WORDS("play", path, "--speed", "off"), .home = SCRATCH_HOME);
    pty_expect(pty, "? help");
    return pty;
}

static void expect_figure(Pty *pty, const char *label, long figure)
{
    pty_expect(pty, label);
    assert_int_equal(strtol(strstr(pty_text(pty), label) + strlen(label), NULL, 10), figure);
}

static void a_badge_is_announced_in_play_and_kept_with_the_figures(void **state)
{
    (void)state;
    scratch_write("state/sweetfall/progress.json",
                  quoted("{'format': 2, 'lifetime': {'piecesCleared': 99999, 'moves': 40}}"));
    Player *player = player_new(LONG_LEVEL);
    Pty *pty = play_file(player->path);
    player_type(pty, player_think(player));
    pty_expect(pty, "Badge earned!");
    pty_expect(pty, "Sweet Tooth");
    player_type(pty, player_think(player)); /* the banner takes no key */
    pty_sync(pty);
    pty_hang_up(pty);
    pty_wait_exit(pty);
    pty_close(pty);

    pty = PTY_START(.args = WORDS("--ascii"), .home = SCRATCH_HOME);
    pty_click_on(pty, "Lifetime");
    expect_figure(pty, "Moves made", 42);
    expect_figure(pty, "Waves in one cascade", 0); /* the level is the player's own */
    pty_type(pty, "q");
    pty_click_on(pty, "Badges");
    pty_expect(pty, "1 of 23");
    pty_click_on(pty, "Sweet Tooth");
    pty_expect(pty, "Clear 100,000 pieces.");
    pty_close(pty);
    player_free(player);
}

static void an_endless_game_rises_in_rank(void **state)
{
    (void)state;
    Player *player = player_new("{\"seed\": 7}");
    Pty *pty = play_file(player->path);
    pty_expect(pty, "Nibbler");
    while (player_game(player)->score < rank_of(0).until)
        player_move(player, pty);
    pty_expect(pty, "You rise to rank");
    pty_expect_gone(pty, "Nibbler");
    pty_close(pty);
    player_free(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_badge_is_announced_in_play_and_kept_with_the_figures),
        scratch_test(an_endless_game_rises_in_rank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
