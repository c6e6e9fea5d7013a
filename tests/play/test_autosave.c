/* Each game is saved as it is played, taken up where it was left, and listed when it ends. */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

#include "base/text.h"
#include "format/position_json.h"
#include "saved/identity.h"
#include "saved/saves.h"
#include "support/saving.h"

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
        assert_false(
            identity_same_level(&session_record(session)->level, level_written(ZEN_LEVEL)));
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
        Session *session = session_dealt(progress, level_written(ZEN_LEVEL), 1);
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
    save_game(ZEN_LEVEL, 3);
    for (int moves = 0; moves < 3; moves++) {
        const SessionSetup setup = {
            .pack_id = "test", .level = level_written(ZEN_LEVEL), .progress = progress};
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
    static const char *const versions[] = {ZEN_LEVEL, "{'levelId': 'zen', 'candyTypes': 4}"};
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

static void games_that_the_order_of_play_lacks_follow_by_their_dates(void **state)
{
    (void)state;
    static const char *const oldest_first[] = {"d.json", "b.json", "a.json", "e.json", "c.json"};
    for (time_t i = 0; i < (time_t)COUNT_OF(oldest_first); i++) {
        const char *name = scratch_keep(text_format("state/sweetfall/games/%s", oldest_first[i]));
        assert_int_equal(utime(scratch_write(name, ""), &(struct utimbuf){i, i}), 0);
    }
    scratch_write("state/sweetfall/recent.json",
                  quoted("{'format': 2, 'games': ['d.json', 'gone.json', 'b.json', 'd.json']}"));
    Paths games = saves_list();
    assert_int_equal(games.count, COUNT_OF(oldest_first));
    for (size_t i = 0; i < games.count; i++)
        assert_int_equal(*games.items[i], "dbcea"[i]);
    file_free_paths(&games);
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

    session = session_dealt(progress, level_written(EASY_LEVEL), 1);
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
    Session *session = session_dealt(progress, level_written(ZEN_LEVEL), 1);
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

static void an_endless_game_is_listed_once_whenever_it_is_left(void **state)
{
    (void)state;
    const Level *level = level_written(ZEN_LEVEL);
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
        saving_test(games_that_the_order_of_play_lacks_follow_by_their_dates),
        saving_test(a_win_is_listed_and_kept_as_the_best_only_if_it_is),
        saving_test(a_loss_lists_nothing_and_undo_brings_its_save_back),
        saving_test(an_endless_game_is_listed_once_when_it_is_left),
        saving_test(an_endless_game_is_listed_once_whenever_it_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
