#include "base/text.h"
#include "play/rival.h"
#include "store/position.h"
#include "support/games.h"

static void a_record_keeps_pace_move_for_move_and_is_played_out(void **state)
{
    (void)state;
    const Level *level = level_written("{'moveLimit': 6, 'boosters': {'hammer': 1}}");
    Session *friend = session_dealt(NULL, level, 4);
    session_play_text(friend, "hammer:a1");
    session_play_first(friend, 2);
    const Game after_two = *session_game(friend);
    session_play_first(friend, 4);

    Rival *rival = rival_from_record(session_record(friend));
    Game player = after_two;
    for (int moves = 4; moves >= 2; moves--) {
        player.moves_used = moves;
        rival_follow(rival, &player);
        assert_int_equal(rival_game(rival)->moves_used, moves);
    }
    assert_true(position_equal(rival_game(rival), &after_two));
    player.status = STATUS_OVER;
    rival_follow(rival, &player);
    assert_true(position_equal(rival_game(rival), session_game(friend)));
    rival_free(rival);
    session_close(friend);
}

static void the_bot_plays_the_same_again_after_an_undo(void **state)
{
    (void)state;
    Session *session = session_dealt(NULL, level_written("{}"), 4);
    Rival *rival = rival_from_bot(session_record(session));
    assert_true(position_equal(rival_game(rival), session_game(session)));
    const Game dealt = *session_game(session);
    session_play_first(session, 150);
    rival_follow(rival, session_game(session));
    const Game first_time = *rival_game(rival);
    assert_int_equal(first_time.moves_used, 150);
    rival_follow(rival, &dealt);
    assert_true(position_equal(rival_game(rival), &dealt));
    rival_follow(rival, session_game(session));
    assert_true(position_equal(rival_game(rival), &first_time));
    rival_free(rival);
    session_close(session);
}

static void a_timed_rival_goes_by_the_clock(void **state)
{
    (void)state;
    Session *session = session_dealt(NULL, level_written("{'timeLimit': 5}"), 4);
    Rival *rival = rival_from_bot(session_record(session));
    session_pass_time(session, 2 * THINKING_MILLISECONDS + 1, NULL);
    rival_follow(rival, session_game(session));
    assert_int_equal(rival_game(rival)->moves_used, 2);
    assert_int_equal(rival_game(rival)->clock, session_game(session)->clock);
    session_pass_time(session, 5000, NULL);
    rival_follow(rival, session_game(session));
    assert_int_equal(rival_game(rival)->status, STATUS_OVER);
    rival_free(rival);
    session_close(session);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(a_record_keeps_pace_move_for_move_and_is_played_out),
        scratch_test(the_bot_plays_the_same_again_after_an_undo),
        scratch_test(a_timed_rival_goes_by_the_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
