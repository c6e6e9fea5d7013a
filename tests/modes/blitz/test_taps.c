#include "game/goals.h"
#include "game/trace.h"
#include "modes/blitz/blitz.h"
#include "modes/blitz/groups.h"
#include "modes/modes.h"
#include "support/faults.h"
#include "support/sketch.h"
#include "support/test.h"

/* Eight groups of three that never disturb each other. */
static const char columns[] = "r g r g r g r g\n"
                              "r g r g r g r g\n"
                              "r g r g r g r g\n";

static void assert_tap(const char *sketch, const char *moves, int64_t score)
{
    Level level = sketch_level(MODE_BLITZ, sketch);
    Game game = sketch_start(&level, 1);
    sketch_play(&game, moves, NULL);
    assert_board(&game.board, sketch);
    assert_int_equal(game.score, score);
}

static void a_group_clears_for_100_a_gem_and_the_rest_fall(void **state)
{
    (void)state;
    assert_tap("b y r : . . r\n"
               "r r g : . y g\n"
               "r g r : b g r\n",
               "a2@0", 300);
}

static void a_pair_or_a_diagonal_is_a_miss(void **state)
{
    (void)state;
    assert_tap("r r g\n"
               "g y r\n"
               "b b b\n",
               "a1@0 c2@0", 0);
}

static void nothing_clears_by_itself(void **state)
{
    (void)state;
    assert_tap("g y b : g y b\n"
               "r r r : r r r\n"
               "b y g : b y g\n",
               "wait@5000", 0);
}

static void a_group_of_six_leaves_a_bomb_that_falls(void **state)
{
    (void)state;
    assert_tap("r r r : . . .\n"
               "r r r : . B .\n"
               "g b y : g b y\n",
               "b1@0", 600);
    assert_tap("r r r : . . .\n"
               "r r b : . . b\n"
               "g b y : g b y\n",
               "b1@0", 500);
}

static void a_bomb_clears_its_row_and_column_and_spares_other_bombs(void **state)
{
    (void)state;
    assert_tap("g y b o r : . . b o .\n"
               "r B B _ g : g . B _ r\n"
               "b g y p p : b . y p p\n"
               "y B r g b : y . r g b\n"
               "y r g r b : y B g r b\n",
               "b2@0", 2000);
}

static void gems_fall_across_holes_which_part_groups(void **state)
{
    (void)state;
    assert_tap("r y b : . . .\n"
               "_ g _ : _ y _\n"
               "r r r : r g b\n",
               "a3@0", 300);
}

static void power_play_triples_from_the_sixth_tap(void **state)
{
    (void)state;
    Level level = sketch_level(MODE_BLITZ, columns);
    Game game = sketch_start(&level, 1);
    sketch_play(&game, "a1@0 b1@1 c1@2 d1@3 e1@4", NULL);
    assert_false(blitz_has_power(&game));
    assert_int_equal(game.score, 1500);
    sketch_play(&game, "f1@5 g1@6", NULL);
    assert_true(blitz_has_power(&game));
    assert_int_equal(game.score, 1500 + 2 * 900);
}

static void a_miss_ends_the_streak_and_costs_nothing_else(void **state)
{
    (void)state;
    Level level = sketch_level(MODE_BLITZ, columns);
    level.move_limit = 9;
    Game game = sketch_start(&level, 1);
    sketch_play(&game, "a1@0 b1@1 c1@2 d1@3 e1@4 f1@5 a1@6", NULL);
    assert_int_equal(game.blitz.streak, 0);
    assert_int_equal(game_moves_left(&game), 3);
    sketch_play(&game, "g1@7", NULL);
    assert_int_equal(game.score, 1500 + 900 + 300);
}

static void the_streak_lasts_exactly_its_window(void **state)
{
    (void)state;
    Level level = sketch_level(MODE_BLITZ, columns);
    level.streak_window = 1000;
    Game game = sketch_start(&level, 1);
    sketch_play(&game, "a1@500 wait@1500", NULL);
    assert_int_equal(game.blitz.streak, 1);
    sketch_play(&game, "wait@1501", NULL);
    assert_int_equal(game.blitz.streak, 0);
}

static void each_group_and_bomb_is_listed_once(void **state)
{
    (void)state;
    Level level = sketch_level(MODE_BLITZ, "r r r B\n"
                                           "r g g y\n"
                                           "b b g y\n");
    const Game game = sketch_start(&level, 1);
    Cells reached = CELLS_NONE;
    assert_int_equal(game.move_count, 3);
    for (unsigned i = 0; i < game.move_count; i++)
        reached |= blitz_target(&game, game_move(&game, i).from);
    assert_cells(reached, "a1 b1 c1 d1 a2 b2 c2 d2 c3 d3");
}

static void the_listed_moves_part_random_boards_into_their_groups(void **state)
{
    (void)state;
    Level level = mode_default_level(MODE_BLITZ);
    level.pattern = board_undealt(SIDE_MAX, SIDE_MAX);
    for (uint64_t seed = 0; seed < 200; seed++) {
        level.hue_count = 3 + (int)(seed % 3);
        const Game game = sketch_start(&level, seed);
        FOR_EACH_SPOT (spot, game.board.open) {
            const Cells group = blitz_target(&game, spot);
            assert_int_equal(cells_count((group | cells_of(spot)) & game.blitz.heads),
                             cells_any(group));
        }
    }
}

static void a_board_with_no_move_is_given_an_l(void **state)
{
    (void)state;
    Level level = sketch_level(MODE_BLITZ, "r g _\n"
                                           "b _ y\n"
                                           "_ _ g\n");
    Game game = sketch_start(&level, 1);
    assert_board(&game.board, "r r _\n"
                              "r _ y\n"
                              "_ _ g\n");
    Trace trace = {0};
    do {
        trace_reset(&trace);
        sketch_play(&game, "a1 wait", &trace);
    } while (!game.counts.shuffles);
    assert_int_equal(trace.items[trace.count - 1].kind, BEAT_FORCE);
    assert_cells(trace.items[trace.count - 1].cells, "a1 b1 a2");
    trace_free(&trace);
}

static void a_round_runs_its_full_time_and_is_judged_then(void **state)
{
    (void)state;
    static const struct {
        int64_t target;
        Status status;
        int stars;
    } rounds[] = {{0, STATUS_OVER, 0},  {601, STATUS_LOST, 0}, {401, STATUS_WON, 1},
                  {400, STATUS_WON, 2}, {301, STATUS_WON, 2},  {300, STATUS_WON, 3}};
    for (size_t i = 0; i < COUNT_OF(rounds); i++) {
        Level level = sketch_level(MODE_BLITZ, columns);
        level.target_score = rounds[i].target;
        Game game = sketch_start(&level, 1);
        sketch_play(&game, "a1@0 b1@1 wait@59999", NULL);
        assert_int_equal(game.status, STATUS_PLAYING);
        sketch_play(&game, "h1@60000", NULL);
        assert_int_equal(game.score, 600);
        assert_int_equal(game.status, rounds[i].status);
        assert_int_equal(game_stars(&game, false), rounds[i].stars);
    }
}

static void colour_goals_count_groups_and_bombs_until_the_moves_run_out(void **state)
{
    (void)state;
    Level level = sketch_level(MODE_BLITZ, "r g r y\n"
                                           "r b B r\n"
                                           "r g y b\n");
    level.goals[level.goal_count++] = (Goal){"red", 3};
    level.move_limit = 2;
    Game game = sketch_start(&level, 1);
    sketch_play(&game, "a1@0 c2@1", NULL);
    assert_int_equal(game.tally[0], 5);
    assert_int_equal(game_stars(&game, false), 2);
}

static void a_tap_off_the_board_is_refused(void **state)
{
    (void)state;
    Level level = sketch_level(MODE_BLITZ, "_ . .\n. . .\n. . .\n");
    const Game game = sketch_start(&level, 1);
    Move move;
    assert_string_equal(game_read_move(&game, "a1", &move), "that cell is not on the board");
    assert_string_equal(game_read_move(&game, "d1", &move), "that cell is not on the board");
}

static void levels_that_cannot_work_are_refused_with_the_cause(void **state)
{
    (void)state;
    assert_level_refused(sketch_level(MODE_BLITZ, ". . .\n. .j .\n. . .\n"), "cell b2 holds");
    assert_level_refused(sketch_level(MODE_BLITZ, ". _ .\n. _ .\n. _ .\n"), "form an L");
    Level level = mode_default_level(MODE_BLITZ);
    level.goals[level.goal_count++] = (Goal){"jelly", 0};
    level.goals[level.goal_count++] = (Goal){"white", 5};
    level.time_limit = 0;
    assert_level_refused(level, "a colour, not \"jelly\"");
    assert_level_refused(level, "does not deal white");
    assert_level_refused(level, "needs a timeLimit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_group_clears_for_100_a_gem_and_the_rest_fall),
        cmocka_unit_test(a_pair_or_a_diagonal_is_a_miss),
        cmocka_unit_test(nothing_clears_by_itself),
        cmocka_unit_test(a_group_of_six_leaves_a_bomb_that_falls),
        cmocka_unit_test(a_bomb_clears_its_row_and_column_and_spares_other_bombs),
        cmocka_unit_test(gems_fall_across_holes_which_part_groups),
        cmocka_unit_test(power_play_triples_from_the_sixth_tap),
        cmocka_unit_test(a_miss_ends_the_streak_and_costs_nothing_else),
        cmocka_unit_test(the_streak_lasts_exactly_its_window),
        cmocka_unit_test(each_group_and_bomb_is_listed_once),
        cmocka_unit_test(the_listed_moves_part_random_boards_into_their_groups),
        cmocka_unit_test(a_board_with_no_move_is_given_an_l),
        cmocka_unit_test(a_round_runs_its_full_time_and_is_judged_then),
        cmocka_unit_test(colour_goals_count_groups_and_bombs_until_the_moves_run_out),
        cmocka_unit_test(a_tap_off_the_board_is_refused),
        cmocka_unit_test(levels_that_cannot_work_are_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
