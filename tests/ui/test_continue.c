/* Nothing is lost, however the real program is stopped and whatever became of its files. */
#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"
#include "support/player.h"
#include "support/program.h"

#define WON_AT_ONCE(id)                                                                            \
    "{\"levelId\": \"" id "\", \"seed\": 1, \"moveLimit\": 9, \"targetScore\": 100}"

static Pty *start_level(const Player *player, const char *speed)
{
    Pty *pty = PTY_START(.args = WORDS("play", player->path, "--speed", speed),
                         .home = SCRATCH_HOME, .cols = 200);
    player_settle(pty);
    return pty;
}

static Pty *open_menu(void)
{
    Pty *pty = PTY_START(.args = WORDS("--speed", "off"), .home = SCRATCH_HOME, .cols = 200);
    pty_expect(pty, "Quit");
    return pty;
}

static Pty *continue_game(const Player *player)
{
    Pty *pty = open_menu();
    pty_expect(pty, "› Continue");
    pty_type(pty, ENTER);
    player_expect(player, pty);
    return pty;
}

static void quit(Pty *pty)
{
    pty_type(pty, "qq");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
}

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

/* The text of the one file that matches. */
static const char *read_matching(const char *pattern)
{
    glob_t found;
    assert_int_equal(glob(scratch_path(pattern), 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, 1);
    const char *text = scratch_read(found.gl_pathv[0] + strlen(scratch_path("")));
    globfree(&found);
    return text;
}

static void win_despite(const char *notice)
{
    Player *player = player_new(WON_AT_ONCE("one"));
    Pty *pty = start_level(player, "off");
    player_type(pty, player_think(player));
    pty_expect(pty, "Level won!");
    pty_type(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_contains(pty_text(pty), notice);
    pty_close(pty);
    player_free(player);
}

static void a_damaged_file_is_set_aside(void **state)
{
    (void)state;
    static const char damaged[] = "{\"format\": 1, \"pa";
    scratch_write("state/sweetfall/progress.json", damaged);
    Pty *pty = open_menu();
    pty_expect(pty, "damaged");
    quit(pty);
    win_despite("");
    assert_string_equal(read_matching("state/sweetfall/progress*damaged*"), damaged);
}

static void stars_outlive_the_end_of_their_file(void **state)
{
    (void)state;
    static const char name[] = "state/sweetfall/progress.json";
    win_despite("");
    assert_int_equal(truncate(scratch_path(name), (off_t)strlen(scratch_read(name)) - 2), 0);
    assert_contains(sweetfall("list", scratch_path("level.json")).out, "***");
}

static void a_game_and_the_settings_outlive_the_last_bytes_of_their_files(void **state)
{
    (void)state;
    Player *player = player_new(LONG_LEVEL);
    Pty *pty = start_level(player, "off");
    player_move(player, pty);
    quit(pty);
    glob_t games;
    assert_int_equal(glob(scratch_path("state/sweetfall/games/*"), 0, NULL, &games), 0);
    const size_t size = strlen(read_matching("state/sweetfall/games/*"));
    assert_int_equal(truncate(games.gl_pathv[0], (off_t)size - 2), 0);
    globfree(&games);
    scratch_write("state/sweetfall/settings.json", "{\"format\": 2, \"keys\": {\"hint\": \"n\"}\n");

    pty = continue_game(player);
    pty_expect(pty, "n hint");
    pty_close(pty);
    player_free(player);
}

static void a_newer_file_is_left_alone(void **state)
{
    (void)state;
    static const char newer[] = "{\"format\": 99}";
    scratch_write("state/sweetfall/progress.json", newer);
    win_despite("newer");
    assert_string_equal(scratch_read("state/sweetfall/progress.json"), newer);
}

/* A file where the folder should be stops even root. */
static void play_goes_on_where_nothing_can_be_written(void **state)
{
    (void)state;
    scratch_write("state/sweetfall", "");
    Player *player = player_new(LONG_LEVEL);
    Pty *pty = start_level(player, "off");
    pty_expect(pty, "ot a directory");
    player_move(player, pty);
    player_undo(player, pty);
    pty_close(pty);
    player_free(player);
    win_despite("ot a directory");
}

static Pty *win_before_saving_works(Player *player)
{
    scratch_write("state/sweetfall", "");
    Pty *pty = start_level(player, "off");
    player_type(pty, player_think(player));
    pty_expect(pty, "Level won!");
    assert_int_equal(remove(scratch_path("state/sweetfall")), 0);
    return pty;
}

static void a_win_is_saved_once_it_can_be_with_no_key_pressed(void **state)
{
    (void)state;
    Player *player = player_new(WON_AT_ONCE("one"));
    Pty *pty = win_before_saving_works(player);
    pty_expect(pty, "Everything is saved now");
    assert_contains(sweetfall("list", player->path).out, "***");
    pty_close(pty);
    player_free(player);
}

static void a_win_that_is_saved_on_the_way_out_says_so(void **state)
{
    (void)state;
    Player *player = player_new(WON_AT_ONCE("one"));
    Pty *pty = win_before_saving_works(player);
    pty_type(pty, "\003");
    pty_wait_exit(pty);
    pty_expect(pty, "Everything is saved now");
    pty_close(pty);
    player_free(player);
}

static void a_win_is_saved_though_its_level_was_left_before_it_could_be(void **state)
{
    (void)state;
    Player *player = player_new("{\"levels\": [" WON_AT_ONCE("one") "," WON_AT_ONCE("two") "]}");
    scratch_write("state/sweetfall", "");
    Pty *pty =
        PTY_START(.args = WORDS("play", player->path, "--speed", "off"), .home = SCRATCH_HOME);
    pty_expect(pty, "/6");
    pty_type(pty, ENTER);
    player_settle(pty);
    player_type(pty, player_think(player));
    pty_expect(pty, "Level won!");
    pty_type(pty, "q");
    pty_expect(pty, "enter play");
    assert_int_equal(remove(scratch_path("state/sweetfall")), 0);
    quit(pty);
    assert_contains(sweetfall("list", player->path).out, "***");
    player_free(player);
}

static void a_setting_is_saved_once_it_can_be(void **state)
{
    (void)state;
    scratch_write("state/sweetfall", "");
    Pty *pty = open_menu();
    pty_click_on(pty, "Settings");
    pty_type(pty, RIGHT);
    pty_expect(pty, "Not saved");
    assert_int_equal(remove(scratch_path("state/sweetfall")), 0);
    quit(pty);
    assert_contains(scratch_read("state/sweetfall/settings.json"), "theme");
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
        scratch_test(a_win_is_saved_once_it_can_be_with_no_key_pressed),
        scratch_test(a_win_that_is_saved_on_the_way_out_says_so),
        scratch_test(a_win_is_saved_though_its_level_was_left_before_it_could_be),
        scratch_test(a_setting_is_saved_once_it_can_be),
        scratch_test(every_game_is_listed_and_goes_only_when_discarded),
        scratch_test(a_damaged_file_is_set_aside),
        scratch_test(stars_outlive_the_end_of_their_file),
        scratch_test(a_game_and_the_settings_outlive_the_last_bytes_of_their_files),
        scratch_test(a_newer_file_is_left_alone),
        scratch_test(play_goes_on_where_nothing_can_be_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
