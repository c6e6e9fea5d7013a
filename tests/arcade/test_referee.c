/* Live duels in the database: pairing, the clock, dropping out and ratings. Time passes by moving
 * the stored times back. */
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "arcade/store/pairing.h"
#include "arcade/store/referee.h"
#include "support/arcade.h"

static Visit arrive_from(const char *name, const char *address)
{
    Visit visit;
    const PlayerId player = name ? players_vouched_for(arcade_db(), name, NULL) : 0;
    assert_true(visit_begin(arcade_db(), player, address, &visit, NULL));
    return visit;
}

static Visit arrive(const char *name)
{
    return arrive_from(name, "");
}

static DuelId wish(Visit visit, Wish wanted)
{
    assert_true(pairing_wish(arcade_db(), visit.id, &wanted));
    return visits_get(arcade_db(), visit.id).duel;
}

static DuelId invite(Visit visit, Visit whom)
{
    return wish(visit, (Wish){WISH_PERSON, .person = whom.id});
}

typedef struct {
    DuelId id;
    Visit sides[2];
} Pair;

static Pair pair(Visit one, Visit other)
{
    invite(one, other);
    const DuelId id = invite(other, one);
    const bool one_opens = arcade_last_duel()->sides[SIDE_PLAYER].visit == one.id;
    return (Pair){id, {one_opens ? one : other, one_opens ? other : one}};
}

/* Returns whether anything was due. */
static bool pass_seconds(int seconds)
{
    const SqlValue time = sql_int(1000 * seconds);
    db_run(arcade_db(), "UPDATE duels SET turn_ends = turn_ends - ?1, paused = paused - ?1", time);
    db_run(arcade_db(), "UPDATE seats SET gone = gone - ?1, said = said - ?1", time);
    const LiveDuel *duel = arcade_last_duel();
    const bool is_due = referee_is_due(arcade_db(), duel);
    if (is_due)
        referee_settle(arcade_db(), duel->id);
    assert_false(referee_is_due(arcade_db(), arcade_last_duel()));
    return is_due;
}

static void play_turn(void)
{
    const LiveDuel *duel = arcade_last_duel();
    const int turns = duel->record->attempt.game.duel.turns_done;
    for (; !duel->ending && duel->record->attempt.game.duel.turns_done == turns;
         duel = arcade_last_duel()) {
        const Attempt *attempt = &duel->record->attempt;
        assert_true(referee_play(arcade_db(), duel->id, duel->sides[attempt->game.duel.turn].visit,
                                 attempt->played, game_move(&attempt->game, 0)));
    }
}

static void assert_won(Side side, DuelEnding ending)
{
    const LiveDuel *duel = arcade_last_duel();
    assert_int_equal(duel->ending, ending);
    assert_true(duel->has_winner && duel->winner == side);
}

static Visit come_back(Side side)
{
    const Visit visit = arrive(arcade_last_duel()->sides[side].name.text);
    referee_reseat(arcade_db(), visit.id, NULL);
    return visit;
}

static void a_wish_meets_only_one_that_fits_it(void **state)
{
    (void)state;
    const Visit fig = arrive("a"), plum = arrive("b"), any = arrive("c"), again = arrive("c");
    const Visit killed = arrive("d");
    assert_false(wish(killed, (Wish){WISH_WORD, .word = {"fig"}}));
    close(killed.wakeup);
    assert_false(wish(fig, (Wish){WISH_WORD, .word = {"fig"}}));
    assert_false(wish(plum, (Wish){WISH_WORD, .word = {"plum"}}));
    assert_false(wish(any, (Wish){.kind = WISH_ANYONE}));
    assert_false(wish(again, (Wish){.kind = WISH_ANYONE}));
    wish(again, (Wish){.kind = WISH_NONE});

    const DuelId by_word = wish(arrive(NULL), (Wish){WISH_WORD, .word = {"fig"}});
    assert_true(by_word && visits_get(arcade_db(), fig.id).duel == by_word);
    const DuelId by_chance = wish(arrive(NULL), (Wish){.kind = WISH_ANYONE});
    assert_true(by_chance && visits_get(arcade_db(), any.id).duel == by_chance);
    assert_false(visits_get(arcade_db(), plum.id).duel);
}

static void an_invitation_can_be_declined_refused_or_overtaken(void **state)
{
    (void)state;
    Database *db = arcade_db();
    const Visit ann = arrive("ann"), bob = arrive("bob"), cy = arrive("cy");
    assert_false(invite(ann, bob));
    assert_int_equal(pairing_inviter(db, bob.id), ann.id);
    assert_true(pairing_decline(db, bob.id, ann.id));
    assert_int_equal(visits_get(db, ann.id).wish, WISH_NONE);

    const Visitor shy = visits_get(db, cy.id);
    assert_true(visit_set_privacy(db, &shy, (Privacy){false, false}));
    assert_false(pairing_wish(db, ann.id, &(Wish){WISH_PERSON, .person = cy.id}));
    assert_contains(db_fault(db), "no invitations");

    invite(ann, bob);
    pair(cy, bob);
    assert_int_equal(visits_get(db, ann.id).wish, WISH_NONE);
    const Visitor duellist = visits_get(db, bob.id);
    assert_false(visitor_can_be_watched(&duellist));
}

static void a_duel_is_played_out_rated_and_opened_by_the_other_next_time(void **state)
{
    (void)state;
    const Pair first = pair(arrive("ann"), arrive("bob"));
    const Move move = game_move(&arcade_last_duel()->record->attempt.game, 0);
    assert_false(referee_play(arcade_db(), first.id, first.sides[SIDE_RIVAL].id, 0, move));
    assert_false(referee_play(arcade_db(), first.id, first.sides[SIDE_PLAYER].id, 1, move));
    while (!arcade_last_duel()->ending)
        play_turn();
    const LiveDuel *duel = arcade_last_duel();
    const uint64_t seed = duel->record->attempt.seed;
    assert_true(record_verify(duel->record, NULL));
    assert_int_equal(duel->sides[duel->winner].rating, duel->has_winner ? 1016 : 1000);
    assert_int_equal(duel->sides[SIDE_PLAYER].rating + duel->sides[SIDE_RIVAL].rating, 2000);
    assert_false(referee_resign(arcade_db(), first.id, first.sides[SIDE_PLAYER].id));

    const Pair second = pair(first.sides[0], first.sides[1]);
    assert_int_equal(second.sides[SIDE_PLAYER].id, first.sides[SIDE_RIVAL].id);
    assert_int_not_equal(arcade_last_duel()->record->attempt.seed, seed);

    assert_int_equal(live_duel_rating_change(1400, 1000, 1), 3);
    assert_int_equal(live_duel_rating_change(1400, 1000, 0.5), -13);
}

static void a_duel_with_a_guest_is_not_rated(void **state)
{
    (void)state;
    const Visit guest = arrive(NULL);
    assert_true(referee_resign(arcade_db(), pair(arrive("ann"), guest).id, guest.id));
    const Profile ann = players_get(arcade_db(), players_named(arcade_db(), "ann"));
    assert_true(ann.rating == FIRST_RATING && !*ann.duel_results);
}

static void a_turn_that_runs_out_is_played_and_three_in_a_row_lose(void **state)
{
    (void)state;
    arcade_limit("turn-seconds=600");
    pair(arrive("ann"), arrive("bob"));
    assert_false(pass_seconds(300));
    for (int lapse = 1; lapse < LAPSES_TO_LOSE; lapse++) {
        assert_true(pass_seconds(600));
        assert_int_equal(arcade_last_duel()->record->attempt.game.duel.turn, SIDE_RIVAL);
        play_turn();
    }
    pass_seconds(600);
    assert_won(SIDE_RIVAL, DUEL_TIMED_OUT);
}

static void a_killed_player_has_a_minute_while_the_clock_waits(void **state)
{
    (void)state;
    const Pair duel = pair(arrive("ann"), arrive("bob"));
    close(duel.sides[SIDE_PLAYER].wakeup);
    assert_true(pass_seconds(0));
    const int64_t left = live_duel_turn_left(arcade_last_duel(), db_now());
    assert_false(pass_seconds(45));
    const int64_t before = db_now();
    const Visit back = come_back(SIDE_PLAYER);
    assert_int_equal(visits_get(arcade_db(), back.id).duel, duel.id);
    assert_true(live_duel_turn_left(arcade_last_duel(), before) >= left);
    play_turn();

    close(back.wakeup);
    pass_seconds(0);
    assert_true(pass_seconds(60));
    assert_won(SIDE_RIVAL, DUEL_DESERTED);
    assert_false(visits_get(arcade_db(), come_back(SIDE_PLAYER).id).duel);
}

static void dropping_again_and_again_cannot_hold_a_rival(void **state)
{
    (void)state;
    Visit flaky = pair(arrive("ann"), arrive("bob")).sides[SIDE_RIVAL];
    for (int drop = 0; drop <= DROPS_ALLOWED; drop++) {
        assert_false(arcade_last_duel()->ending);
        close(flaky.wakeup);
        pass_seconds(0);
        flaky = come_back(SIDE_RIVAL);
    }
    assert_won(SIDE_PLAYER, DUEL_DESERTED);
}

static void a_new_window_takes_the_seat_from_a_frozen_one(void **state)
{
    (void)state;
    const Pair duel = pair(arrive("ann"), arrive("bob"));
    come_back(SIDE_PLAYER);
    const Move move = game_move(&arcade_last_duel()->record->attempt.game, 0);
    assert_false(referee_play(arcade_db(), duel.id, duel.sides[SIDE_PLAYER].id, 0, move));
    assert_false(visits_get(arcade_db(), duel.sides[SIDE_PLAYER].id).duel);
    play_turn();
}

static void a_guest_comes_back_from_the_same_address(void **state)
{
    (void)state;
    const Visit guest = arrive_from(NULL, "192.0.2.1");
    const DuelId id = pair(arrive("ann"), guest).id;
    static const struct {
        const char *address, *word;
    } tries[] = {
        {"192.0.2.1", NULL}, {"192.0.2.2", NULL}, {"192.0.2.1", "fig"}, {"192.0.2.1", NULL}};
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        const Visit visit = arrive_from(NULL, tries[i].address);
        referee_reseat(arcade_db(), visit.id, tries[i].word);
        assert_int_equal(visits_get(arcade_db(), visit.id).duel, i == COUNT_OF(tries) - 1 ? id : 0);
        if (i == 0)
            close(guest.wakeup);
    }
}

static void a_duel_that_the_host_cut_short_does_not_count(void **state)
{
    (void)state;
    const Pair duel = pair(arrive("ann"), arrive("bob"));
    close(duel.sides[0].wakeup);
    close(duel.sides[1].wakeup);
    db_run(arcade_db(), "UPDATE duels SET turn_ends = turn_ends - 3600000");
    arrive("cy");
    referee_settle_all(arcade_db());
    assert_int_equal(arcade_last_duel()->ending, DUEL_ABANDONED);
    assert_false(db_find_int(arcade_db(), "SELECT sum(wins + losses + draws) FROM players"));
}

static void set_phrases_cannot_be_sent_in_a_flood(void **state)
{
    (void)state;
    const Pair duel = pair(arrive("ann"), arrive("bob"));
    assert_true(referee_say(arcade_db(), duel.id, duel.sides[0].id, 2));
    const int64_t said = arcade_last_duel()->sides[0].said;
    if (referee_say(arcade_db(), duel.id, duel.sides[0].id, 3))
        assert_true(db_now() - said >= SAYING_GAP_MILLISECONDS);
    pass_seconds(2);
    assert_true(referee_say(arcade_db(), duel.id, duel.sides[0].id, 4));
    assert_int_equal(arcade_last_duel()->sides[0].saying, 4);
}

static void old_duels_go_unless_a_rating_shows_them(void **state)
{
    (void)state;
    Database *db = arcade_db();
    const Visit ann = arrive("ann"), bob = arrive("bob"), guest = arrive(NULL),
                other = arrive(NULL);
    const DuelId rated = pair(ann, bob).id;
    referee_resign(db, rated, ann.id);
    for (int i = 0; i < 1005; i++)
        referee_resign(db, pair(guest, other).id, guest.id);
    assert_int_equal(db_find_int(db, "SELECT count(*) FROM duels"), 1001);
    assert_int_equal(db_find_int(db, "SELECT min(id) FROM duels"), rated);
    referee_resign(db, pair(ann, bob).id, ann.id);
    assert_int_equal(db_find_int(db, "SELECT count(*) FROM seats"), 2 * 1000);
}

/* A limit on the size of files fails a write as a full disk does. */
static void duels_go_on_when_the_files_cannot_grow(void **state)
{
    (void)state;
    const Visit ann = arrive("ann"), bob = arrive("bob");
    db_reserve_room(arcade_db());
    struct stat database, log;
    struct rlimit usual;
    assert_int_equal(stat(DATABASE_FILE, &database) | stat(DATABASE_FILE "-wal", &log), 0);
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE,
              &(struct rlimit){(rlim_t)MIN(database.st_size, log.st_size), usual.rlim_max});
    for (int duel = 0; duel < 30; duel++)
        for (pair(ann, bob); !arcade_last_duel()->ending;)
            play_turn();
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_int_equal(db_fault_count(arcade_db()), 0);
}

static void one_who_is_in_two_duels_comes_back_to_the_one_that_dropped(void **state)
{
    (void)state;
    for (int dropped = 0; dropped < 2; dropped++) {
        const char *name = dropped ? "ann" : "bob";
        const Visit windows[] = {arrive(name), arrive(name)};
        DuelId duels[2];
        for (int i = 0; i < 2; i++)
            duels[i] = pair(windows[i], arrive(NULL)).id;
        close(windows[dropped].wakeup);
        const Visit again = arrive(name);
        referee_reseat(arcade_db(), again.id, NULL);
        assert_int_equal(visits_get(arcade_db(), again.id).duel, duels[dropped]);
        assert_int_equal(visits_get(arcade_db(), windows[!dropped].id).duel, duels[!dropped]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        arcade_test(a_wish_meets_only_one_that_fits_it),
        arcade_test(an_invitation_can_be_declined_refused_or_overtaken),
        arcade_test(a_duel_is_played_out_rated_and_opened_by_the_other_next_time),
        arcade_test(a_duel_with_a_guest_is_not_rated),
        arcade_test(a_turn_that_runs_out_is_played_and_three_in_a_row_lose),
        arcade_test(a_killed_player_has_a_minute_while_the_clock_waits),
        arcade_test(dropping_again_and_again_cannot_hold_a_rival),
        arcade_test(a_new_window_takes_the_seat_from_a_frozen_one),
        arcade_test(a_guest_comes_back_from_the_same_address),
        arcade_test(a_duel_that_the_host_cut_short_does_not_count),
        arcade_test(set_phrases_cannot_be_sent_in_a_flood),
        arcade_test(old_duels_go_unless_a_rating_shows_them),
        arcade_test(duels_go_on_when_the_files_cannot_grow),
        arcade_test(one_who_is_in_two_duels_comes_back_to_the_one_that_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
