/* Nothing is lost in the real program, though its files are damaged or cannot be written. */
#include <glob.h>
#include <unistd.h>

#include "support/comebacks.h"
#include "support/program.h"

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_damaged_file_is_set_aside),
        scratch_test(stars_outlive_the_end_of_their_file),
        scratch_test(a_game_and_the_settings_outlive_the_last_bytes_of_their_files),
        scratch_test(a_newer_file_is_left_alone),
        scratch_test(play_goes_on_where_nothing_can_be_written),
        scratch_test(a_win_is_saved_once_it_can_be_with_no_key_pressed),
        scratch_test(a_win_that_is_saved_on_the_way_out_says_so),
        scratch_test(a_win_is_saved_though_its_level_was_left_before_it_could_be),
        scratch_test(a_setting_is_saved_once_it_can_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
