/* Nothing is lost: through a second window, damage, a newer version or a failing disk. */
#include <signal.h>
#include <sys/resource.h>

#include "base/text.h"
#include "play/journey_session.h"
#include "saved/saves.h"
#include "saved/state_file.h"
#include "support/expeditions.h"
#include "support/saving.h"

static void a_hint_in_a_second_window_marks_the_game_but_does_not_take_it_over(void **state)
{
    (void)state;
    Session *first = session_dealt(progress, level_written(ZEN_LEVEL), 1);
    session_play_first(first, 1);
    Session *second = session_continue(progress);
    assert_true(session_hint(second, true, &(Move){0}));
    session_close(second);
    session_play_first(first, 1);
    assert_int_equal(moves_saved(), 2);
    assert_true(session_marks(first).hints);
    session_close(first);
}

static void what_was_unsaved_when_its_game_was_left_is_saved_later(void **state)
{
    (void)state;
    scratch_write("state", "a file where the folder should be");
    save_game(ZEN_LEVEL, 3);
    Session *session = session_dealt(progress, level_written(EASY_LEVEL), 1);
    session_play_first(session, 1);
    session_restart(session);
    session_forget_if_untouched(session);
    session_close(session);
    progress_retry(progress);
    assert_true(progress_has_unsaved(progress));
    assert_contains(notices.items[0], "Not saved");
    errors_free(&notices);

    remove(scratch_path("state"));
    progress_free(progress);
    progress = progress_load(&notices);
    assert_contains(scratch_read("state/sweetfall/progress.json"), "\"easy\":{\"stars\":3");
    assert_non_null(scratch_keep(saves_best_path("test", "easy")));
    assert_non_null(scratch_keep(saves_best_path("test", "zen")));
    assert_int_equal(moves_saved(), 3);
}

static void a_game_with_a_counter_at_its_limit_is_saved_again(void **state)
{
    (void)state;
    save_game(ZEN_LEVEL, 1);
    const char *name = only_save_in("games");
    scratch_write(name, replaced(scratch_read(name), "'movesUsed':1", "'movesUsed':1000000000"));
    Session *session = session_continue(progress);
    session_play_first(session, 1);
    session_close(session);
    assert_int_equal(moves_saved(), 1000000000);
}

static void a_game_whose_moves_lead_elsewhere_goes_on_from_its_position(void **state)
{
    (void)state;
    save_game(ZEN_LEVEL, 3);
    const char *name = only_save_in("games");
    scratch_write(name, replaced(scratch_read(name), "'seed': 1", "'seed': 2"));
    Session *session = session_continue(progress);
    const Game resumed = *session_game(session);
    assert_int_equal(resumed.moves_used, 3);
    assert_false(session_can_undo(session));
    session_play_first(session, 2);
    session_close(session);

    session = session_continue(progress);
    assert_true(session_undo(session) && session_undo(session) && !session_undo(session));
    assert_int_equal(session_game(session)->rng.state, resumed.rng.state);
    assert_true(board_equal(&session_game(session)->board, &resumed.board));
    session_close(session);
}

static void a_process_that_fell_behind_never_overwrites(void **state)
{
    (void)state;
    Session *frozen = session_dealt(progress, level_written(ZEN_LEVEL), 1);
    session_play_first(frozen, 2);
    Session *fresh = session_continue(progress);
    session_play_first(fresh, 5);
    session_play_first(frozen, 1);
    expect_notice(&notices, "another window");
    session_play_first(frozen, 1);
    session_close(frozen);
    assert_int_equal(moves_saved(), 7);
    session_play_first(fresh, 1);
    session_close(fresh);
    assert_int_equal(moves_saved(), 8);
}

static void a_late_hang_up_does_not_stop_the_new_process_saving(void **state)
{
    (void)state;
    Session *frozen = session_dealt(progress, level_written("{'timeLimit': 60}"), 1);
    session_play_first(frozen, 1);
    Session *fresh = session_continue(progress);
    session_pass_time(frozen, 5000, NULL);
    session_close(frozen);
    session_play_first(fresh, 1);
    session_close(fresh);
    assert_int_equal(moves_saved(), 2);
}

static void a_game_that_runs_out_unattended_leaves_the_newer_save(void **state)
{
    (void)state;
    Session *frozen = session_dealt(progress, level_written("{'timeLimit': 60}"), 1);
    session_play_first(frozen, 1);
    Session *fresh = session_continue(progress);
    session_play_first(fresh, 1);
    session_pass_time(frozen, 60000, NULL);
    session_close(frozen);
    assert_int_equal(moves_saved(), 2);
    session_close(fresh);
}

static void each_damaged_save_is_set_aside(void **state)
{
    (void)state;
    save_game(ZEN_LEVEL, 1);
    const char *name = only_save_in("games");
    const char *wrong = replaced(scratch_read(name), "'red'", "'teal'");
    scratch_write(name, "{\"format\": 1, \"lev");
    assert_null(session_continue(progress));
    expect_notice(&notices, ".damaged");
    scratch_write(name, wrong);
    assert_null(session_continue(progress));
    save_game(ZEN_LEVEL, 2);
    expect_notice(&notices, ".damaged-2");
    assert_contains(scratch_read(scratch_keep(text_format("%s.damaged", name))), "\"lev");
    assert_string_equal(scratch_read(scratch_keep(text_format("%s.damaged-2", name))), wrong);
    assert_int_equal(moves_saved(), 2);
}

static void a_newer_save_is_left_alone(void **state)
{
    (void)state;
    save_game(ZEN_LEVEL, 1);
    const char *name = only_save_in("games"), *newer = "{\"format\": 99, \"anything\": []}";
    scratch_write(name, newer);
    assert_null(session_continue(progress));
    expect_notice(&notices, "newer");
    save_game(ZEN_LEVEL, 2);
    assert_int_equal(moves_saved(), 2);
    assert_string_equal(scratch_read(name), newer);
}

static void a_full_disk_is_told_once_and_play_goes_on(void **state)
{
    (void)state;
    Session *session = session_dealt(progress, level_written(ZEN_LEVEL), 1);
    session_play_first(session, 1);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max});
    session_play_first(session, 1);
    session_play_first(session, 1);
    setrlimit(RLIMIT_FSIZE, &usual);
    expect_notice(&notices, "Not saved: File too large");
    assert_int_equal(moves_saved(), 1);
    session_close(session);
    assert_int_equal(moves_saved(), 3);
}

static void a_win_with_nowhere_to_save_counts_and_is_saved_later(void **state)
{
    (void)state;
    scratch_write("state", "a file where the folder should be");
    Session *session = session_dealt(progress, level_written(EASY_LEVEL), 1);
    session_play_first(session, 1);
    expect_notice(&notices, "Not saved");
    assert_int_equal(progress_of_level(progress, "test", "easy")->stars, 3);
    remove(scratch_path("state"));
    session_save_clock(session);
    assert_int_equal(session_outcome(session)->gains.new_stars, 3);
    session_close(session);
    assert_contains(scratch_read("state/sweetfall/progress.json"), "\"easy\":{\"stars\":3");
}

static void a_stopped_process_with_the_lock_does_not_stop_play(void **state)
{
    (void)state;
    Session *session = session_dealt(progress, level_written(ZEN_LEVEL), 1);
    const int lock = state_file_lock(&notices);
    session_play_first(session, 1);
    expect_notice(&notices, "another sweetfall holds");
    state_file_unlock(lock);
    session_close(session);
    assert_int_equal(moves_saved(), 1);
}

static void a_journey_is_not_written_without_the_lock(void **state)
{
    (void)state;
    JourneySession *session =
        journey_session_start(progress, expedition_named(short_expedition_path()), 1, 1);
    journey_session_take_route(session, 0);
    const int lock = state_file_lock(&notices);
    journey_session_save(session);
    expect_notice(&notices, "another sweetfall holds");
    assert_int_equal(journeys_count_under_way(), 0);
    state_file_unlock(lock);
    journey_session_close(session);
    assert_int_equal(journeys_count_under_way(), 1);
}

static void a_journey_with_an_empty_title_is_saved_and_opens(void **state)
{
    (void)state;
    Expedition *expedition = expedition_named(short_expedition_path());
    *expedition->pack.title = '\0';
    JourneySession *session = journey_session_start(progress, expedition, 1, 1);
    journey_session_take_route(session, 0);
    const uint64_t id = session->saved->id;
    journey_session_close(session);
    SavedJourney *saved = journeys_load(id, &notices);
    assert_non_null(saved);
    saved_journey_free(saved);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        saving_test(a_hint_in_a_second_window_marks_the_game_but_does_not_take_it_over),
        saving_test(what_was_unsaved_when_its_game_was_left_is_saved_later),
        saving_test(a_game_with_a_counter_at_its_limit_is_saved_again),
        saving_test(a_game_whose_moves_lead_elsewhere_goes_on_from_its_position),
        saving_test(a_process_that_fell_behind_never_overwrites),
        saving_test(a_late_hang_up_does_not_stop_the_new_process_saving),
        saving_test(a_game_that_runs_out_unattended_leaves_the_newer_save),
        saving_test(each_damaged_save_is_set_aside),
        saving_test(a_newer_save_is_left_alone),
        saving_test(a_full_disk_is_told_once_and_play_goes_on),
        saving_test(a_win_with_nowhere_to_save_counts_and_is_saved_later),
        saving_test(a_stopped_process_with_the_lock_does_not_stop_play),
        saving_test(a_journey_is_not_written_without_the_lock),
        saving_test(a_journey_with_an_empty_title_is_saved_and_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
