#include "base/text.h"
#include "format/position_json.h"
#include "support/games.h"

static const char zen[] = "{}";
static const char timed[] = "{'timeLimit': 10}";
static const char hopeless[] = "{'moveLimit': 2, 'targetScore': 9999999}";

static void undo_and_redo_retrace_a_long_game(void **state)
{
    (void)state;
    enum { MOVES = 300 };
    static Game seen[MOVES + 1];
    Session *session = session_dealt(NULL, level_written(zen), 1);
    for (int i = 0; i <= MOVES; i++) {
        seen[i] = *session_game(session);
        session_play_first(session, i < MOVES);
    }
    assert_false(session_marks(session).undo);
    for (int i = MOVES; i-- > 0;)
        assert_true(session_undo(session) && position_equal(session_game(session), &seen[i]));
    assert_false(session_undo(session));
    for (int i = 1; i <= MOVES; i++)
        assert_true(session_redo(session, NULL) && position_equal(session_game(session), &seen[i]));
    assert_false(session_redo(session, NULL));
    assert_true(session_marks(session).undo);
    session_close(session);
}

static void a_new_move_replaces_all_that_was_undone(void **state)
{
    (void)state;
    Session *session = session_dealt(NULL, level_written(zen), 2);
    const Game *game = session_game(session);
    session_play_first(session, 260);
    for (int i = 0; i < 140; i++)
        session_undo(session);
    for (int i = 0; i < 150; i++) {
        const Game before = *game;
        const Move last = game_move(game, game->move_count - 1);
        assert_null(session_play(session, last, NULL));
        assert_false(session_redo(session, NULL));
        assert_true(session_undo(session) && position_equal(game, &before));
        assert_true(session_redo(session, NULL));
    }
    assert_true(record_verify(session_record(session), &(Errors){0}));
    session_close(session);
}

static void an_illegal_move_changes_nothing(void **state)
{
    (void)state;
    Session *session = session_dealt(NULL, level_written(zen), 1);
    assert_non_null(session_play_text(session, "a1-c3"));
    assert_int_equal(session_record(session)->attempt.moves.count, 0);
    assert_false(session_can_undo(session));
    session_close(session);
}

static void undo_takes_back_a_restart_even_a_repeated_one(void **state)
{
    (void)state;
    Session *session =
        session_start(&(SessionSetup){.pack_id = "test", .level = level_written(zen)});
    session_play_first(session, 5);
    const Game before = *session_game(session);
    const uint64_t seed = session_record(session)->attempt.seed;
    session_restart(session);
    session_restart(session);
    assert_int_equal(session_game(session)->moves_used, 0);
    assert_int_not_equal(session_record(session)->attempt.seed, seed);
    assert_true(session_undo(session) && position_equal(session_game(session), &before));
    assert_false(session_marks(session).undo);
    assert_true(session_undo(session));
    assert_int_equal(session_game(session)->moves_used, 4);
    session_close(session);
}

static void a_fixed_seed_restarts_on_the_same_deal(void **state)
{
    (void)state;
    Session *session = session_start(&(SessionSetup){
        .pack_id = "test", .level = level_written("{'seed': 5, 'targetScore': 900000}")});
    assert_false(session_needs_deal(session));
    const Game dealt = *session_game(session);
    session_play_first(session, 2);
    session_restart(session);
    assert_true(position_equal(session_game(session), &dealt));
    Replay *line = session_winning_line(session);
    assert_non_null(line);
    replay_free(line);
    session_close(session);
}

/* On a third of all deals, chance would make that four a five or a T. */
static void a_guided_move_makes_the_special_that_its_author_laid_out(void **state)
{
    (void)state;
    const Level *level =
        level_written("{'candyTypes': 4, 'moveLimit': 20, 'targetScore': 2000,"
                      " 'startingPattern': ['...b..', '.bbyb.', '......', '......', '......'],"
                      " 'guide': [{'move': 'd1-d2', 'say': 'Make stripes.'}]}");
    for (int i = 0; i < 100; i++) {
        Session *session = session_start(&(SessionSetup){.pack_id = "test", .level = level});
        session_deal(session);
        Trace trace = {0};
        assert_null(session_play(session, level->guide.steps[0].move, &trace));
        assert_int_equal(trace.items[1].kind, BEAT_WAVE);
        assert_int_equal(cells_count(trace.items[1].cells), 4);
        trace_free(&trace);
        session_close(session);
    }
}

static void a_fair_deal_has_a_winning_line_to_watch(void **state)
{
    (void)state;
    const Level *level = level_written("{'moveLimit': 10, 'targetScore': 2000}");
    Session *session = session_start(&(SessionSetup){.pack_id = "test", .level = level});
    assert_true(session_needs_deal(session));
    assert_non_null(session_play(session, game_move(session_game(session), 0), NULL));
    session_deal(session);
    const Game dealt = *session_game(session);
    session_play_first(session, 1);
    session_same_deal(session);
    assert_true(position_equal(session_game(session), &dealt));

    Replay *line = session_winning_line(session);
    assert_true(position_equal(replay_game(line), &dealt));
    while (replay_forward(line, NULL))
        continue;
    assert_int_equal(replay_game(line)->status, STATUS_WON);
    assert_true(replay_back(line));
    replay_rewind(line);
    assert_true(position_equal(replay_game(line), &dealt));
    replay_free(line);
    session_close(session);
}

static void a_loss_can_be_undone_but_a_win_cannot(void **state)
{
    (void)state;
    Session *lost = session_dealt(NULL, level_written(hopeless), 1);
    session_play_first(lost, 2);
    assert_int_equal(session_game(lost)->status, STATUS_LOST);
    assert_true(session_undo(lost));
    assert_int_equal(session_game(lost)->status, STATUS_PLAYING);
    session_close(lost);

    Session *won = session_dealt(NULL, level_written("{'targetScore': 1}"), 1);
    session_play_first(won, 1);
    assert_int_equal(session_stars(won), 3);
    assert_false(session_undo(won));
    session_close(won);
}

static void only_a_hint_that_was_asked_for_marks_the_score(void **state)
{
    (void)state;
    Session *session = session_dealt(NULL, level_written(zen), 1);
    const Game before = *session_game(session);
    Move hint;
    assert_true(session_hint(session, false, &hint));
    assert_false(session_marks(session).hints);
    assert_true(session_hint(session, true, &hint));
    assert_true(session_marks(session).hints);
    assert_true(position_equal(session_game(session), &before));
    assert_null(session_play(session, hint, NULL));
    session_close(session);
}

static void passing_time_leaves_one_wait_at_most(void **state)
{
    (void)state;
    Session *session = session_dealt(NULL, level_written(timed), 1);
    const MoveList *moves = &session_record(session)->attempt.moves;
    for (int i = 0; i < 100; i++)
        session_pass_time(session, 16, NULL);
    assert_int_equal(moves->count, 1);
    session_play_first(session, 1);
    assert_int_equal(moves->count, 1);
    assert_int_equal(moves->items[0].clock, 1600);
    assert_false(session_can_undo(session));

    const Game before = *session_game(session);
    for (int slip = 0; slip < 2; slip++) {
        session_restart(session);
        session_pass_time(session, 500, NULL);
    }
    assert_true(session_undo(session) && position_equal(session_game(session), &before));
    assert_false(session_can_undo(session));
    session_pass_time(session, UINT32_MAX, NULL);
    assert_int_equal(session_game(session)->status, STATUS_OVER);
    assert_true(record_verify(session_record(session), &(Errors){0}));
    session_close(session);
}

static void the_clock_stops_while_a_booster_is_offered(void **state)
{
    (void)state;
    const char *level =
        "{'timeLimit': 10, 'moveLimit': 1, 'targetScore': 9999999, 'boosters': {'moves': 1}}";
    Session *session = session_dealt(NULL, level_written(level), 1);
    session_play_first(session, 1);
    session_pass_time(session, 20000, NULL);
    assert_true(game_needs_booster(session_game(session)));
    assert_int_equal(session_game(session)->clock, 0);
    assert_null(session_play_text(session, "wait"));
    assert_int_equal(session_game(session)->status, STATUS_LOST);
    session_close(session);
}

static void a_timed_record_is_watched_by_the_clock(void **state)
{
    (void)state;
    Session *session = session_dealt(NULL, level_written("{'mode': 'blitz', 'timeLimit': 5}"), 1);
    while (session_game(session)->status == STATUS_PLAYING) {
        session_pass_time(session, 900, NULL);
        session_play_first(session, 1);
    }
    Replay *watched = replay_of_record(session_record(session));
    replay_pass_time(watched, 899, NULL);
    assert_int_equal(replay_game(watched)->moves_used, 0);
    assert_int_equal(replay_game(watched)->clock, 899);
    replay_pass_time(watched, 1, NULL);
    assert_int_equal(replay_game(watched)->moves_used, 1);
    assert_true(replay_back(watched));
    for (int frame = 0; frame < 200; frame++)
        replay_pass_time(watched, 33, NULL);
    assert_true(position_equal(replay_game(watched), session_game(session)));
    replay_free(watched);
    session_close(session);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(undo_and_redo_retrace_a_long_game),
        scratch_test(a_new_move_replaces_all_that_was_undone),
        scratch_test(an_illegal_move_changes_nothing),
        scratch_test(undo_takes_back_a_restart_even_a_repeated_one),
        scratch_test(a_fixed_seed_restarts_on_the_same_deal),
        scratch_test(a_guided_move_makes_the_special_that_its_author_laid_out),
        scratch_test(a_fair_deal_has_a_winning_line_to_watch),
        scratch_test(a_loss_can_be_undone_but_a_win_cannot),
        scratch_test(only_a_hint_that_was_asked_for_marks_the_score),
        scratch_test(passing_time_leaves_one_wait_at_most),
        scratch_test(the_clock_stops_while_a_booster_is_offered),
        scratch_test(a_timed_record_is_watched_by_the_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
