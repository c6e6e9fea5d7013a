#include "base/text.h"
#include "game/rank.h"
#include "play/game_stats.h"
#include "saved/progress.h"
#include "support/packs.h"

/* Plays moves that are written with spaces between them, to the end of the game. */
static Stats stats_of(Record *record, const char *moves)
{
    Stats stats = {0};
    char *rest = scratch_keep(text_copy(moves));
    for (const char *text; (text = strsep(&rest, " "));) {
        const Game before = record->attempt.game;
        Move move;
        Trace trace = {0};
        assert_null(game_read_move(&before, text, &move));
        attempt_play(&record->attempt, move, &trace);
        const Stats more = game_stats_of_move(record, &before, move, &trace);
        stats_add(&stats, &more);
        trace_free(&trace);
    }
    const Stats end = game_stats_of_end(record);
    stats_add(&stats, &end);
    record_free(record);
    return stats;
}

static Record *game_of(const char *level)
{
    return record_new("test", level_written(level), 1, (Boosters){0});
}

static void a_move_counts_its_pieces_and_specials(void **state)
{
    (void)state;
    const Stats stats = stats_of(
        game_of("{'refill': false, 'targetScore': 1, 'startingPattern': ['gbry', 'rrgr', 'bybg']}"),
        "c1-c2");
    const Stats meant = {{[STAT_GAMES] = 1,
                          [STAT_WINS] = 1,
                          [STAT_MOVES] = 1,
                          [STAT_PIECES] = 4,
                          [STAT_SPECIALS] = 1,
                          [STAT_CASCADE] = 1,
                          [STAT_BIGGEST_MOVE] = 4,
                          [STAT_UNAIDED] = 1}};
    for (int stat = 0; stat < STAT_COUNT; stat++)
        assert_int_equal(stats.of[stat], meant.of[stat]);
}

static void undo_cannot_farm_a_feat(void **state)
{
    (void)state;
    for (int used_undo = 0; used_undo <= 1; used_undo++) {
        Record *record =
            game_of("{'moveLimit': 1, 'targetScore': 1, 'startingPattern': ['**.', '...', '...']}");
        record->attempt.used_undo = used_undo;
        const Stats stats = stats_of(record, "a1-b1");
        assert_int_equal(stats.of[STAT_PAIRS], 1);
        assert_int_equal(stats.of[STAT_RAINBOW_PAIRS], !used_undo);
        assert_int_equal(stats.of[STAT_LAST_MOVE_WINS], !used_undo);
    }
}

static void a_friend_is_beaten_only_by_a_higher_score(void **state)
{
    (void)state;
    Record *record = game_of("{'moveLimit': 1}");
    record->attempt.game.score = record->score_to_beat = 500;
    assert_int_equal(game_stats_of_end(record).of[STAT_FRIENDS_BEATEN], 0);
    record->attempt.game.score++;
    assert_int_equal(game_stats_of_end(record).of[STAT_FRIENDS_BEATEN], 1);
    record->score_to_beat = 0;
    assert_int_equal(game_stats_of_end(record).of[STAT_FRIENDS_BEATEN], 0);
    record_free(record);
}

static void two_windows_add_up_their_figures_and_give_a_badge_once(void **state)
{
    (void)state;
    Progress *one = progress_load(NULL), *other = progress_load(NULL);
    progress_add_stats(one, &(Stats){{[STAT_PAIRS] = 60, [STAT_CASCADE] = 9}});
    assert_int_equal(progress_award_badges(one), 0);
    progress_add_stats(other, &(Stats){{[STAT_PAIRS] = 40, [STAT_CASCADE] = 7}});
    progress_refresh(one);
    assert_int_equal(progress_stats(one).of[STAT_PAIRS], 100);
    assert_int_equal(progress_stats(one).of[STAT_CASCADE], 9);

    const BadgeSet earned = progress_award_badges(one);
    assert_int_equal(__builtin_popcount(earned), 1);
    assert_string_equal(badges[__builtin_ctz(earned)].name, "Matchmaker");
    assert_int_equal(progress_award_badges(other), 0);
    assert_int_equal(progress_badges(other), earned);
    progress_free(one);
    progress_free(other);
}

static void the_dailies_figures_follow_from_the_days(void **state)
{
    (void)state;
    scratch_write("state/sweetfall/progress.json",
                  quoted("{'format': 2, 'dailies': ["
                         "{'day': '2024-03-01', 'ended': true},"
                         "{'day': '2024-02-28', 'ended': true, 'stars': 1, 'moves': 9, 'par': 9},"
                         "{'day': '2024-02-29', 'ended': true, 'stars': 2, 'moves': 8, 'par': 9},"
                         "{'day': '2024-03-02'}, {'day': '2024-03-03', 'ended': true}]}"));
    Progress *progress = progress_load(NULL);
    const Stats stats = progress_stats(progress);
    assert_int_equal(stats.of[STAT_DAILIES], 4);
    assert_int_equal(stats.of[STAT_DAILIES_WON], 2);
    assert_int_equal(stats.of[STAT_UNDER_PAR], 1);
    assert_int_equal(stats.of[STAT_STREAK], 3);
    progress_free(progress);
}

static void each_rank_begins_where_the_last_ends(void **state)
{
    (void)state;
    Rank rank = rank_of(0);
    for (int number = 1; number < RANK_COUNT; number++, rank = rank_of(rank.until)) {
        assert_int_equal(rank.number, number);
        assert_int_equal(rank_of(rank.until - 1).number, number);
    }
    assert_int_equal(rank_of(SCORE_MAX).number, RANK_COUNT);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(a_move_counts_its_pieces_and_specials),
        scratch_test(undo_cannot_farm_a_feat),
        scratch_test(a_friend_is_beaten_only_by_a_higher_score),
        scratch_test(two_windows_add_up_their_figures_and_give_a_badge_once),
        scratch_test(the_dailies_figures_follow_from_the_days),
        cmocka_unit_test(each_rank_begins_where_the_last_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
