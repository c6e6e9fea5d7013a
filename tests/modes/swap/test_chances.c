/* What the model cannot tell from one game: that chance is fair. Each bound is four standard
 * errors or more, and the seeds are fixed. */
#include <math.h>

#include "game/trace.h"
#include "modes/modes.h"
#include "support/sketch.h"
#include "support/test.h"

static Level plain_level(int side, int hue_count)
{
    Level level = mode_default_level(MODE_SWAP);
    level.pattern = board_undealt(side, side);
    level.hue_count = hue_count;
    level.specials = false;
    return level;
}

static void play_any(Game *game, Rng *rng, Trace *trace)
{
    assert_true(game->move_count > 0);
    game_play(game, game_move(game, rng_below(rng, game->move_count)), trace);
}

static void assert_near(double found, double expected, double tolerance)
{
    if (fabs(found - expected) > tolerance)
        fail_msg("%g is not within %g of %g", found, tolerance, expected);
}

static void assert_share(unsigned hits, unsigned tries, double chance)
{
    assert_true(tries >= 1000);
    assert_near((double)hits / tries, chance, 4 * sqrt(chance * (1 - chance) / tries));
}

/* Means for each move, over a long game of random moves on six colours with specials off. */
static void assert_figures(int side, double legal, double waves, double cleared, double shuffles)
{
    enum { MOVES = 1000000 };
    Level level = plain_level(side, 6);
    Game game = sketch_start(&level, 1);
    Rng rng = rng_seeded(2);
    double offered = 0;
    for (int i = 0; i < MOVES; i++) {
        offered += game.move_count;
        play_any(&game, &rng, NULL);
    }
    assert_near(offered / MOVES, legal, 0.06);
    assert_near((double)game.counts.waves / MOVES, waves, 0.004);
    assert_near((double)game.counts.cleared / MOVES, cleared, 0.016);
    assert_share(game.counts.shuffles, MOVES, shuffles);
}

static void plain_rules_give_the_known_figures(void **state)
{
    (void)state;
    assert_figures(8, 8.819, 1.4356, 4.744, 0.00147);
    assert_figures(9, 11.663, 1.4801, 4.950, 0.00029);
}

/* What has entered the board. */
typedef struct {
    unsigned count, of_hue[HUE_COUNT], fuses, dynamite, landed;
    unsigned like_last_in_column, side_by_side, like_neighbour, cakes, cakes_in[SIDE_MAX];
    Hue last[SIDE_MAX];
} Arrivals;

static void note_arrivals(Arrivals *arrivals, const Beat *beat)
{
    const Board board = beat_board(beat);
    FOR_EACH_SPOT (spot, beat->made) {
        const Cell cell = board_get(&board, spot);
        const int col = spot_col(spot);
        arrivals->count++;
        arrivals->of_hue[cell.hue]++;
        arrivals->fuses += cell.fuse > 0;
        arrivals->dynamite += cell.piece == PIECE_DYNAMITE;
        arrivals->cakes += layers_of(cell, "cake");
        arrivals->cakes_in[col] += layers_of(cell, "cake");
        arrivals->like_last_in_column += cell.hue == arrivals->last[col];
        arrivals->last[col] = cell.hue;
        if (col > 0 && cells_has(beat->made, (Spot)(spot - 1))) {
            arrivals->side_by_side++;
            arrivals->like_neighbour += cell.hue == arrivals->last[col - 1];
        }
    }
}

/* Over the first move of many deals, so that nothing that drops can pile up. */
static Arrivals watch_arrivals(Level *level, unsigned deals)
{
    Arrivals arrivals = {0};
    Trace trace = {0};
    Game game = sketch_start(level, 0);
    Rng rng = rng_seeded(0);
    for (unsigned seed = 1; seed <= deals; seed++) {
        game_start(&game, level, seed, level->boosters);
        trace_reset(&trace);
        play_any(&game, &rng, &trace);
        for (const Beat *beat = trace.items; beat < trace.items + trace.count; beat++) {
            if (beat->kind == BEAT_FALL)
                note_arrivals(&arrivals, beat);
            arrivals.landed += beat->kind == BEAT_LAND ? cells_count(beat->cells) : 0;
        }
    }
    trace_free(&trace);
    return arrivals;
}

static void new_colours_are_uniform_and_independent(void **state)
{
    (void)state;
    for (int hue_count = 3; hue_count <= HUE_WHITE; hue_count++) {
        Level level = plain_level(6, hue_count);
        const Arrivals arrivals = watch_arrivals(&level, 6000);
        for (int hue = HUE_RED; hue <= hue_count; hue++)
            assert_share(arrivals.of_hue[hue], arrivals.count, 1.0 / hue_count);
        assert_share(arrivals.like_last_in_column, arrivals.count, 1.0 / hue_count);
        assert_share(arrivals.like_neighbour, arrivals.side_by_side, 1.0 / hue_count);
    }
}

static void a_drop_weight_is_the_chance_for_each_new_candy(void **state)
{
    (void)state;
    const Obstacle types[] = {{.name = "jelly"},
                              {.name = "ice"},
                              {.name = "chain"},
                              {.name = "dynamite"},
                              {.name = "fuse"}};
    for (size_t i = 0; i < COUNT_OF(types); i++)
        for (Millionths weight = MILLION / 50; weight < MILLION / 2; weight *= 10) {
            Level level = plain_level(8, 6);
            Obstacle *dropped = &level.obstacles[level.obstacle_count++];
            *dropped = types[i];
            dropped->layers = 1;
            dropped->drop_weight = weight;
            level.obstacles[level.obstacle_count++] = (Obstacle){"frosting", 1, .layers = 1};
            const Arrivals arrivals = watch_arrivals(&level, 3000);
            assert_share(arrivals.fuses + arrivals.dynamite + arrivals.landed, arrivals.count,
                         (double)weight / MILLION);
        }
}

static void a_cake_comes_in_any_column_that_leads_to_an_exit(void **state)
{
    (void)state;
    Level level = sketch_level(MODE_SWAP, "r= g= r  g b\n"
                                          "5  5  5  5 5\n"
                                          "5x 5x 5x 5 5x\n");
    level.goals[level.goal_count++] = (Goal){"cake", 1};
    const Arrivals arrivals = watch_arrivals(&level, 2000);
    assert_int_equal(arrivals.cakes, 2000);
    for (int col = 0; col < level.pattern.cols; col++)
        assert_share(arrivals.cakes_in[col], arrivals.cakes, col == 3 ? 0 : 0.25);
}

static void obstacles_are_scattered_evenly(void **state)
{
    (void)state;
    enum { DEALS = 4000, SIDE = 6 };
    Level level = plain_level(SIDE, 5);
    level.obstacles[level.obstacle_count++] = (Obstacle){"jelly", 9, .layers = 1};
    Game game = sketch_start(&level, 0);
    unsigned jellied[SPOT_COUNT] = {0};
    for (unsigned seed = 0; seed < DEALS; seed++) {
        game_start(&game, &level, seed, level.boosters);
        FOR_EACH_SPOT (spot, game.board.plane[PLANE_OF("jelly")])
            jellied[spot]++;
    }
    FOR_EACH_SPOT (spot, game.board.open)
        assert_share(jellied[spot], DEALS, 9.0 / (SIDE * SIDE));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_rules_give_the_known_figures),
        cmocka_unit_test(new_colours_are_uniform_and_independent),
        cmocka_unit_test(a_drop_weight_is_the_chance_for_each_new_candy),
        cmocka_unit_test(a_cake_comes_in_any_column_that_leads_to_an_exit),
        cmocka_unit_test(obstacles_are_scattered_evenly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
