/* Nothing is lost, however the real program is stopped. */
#include <fcntl.h>
#include <glob.h>
#include <sys/stat.h>
#include <time.h>

#include "base/text.h"
#include "support/comebacks.h"

static void hang_up(Pty *pty)
{
    pty_hang_up(pty);
    pty_wait_exit(pty);
    pty_close(pty);
}

static void continue_after(void (*stop)(Pty *pty))
{
    Player *player = player_new(LONG_LEVEL);
    Pty *pty = start_level(player, "slow");
    player_type(pty, player_think(player));
    player_settle(pty);
    player_type(pty, player_think(player));
    pty_sync(pty);
    stop(pty); /* in mid-cascade */
    scratch_write("level.json", "{\"boardRows\": 3}");

    pty = continue_game(player);
    player_move(player, pty);
    while (player->moves)
        player_undo(player, pty);
    player_move(player, pty);
    pty_close(pty);
    player_free(player);
}

static void a_game_continues_after_quitting(void **state)
{
    (void)state;
    continue_after(quit);
}

static void a_game_continues_after_a_hang_up(void **state)
{
    (void)state;
    continue_after(hang_up);
}

static void a_game_continues_after_a_kill(void **state)
{
    (void)state;
    continue_after(pty_close);
}

static void a_changed_level_starts_anew_and_spares_the_old_game(void **state)
{
    (void)state;
    Player *player = player_new(LONG_LEVEL);
    Pty *pty = start_level(player, "off");
    player_move(player, pty);
    quit(pty);

    scratch_write("level.json", "{\"title\": \"Long Haul\", \"seed\": 8, \"moveLimit\": 77}");
    pty = PTY_START(.args = WORDS("play", player->path), .home = SCRATCH_HOME);
    pty_expect(pty, "The level has changed");
    assert_true(pty_shows(pty, "MOVES") && !pty_shows(pty, "888"));
    quit(pty);
    pty_close(continue_game(player));
    player_free(player);
}

static void a_timed_game_continues_paused(void **state)
{
    (void)state;
    Player *player = player_new("{\"seed\": 7, \"timeLimit\": 3600, \"moveLimit\": 888}");
    Pty *pty = PTY_START(.args = WORDS("play", player->path, "--ascii"), .home = SCRATCH_HOME);
    pty_expect(pty, "59:5");
    player_move(player, pty);
    hang_up(pty);

    pty = open_menu();
    pty_type(pty, ENTER);
    pty_click_on(pty, "Resume");
    player_expect(player, pty);
    pty_close(pty);
    player_free(player);
}

static void an_old_game_never_overwrites_a_newer(void **state)
{
    (void)state;
    Player *player = player_new(LONG_LEVEL);
    Pty *old = start_level(player, "off");
    player_move(player, old);
    pty_sync(old);

    Pty *new = continue_game(player);
    const Move move = player_think(player);
    player_type(new, move);
    player_move(player, new);
    quit(new);
    player_type(old, move);
    pty_expect(old, "another window");
    while (pty_shows(old, "another window")) { /* the notice goes, and the foot's word stays */
        pty_type(old, LEFT);
        pty_run_for(old, 100);
    }
    assert_true(pty_shows(old, "Not saved"));
    hang_up(old);

    pty_close(continue_game(player));
    player_free(player);
}

static void a_hint_in_a_second_window_leaves_the_first_saving(void **state)
{
    (void)state;
    Player *player = player_new(LONG_LEVEL);
    Pty *first = start_level(player, "off");
    player_move(player, first);
    pty_sync(first);
    Pty *second = start_level(player, "off");
    pty_type(second, "i");
    quit(second);
    player_move(player, first);
    quit(first);
    pty_close(continue_game(player));
    player_free(player);
}

static Pty *start_seed(const char *seed)
{
    const char *level = scratch_write("any.json", "{\"moveLimit\": 888, \"targetScore\": 9e8}");
    Pty *pty = PTY_START(.args = WORDS("play", level, "--seed", seed, "--speed", "off"),
                         .home = SCRATCH_HOME, .cols = 200);
    player_settle(pty);
    return pty;
}

static Player *move_on_seed(const char *seed)
{
    Player *player = player_new(scratch_keep(
        text_format("{\"seed\": %s, \"moveLimit\": 888, \"targetScore\": 9e8}", seed)));
    Pty *pty = start_seed(seed);
    player_move(player, pty);
    quit(pty);
    return player;
}

static void every_seed_keeps_its_game(void **state)
{
    (void)state;
    static const char *const seeds[] = {"4", "5", "6"};
    Player *players[COUNT_OF(seeds)];
    for (size_t i = 0; i < COUNT_OF(seeds); i++)
        players[i] = move_on_seed(seeds[i]);
    for (size_t i = 0; i < COUNT_OF(seeds); i++) {
        Pty *pty = start_seed(seeds[i]);
        player_move(players[i], pty);
        pty_close(pty);
        player_free(players[i]);
    }
}

static void continue_offers_the_last_game_though_the_clock_was_set_back(void **state)
{
    (void)state;
    player_free(move_on_seed("5"));
    const struct timespec tomorrow = {.tv_sec = time(NULL) + 86400};
    glob_t games;
    assert_int_equal(glob(scratch_path("state/sweetfall/games/*"), 0, NULL, &games), 0);
    assert_int_equal(
        utimensat(AT_FDCWD, games.gl_pathv[0], (struct timespec[]){tomorrow, tomorrow}, 0), 0);
    globfree(&games);

    Player *player = player_new(LONG_LEVEL);
    Pty *pty = start_level(player, "off");
    player_move(player, pty);
    quit(pty);
    pty_close(continue_game(player));
    player_free(player);
}

static void two_games_at_once_keep_each_others_wins(void **state)
{
    (void)state;
    Player *player = player_new("{\"levels\": [" WON_AT_ONCE("one") "," WON_AT_ONCE("two") "]}");
    const Move move = player_think(player);
    Pty *ptys[2];
    for (int i = 0; i < 2; i++) {
        ptys[i] = PTY_START(.args = WORDS("play", player->path, "--level", i ? "two" : "one",
                                          "--speed", "off"),
                            .home = SCRATCH_HOME);
        player_settle(ptys[i]);
    }
    for (int i = 0; i < 2; i++)
        player_type(ptys[i], move);
    for (int i = 0; i < 2; i++) {
        pty_expect(ptys[i], "Level won!");
        quit(ptys[i]);
    }
    Pty *pty = PTY_START(.args = WORDS("play", player->path), .home = SCRATCH_HOME);
    pty_expect(pty, "★ 6/6");
    pty_close(pty);
    player_free(player);
}

static void every_game_is_listed_and_goes_only_when_discarded(void **state)
{
    (void)state;
    Player *player = player_new(LONG_LEVEL);
    Pty *pty = start_level(player, "off");
    player_move(player, pty);
    quit(pty);
    for (int i = 0; i < 2; i++) {
        const char *seed = i ? "6" : "5";
        Player *other = player_new(scratch_keep(
            text_format("{\"seed\": %s, \"moveLimit\": 888, \"targetScore\": 9e8}", seed)));
        pty = start_level(other, "off");
        player_move(other, pty);
        quit(pty);
        player_free(other);
    }
    pty = open_menu();
    pty_click_on(pty, "Saved games");
    pty_expect(pty, "seed 7");
    assert_true(pty_shows(pty, "seed 5") && pty_shows(pty, "seed 6"));
    pty_type(pty, DOWN "\177" ENTER);
    pty_sync(pty);
    assert_true(pty_shows(pty, "seed 5"));
    pty_type(pty, "\177" DOWN ENTER);
    pty_expect_gone(pty, "seed 5");
    assert_true(pty_shows(pty, "seed 6"));
    pty_type(pty, ENTER);
    player_expect(player, pty);
    pty_close(pty);
    player_free(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_game_continues_after_quitting),
        scratch_test(a_game_continues_after_a_hang_up),
        scratch_test(a_game_continues_after_a_kill),
        scratch_test(a_changed_level_starts_anew_and_spares_the_old_game),
        scratch_test(a_timed_game_continues_paused),
        scratch_test(an_old_game_never_overwrites_a_newer),
        scratch_test(a_hint_in_a_second_window_leaves_the_first_saving),
        scratch_test(every_seed_keeps_its_game),
        scratch_test(continue_offers_the_last_game_though_the_clock_was_set_back),
        scratch_test(two_games_at_once_keep_each_others_wins),
        scratch_test(every_game_is_listed_and_goes_only_when_discarded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
