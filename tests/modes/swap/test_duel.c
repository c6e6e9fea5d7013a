/* The rules that a duel adds to swap. */
#include "game/duel.h"
#include "game/trace.h"
#include "modes/modes.h"
#include "support/sketch.h"
#include "support/test.h"

enum { PLAYER_OPENS = 1, RIVAL_OPENS = 2 }; /* seeds */

/* From the top, each row has a three at the left and one at the right: c1-d1, h1-i1, c2-d2... */
static const char threes[] = "r r g r _ b b y b\n"
                             "p p o p _ g g r g\n"
                             "r r g r _ b b y b\n"
                             "p p o p _ g g r g\n"
                             "r r g r _ b b y b\n";

/* Three swaps that each make a striped candy, b1-b2, g1-g2 and l1-l2, over the threes. */
static const char fours[] = "- y - - _ - o - - _ - w - -\n"
                            "y w y y _ o w o o _ w y w w\n"
                            "r r g r _ b b y b _ r r g r\n"
                            "p p o p _ g g r g _ p p o p\n";

static Level duel_on(const char *sketch, int rounds)
{
    Level level = sketch_level(MODE_DUEL, sketch);
    level.hue_count = HUE_WHITE;
    level.refill = false;
    level.rounds = rounds;
    return level;
}

static void expect_turn(const Game *game, Side side, int round, int moves_left)
{
    assert_int_equal(game->status, STATUS_PLAYING);
    assert_int_equal(game->duel.turn, side);
    assert_int_equal(duel_round(game), round);
    assert_int_equal(game->duel.moves_left, moves_left);
}

static void expect_scores(const Game *game, int player, int rival)
{
    assert_int_equal(duel_side(game, SIDE_PLAYER).score, player);
    assert_int_equal(duel_side(game, SIDE_RIVAL).score, rival);
}

static void expect_end(const Game *game, Status status, Ending ending)
{
    assert_int_equal(game->status, status);
    assert_int_equal(game->ending, ending);
    assert_int_equal(game->duel.turn, SIDE_PLAYER);
    assert_int_equal(game->move_count, 0);
}

static void sides_take_turns_of_two_moves(void **state)
{
    (void)state;
    Level level = duel_on(threes, 2);
    Game game = sketch_start(&level, PLAYER_OPENS);
    expect_turn(&game, SIDE_PLAYER, 1, 2);
    sketch_play(&game, "c1-d1", NULL);
    expect_turn(&game, SIDE_PLAYER, 1, 1);
    sketch_play(&game, "h1-i1", NULL);
    expect_turn(&game, SIDE_RIVAL, 1, 2);
    sketch_play(&game, "c2-d2 h2-i2", NULL);
    expect_turn(&game, SIDE_PLAYER, 2, 2);
    sketch_play(&game, "c3-d3 h3-i3 c4-d4", NULL);
    expect_turn(&game, SIDE_RIVAL, 2, 1);
    expect_scores(&game, 12, 9);
}

static void most_points_win_whoever_opens(void **state)
{
    (void)state;
    Level level = duel_on(threes, 1);
    Game game = sketch_start(&level, PLAYER_OPENS);
    sketch_play(&game, "h1-i1 h2-i2 hammer:a1 h3-i3 h4-i4", NULL);
    expect_scores(&game, 6, 7);
    expect_end(&game, STATUS_LOST, ENDING_BEATEN);
    assert_false(duel_first_won(&game));

    game = sketch_start(&level, RIVAL_OPENS);
    expect_turn(&game, SIDE_RIVAL, 1, 2);
    sketch_play(&game, "hammer:a1 h1-i1 h2-i2 h3-i3 h4-i4", NULL);
    expect_end(&game, STATUS_LOST, ENDING_BEATEN);
    assert_true(duel_first_won(&game));

    game = sketch_start(&level, RIVAL_OPENS);
    sketch_play(&game, "h1-i1 h2-i2 hammer:a1 h3-i3 h4-i4", NULL);
    expect_scores(&game, 7, 6);
    expect_end(&game, STATUS_WON, ENDING_NONE);
}

static void equal_points_are_a_draw(void **state)
{
    (void)state;
    Level level = duel_on(threes, 1);
    Game game = sketch_start(&level, PLAYER_OPENS);
    sketch_play(&game, "c1-d1 h1-i1 c2-d2 h2-i2", NULL);
    expect_scores(&game, 6, 6);
    expect_end(&game, STATUS_OVER, ENDING_DRAWN);
}

static void a_special_earns_one_more_move_once_a_turn(void **state)
{
    (void)state;
    Level level = duel_on(fours, 2);
    Game game = sketch_start(&level, PLAYER_OPENS);
    Trace trace = {0};
    sketch_play(&game, "b1-b2", &trace);
    expect_turn(&game, SIDE_PLAYER, 1, 2);
    expect_scores(&game, 4, 0);
    assert_int_equal(trace.items[trace.count - 1].kind, BEAT_GRANT);
    sketch_play(&game, "g1-g2", NULL);
    expect_turn(&game, SIDE_PLAYER, 1, 1);
    sketch_play(&game, "c3-d3 l1-l2", NULL);
    expect_turn(&game, SIDE_RIVAL, 1, 2);
    trace_free(&trace);
}

static void a_cascade_scores_one_a_candy_and_its_special_earns_no_move(void **state)
{
    (void)state;
    Level level = duel_on("- - g g - - _ -  -\n"
                          "g g r r y r _ o= o=\n"
                          "b p y p b p _ y  w\n",
                          1);
    Game game = sketch_start(&level, PLAYER_OPENS);
    sketch_play(&game, "e2-f2", NULL);
    assert_int_equal(board_total(&game.board, PLANES_SPECIAL), 2 + 1);
    expect_scores(&game, 3 + 4, 0);
    expect_turn(&game, SIDE_PLAYER, 1, 1);
}

static void a_special_is_for_whoever_fires_it(void **state)
{
    (void)state;
    Level level = duel_on("- - - - _ - -  - - _ -  -\n"
                          "r r g r _ b b  y b _ -  -\n"
                          "p p o p _ g g= r g _ o= o=\n",
                          2);
    Game game = sketch_start(&level, PLAYER_OPENS);
    sketch_play(&game, "c2-d2 h2-i2 h3-i3", NULL);
    assert_true(duel_side(&game, SIDE_RIVAL).score >= 10);
    assert_int_equal(duel_side(&game, SIDE_PLAYER).score, 6);
}

static void each_layer_is_a_point(void **state)
{
    (void)state;
    Level level = duel_on("-  -   - - _ -  -\n"
                          "2  -   - - _ -  -\n"
                          "rj rjj g r _ o= o=\n",
                          1);
    Game game = sketch_start(&level, PLAYER_OPENS);
    sketch_play(&game, "c3-d3", NULL);
    expect_scores(&game, 3 + 2 + 1, 0);
}

static void each_side_has_its_own_boosters_and_they_cost_no_move(void **state)
{
    (void)state;
    Level level = duel_on(threes, 2);
    sketch_start(&level, PLAYER_OPENS);
    Game game;
    game_start(&game, &level, PLAYER_OPENS, (Boosters){{9, 9, 9, 9}});
    sketch_play(&game, "hammer:a1", NULL);
    expect_turn(&game, SIDE_PLAYER, 1, 2);
    Move move;
    assert_string_equal(game_read_move(&game, "hammer:b1", &move), "you have none of that booster");
    assert_string_equal(game_read_move(&game, "switch:a2-b2", &move),
                        "you have none of that booster");
    sketch_play(&game, "h1-i1 h2-i2 hammer:b1", NULL);
    expect_turn(&game, SIDE_RIVAL, 1, 2);
    expect_scores(&game, 7, 1);
}

static void the_first_to_a_goal_wins_whatever_the_points(void **state)
{
    (void)state;
    Level level = duel_on(threes, 5);
    level.goals[level.goal_count++] = (Goal){"purple", 3};
    Game game = sketch_start(&level, PLAYER_OPENS);
    sketch_play(&game, "c1-d1 h1-i1 c2-d2", NULL);
    expect_scores(&game, 6, 3);
    expect_end(&game, STATUS_LOST, ENDING_BEATEN);

    level.goal_count = 0;
    level.target_score = 6;
    game = sketch_start(&level, PLAYER_OPENS);
    sketch_play(&game, "c1-d1 h1-i1", NULL);
    expect_scores(&game, 6, 0); /* with no sugar rush */
    expect_end(&game, STATUS_WON, ENDING_NONE);
}

static void a_goal_that_neither_reaches_goes_to_the_nearer(void **state)
{
    (void)state;
    Level level = duel_on(threes, 1);
    level.goals[level.goal_count++] = (Goal){"red", 9};
    Game game = sketch_start(&level, PLAYER_OPENS);
    sketch_play(&game, "c1-d1 h1-i1 c2-d2 h2-i2", NULL);
    expect_scores(&game, 6, 6);
    expect_end(&game, STATUS_WON, ENDING_NONE);

    level.goals[0].count = 0;
    Errors errors = {0};
    assert_false(level_prepare(&level, &errors));
    errors_free(&errors);
}

static void a_fuse_loses_the_duel_for_the_side_that_let_it_run_out(void **state)
{
    (void)state;
    Level level = duel_on("r r g r _ b b y b\n"
                          "p p o p _ g g r g\n"
                          "r r g r _ b b yt3 b\n",
                          2);
    Game game = sketch_start(&level, RIVAL_OPENS);
    sketch_play(&game, "c1-d1 h1-i1 c2-d2", NULL);
    expect_end(&game, STATUS_LOST, ENDING_FUSE);
    game = sketch_start(&level, PLAYER_OPENS);
    sketch_play(&game, "c1-d1 h1-i1 c2-d2", NULL);
    expect_end(&game, STATUS_WON, ENDING_NONE);
}

static void a_board_with_no_move_goes_to_the_leader(void **state)
{
    (void)state;
    Level level = duel_on("- - - -\n"
                          "- - - -\n"
                          "r r g r\n",
                          5);
    Game game = sketch_start(&level, RIVAL_OPENS);
    sketch_play(&game, "c3-d3", NULL);
    expect_scores(&game, 0, 3);
    expect_end(&game, STATUS_LOST, ENDING_BEATEN);
}

static void a_trick_follows_the_rivals_turns_that_it_is_due_in(void **state)
{
    (void)state;
    Level level = mode_default_level(MODE_DUEL);
    level.rounds = 6;
    level.rival.trick = (Effect){.is_given = true,
                                 .place = {.piece = PIECE_CANDY, .element = "ice", .layers = 1},
                                 .blast = EFFECT_UNSET,
                                 .radius = EFFECT_UNSET,
                                 .count = 2,
                                 .every = 2};
    Game game = sketch_start(&level, RIVAL_OPENS);
    Trace trace = {0};
    int tricks = 0;
    while (game.status == STATUS_PLAYING) {
        const Game before = game;
        trace_reset(&trace);
        game_play(&game, game_move(&game, 0), &trace);
        unsigned placed = 0;
        for (size_t i = 0; i < trace.count; i++)
            placed += trace.items[i].kind == BEAT_PLACE ? cells_count(trace.items[i].cells) : 0;
        const bool is_due = before.duel.turn == SIDE_RIVAL && game.duel.turn == SIDE_PLAYER &&
                            duel_round(&before) % 2 == 0;
        assert_int_equal(placed, is_due ? 2 : 0);
        tricks += is_due;
    }
    assert_int_equal(tricks, 3);
    trace_free(&trace);
}

static void a_trick_acts_from_each_of_its_things_and_scores_for_the_rival(void **state)
{
    (void)state;
    Level level = duel_on("r r g r _ b b y b _ -\n"
                          "p p o p _ g g r g _ -\n"
                          "_ _ _ _ _ _ _ _ _ _ _\n"
                          "1 o y o _ y o 2 o _ w\n",
                          2);
    level.pattern.walls = cells_rows(2, 2) & cells_columns(0, 10);
    level.rival.trick =
        (Effect){true, .blast = EFFECT_UNSET, .radius = EFFECT_UNSET, .line = LINE_ROW};
    strcpy(level.rival.trick_from, "frosting");
    Game game = sketch_start(&level, RIVAL_OPENS);
    assert_true(duel_trick_is_next(&game));
    sketch_play(&game, "c1-d1 h1-i1", NULL);
    expect_scores(&game, 0, 6 + 9);
}

static void the_round_of_the_next_trick_is_known_to_either_side(void **state)
{
    (void)state;
    Level level = duel_on(threes, 3);
    level.rival.trick = (Effect){true, .blast = EFFECT_UNSET, .hit = "white", .every = 2};
    Game game = sketch_start(&level, RIVAL_OPENS);
    assert_int_equal(duel_trick_round(&game), 2);
    assert_false(duel_trick_is_next(&game));
    sketch_play(&game, "c1-d1 h1-i1", NULL);
    assert_true(duel_trick_is_next(&game));
    sketch_play(&game, "c2-d2 h2-i2 c3-d3 h3-i3", NULL);
    assert_int_equal(duel_trick_round(&game), 0);
}

static void a_goal_may_want_a_colour_that_only_the_trick_brings(void **state)
{
    (void)state;
    Level level = mode_default_level(MODE_DUEL);
    level.goals[level.goal_count++] = (Goal){"white", 3};
    assert_false(level_works(&level));
    level.rival.trick = (Effect){true, .place = {PIECE_CANDY, HUE_WHITE}, .blast = EFFECT_UNSET,
                                 .radius = EFFECT_UNSET, .count = 3};
    assert_true(level_works(&level));
}

static void stars_go_by_the_lead(void **state)
{
    (void)state;
    Level level = mode_default_level(MODE_DUEL);
    Game game = sketch_start(&level, PLAYER_OPENS);
    game.status = STATUS_WON;
    game.duel.waiting.score = 40;
    static const int scores[][2] = {{41, 1}, {43, 1}, {44, 2}, {49, 2}, {50, 3}};
    for (size_t i = 0; i < COUNT_OF(scores); i++) {
        game.score = scores[i][0];
        assert_int_equal(game_stars(&game, false), scores[i][1]);
    }
}

static void with_goals_stars_go_by_the_lead_in_those(void **state)
{
    (void)state;
    Level level = mode_default_level(MODE_DUEL);
    level.goals[level.goal_count++] = (Goal){"red", 20};
    Game game = sketch_start(&level, PLAYER_OPENS);
    game.status = STATUS_WON;
    game.duel.waiting.score = 99;
    game.tally[0] = 25;
    static const int rivals[][2] = {{19, 1}, {18, 2}, {17, 2}, {16, 3}};
    for (size_t i = 0; i < COUNT_OF(rivals); i++) {
        game.duel.waiting.tally[0] = (uint32_t)rivals[i][0];
        assert_int_equal(game_stars(&game, false), rivals[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sides_take_turns_of_two_moves),
        cmocka_unit_test(most_points_win_whoever_opens),
        cmocka_unit_test(equal_points_are_a_draw),
        cmocka_unit_test(a_special_earns_one_more_move_once_a_turn),
        cmocka_unit_test(a_cascade_scores_one_a_candy_and_its_special_earns_no_move),
        cmocka_unit_test(a_special_is_for_whoever_fires_it),
        cmocka_unit_test(each_layer_is_a_point),
        cmocka_unit_test(each_side_has_its_own_boosters_and_they_cost_no_move),
        cmocka_unit_test(the_first_to_a_goal_wins_whatever_the_points),
        cmocka_unit_test(a_goal_that_neither_reaches_goes_to_the_nearer),
        cmocka_unit_test(a_fuse_loses_the_duel_for_the_side_that_let_it_run_out),
        cmocka_unit_test(a_board_with_no_move_goes_to_the_leader),
        cmocka_unit_test(a_trick_follows_the_rivals_turns_that_it_is_due_in),
        cmocka_unit_test(a_trick_acts_from_each_of_its_things_and_scores_for_the_rival),
        cmocka_unit_test(the_round_of_the_next_trick_is_known_to_either_side),
        cmocka_unit_test(a_goal_may_want_a_colour_that_only_the_trick_brings),
        cmocka_unit_test(stars_go_by_the_lead),
        cmocka_unit_test(with_goals_stars_go_by_the_lead_in_those),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
