/* The score of a chain, stars, and what decides between won, lost and over. */
#include "support/sketch.h"
#include "support/test.h"

/* Each line thaws the next, so a1-b1 sets off six waves of three candies, and 15 layers go. */
static const char six_waves[] = "r g  r  r\n"
                                "_ bi bi bi\n"
                                "_ yi yi yi\n"
                                "_ pi pi pi\n"
                                "_ oi oi oi\n"
                                "_ wi wi wi\n";

static const char two_moves[] = "-  - - - - - - -\n"
                                "-  - - - - - - -\n"
                                "rj r g r b b y b\n";

static Level still_level(const char *sketch)
{
    Level level = sketch_level(MODE_SWAP, sketch);
    level.refill = false;
    return level;
}

static Game played(Level *level, const char *moves)
{
    Game game = sketch_start(level, 1);
    sketch_play(&game, moves, NULL);
    return game;
}

static void assert_chain_scores(Level *level, int64_t for_one_candy_a_wave)
{
    assert_int_equal(played(level, "a1-b1").score, 3 * for_one_candy_a_wave + 15 * 100);
}

static void the_multiplier_stops_at_the_fifth_wave(void **state)
{
    (void)state;
    Level level = still_level(six_waves);
    assert_chain_scores(&level, 50 + 100 + 200 + 400 + 800 + 800);
}

static void a_fraction_is_rounded_down_once(void **state)
{
    (void)state;
    Level level = still_level(six_waves);
    level.combo_base = 7;
    level.combo_multiplier = 1500000;
    assert_chain_scores(&level, 7 + 10 + 15 + 23 + 35 + 35);
    level.combo_base = 10000;
    level.combo_multiplier = 1100000;
    assert_chain_scores(&level, 10000 + 11000 + 12100 + 13310 + 14641 + 14641);
}

static void a_step_takes_the_place_of_the_multiplier(void **state)
{
    (void)state;
    Level level = still_level(six_waves);
    level.has_combo_step = true;
    assert_chain_scores(&level, 6 * 50);
    level.combo_step = 10;
    assert_chain_scores(&level, 50 + 60 + 70 + 80 + 90 + 100);
}

static void the_score_stops_at_its_limit(void **state)
{
    (void)state;
    Level level = still_level(six_waves);
    Game game = sketch_start(&level, 1);
    game.score = SCORE_MAX - 1;
    sketch_play(&game, "a1-b1", NULL);
    assert_int_equal(game.score, (int64_t)1 << 52);
}

static void a_win_needs_the_target_score_and_every_goal(void **state)
{
    (void)state;
    Level level = still_level(two_moves);
    level.move_limit = 1;
    assert_int_equal(played(&level, "c3-d3").status, STATUS_OVER);
    level.target_score = 250;
    assert_int_equal(played(&level, "c3-d3").status, STATUS_WON);
    assert_int_equal(played(&level, "g3-h3").status, STATUS_LOST);
    level.goals[level.goal_count++] = (Goal){"blue", 1};
    assert_int_equal(played(&level, "c3-d3").status, STATUS_LOST);
}

static void waiting_turns_down_the_booster_that_would_save_the_game(void **state)
{
    (void)state;
    Level level = still_level(two_moves);
    level.move_limit = 1;
    level.target_score = 400;
    level.boosters.count[BOOSTER_MOVES] = 1;
    assert_int_equal(played(&level, "c3-d3").status, STATUS_PLAYING);
    assert_int_equal(played(&level, "c3-d3 wait").status, STATUS_LOST);
    const Game saved = played(&level, "c3-d3 moves");
    assert_int_equal(game_moves_left(&saved), 5);
}

static void a_move_that_comes_too_late_only_ends_the_game(void **state)
{
    (void)state;
    Level level = still_level(two_moves);
    level.time_limit = 6;
    level.target_score = 1;
    assert_int_equal(played(&level, "c3-d3@5999").status, STATUS_WON);
    const Game late = played(&level, "c3-d3@6000");
    assert_int_equal(late.ending, ENDING_TIME);
    assert_int_equal(late.score, 0);
}

static int stars_after(Level *level, const char *moves)
{
    const Game game = played(level, moves);
    return game_stars(&game, false);
}

static void stars_go_by_the_share_of_the_limit_that_is_left(void **state)
{
    (void)state;
    Level level = sketch_level(MODE_SWAP, two_moves);
    level.target_score = 1;
    assert_int_equal(stars_after(&level, ""), 0);
    assert_int_equal(stars_after(&level, "c3-d3"), 3);
    level.time_limit = 6;
    assert_int_equal(stars_after(&level, "c3-d3@4000"), 3);
    assert_int_equal(stars_after(&level, "c3-d3@4001"), 2);
    assert_int_equal(stars_after(&level, "c3-d3@5000"), 2);
    assert_int_equal(stars_after(&level, "c3-d3@5001"), 1);
    level.move_limit = 1;
    assert_int_equal(stars_after(&level, "c3-d3@0"), 1);
}

static void a_win_must_reach_each_kind_of_mark_that_the_level_has(void **state)
{
    (void)state;
    Level level = sketch_level(MODE_SWAP, two_moves);
    level.target_score = 1;
    level.star_moves[0] = 2;
    level.star_moves[1] = 4;
    static const int stars_by_limit[] = {[1] = 1, 1, 2, 2, 3, 3};
    for (level.move_limit = 1; level.move_limit <= 6; level.move_limit++) {
        Level unchecked = level;
        memset(unchecked.star_moves, 0, sizeof unchecked.star_moves);
        Game game = played(&unchecked, "c3-d3");
        game.level = &level;
        game.moves_granted = 5;
        assert_int_equal(game_stars(&game, false), stars_by_limit[level.move_limit]);
    }
    level.time_limit = 9;
    level.star_seconds[0] = 3;
    level.star_seconds[1] = 5;
    assert_int_equal(stars_after(&level, "c3-d3@4000"), 3);
    assert_int_equal(stars_after(&level, "c3-d3@4001"), 2);
    assert_int_equal(stars_after(&level, "c3-d3@6001"), 1);
    level.star_scores[0] = 1;
    level.star_scores[1] = SCORE_MAX;
    assert_int_equal(stars_after(&level, "c3-d3@4000"), 2);
}

static void a_puzzle_gives_three_stars_unless_it_has_star_scores(void **state)
{
    (void)state;
    Level level = still_level(two_moves);
    level.move_limit = 1;
    level.target_score = 1;
    assert_int_equal(stars_after(&level, "c3-d3"), 3);
    level.star_scores[0] = 250;
    level.star_scores[1] = 251;
    assert_int_equal(stars_after(&level, "c3-d3"), 2);
    assert_int_equal(stars_after(&level, "g3-h3"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_multiplier_stops_at_the_fifth_wave),
        cmocka_unit_test(a_fraction_is_rounded_down_once),
        cmocka_unit_test(a_step_takes_the_place_of_the_multiplier),
        cmocka_unit_test(the_score_stops_at_its_limit),
        cmocka_unit_test(a_win_needs_the_target_score_and_every_goal),
        cmocka_unit_test(waiting_turns_down_the_booster_that_would_save_the_game),
        cmocka_unit_test(a_move_that_comes_too_late_only_ends_the_game),
        cmocka_unit_test(stars_go_by_the_share_of_the_limit_that_is_left),
        cmocka_unit_test(a_win_must_reach_each_kind_of_mark_that_the_level_has),
        cmocka_unit_test(a_puzzle_gives_three_stars_unless_it_has_star_scores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
