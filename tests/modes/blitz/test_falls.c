#include "modes/blitz/falls.h"
#include "modes/modes.h"
#include "support/sketch.h"
#include "support/test.h"

static const char shelf[] = "b b b\n"
                            "r r r\n"
                            "g g g\n";

static void wait_until(Game *game, uint32_t clock)
{
    game_play(game, (Move){.kind = MOVE_WAIT, .clock = clock}, NULL);
}

static uint32_t landing_time(Game game, const char *cell)
{
    while (cells_any(game.blitz.falling & sketch_cells(cell)))
        wait_until(&game, game.clock + 1);
    return game.clock;
}

static void the_time_of_a_fall_depends_on_its_distance(void **state)
{
    (void)state;
    Level level = sketch_level(MODE_BLITZ, "r g b\nr b g\nr g b\nr b g\nr g b\n"
                                           "r b g\nr g b\nr b g\nr g b\nB r g\n");
    Game game = sketch_start(&level, 1);
    sketch_play(&game, "a10@1000", NULL);
    assert_int_equal(landing_time(game, "b10"), 1110);
    assert_int_equal(landing_time(game, "b1"), 1110);
    assert_int_equal(landing_time(game, "a10"), 1348);
}

static void a_falling_gem_cannot_be_tapped_and_the_rest_is_live(void **state)
{
    (void)state;
    Level level = sketch_level(MODE_BLITZ, shelf);
    Game game = sketch_start(&level, 1);
    sketch_play(&game, "a2@0", NULL);
    assert_cells(game.blitz.falling, "a1 b1 c1 a2 b2 c2");
    assert_int_equal(game.move_count, 1);

    Game early = game, in_time = game;
    sketch_play(&early, "a2@109", NULL);
    assert_int_equal(early.score, 300);
    sketch_play(&in_time, "a2@110", NULL);
    assert_true(in_time.score >= 600);
    sketch_play(&game, "a3@50", NULL);
    assert_int_equal(game.score, 600);
}

static void a_falling_gem_joins_no_group_and_escapes_a_bomb(void **state)
{
    (void)state;
    Level level = sketch_level(MODE_BLITZ, "g y b y\n"
                                           "r b y b\n"
                                           "r y b y\n"
                                           "r g g B\n");
    Game game = sketch_start(&level, 1);
    sketch_play(&game, "a2@0 b4@10", NULL);
    assert_int_equal(game.score, 300);
    sketch_play(&game, "d4@20", NULL);
    assert_int_equal(board_hue_at(&game.board, spot_at(3, 0)), HUE_GREEN);
    assert_int_equal(game.counts.cleared, 3 + 5);
}

static void a_gem_that_loses_its_footing_in_the_air_goes_on_from_where_it_is(void **state)
{
    (void)state;
    Level level = sketch_level(MODE_BLITZ, shelf);
    Game game = sketch_start(&level, 1);
    sketch_play(&game, "a2@0 wait@78", NULL);
    assert_int_equal(blitz_height(&game, spot_at(1, 0)), HEIGHT_STEPS / 2);
    sketch_play(&game, "a3@78", NULL);
    assert_int_equal(board_hue_at(&game.board, spot_at(2, 0)), HUE_BLUE);
    assert_int_equal(blitz_height(&game, spot_at(2, 0)), HEIGHT_STEPS * 3 / 2);
}

static void gems_never_overlap_however_fast_the_taps_come(void **state)
{
    (void)state;
    Level level = mode_default_level(MODE_BLITZ);
    level.hue_count = 3;
    for (uint64_t seed = 0; seed < 10; seed++) {
        Rng rng = rng_seeded(seed);
        level.pattern = board_undealt(SIDE_MAX, 6);
        for (int holes = 0; holes < 12; holes++)
            board_set(&level.pattern, cells_random(level.pattern.open, &rng),
                      (Cell){.piece = PIECE_HOLE});
        Game game = sketch_start(&level, seed);
        while (game.clock < 8000) {
            if (game.move_count)
                game_play(&game, game_move(&game, rng_below(&rng, game.move_count)), NULL);
            wait_until(&game, game.clock + rng_below(&rng, 60));
            int above[SIDE_MAX] = {0};
            FOR_EACH_SPOT (spot, game.board.open) {
                const int height = blitz_height(&game, spot);
                const int place = 1000 + spot_row(spot) * HEIGHT_STEPS - height;
                assert_int_equal(height > 0, cells_has(game.blitz.falling, spot));
                assert_true(place >= above[spot_col(spot)] + HEIGHT_STEPS);
                above[spot_col(spot)] = place;
            }
        }
    }
}

static void only_gems_above_the_board_are_unseen(void **state)
{
    (void)state;
    Level level = sketch_level(MODE_BLITZ, shelf);
    Game game = sketch_start(&level, 1);
    sketch_play(&game, "a2@0", NULL);
    assert_cells(blitz_unseen(&game), "a1 b1 c1");
    wait_until(&game, 60);
    assert_false(cells_any(blitz_unseen(&game)));
}

static void a_position_that_no_game_reaches_is_refused(void **state)
{
    (void)state;
    Level level = sketch_level(MODE_BLITZ, shelf);
    Game sound = sketch_start(&level, 1);
    sketch_play(&sound, "a2@100", NULL);
    Game games[] = {sound, sound, sound, sound, sound, sound, sound};
    games[0].board = sketch_board("b b b\nr - r\ng g g\n");
    games[1].board = sketch_board("b b b\nr _ r\ng g g\n");
    games[2].board = sketch_board("b b b\nr rj r\ng g g\n");
    games[3].blitz.falling = CELLS_ALL;
    games[4].blitz.last_tap = 101;
    games[5].blitz.fall_start[0] = 101;
    games[6].clock = level_milliseconds(&level);
    assert_null(game_resume(&sound));
    for (size_t i = 0; i < COUNT_OF(games); i++)
        assert_non_null(game_resume(&games[i]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_time_of_a_fall_depends_on_its_distance),
        cmocka_unit_test(a_falling_gem_cannot_be_tapped_and_the_rest_is_live),
        cmocka_unit_test(a_falling_gem_joins_no_group_and_escapes_a_bomb),
        cmocka_unit_test(a_gem_that_loses_its_footing_in_the_air_goes_on_from_where_it_is),
        cmocka_unit_test(gems_never_overlap_however_fast_the_taps_come),
        cmocka_unit_test(only_gems_above_the_board_are_unseen),
        cmocka_unit_test(a_position_that_no_game_reaches_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
