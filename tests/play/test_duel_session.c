/* What a session allows in a duel. */
#include "base/text.h"
#include "game/duel.h"
#include "support/games.h"

#define DUEL "{'mode': 'duel', 'rounds': 1}"

static Session *unseeded(Progress *progress, bool has_two_players)
{
    const SessionSetup setup = {.pack_id = "test",
                                .level = level_written(DUEL),
                                .has_two_players = has_two_players,
                                .progress = progress};
    return progress ? session_resume_or_start(&setup) : session_start(&setup);
}

static void there_is_no_undo_hint_or_fair_deal(void **state)
{
    (void)state;
    Session *session = unseeded(NULL, false);
    assert_false(session_needs_deal(session));
    while (session_game(session)->status == STATUS_PLAYING) {
        assert_false(session_hint(session, true, &(Move){0}));
        session_play_first(session, 1);
        assert_false(session_undo(session));
    }
    assert_null(session_winning_line(session));
    session_close(session);
}

static void the_sides_take_turns_to_open(void **state)
{
    (void)state;
    Session *session = unseeded(NULL, false);
    for (int i = 0; i < 20; i++) {
        const Side first = session_game(session)->duel.first;
        session_restart(session);
        assert_int_not_equal(session_game(session)->duel.first, first);
    }
    session_close(session);
}

static void a_restart_can_be_taken_back_until_the_player_moves(void **state)
{
    (void)state;
    Session *session = unseeded(NULL, false);
    if (session_game(session)->duel.first == SIDE_RIVAL)
        session_restart(session);
    session_play_first(session, 1);
    const int64_t score = session_game(session)->score;
    session_restart(session);
    while (session_game(session)->duel.turn == SIDE_RIVAL)
        session_play_first(session, 1);
    assert_true(session_undo(session));
    assert_int_equal(session_game(session)->score, score);

    session_restart(session);
    while (session_game(session)->duel.turn == SIDE_RIVAL)
        session_play_first(session, 1);
    assert_null(session_play_text(session, "shuffle"));
    assert_false(session_undo(session));
    session_close(session);
}

static void kept_boosters_are_neither_used_nor_spent(void **state)
{
    (void)state;
    Errors notices = {0};
    Progress *progress = progress_load(&notices);
    for (int i = 0; i < 12; i++) {
        const Level *level = level_written(scratch_keep(text_format("{'levelId': %d}", i)));
        progress_add(progress, &(Achievement){.pack_key = "orchard", .level = level, .stars = 3});
    }
    const Boosters kept = progress_boosters(progress);
    assert_true(kept.count[BOOSTER_HAMMER] > 0);

    Session *session = session_dealt(progress, level_written(DUEL), 1);
    assert_null(session_play_text(session, "hammer:a1"));
    session_close(session);
    session = session_continue(progress);
    assert_non_null(session_play_text(session, "hammer:a1"));
    assert_false(session_marks(session).boosters);
    assert_true(record_verify(session_record(session), &notices));
    session_close(session);
    assert_int_equal(progress_boosters(progress).count[BOOSTER_HAMMER], kept.count[BOOSTER_HAMMER]);
    progress_free(progress);
    assert_int_equal(notices.count, 0);
}

static void a_duel_for_two_is_saved_apart_from_one_against_the_bot(void **state)
{
    (void)state;
    Errors notices = {0};
    Progress *progress = progress_load(&notices);
    for (int visit = 0; visit < 2; visit++)
        for (int is_for_two = 0; is_for_two < 2; is_for_two++) {
            Session *session = unseeded(progress, is_for_two);
            assert_int_equal(session_seats(session)->of[SIDE_RIVAL].kind,
                             is_for_two ? SEAT_KEYS : SEAT_BOT);
            assert_int_equal(session_game(session)->moves_used, visit);
            session_play_first(session, 1);
            session_close(session);
        }
    assert_int_equal(saved_game_count(), 2);
    progress_free(progress);
}

static void both_seats_see_one_duel_each_as_the_player(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        const SessionSetup setup = {.pack_id = "test",
                                    .level = level_written("{'mode': 'duel'}"),
                                    .has_seed = true,
                                    .seed = seed};
        const Seats seats = {.of[SIDE_RIVAL].kind = SEAT_REMOTE};
        Session *one = session_start(&setup), *other = session_start(&setup);
        session_seat(one, &seats, SIDE_PLAYER);
        session_seat(other, &seats, SIDE_RIVAL);
        const Game *game = session_game(one), *mirror = session_game(other);
        while (game->status == STATUS_PLAYING) {
            assert_int_not_equal(seats_await_other(&seats, game),
                                 seats_await_other(&seats, mirror));
            const Move move = game_move(game, 0);
            assert_null(session_play(one, move, NULL));
            assert_null(session_play(other, move, NULL));
        }
        assert_int_equal(duel_lead(game), -duel_lead(mirror));
        assert_int_equal(game->status == STATUS_WON, mirror->status == STATUS_LOST);
        session_close(one);
        session_close(other);
    }
}

static void a_duel_has_just_the_boosters_that_it_names_when_it_is_continued(void **state)
{
    (void)state;
    static const struct {
        const char *level;
        Boosters boosters;
    } cases[] = {
        {DUEL, {.count = {[BOOSTER_HAMMER] = 1, [BOOSTER_SHUFFLE] = 1}}},
        {"{'mode': 'duel', 'boosters': {'hammer': 0, 'shuffle': 2}}",
         {.count[BOOSTER_SHUFFLE] = 2}},
        {"{'mode': 'duel', 'boosters': {}}", {{0}}},
    };
    Progress *progress = progress_load(&(Errors){0});
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Session *session = session_dealt(progress, level_written(cases[i].level), 1);
        session_play_first(session, 1);
        session_close(session);
        session = session_continue(progress);
        assert_memory_equal(&session_game(session)->level->boosters, &cases[i].boosters,
                            sizeof(Boosters));
        assert_true(record_verify(session_record(session), &(Errors){0}));
        session_close(session);
    }
    progress_free(progress);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(there_is_no_undo_hint_or_fair_deal),
        scratch_test(both_seats_see_one_duel_each_as_the_player),
        scratch_test(the_sides_take_turns_to_open),
        scratch_test(a_restart_can_be_taken_back_until_the_player_moves),
        scratch_test(kept_boosters_are_neither_used_nor_spent),
        scratch_test(a_duel_for_two_is_saved_apart_from_one_against_the_bot),
        scratch_test(a_duel_has_just_the_boosters_that_it_names_when_it_is_continued),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
