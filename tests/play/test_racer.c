#include "base/text.h"
#include "format/position_json.h"
#include "play/racer.h"
#include "support/games.h"

/* With no friend it is the bot. */
static Session *race(Progress *progress, const Level *level, const Session *friend)
{
    return (progress ? session_resume_or_start : session_start)(
        &(SessionSetup){.pack_id = "test",
                        .level = level,
                        .has_seed = true,
                        .seed = 4,
                        .rival_bot = bot_spec(friend ? BOT_NONE : BOT_GREEDY),
                        .rival = friend ? session_record(friend) : NULL,
                        .progress = progress});
}

static void a_record_is_saved_with_the_race_keeps_pace_and_is_played_out(void **state)
{
    (void)state;
    const Level *level = level_written("{'moveLimit': 6, 'boosters': {'hammer': 1}}");
    Session *friend = session_dealt(NULL, level, 4);
    session_play_text(friend, "hammer:a1");
    session_play_first(friend, 2);
    const Game after_two = *session_game(friend);
    session_play_first(friend, 4);

    Progress *progress = progress_load(&(Errors){0});
    Session *resumed = race(progress, level, friend);
    session_play_first(resumed, 1);
    session_close(resumed);
    resumed = race(progress, level, friend);
    assert_int_equal(session_game(resumed)->moves_used, 1);
    Racer *racer = racer_new(session_record(resumed));
    session_close(resumed);
    progress_free(progress);

    Game player = after_two;
    for (int moves = 4; moves >= 2; moves--) {
        player.moves_used = moves;
        racer_follow(racer, &player);
        assert_int_equal(racer_game(racer)->moves_used, moves);
    }
    assert_true(position_equal(racer_game(racer), &after_two));
    player.status = STATUS_OVER;
    racer_follow(racer, &player);
    assert_true(position_equal(racer_game(racer), session_game(friend)));
    racer_free(racer);
    session_close(friend);
}

static void the_bot_plays_the_same_again_after_an_undo(void **state)
{
    (void)state;
    Session *session = race(NULL, level_written("{}"), NULL);
    Racer *racer = racer_new(session_record(session));
    assert_true(position_equal(racer_game(racer), session_game(session)));
    const Game dealt = *session_game(session);
    session_play_first(session, 150);
    racer_follow(racer, session_game(session));
    const Game first_time = *racer_game(racer);
    assert_int_equal(first_time.moves_used, 150);
    racer_follow(racer, &dealt);
    assert_true(position_equal(racer_game(racer), &dealt));
    racer_follow(racer, session_game(session));
    assert_true(position_equal(racer_game(racer), &first_time));
    racer_free(racer);
    session_close(session);
}

static void a_timed_rival_goes_by_the_clock(void **state)
{
    (void)state;
    Session *session = race(NULL, level_written("{'timeLimit': 5}"), NULL);
    Racer *racer = racer_new(session_record(session));
    session_pass_time(session, 2 * THINKING_MILLISECONDS + 1, NULL);
    racer_follow(racer, session_game(session));
    assert_int_equal(racer_game(racer)->moves_used, 2);
    assert_int_equal(racer_game(racer)->clock, session_game(session)->clock);
    session_pass_time(session, 5000, NULL);
    racer_follow(racer, session_game(session));
    assert_int_equal(racer_game(racer)->status, STATUS_OVER);
    racer_free(racer);
    session_close(session);
}

static void a_race_is_saved_beside_the_levels_own_game(void **state)
{
    (void)state;
    const Level *level = level_written("{'moveLimit': 3}");
    Progress *progress = progress_load(&(Errors){0});
    Session *own = session_dealt(progress, level, 9);
    session_play_first(own, 2);

    Session *session = race(progress, level, NULL);
    session_play_first(session, 1);
    session_close(session);
    session = session_continue(progress);
    assert_int_equal(session_record(session)->rival_kind, RIVAL_BOT);
    session_close(session);
    session = race(progress, level, NULL);
    assert_int_equal(session_game(session)->moves_used, 1);
    session_play_first(session, 2);
    session_close(session);

    session = session_continue(progress);
    assert_true(position_equal(session_game(session), session_game(own)));
    session_close(session);
    session_close(own);
    progress_free(progress);
}

static Session *race_bot(Progress *progress, BotSpec bot)
{
    return session_resume_or_start(&(SessionSetup){.pack_id = "test",
                                                   .level = level_written("{}"),
                                                   .has_seed = true,
                                                   .seed = 4,
                                                   .rival_bot = bot,
                                                   .progress = progress});
}

static int64_t rivals_score(const Session *session)
{
    Racer *racer = racer_new(session_record(session));
    racer_follow(racer, session_game(session));
    const int64_t score = racer_game(racer)->score;
    racer_free(racer);
    return score;
}

static void a_saved_race_resumes_with_the_same_bot(void **state)
{
    (void)state;
    const BotSpec gentle = {BOT_CASUAL, MILLION / 4};
    Progress *progress = progress_load(&(Errors){0});
    Session *session = race_bot(progress, gentle);
    session_play_first(session, 9);
    const int64_t score = rivals_score(session);
    session_close(session);

    session = session_continue(progress);
    assert_true(bot_spec_equal(session_record(session)->rival_bot, gentle));
    assert_int_equal(rivals_score(session), score);
    session_close(session);

    session = race_bot(progress, bot_spec(BOT_GREEDY));
    assert_int_equal(session_game(session)->moves_used, 0);
    session_play_first(session, 9);
    assert_true(rivals_score(session) > score);
    session_close(session);
    progress_free(progress);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(a_record_is_saved_with_the_race_keeps_pace_and_is_played_out),
        scratch_test(the_bot_plays_the_same_again_after_an_undo),
        scratch_test(a_race_is_saved_beside_the_levels_own_game),
        scratch_test(a_saved_race_resumes_with_the_same_bot),
        scratch_test(a_timed_rival_goes_by_the_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
