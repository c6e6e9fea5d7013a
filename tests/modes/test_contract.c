/* What game/mode.h promises, checked at every position of seeded games in every mode. */
#include "game/duel.h"
#include "game/trace.h"
#include "modes/modes.h"
#include "support/piles.h"
#include "support/sketch.h"
#include "support/test.h"

enum { SEEDS = 6, MOVES_MAX = 120 };

#define assert_same_game(a, b) assert_memory_equal(a, b, sizeof(Game))

static Level swap_with_obstacles(void)
{
    Level level = sketch_level(MODE_SWAP, "_  .  .  .  .  _\n"
                                          ".  .j .j .i .  .\n"
                                          ".  .j _  .k .  .\n"
                                          ".  2  .  .  c  .\n"
                                          ".  .  .t9 .  .  .\n"
                                          ".  .  .  .  .  .\n");
    level.hue_count = 4;
    level.move_limit = 15;
    level.goals[level.goal_count++] = (Goal){"jelly", 0};
    level.target_score = 60000;
    return level;
}

static Level blitz_with_holes(void)
{
    Level level = sketch_level(MODE_BLITZ, "_ . . . _\n"
                                           ". . _ . .\n"
                                           ". . _ . .\n"
                                           ". B . - .\n"
                                           "_ . . . _\n");
    level.move_limit = 25;
    level.goals[level.goal_count++] = (Goal){"red", 15};
    return level;
}

static Level bloom_with_no_pots(void)
{
    Level level = piles_stacked(4, 3, 60);
    level.pile.pots = 0;
    level.pile.tray_size = 7;
    return level;
}

static Level duel_with_obstacles(void)
{
    Level level = mode_default_level(MODE_DUEL);
    level.pattern = swap_with_obstacles().pattern;
    level.hue_count = 4;
    level.goals[level.goal_count++] = (Goal){"red", 40};
    return level;
}

static Level timed(Level level)
{
    level.time_limit = 20;
    return level;
}

/* Any listed move; now and then a booster or a miss. In a timed game, a little later. */
static Move some_move(const Game *game, Rng *rng)
{
    const Mode *mode = game->level->mode;
    const uint32_t clock = level_is_timed(game->level) ? game->clock + rng_below(rng, 600) : 0;
    Move move = {.kind = MOVE_WAIT};
    if (game->move_count)
        move = game_move(game, rng_below(rng, game->move_count));
    if (mode->booster_count && (!game->move_count || !rng_below(rng, 8))) {
        Move booster = {.kind = MOVE_BOOSTER, .clock = clock};
        booster.booster = (uint8_t)mode->boosters[rng_below(rng, (unsigned)mode->booster_count)];
        if (booster_cell_count(booster.booster) >= 1)
            booster.from = spot_at(4, 3);
        if (booster_cell_count(booster.booster) == 2)
            booster.to = spot_at(4, 4);
        if (!game_refusal(game, booster))
            move = booster;
    }
    move.clock = clock;
    return move;
}

typedef void Check(const Game *game, Move next, Rng *rng);

static void at_every_position(Check *check)
{
    Level levels[] = {
        mode_default_level(MODE_SWAP),  swap_with_obstacles(), timed(swap_with_obstacles()),
        mode_default_level(MODE_BLITZ), blitz_with_holes(),    piles_stacked(6, 5, 120),
        timed(piles_stacked(3, 3, 30)), bloom_with_no_pots(),  mode_default_level(MODE_DUEL),
        duel_with_obstacles(),
    };
    for (size_t i = 0; i < COUNT_OF(levels); i++)
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            memset(&levels[i].boosters, (int)(seed % 3), sizeof(Boosters));
            Game game = sketch_start(&levels[i], seed);
            Rng rng = rng_seeded(seed);
            for (int moves = 0; game.status == STATUS_PLAYING && moves < MOVES_MAX; moves++) {
                const Move move = some_move(&game, &rng);
                assert_null(game_refusal(&game, move));
                check(&game, move, &rng);
                game_play(&game, move, NULL);
            }
        }
}

#define CONTRACT(name)                                                                             \
    static Check check_##name;                                                                     \
    static void name(void **state)                                                                 \
    {                                                                                              \
        (void)state;                                                                               \
        at_every_position(check_##name);                                                           \
    }                                                                                              \
    static void check_##name(const Game *game, __attribute__((unused)) Move next,                  \
                             __attribute__((unused)) Rng *rng)

static Game after(const Game *game, Move move)
{
    Game copy = *game;
    game_play(&copy, move, NULL);
    return copy;
}

static Move wait_until(uint32_t clock)
{
    return (Move){.kind = MOVE_WAIT, .clock = clock};
}

CONTRACT(listed_moves_are_legal_and_distinct)
{
    for (unsigned i = 0; i < game->move_count; i++) {
        assert_null(game_refusal(game, game_move(game, i)));
        for (unsigned j = 0; j < i; j++)
            assert_false(move_equal(game_move(game, i), game_move(game, j)));
    }
}

CONTRACT(moves_come_back_from_their_text)
{
    Move read;
    assert_null(game_read_move(game, move_text(next, level_is_timed(game->level)).text, &read));
    assert_true(move_equal(read, next));
}

CONTRACT(a_copy_plays_the_same)
{
    const Game first = after(game, next), second = after(game, next);
    assert_same_game(&first, &second);
}

CONTRACT(a_trace_changes_nothing)
{
    const Game untraced = after(game, next);
    Game traced = *game;
    Trace trace = {0};
    game_play(&traced, next, &trace);
    assert_same_game(&traced, &untraced);
    const int64_t reached = duel_side(&traced, game->duel.turn).score;
    for (size_t i = 0; i < trace.count; i++)
        assert_in_range(trace.items[i].score, i ? trace.items[i - 1].score : game->score, reached);
    trace_free(&trace);
}

CONTRACT(splitting_time_makes_no_difference)
{
    if (game_needs_booster(game))
        return;
    const Game whole = after(game, next);
    Game split = *game;
    while (split.status == STATUS_PLAYING && split.clock < next.clock) {
        const uint32_t clock = split.clock + 1 + rng_below(rng, 90);
        game_play(&split, wait_until(MIN(clock, next.clock)), NULL);
    }
    if (split.status == STATUS_PLAYING)
        game_play(&split, next, NULL);
    assert_same_game(&split, &whole);
}

/* In blitz the move may have yet to land. */
CONTRACT(a_game_that_is_on_has_a_move)
{
    Game later = after(game, next);
    if (later.status == STATUS_PLAYING && !later.move_count && !game_needs_booster(&later)) {
        assert_true(level_is_timed(game->level));
        later = after(&later, wait_until(later.clock + THINKING_MILLISECONDS));
    }
    assert_int_equal(later.move_count > 0,
                     later.status == STATUS_PLAYING && !game_needs_booster(&later));
    assert_int_equal(game_stars(&later, false) > 0, later.status == STATUS_WON);
}

CONTRACT(a_position_resumes_as_it_was)
{
    const Game reached = after(game, next);
    Game resumed = reached;
    resumed.move_count = 0;
    assert_null(game_resume(&resumed));
    assert_int_equal(resumed.move_count, reached.move_count);
    if (reached.status == STATUS_PLAYING)
        assert_same_game(&resumed, &reached);
}

static Game redrawn(const Game *game, uint64_t seed)
{
    Game copy = *game;
    game->level->mode->redraw_hidden(&copy, &(Rng){seed});
    return copy;
}

CONTRACT(a_redraw_forgets_what_is_hidden)
{
    const Game other = redrawn(game, rng_next(rng));
    assert_int_not_equal(other.rng.state, game->rng.state);
    const uint64_t seed = rng_next(rng);
    const Game guess = redrawn(game, seed), other_guess = redrawn(&other, seed);
    assert_same_game(&guess, &other_guess);
}

CONTRACT(a_redraw_keeps_the_moves_and_a_sound_position)
{
    Game guess = redrawn(game, rng_next(rng));
    assert_null(game_resume(&guess));
    assert_int_equal(guess.move_count, game->move_count);
    for (unsigned i = 0; i < game->move_count; i++)
        assert_true(move_equal(game_move(&guess, i), game_move(game, i)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(listed_moves_are_legal_and_distinct),
        cmocka_unit_test(moves_come_back_from_their_text),
        cmocka_unit_test(a_copy_plays_the_same),
        cmocka_unit_test(a_trace_changes_nothing),
        cmocka_unit_test(splitting_time_makes_no_difference),
        cmocka_unit_test(a_game_that_is_on_has_a_move),
        cmocka_unit_test(a_position_resumes_as_it_was),
        cmocka_unit_test(a_redraw_forgets_what_is_hidden),
        cmocka_unit_test(a_redraw_keeps_the_moves_and_a_sound_position),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
