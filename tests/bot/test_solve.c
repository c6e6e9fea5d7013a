#include <stdlib.h>

#include "base/text.h"
#include "bot/fair.h"
#include "bot/solve.h"
#include "modes/modes.h"
#include "support/games.h"
#include "support/sketch.h"

#define AMPLE_WORK (1000 * WORK_PER_MILLISECOND)

static void expect_win(const Level *level, uint64_t seed, const MoveList *line)
{
    Game game;
    game_start(&game, level, seed, (Boosters){0});
    for (size_t i = 0; i < line->count; i++) {
        assert_null(game_refusal(&game, line->items[i]));
        game_play(&game, line->items[i], NULL);
    }
    assert_int_equal(game.status, STATUS_WON);
}

/* By trying every swap in both directions; 0 if none of at most `depth` moves wins. */
static int shortest_win(const Game *game, int depth)
{
    int best = 0;
    for (unsigned i = 0; depth > 0 && i < 2 * game->move_count; i++) {
        Move move = game_move(game, i / 2);
        if (i % 2)
            move = (Move){.kind = MOVE_SWAP, .from = move.to, .to = move.from};
        Game after = *game;
        game_play(&after, move, NULL);
        if (after.status == STATUS_WON)
            return 1;
        const int rest = shortest_win(&after, (best ? best - 1 : depth) - 1);
        best = rest ? rest + 1 : best;
    }
    return best;
}

static bool make_puzzle(Level *level, Rng *rng)
{
    *level = mode_default_level(MODE_SWAP);
    level->refill = false;
    level->move_limit = 4;
    level->goals[level->goal_count++] = (Goal){"empty", 0};
    level->pattern = board_undealt(4, 4);
    FOR_EACH_SPOT (spot, level->pattern.open) {
        const unsigned special = rng_below(rng, 16);
        const Cell cell = {PIECE_CANDY, HUE_RED + rng_below(rng, 3),
                           special < SPECIAL_FISH ? special : SPECIAL_NONE, .fuse = 0};
        board_set(&level->pattern, spot, cell);
    }
    Errors errors = {0};
    const bool works = level_prepare(level, &errors);
    errors_free(&errors);
    return works;
}

static void puzzles_are_judged_as_brute_force_judges_them(void **state)
{
    (void)state;
    Rng rng = rng_seeded(1);
    int by_length[5] = {0};
    MoveList line = {0};
    for (int round = 0; round < 400; round++) {
        Level level;
        if (!make_puzzle(&level, &rng))
            continue;
        const Game game = sketch_start(&level, 1);
        const int length = shortest_win(&game, level.move_limit);
        by_length[length]++;
        assert_int_equal(solve_position(&game, AMPLE_WORK, &line),
                         length ? SOLVE_SHORTEST : SOLVE_IMPOSSIBLE);
        if (length) {
            assert_int_equal(line.count, length);
            expect_win(&level, 1, &line);
        }
    }
    free(line.items);
    for (int length = 0; length <= 3; length++)
        assert_true(by_length[length] > 0);
}

static void a_search_that_runs_out_claims_nothing(void **state)
{
    (void)state;
    MoveList line = {0};
    const Level *level = level_written("{'moveLimit': 9, 'targetScore': 900000000}");
    assert_int_equal(solve_deal(level, 1, 10000, &line), SOLVE_UNKNOWN);
    assert_null(line.items);
}

static const char *const hard_levels[] = {
    "{'moveLimit': 5, 'targetScore': 12000}",
    "{'timeLimit': 5, 'goals': [{'type': 'red', 'count': 20}]}",
    "{'mode': 'blitz', 'timeLimit': 10, 'targetScore': 22000}",
    "{'mode': 'bloom', 'tightness': 1, 'layers': [{'rows': ['......', '......']}, "
    "{'offset': [0.5, 0.5], 'rows': ['......']}]}",
};

static void fair_deals_are_won_by_their_lines(void **state)
{
    (void)state;
    int redealt = 0;
    for (size_t i = 0; i < COUNT_OF(hard_levels); i++)
        for (uint64_t first = 0; first < 5000; first += 1000) {
            const Level *level = level_written(hard_levels[i]);
            MoveList line = {0}, again = {0};
            uint64_t seed = first;
            assert_true(fair_deal(level, &seed, &line));
            expect_win(level, seed, &line);
            redealt += seed != first;
            assert_true(fair_line(level, seed, &again));
            assert_int_equal(again.count, line.count);
            assert_memory_equal(again.items, line.items, line.count * sizeof(Move));
            free(line.items);
            free(again.items);
        }
    assert_true(redealt > 3);
}

static void a_hopeless_or_endless_level_has_no_fair_deal(void **state)
{
    (void)state;
    MoveList line = {0};
    uint64_t seed = 4;
    assert_false(
        fair_deal(level_written("{'moveLimit': 1, 'targetScore': 9000000}"), &seed, &line));
    assert_false(fair_deal(level_written("{}"), &seed, &line));
    assert_int_equal(seed, 4);
    free(line.items);
}

static void every_mode_is_solved(void **state)
{
    (void)state;
    MoveList line = {0};
    for (size_t i = 0; i < COUNT_OF(hard_levels); i++) {
        const Level *level = level_written(hard_levels[i]);
        assert_true(solve_deal(level, 2, AMPLE_WORK, &line) >= SOLVE_FOUND);
        expect_win(level, 2, &line);
    }
    free(line.items);
}

static void what_the_bot_wins_is_solved_though_the_search_runs_out(void **state)
{
    (void)state;
    MoveList line = {0};
    const Level *level = level_written("{'goals': [{'type': 'red', 'count': 900}]}");
    assert_int_equal(solve_deal(level, 1, 1000, &line), SOLVE_UNKNOWN);
    assert_int_equal(solve_by_all_means(level, 1, 1000, &line), SOLVE_FOUND);
    expect_win(level, 1, &line);
    free(line.items);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(puzzles_are_judged_as_brute_force_judges_them),
        scratch_test(a_search_that_runs_out_claims_nothing),
        scratch_test(fair_deals_are_won_by_their_lines),
        scratch_test(a_hopeless_or_endless_level_has_no_fair_deal),
        scratch_test(every_mode_is_solved),
        scratch_test(what_the_bot_wins_is_solved_though_the_search_runs_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
