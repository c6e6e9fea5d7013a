/* The one attempt that counts, and all the ways in which one might try for a second. */
#include <unistd.h>

#include "base/text.h"
#include "format/installed_packs.h"
#include "play/daily.h"
#include "saved/saves.h"
#include "support/calendar.h"
#include "support/packs.h"

static InstalledPacks packs;
static const Pack *daily;

/* A running game, as far as the disk can tell. */
typedef struct {
    Errors notices;
    Progress *progress;
    Session *session;
} Window;

static void open_day(Window *window, Day day)
{
    *window = (Window){0};
    window->progress = progress_load(&window->notices);
    window->session = daily_open(window->progress, daily, day);
    session_save(window->session);
}

static void close_window(Window *window)
{
    session_close(window->session);
    progress_free(window->progress);
    errors_free(&window->notices);
}

static const char *try_a_move(const Window *window)
{
    return session_play(window->session, game_move(session_game(window->session), 0), NULL);
}

static void play_out(const Window *window)
{
    while (session_game(window->session)->status == STATUS_PLAYING)
        assert_null(try_a_move(window));
    session_save(window->session);
}

static void win(const Window *window)
{
    const BotsDay bots = daily_ask_bots(session_game(window->session)->level);
    for (size_t i = 0; i < bots.best.count; i++)
        assert_null(session_play(window->session, bots.best.items[i], NULL));
    free(bots.best.items);
    session_save(window->session);
    assert_int_equal(session_game(window->session)->status, STATUS_WON);
}

static void finish_on_the_day(Day day)
{
    Window window;
    calendar_set(day, 0);
    open_day(&window, day);
    play_out(&window);
    close_window(&window);
}

static bool is_counted(const Window *window)
{
    return session_record(window->session)->is_counted;
}

static void every_day_of_a_month_has_its_own_board_and_a_par_that_can_be_made(void **state)
{
    (void)state;
    for (Day day = A_MONDAY; day < A_MONDAY + (Day)daily->count; day++) {
        for (Day other = day - 31; other < day; other++)
            assert_int_not_equal(daily_board(daily, other), daily_board(daily, day));
        assert_int_equal(daily_board(daily, day) % DAYS_A_WEEK, day_of_week(day));
        const Level level = daily_level(daily, day);
        const BotsDay bots = daily_ask_bots(&level);
        assert_true(bots.wins > 0);
        assert_in_range(bots.par, bots.best.count, level.move_limit);
        free(bots.best.items);
    }
}

static void the_attempt_has_no_undo_restart_hint_or_booster(void **state)
{
    (void)state;
    calendar_set(A_MONDAY, 0);
    scratch_write("state/sweetfall/progress.json",
                  quoted("{'format': 2, 'boostersEarned': {'shuffle': 3}}"));
    const Move shuffle = {.kind = MOVE_BOOSTER, .booster = BOOSTER_SHUFFLE};
    Window window;
    for (int moves = 1; moves <= 2; moves++) { /* new, and then resumed */
        open_day(&window, A_MONDAY);
        assert_null(try_a_move(&window));
        assert_false(session_undo(window.session));
        assert_false(session_hint(window.session, false, &(Move){0}));
        assert_non_null(session_play(window.session, shuffle, NULL));
        session_restart(window.session);
        assert_int_equal(session_game(window.session)->moves_used, moves);
        close_window(&window);
    }
    open_day(&window, A_MONDAY - 1);
    assert_null(session_play(window.session, shuffle, NULL));
    assert_true(session_undo(window.session));
    close_window(&window);
}

static void a_move_is_on_the_disk_before_it_can_be_seen(void **state)
{
    (void)state;
    calendar_set(A_MONDAY, 0);
    Window killed, next;
    open_day(&killed, A_MONDAY);
    while (session_game(killed.session)->status == STATUS_PLAYING) {
        assert_null(try_a_move(&killed));
        open_day(&next, A_MONDAY);
        assert_true(is_counted(&next));
        assert_int_equal(session_game(next.session)->score, session_game(killed.session)->score);
        close_window(&next);
    }
    assert_int_equal(daily_state_now(killed.progress, A_MONDAY), DAILY_FINISHED);
    close_window(&killed);
}

static void a_second_window_cannot_try_a_move_out(void **state)
{
    (void)state;
    calendar_set(A_MONDAY, 0);
    Window first, second;
    open_day(&first, A_MONDAY);
    open_day(&second, A_MONDAY);
    assert_null(try_a_move(&first));
    assert_contains(try_a_move(&second), "another window");
    play_out(&first);
    assert_contains(try_a_move(&second), "another window");
    assert_int_equal(session_game(second.session)->score, 0);
    assert_false(session_redo(second.session, NULL));
    close_window(&second);
    assert_null(saves_load_latest(NULL));
    close_window(&first);
}

static void two_windows_that_begin_at_once_share_one_attempt(void **state)
{
    (void)state;
    calendar_set(A_MONDAY, 0);
    Window first, second = {0};
    second.progress = progress_load(&second.notices);
    second.session = daily_open(second.progress, daily, A_MONDAY);
    open_day(&first, A_MONDAY);
    session_save(second.session);
    play_out(&first);
    assert_contains(try_a_move(&second), "another window");
    close_window(&second);
    assert_null(saves_load_latest(NULL));
    close_window(&first);
}

static void discarding_the_saved_game_gives_the_attempt_up(void **state)
{
    (void)state;
    calendar_set(A_MONDAY, 0);
    Window window;
    open_day(&window, A_MONDAY);
    session_forget_if_untouched(window.session);
    assert_int_equal(daily_state_now(window.progress, A_MONDAY), DAILY_BEGUN);
    assert_int_equal(saves_remove(session_record(window.session), NULL), SAVE_DONE);
    assert_non_null(try_a_move(&window));
    close_window(&window);

    open_day(&window, A_MONDAY);
    assert_false(is_counted(&window));
    win(&window);
    assert_int_equal(daily_state_now(window.progress, A_MONDAY), DAILY_GIVEN_UP);
    assert_int_equal(daily_streak(window.progress), 0);
    close_window(&window);
}

static void practice_leaves_the_result_as_it_was(void **state)
{
    (void)state;
    finish_on_the_day(A_MONDAY);
    Window window;
    open_day(&window, A_MONDAY);
    const DailyResult before = *progress_of_day(window.progress, A_MONDAY);
    win(&window);
    assert_int_not_equal(session_game(window.session)->score, before.score);
    assert_int_equal(progress_of_day(window.progress, A_MONDAY)->score, before.score);
    assert_int_equal(progress_of_level(window.progress, "daily", "2024-10-07")->stars,
                     before.stars);
    Record *kept = saves_load_daily(A_MONDAY, NULL);
    assert_int_equal(kept->attempt.game.score, before.score);
    assert_true(record_verify(kept, NULL));
    record_free(kept);
    assert_null(daily_open(window.progress, daily, A_MONDAY + 1));
    close_window(&window);
}

static void the_deal_cannot_be_rehearsed_until_its_attempt_has_ended(void **state)
{
    (void)state;
    calendar_set(A_MONDAY, 0);
    const Level board = pack_level(daily, daily_board(daily, A_MONDAY));
    const uint64_t seed = daily_level(daily, A_MONDAY).seed;
    Window window;
    Day day;
    open_day(&window, A_MONDAY);
    assert_true(daily_is_rehearsed_by(window.progress, daily, &board, seed, &day));
    assert_false(daily_is_rehearsed_by(window.progress, daily, &board, seed + 1, &day));
    calendar_set(A_MONDAY + 3, 0);
    assert_true(daily_is_rehearsed_by(window.progress, daily, &board, seed, &day));
    assert_int_equal(day, A_MONDAY);
    play_out(&window);
    assert_false(daily_is_rehearsed_by(window.progress, daily, &board, seed, &day));
    close_window(&window);
}

static int streak_on(Day day)
{
    calendar_set(day, 0);
    Progress *progress = progress_load(NULL);
    const int streak = daily_streak(progress);
    progress_free(progress);
    return streak;
}

static void a_streak_lasts_until_a_whole_day_is_missed_and_outlives_the_progress(void **state)
{
    (void)state;
    finish_on_the_day(A_MONDAY - 2);
    for (Day day = A_MONDAY; day < A_MONDAY + 3; day++)
        finish_on_the_day(day);
    assert_int_equal(streak_on(A_MONDAY + 2), 3);
    assert_int_equal(streak_on(A_MONDAY + 4), 0);
    assert_int_equal(unlink(scratch_path("state/sweetfall/progress.json")), 0);
    assert_int_equal(streak_on(A_MONDAY + 3), 3);
}

/* The fixture is of 0.1.0: the daily of 2027-01-01 won, and that of the next day two moves in. */
static void dailies_of_format_1_keep_their_stars_and_go_on(void **state)
{
    (void)state;
    scratch_copy("tests/fixtures/format-1-daily", "state");
    Day day;
    assert_true(day_parse("2027-01-02", &day));
    calendar_set(day, 0);
    Window window;
    open_day(&window, day);
    assert_int_equal(progress_of_day(window.progress, day - 1)->stars, 3);
    assert_int_equal(progress_of_level(window.progress, "daily", "2027-01-01")->stars, 3);
    assert_int_equal(daily_streak(window.progress), 1);
    assert_string_equal(session_game(window.session)->level->title, "Cake Stand");
    assert_int_equal(session_game(window.session)->moves_used, 2);
    Paths games = saves_list();
    const Level shown = daily_level_shown(daily, &games, day, NULL);
    assert_string_equal(shown.title, "Cake Stand");
    assert_int_equal(shown.seed, session_record(window.session)->attempt.seed);
    file_free_paths(&games);
    while (session_undo(window.session))
        continue;
    win(&window);
    assert_int_equal(daily_streak(window.progress), 2);
    close_window(&window);
}

static void what_format_2_keeps_of_the_daily_opens_whole(void **state)
{
    (void)state;
    scratch_copy("tests/fixtures/format-2-daily", "state");
    Day day;
    assert_true(day_parse("2027-01-07", &day));
    calendar_set(day, 0);
    Window window;
    open_day(&window, day - 5);
    assert_true(is_counted(&window));
    const DailyResult *result = progress_of_day(window.progress, day);
    assert_true(result->stars == 3 && result->moves == 9 && result->par == 11);
    assert_string_equal(result->waves, "222142551");
    assert_int_equal(progress_stats(window.progress).of[STAT_MOVES], 9);
    assert_string_equal(badges[__builtin_ctz(progress_badges(window.progress))].id, "birdie");
    assert_int_equal(window.notices.count, 0);
    close_window(&window);
}

int main(void)
{
    text_init();
    packs = installed_packs_load_built_in();
    daily = installed_packs_find(&packs, DAILY_PACK_ID);
    const struct CMUnitTest tests[] = {
        scratch_test(every_day_of_a_month_has_its_own_board_and_a_par_that_can_be_made),
        scratch_test(the_attempt_has_no_undo_restart_hint_or_booster),
        scratch_test(a_move_is_on_the_disk_before_it_can_be_seen),
        scratch_test(a_second_window_cannot_try_a_move_out),
        scratch_test(two_windows_that_begin_at_once_share_one_attempt),
        scratch_test(discarding_the_saved_game_gives_the_attempt_up),
        scratch_test(practice_leaves_the_result_as_it_was),
        scratch_test(the_deal_cannot_be_rehearsed_until_its_attempt_has_ended),
        scratch_test(a_streak_lasts_until_a_whole_day_is_missed_and_outlives_the_progress),
        scratch_test(dailies_of_format_1_keep_their_stars_and_go_on),
        scratch_test(what_format_2_keeps_of_the_daily_opens_whole),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    installed_packs_free(&packs);
    return failed;
}
