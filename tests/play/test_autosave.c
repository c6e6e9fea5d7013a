/* Nothing is lost: through a kill, a second game, damage, a newer version or a failing disk. */
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

#include "base/text.h"
#include "format/position_json.h"
#include "saved/identity.h"
#include "saved/saves.h"
#include "saved/state_file.h"
#include "support/games.h"

static const char zen[] = "{'levelId': 'zen'}";
static const char easy[] = "{'levelId': 'easy', 'targetScore': 1}";

static Errors notices;
static Progress *progress;

static int setup(void **state)
{
    const int result = scratch_setup(state);
    progress = progress_load(&notices);
    return result;
}

/* Also fails a test that left a notice unexpected. */
static int teardown(void **state)
{
    const size_t unexpected = notices.count;
    errors_print(&notices, stderr);
    errors_free(&notices);
    progress_free(progress);
    return scratch_teardown(state) || unexpected;
}

static void save_game(const char *level, int moves)
{
    Session *session = session_dealt(progress, level_written(level), 1);
    session_play_first(session, moves);
    session_close(session);
}

static int moves_saved(void)
{
    Record *record = saves_load_latest(&notices);
    const int moves = record ? record->attempt.game.moves_used : -1;
    record_free(record);
    return moves;
}

static void every_mode_continues_just_where_it_was(void **state)
{
    (void)state;
    static const char *const levels[] = {
        "{'levelId': 1, 'moveLimit': 50, 'fish': true, 'goals': [{'type': 'red', 'count': 900}],"
        " 'obstacles': [{'type': 'jelly', 'count': 9}, {'type': 'fuse', 'count': 1, 'layers': 50},"
        " {'type': 'chocolate', 'count': 2}, {'type': 'ice', 'count': 2, 'dropWeight': 0.1}]}",
        "{'levelId': 2, 'mode': 'blitz'}",
        ("{'levelId': 3, 'mode': 'bloom', 'traySize': 9, 'layers': [{'rows': ['......', '......']},"
         " {'offset': [0.5, 0.5], 'rows': ['......']}]}"),
    };
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        Session *unbroken = session_dealt(NULL, level_written(levels[i]), 7);
        Session *session = session_dealt(progress, level_written(levels[i]), 7);
        for (int move = 0; move < 6; move++) {
            session_play_first(unbroken, 1);
            session_play_first(session, 1);
            session_pass_time(unbroken, 60, NULL);
            session_pass_time(session, 60, NULL);
            session_close(session);
            assert_non_null(session = session_continue(progress));
            assert_true(position_equal(session_game(session), session_game(unbroken)));
            assert_int_equal(session_game(session)->move_count, session_game(unbroken)->move_count);
        }
        assert_true(identity_same_level(&session_record(session)->level, level_written(levels[i])));
        assert_false(identity_same_level(&session_record(session)->level, level_written(zen)));
        assert_true(record_verify(session_record(session), &notices));
        session_close(session);
        session_close(unbroken);
    }
}

static void undo_redo_and_a_restart_survive_a_kill(void **state)
{
    (void)state;
    const pid_t child = fork();
    if (child == 0) {
        Session *session = session_dealt(progress, level_written(zen), 1);
        session_play_first(session, 5);
        session_undo(session);
        session_restart(session);
        session_save(session);
        raise(SIGKILL);
    }
    waitpid(child, NULL, 0);
    Session *session = session_continue(progress);
    assert_int_equal(session_game(session)->moves_used, 0);
    assert_true(session_undo(session) && session_marks(session).undo);
    assert_int_equal(session_game(session)->moves_used, 4);
    assert_true(session_redo(session, NULL));
    assert_int_equal(session_game(session)->moves_used, 5);
    session_close(session);
}

static void continue_takes_the_game_last_played_or_opened(void **state)
{
    (void)state;
    assert_null(session_continue(progress));
    save_game("{'levelId': 'a'}", 1);
    save_game("{'levelId': 'b'}", 2);
    assert_int_equal(moves_saved(), 2);
    session_close(session_resume(progress, "test", "a"));
    assert_int_equal(moves_saved(), 1);
    assert_null(session_resume(progress, "other", "a"));
}

static void any_id_gets_a_file_of_its_own(void **state)
{
    (void)state;
    static const char *const ids[] = {"../../x", "..",     "a/b", "a_b", "A_B",
                                      " a_b ",   "日本語", "",    "-"};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        Session *session =
            session_start(&(SessionSetup){.pack_id = ids[i],
                                          .level = level_written("{'levelId': '../y'}"),
                                          .progress = progress});
        session_play_first(session, (int)i + 1);
        session_close(session);
    }
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        Session *session = session_resume(progress, ids[i], "../y");
        assert_int_equal(session_game(session)->moves_used, i + 1);
        assert_string_equal(session_record(session)->pack_id, ids[i]);
        session_close(session);
    }
}

static void a_new_game_is_saved_beside_the_old_once_it_has_a_move(void **state)
{
    (void)state;
    save_game(zen, 3);
    for (int moves = 0; moves < 3; moves++) {
        const SessionSetup setup = {
            .pack_id = "test", .level = level_written(zen), .progress = progress};
        Session *session = session_start(&setup);
        session_play_first(session, moves);
        session_close(session);
        assert_int_equal(moves_saved(), moves ? moves : 3);
        assert_int_equal(saved_game_count(), 1 + moves);
    }
}

static Session *open_seed(const char *level, uint64_t seed)
{
    return session_resume_or_start(&(SessionSetup){.pack_id = "test",
                                                   .level = level_written(level),
                                                   .has_seed = seed,
                                                   .seed = seed,
                                                   .progress = progress});
}

static void each_seed_and_each_version_of_a_level_keeps_its_game(void **state)
{
    (void)state;
    static const char *const versions[] = {zen, "{'levelId': 'zen', 'candyTypes': 4}"};
    for (int visit = 0; visit < 2; visit++) {
        for (int i = 0; i < 8; i++) {
            Session *session = open_seed(versions[i / 4], (uint64_t)i % 4);
            assert_int_equal(session_game(session)->moves_used, visit * (i + 1));
            assert_int_equal(session_has_outdated_game(session), !visit && i >= 4);
            session_play_first(session, i + 1);
            session_close(session);
        }
    }
    assert_int_equal(saved_game_count(), 8);
}

static void the_latest_game_is_known_whatever_the_clock_says(void **state)
{
    (void)state;
    save_game("{'levelId': 'a'}", 1);
    const char *older = scratch_path(only_save_in("games"));
    save_game("{'levelId': 'b'}", 2);
    const time_t tomorrow = time(NULL) + 86400;
    assert_int_equal(utime(older, &(struct utimbuf){tomorrow, tomorrow}), 0);
    assert_int_equal(moves_saved(), 2);
}

static void a_hint_in_a_second_window_marks_the_game_but_does_not_take_it_over(void **state)
{
    (void)state;
    Session *first = session_dealt(progress, level_written(zen), 1);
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
    save_game(zen, 3);
    Session *session = session_dealt(progress, level_written(easy), 1);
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
    save_game(zen, 1);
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
    save_game(zen, 3);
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
    Session *frozen = session_dealt(progress, level_written(zen), 1);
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

static void a_win_is_listed_and_kept_as_the_best_only_if_it_is(void **state)
{
    (void)state;
    const char *level = "{'levelId': 'easy', 'targetScore': 1, 'comboScoreBase': 1000}";
    Session *session = session_dealt(progress, level_written(level), 1);
    session_save(session);
    session_play_first(session, 1);
    const int64_t best = session_game(session)->score;
    assert_int_equal(session_outcome(session)->gains.rank, 1);
    assert_int_equal(session_outcome(session)->gains.new_stars, 3);
    assert_string_equal(session_outcome(session)->record_path, scratch_path(only_save_in("best")));
    session_close(session);
    assert_int_equal(saved_game_count(), 0);

    session = session_dealt(progress, level_written(easy), 1);
    session_play_first(session, 1);
    assert_int_equal(session_outcome(session)->gains.rank, 2);
    assert_contains(session_outcome(session)->record_path, "/last.json");
    session_close(session);
    Record *kept = record_load(scratch_path(only_save_in("best")), &notices);
    assert_true(record_verify(kept, &notices));
    assert_int_equal(kept->attempt.game.score, best);
    assert_int_equal(progress_of_level(progress, "test", "easy")->score_count, 2);
    record_free(kept);
}

static void a_loss_lists_nothing_and_undo_brings_its_save_back(void **state)
{
    (void)state;
    const char *level = "{'levelId': 'hard', 'moveLimit': 2, 'targetScore': 9999999}";
    Session *session = session_dealt(progress, level_written(level), 1);
    session_play_first(session, 1);
    session_play_first(session, 1);
    assert_int_equal(moves_saved(), -1);
    assert_int_equal(progress_of_level(progress, "test", "hard")->score_count, 0);
    session_undo(session);
    session_close(session);
    assert_int_equal(moves_saved(), 1);
}

static void an_endless_game_is_listed_once_when_it_is_left(void **state)
{
    (void)state;
    Session *session = session_dealt(progress, level_written(zen), 1);
    session_play_first(session, 2);
    session_restart(session);
    session_undo(session);
    session_play_first(session, 2);
    const int64_t score = session_game(session)->score;
    session_restart(session);
    session_close(session);
    assert_int_equal(progress_of_level(progress, "test", "zen")->score_count, 1);
    assert_int_equal(progress_of_level(progress, "test", "zen")->scores[0].score, score);
}

static void each_damaged_save_is_set_aside(void **state)
{
    (void)state;
    save_game(zen, 1);
    const char *name = only_save_in("games");
    const char *wrong = replaced(scratch_read(name), "'red'", "'teal'");
    scratch_write(name, "{\"format\": 1, \"lev");
    assert_null(session_continue(progress));
    expect_notice(&notices, ".damaged");
    scratch_write(name, wrong);
    assert_null(session_continue(progress));
    save_game(zen, 2);
    expect_notice(&notices, ".damaged-2");
    assert_contains(scratch_read(scratch_keep(text_format("%s.damaged", name))), "\"lev");
    assert_string_equal(scratch_read(scratch_keep(text_format("%s.damaged-2", name))), wrong);
    assert_int_equal(moves_saved(), 2);
}

static void a_newer_save_is_left_alone(void **state)
{
    (void)state;
    save_game(zen, 1);
    const char *name = only_save_in("games"), *newer = "{\"format\": 99, \"anything\": []}";
    scratch_write(name, newer);
    assert_null(session_continue(progress));
    expect_notice(&notices, "newer");
    save_game(zen, 2);
    assert_int_equal(moves_saved(), 2);
    assert_string_equal(scratch_read(name), newer);
}

static void a_full_disk_is_told_once_and_play_goes_on(void **state)
{
    (void)state;
    Session *session = session_dealt(progress, level_written(zen), 1);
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
    Session *session = session_dealt(progress, level_written(easy), 1);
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
    Session *session = session_dealt(progress, level_written(zen), 1);
    const int lock = state_file_lock(&notices);
    session_play_first(session, 1);
    expect_notice(&notices, "another sweetfall holds");
    state_file_unlock(lock);
    session_close(session);
    assert_int_equal(moves_saved(), 1);
}

/* Boosters */

static int hammers(void)
{
    Progress *on_disk = progress_load(&notices);
    const int count = progress_boosters(on_disk).count[BOOSTER_HAMMER];
    progress_free(on_disk);
    return count;
}

static void earn_a_hammer(void)
{
    save_game(easy, 1);
    save_game(replaced(easy, "easy", "easier"), 1);
    assert_int_equal(hammers(), 1);
}

static void the_levels_boosters_go_first_and_undo_gives_back(void **state)
{
    (void)state;
    earn_a_hammer();
    Session *session = session_dealt(progress, level_written("{'boosters': {'hammer': 1}}"), 1);
    assert_null(session_play_text(session, "hammer:a1"));
    assert_int_equal(hammers(), 1);
    assert_null(session_play_text(session, "hammer:a1"));
    assert_int_equal(hammers(), 0);
    assert_true(session_marks(session).boosters);
    session_undo(session);
    assert_int_equal(hammers(), 1);
    session_redo(session, NULL);
    session_restart(session);
    assert_int_equal(session_game(session)->boosters.count[BOOSTER_HAMMER], 1);
    session_undo(session);
    assert_int_equal(hammers(), 0);
    session_close(session);
}

static void two_games_cannot_spend_one_booster(void **state)
{
    (void)state;
    earn_a_hammer();
    Progress *other = progress_load(&notices);
    Session *first = session_dealt(progress, level_written("{'levelId': 'a'}"), 1);
    Session *second = session_dealt(other, level_written("{'levelId': 'b'}"), 1);
    assert_null(session_play_text(first, "hammer:a1"));
    assert_contains(session_play_text(second, "hammer:a1"), "another game");
    session_undo(first);
    assert_null(session_play_text(second, "hammer:a1"));
    assert_false(session_redo(first, NULL));
    session_close(first);
    session_close(second);
    progress_free(other);
}

static void a_saved_game_has_the_boosters_that_the_player_has_now(void **state)
{
    (void)state;
    Session *session =
        session_dealt(progress, level_written("{'levelId': 'a', 'boosters': {'hammer': 1}}"), 1);
    assert_null(session_play_text(session, "hammer:a1"));
    session_close(session);
    earn_a_hammer();
    for (int in_hand = 1; in_hand >= 0; in_hand--) {
        session = session_resume(progress, "test", "a");
        assert_int_equal(session_game(session)->boosters.count[BOOSTER_HAMMER], in_hand);
        assert_true(record_verify(session_record(session), &notices));
        session_play_first(session, 1);
        session_close(session);

        session = session_dealt(progress, level_written("{'levelId': 'b'}"), 1);
        assert_int_equal(!session_play_text(session, "hammer:a1"), in_hand);
        session_close(session);
    }
}

static void an_endless_game_is_listed_once_whenever_it_is_left(void **state)
{
    (void)state;
    const Level *level = level_written(zen);
    Session *session = session_dealt(progress, level, 1);
    for (int visit = 0; visit < 2; visit++) {
        session_play_first(session, 2);
        const int64_t score = session_game(session)->score;
        session_close(session);
        const LevelProgress *past = progress_of_level(progress, "test", level->id);
        assert_int_equal(past->score_count, 1);
        assert_int_equal(past->scores[0].score, score);
        session = session_continue(progress);
    }
    session_close(session);
}

static void one_game_open_twice_gives_a_booster_back_once(void **state)
{
    (void)state;
    earn_a_hammer();
    Session *first = session_dealt(progress, level_written(zen), 1);
    assert_null(session_play_text(first, "hammer:a1"));
    Progress *other = progress_load(&notices);
    Session *second = session_continue(other);
    assert_true(session_undo(first) && session_undo(second));
    assert_int_equal(hammers(), 1);
    session_close(first);
    session_close(second);
    expect_notice(&notices, "another window");
    progress_free(other);
}

static void a_booster_paid_for_but_never_saved_comes_back(void **state)
{
    (void)state;
    earn_a_hammer();
    save_game(zen, 1);
    const char *name = only_save_in("games"), *before = scratch_read(name);
    Session *session = session_continue(progress);
    assert_null(session_play_text(session, "hammer:a1"));
    session_close(session);
    scratch_write(name, before);
    session_close(session_continue(progress));
    assert_int_equal(hammers(), 1);
}

static void a_progress_file_cut_anywhere_loses_no_star_and_earns_no_booster_twice(void **state)
{
    (void)state;
    earn_a_hammer();
    const char *name = "state/sweetfall/progress.json", *whole = scratch_read(name);
    const int64_t best = progress_of_level(progress, "test", "easy")->scores[0].score;
    for (int length = (int)strlen(whole) - 2; length >= 0; length -= 23) {
        scratch_write(name, scratch_keep(text_format("%.*s", length, whole)));
        Progress *rebuilt = progress_load(&notices);
        expect_notice(&notices, "damaged");
        assert_contains(scratch_read(name), "\"easier\":{\"stars\":3");
        const LevelProgress *past = progress_of_level(rebuilt, "test", "easy");
        assert_true(past->stars == 3 && past->score_count == 1 && past->scores[0].score == best);
        const Boosters own = progress_boosters(rebuilt), one = {.count[BOOSTER_HAMMER] = 1};
        assert_memory_equal(&own, &one, sizeof own);
        progress_free(rebuilt);
    }
    remove(scratch_path(name));
    assert_int_equal(hammers(), 1);
}

static void a_booster_stays_spent_when_the_end_of_the_progress_is_lost(void **state)
{
    (void)state;
    earn_a_hammer();
    Session *session = session_dealt(progress, level_written(zen), 1);
    assert_null(session_play_text(session, "hammer:a1"));
    session_close(session);
    const char *name = "state/sweetfall/progress.json";
    assert_int_equal(truncate(scratch_path(name), (off_t)strlen(scratch_read(name)) - 30), 0);
    assert_int_equal(hammers(), 0);
    expect_notice(&notices, "damaged");
}

#define saving_test(test) cmocka_unit_test_setup_teardown(test, setup, teardown)

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        saving_test(every_mode_continues_just_where_it_was),
        saving_test(undo_redo_and_a_restart_survive_a_kill),
        saving_test(continue_takes_the_game_last_played_or_opened),
        saving_test(any_id_gets_a_file_of_its_own),
        saving_test(a_new_game_is_saved_beside_the_old_once_it_has_a_move),
        saving_test(each_seed_and_each_version_of_a_level_keeps_its_game),
        saving_test(the_latest_game_is_known_whatever_the_clock_says),
        saving_test(a_hint_in_a_second_window_marks_the_game_but_does_not_take_it_over),
        saving_test(what_was_unsaved_when_its_game_was_left_is_saved_later),
        saving_test(a_progress_file_cut_anywhere_loses_no_star_and_earns_no_booster_twice),
        saving_test(a_booster_stays_spent_when_the_end_of_the_progress_is_lost),
        saving_test(a_game_with_a_counter_at_its_limit_is_saved_again),
        saving_test(a_game_whose_moves_lead_elsewhere_goes_on_from_its_position),
        saving_test(a_process_that_fell_behind_never_overwrites),
        saving_test(a_late_hang_up_does_not_stop_the_new_process_saving),
        saving_test(a_game_that_runs_out_unattended_leaves_the_newer_save),
        saving_test(a_win_is_listed_and_kept_as_the_best_only_if_it_is),
        saving_test(a_loss_lists_nothing_and_undo_brings_its_save_back),
        saving_test(an_endless_game_is_listed_once_when_it_is_left),
        saving_test(each_damaged_save_is_set_aside),
        saving_test(a_newer_save_is_left_alone),
        saving_test(a_full_disk_is_told_once_and_play_goes_on),
        saving_test(a_win_with_nowhere_to_save_counts_and_is_saved_later),
        saving_test(a_stopped_process_with_the_lock_does_not_stop_play),
        saving_test(the_levels_boosters_go_first_and_undo_gives_back),
        saving_test(two_games_cannot_spend_one_booster),
        saving_test(a_saved_game_has_the_boosters_that_the_player_has_now),
        saving_test(an_endless_game_is_listed_once_whenever_it_is_left),
        saving_test(one_game_open_twice_gives_a_booster_back_once),
        saving_test(a_booster_paid_for_but_never_saved_comes_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
