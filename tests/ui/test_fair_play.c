/* Marks, hints and endings, through the real program. */
#include <stdio.h>

#include "support/packs.h"
#include "support/player.h"

/* From the middle, the keys WIN win it and LOSE lose it. */
#define PUZZLE                                                                                     \
    "{'refill': false, 'moveLimit': 1, 'goals': [{'type': 'red', 'count': 3}],"                    \
    " 'startingPattern': ['rgr', 'brb', 'yby']}"
#define WIN "K"
#define LOSE "J"

static const char *write_level(const char *json)
{
    return scratch_write("level.json", quoted(json));
}

static Pty *play(const char *path, const char *option)
{
    Pty *pty =
        PTY_START(.args = WORDS("play", path, "--speed", "off", option), .home = SCRATCH_HOME);
    pty_expect(pty, "SCORE");
    return pty;
}

static void expect_score(Pty *pty, bool is_marked)
{
    pty_expect(pty, "Your first score");
    assert_int_equal(pty_shows(pty, "with hints"), is_marked);
    pty_close(pty);
}

static void win_anew(const char *path, bool is_marked)
{
    Pty *pty = play(path, "--seed=77");
    pty_type(pty, WIN);
    expect_score(pty, is_marked);
}

static void only_a_score_that_beats_another_is_called_the_best(void **state)
{
    (void)state;
    Player *player = player_new("{\"seed\": 3, \"moveLimit\": 1, \"candyTypes\": 4}");
    Pty *pty = play(player->path, NULL);
    player->bot = BOT_RANDOM;
    player_type(pty, player_think(player));
    pty_expect(pty, "Your first score");
    const int64_t first = player_game(player)->score;
    pty_type(pty, "r");
    pty_expect(pty, "? help");
    player->moves = 0;
    player->bot = BOT_GREEDY;
    player_type(pty, player_think(player));
    assert_true(player_game(player)->score > first);
    pty_expect(pty, "Your best score");
    pty_close(pty);
    player_free(player);
}

static void a_loss_alone_leaves_no_mark(void **state)
{
    (void)state;
    const char *path = write_level(PUZZLE);
    Pty *pty = play(path, NULL);
    pty_type(pty, LOSE);
    pty_expect(pty, "Watch a way to win");
    pty_close(pty);
    win_anew(path, false);
}

static void a_watched_line_marks_the_deal_for_good(void **state)
{
    (void)state;
    const char *path = write_level(PUZZLE);
    Pty *pty = play(path, NULL);
    pty_type(pty, LOSE);
    pty_click_on(pty, "Watch a way to win");
    pty_expect(pty, "One way to win");
    pty_close(pty);
    win_anew(path, true);
}

static void a_hint_marks_the_deal_for_good(void **state)
{
    (void)state;
    const char *path = write_level(PUZZLE);
    Pty *pty = play(path, NULL);
    pty_type(pty, "irq");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
    win_anew(path, true);
}

static void a_mark_that_cannot_be_saved_is_tried_again(void **state)
{
    (void)state;
    const char *path = write_level(PUZZLE);
    const char *in_the_way = scratch_write("state/sweetfall/seen", "");
    Pty *pty = play(path, NULL);
    pty_type(pty, "i");
    pty_expect(pty, "Not saved");
    assert_int_equal(remove(in_the_way), 0);
    pty_type(pty, "rq");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
    win_anew(path, true);
}

static void a_race_marks_the_deal_for_good(void **state)
{
    (void)state;
    const char *path = write_level(PUZZLE);
    Pty *pty = play(path, "--race=bot");
    pty_type(pty, LOSE);
    pty_expect(pty, "Try again");
    pty_close(pty);
    win_anew(path, true);
}

static void a_replay_in_another_window_marks_the_game_in_this(void **state)
{
    (void)state;
    const char *path = write_level(PUZZLE);
    const char *record = scratch_write("win.json", sweetfall("solve", path).out);
    Pty *pty = play(path, NULL);
    Pty *replay = PTY_START(.args = WORDS("replay", record), .home = SCRATCH_HOME);
    pty_expect(replay, "Replay");
    pty_close(replay);
    pty_type(pty, WIN);
    expect_score(pty, true);
}

static void a_hint_on_one_deal_leaves_another_unmarked(void **state)
{
    (void)state;
    Player *player = player_new("{\"seed\": 3, \"targetScore\": 1}");
    Pty *pty = play(player->path, "--seed=4");
    pty_type(pty, "iq");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
    pty = play(player->path, "--seed=3");
    player_type(pty, player_think(player));
    expect_score(pty, false);
    player_free(player);
}

static bool has_drawn_more(Pty *pty, const void *frames)
{
    return pty->frames > *(const size_t *)frames;
}

static void an_idle_player_gets_a_hint_but_not_in_a_puzzle(void **state)
{
    (void)state;
    Pty *puzzle = play(write_level(PUZZLE), "--idle-hint");
    pty_sync(puzzle);
    const size_t puzzle_frames = puzzle->frames;
    Pty *plain = play(scratch_write("plain.json", LONG_LEVEL), "--idle-hint");
    pty_sync(plain);
    const size_t frames = plain->frames;
    pty_wait(plain, has_drawn_more, &frames, "a hint");
    pty_run_for(puzzle, 100);
    assert_int_equal(puzzle->frames, puzzle_frames);
    pty_close(puzzle);
    pty_close(plain);
}

static bool has_rung(Pty *pty, const void *times)
{
    return pty->bells == *(const size_t *)times;
}

static void each_refusal_rings_at_once(void **state)
{
    (void)state;
    Pty *pty = PTY_START(.args = WORDS("play", write_level(PUZZLE), "--speed", "off", "--bell",
                                       "--no-idle-hint"));
    pty_expect(pty, "SCORE");
    for (size_t times = 1; times <= 3; times++) {
        pty_type(pty, "L");
        pty_wait(pty, has_rung, &times, "the bell");
    }
    pty_close(pty);
}

static void the_last_seconds_ring_before_the_end_does(void **state)
{
    (void)state;
    Pty *pty = play(write_level("{'mode': 'blitz', 'timeLimit': 4}"), "--bell");
    pty_expect(pty, "Out of time");
    pty_sync(pty);
    assert_in_range(pty->bells, 2, 4);
    pty_close(pty);
}

static bool taps_until_time_is_up(Pty *pty, const void *context)
{
    (void)context;
    pty_type(pty, ENTER);
    return pty_shows(pty, "Out of time");
}

static void tapping_on_at_time_up_leaves_the_result_on_show(void **state)
{
    (void)state;
    Pty *pty = play(write_level("{'mode': 'blitz', 'timeLimit': 1}"), NULL);
    pty_wait(pty, taps_until_time_is_up, NULL, "Out of time");
    pty_type(pty, ENTER);
    pty_sync(pty);
    assert_true(pty_shows(pty, "Out of time"));
    pty_close(pty);
}

static void a_cake_in_a_pit_brings_the_offer_of_undo_or_restart(void **state)
{
    (void)state;
    Pty *pty =
        play(write_level("{'seed': 1, 'goals': [{'type': 'cake', 'count': 1}],"
                         " 'startingPattern': ['gbyrg', 'ygrgb', 'bygrb', 'vvvv@', '____b']}"),
             NULL);
    pty_type(pty, "lljJ");
    pty_expect(pty, "No way left to win");
    assert_true(pty_shows(pty, "Restart"));
    pty_click_on(pty, "Undo the last move");
    pty_expect_gone(pty, "No way left to win");
    pty_type(pty, "U");
    pty_click_on(pty, "Play on anyway");
    pty_expect(pty, "can no longer be won");
    pty_type(pty, "r");
    pty_expect(pty, "Restarted");
    pty_close(pty);
}

static void the_help_says_that_dynamite_makes_no_pair(void **state)
{
    (void)state;
    Pty *pty = PTY_START(.args = WORDS("play", write_level("{'fourMakes': 'dynamite'}")),
                         .cols = 200, .rows = 70);
    pty_expect(pty, "SCORE");
    pty_type(pty, "?");
    pty_expect(pty, "It pairs with");
    assert_false(pty_shows(pty, "two specials"));
    pty_close(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(only_a_score_that_beats_another_is_called_the_best),
        scratch_test(a_loss_alone_leaves_no_mark),
        scratch_test(a_watched_line_marks_the_deal_for_good),
        scratch_test(a_hint_marks_the_deal_for_good),
        scratch_test(a_mark_that_cannot_be_saved_is_tried_again),
        scratch_test(a_race_marks_the_deal_for_good),
        scratch_test(a_replay_in_another_window_marks_the_game_in_this),
        scratch_test(a_hint_on_one_deal_leaves_another_unmarked),
        scratch_test(an_idle_player_gets_a_hint_but_not_in_a_puzzle),
        scratch_test(each_refusal_rings_at_once),
        scratch_test(the_last_seconds_ring_before_the_end_does),
        scratch_test(tapping_on_at_time_up_leaves_the_result_on_show),
        scratch_test(a_cake_in_a_pit_brings_the_offer_of_undo_or_restart),
        scratch_test(the_help_says_that_dynamite_makes_no_pair),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
