/* What a host needs of a game: a replay that grows with it, and saves that have a quota. */
#include "base/text.h"
#include "format/position_json.h"
#include "saved/state_file.h"
#include "support/games.h"

static Session *start(const char *level)
{
    return session_start(&(SessionSetup){
        .pack_id = "test", .level = level_written(level), .has_seed = true, .seed = 5});
}

static void follow(Replay *replay, const Session *session)
{
    Record *sent = record_parse(scratch_keep(record_text(session_record(session))));
    assert_true(replay_extend(replay, sent));
    record_free(sent);
    while (replay_forward(replay, NULL))
        continue;
    assert_int_equal(replay_game(replay)->score, session_game(session)->score);
    assert_int_equal(replay_game(replay)->clock, session_game(session)->clock);
}

static void a_replay_grows_with_its_game_until_an_undo(void **state)
{
    (void)state;
    Session *session = start("{'moveLimit': 50}");
    Replay *replay = replay_of_record(session_record(session));
    for (int moves = 0; moves < 4; moves++) {
        session_play_first(session, moves);
        follow(replay, session);
    }
    session_undo(session);
    assert_false(replay_extend(replay, session_record(session)));
    replay_free(replay);
    session_close(session);
}

static void it_follows_a_clock_between_moves(void **state)
{
    (void)state;
    Session *session = start("{'mode': 'blitz', 'timeLimit': 5}");
    Replay *replay = replay_of_record(session_record(session));
    for (int step = 0; session_game(session)->status == STATUS_PLAYING; step++) {
        if (step % 3 == 2)
            session_play_first(session, 1);
        else
            session_pass_time(session, 700, NULL);
        follow(replay, session);
        follow(replay, session);
    }
    assert_true(position_equal(replay_game(replay), session_game(session)));
    replay_free(replay);
    session_close(session);
}

static void a_quota_stops_saves_from_growing_and_loses_nothing(void **state)
{
    (void)state;
    const char *large = scratch_keep(text_format("%*s", 40000, ""));
    Errors notices = {0};
    state_file_set_quota(100000);
    assert_true(state_file_write("games/a", large, &notices));
    assert_true(state_file_write("b", large, &notices));
    assert_false(state_file_write("games/c", large, &notices));
    assert_contains(packs_lines(&notices), "quota");

    state_file_set_quota(1);
    assert_true(state_file_write("b", large, &notices));
    assert_false(state_file_write("b", scratch_keep(text_format("%s%s", large, large)), NULL));
    assert_string_equal(scratch_read("state/sweetfall/b"), large);
    state_file_set_quota(0);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(a_replay_grows_with_its_game_until_an_undo),
        scratch_test(it_follows_a_clock_between_moves),
        scratch_test(a_quota_stops_saves_from_growing_and_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
