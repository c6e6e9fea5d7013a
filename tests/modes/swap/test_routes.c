/* Portals that lead back up the board, and pits. */
#include "support/model/model.h"
#include "support/sketch.h"
#include "support/test.h"

/* The game after one blow of the hammer, with which the slow model has agreed. */
static Game hammered(Level *level, Spot spot)
{
    level->boosters.count[BOOSTER_HAMMER] = 1;
    Game game = sketch_start(level, 1);
    Model model;
    Trace trace = {0};
    model_start(&model, &game, 1, NULL);
    model_play(&model, &game, (Move){MOVE_BOOSTER, BOOSTER_HAMMER, .from = spot}, &trace);
    trace_free(&trace);
    return game;
}

/* Were every slide allowed, a gap here would go round a3, b2 and c1 for ever. */
static void pieces_that_could_go_round_through_a_portal_come_to_rest(void **state)
{
    (void)state;
    Level level = sketch_level(MODE_SWAP, "5     5 . 5 . . .\n"
                                          "5     . 5 5 . . .\n"
                                          ".(c1) 5 5 5 . . .\n");
    const Game game = hammered(&level, spot_at(0, 2));
    assert_cells(board_empty(&game.board), "b2");
}

static void a_portal_to_the_top_of_another_column_keeps_it_full(void **state)
{
    (void)state;
    Level level = sketch_level(MODE_SWAP, ".     . . .\n.     . . .\n.     . . .\n.(c1) . . .\n");
    level.move_limit = 50;
    for (Game game = sketch_start(&level, 1); game.status == STATUS_PLAYING;) {
        game_play(&game, game_move(&game, 0), NULL);
        assert_false(cells_any(board_empty(&game.board)));
    }
}

static Level cake_level(const char *sketch)
{
    Level level = sketch_level(MODE_SWAP, sketch);
    level.goals[level.goal_count++] = (Goal){"cake", 1};
    return level;
}

static void a_cake_in_a_pit_makes_the_game_hopeless(void **state)
{
    (void)state;
    Level level = cake_level(".  .  .  @  .\n"
                             ".  .  .  .  .\n"
                             ".x .x .x .x .\n"
                             "_  _  _  _  .\n");
    Game game = sketch_start(&level, 1);
    assert_cells(level.plan.pits, "e4");
    board_exchange(&game.board, spot_at(0, 3), spot_at(2, 4));
    assert_false(game_is_hopeless(&game));
    board_exchange(&game.board, spot_at(2, 4), spot_at(3, 4));
    assert_true(game_is_hopeless(&game));
    game.boosters.count[BOOSTER_SWITCH] = 1;
    assert_false(game_is_hopeless(&game));
}

static void a_cell_that_no_cake_can_get_to_is_no_pit(void **state)
{
    (void)state;
    Level level = cake_level(".  .  .  _ .\n"
                             ".  .  .  _ .\n"
                             ".x .x .x _ .\n");
    sketch_start(&level, 1);
    assert_cells(level.plan.pits, "");
}

static void a_source_that_is_an_exit_delivers_only_a_boardful_in_a_move(void **state)
{
    (void)state;
    Level level = cake_level(".x _ . . .\n"
                             "_  _ . . .\n"
                             "_  _ . . .\n");
    level.goals[0].count = GOAL_COUNT_MAX;
    const Game game = hammered(&level, spot_at(0, 0));
    assert_int_equal(game.tally[0], SPOT_COUNT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_that_could_go_round_through_a_portal_come_to_rest),
        cmocka_unit_test(a_portal_to_the_top_of_another_column_keeps_it_full),
        cmocka_unit_test(a_cake_in_a_pit_makes_the_game_hopeless),
        cmocka_unit_test(a_cell_that_no_cake_can_get_to_is_no_pit),
        cmocka_unit_test(a_source_that_is_an_exit_delivers_only_a_boardful_in_a_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
