/* The engine against the model, on random levels. `test_model FIRST COUNT` runs other seeds. */
#include <stdlib.h>

#include "support/model/model.h"
#include "support/random_inventions.h"
#include "support/random_level.h"
#include "support/test.h"

enum { MOVES_PER_GAME = 12 };

typedef struct {
    uint64_t first, count;
    Sightings sightings;
} Run;

/* The model compares the swaps that are listed; these are the ones that a player may ask for. */
static void try_refusals(const Model *model, const Game *game, Rng *rng)
{
    for (int i = 0; i < 20 && game->move_count; i++) {
        Move move = {MOVE_SWAP, .from = cells_random(game->board.open, rng), .clock = game->clock};
        move.to = cells_random(cells_square(move.from, 1), rng);
        assert_int_equal(!game_refusal(game, move), model_allows_swap(model, move.from, move.to));
        move.kind = MOVE_BOOSTER;
        move.booster = BOOSTER_SWITCH;
        assert_int_equal(!game_refusal(game, move),
                         game->boosters.count[BOOSTER_SWITCH] &&
                             model_allows_switch(model, move.from, move.to));
    }
}

/* The engine plays a trick only in duels, but the rules of one are those of swap. */
static Level with_random_trick(const Level *level, Rng *rng)
{
    Level tricky = *level;
    tricky.rival.trick = random_effect(&level->elements, rng);
    const Planes present = level->pattern.used & PLANES_ELEMENT;
    if (present && rng_below(rng, 2))
        strcpy(tricky.rival.trick_from,
               level_element(level, (Plane)(63 - __builtin_clzll(present)))->name);
    Errors errors = {0};
    const bool is_sound = level_prepare(&tricky, &errors);
    errors_free(&errors);
    return is_sound ? tricky : *level;
}

static void play_game(uint64_t seed, Sightings *sightings, Trace *trace)
{
    Level level = random_level(seed);
    Rng rng = rng_seeded(~seed);
    if (seed % 8 == 0)
        level = with_random_trick(&level, &rng);
    Game game;
    game_start(&game, &level, seed, level.boosters);
    Model model;
    model_start(&model, &game, seed, sightings);
    for (int i = 0; i < MOVES_PER_GAME && game.status == STATUS_PLAYING; i++) {
        try_refusals(&model, &game, &rng);
        model_play(&model, &game, random_move(&game, &rng), trace);
        if (level.rival.trick.is_given && game.status == STATUS_PLAYING && !game.ending)
            model_play_trick(&model, &game, trace);
    }
}

static void the_engine_agrees_with_the_model(void **state)
{
    Run *run = *state;
    Trace trace = {0};
    for (uint64_t seed = run->first; seed < run->first + run->count; seed++)
        play_game(seed, &run->sightings, &trace);
    trace_free(&trace);
}

/* clang-format off */
static const char *const rules[] = {
    "row", "column", "wrapped", "fish", "rainbow", "dynamite", "ember",
    "rainbow + candy", "rainbow + striped", "rainbow + wrapped", "rainbow + fish",
    "rainbow + rainbow", "striped + striped", "striped + wrapped", "wrapped + wrapped",
    "fish + striped", "fish + wrapped", "fish + fish",
    "white", "jelly", "ice", "chain", "frosting", "chocolate", "rope", "cake",
    "slide left", "slide right", "slide refused", "portal", "belt", "belt wraps",
    "new cake", "new floor", "new cover", "new element", "new fuse", "new dynamite",
    "shuffle permutes", "shuffle recolours", "wave limit",
    "hammer", "switch", "shuffle", "moves", "needs a booster", "sugar rush",
    "won", "lost", "over", "out of moves", "out of time", "a fuse ran out", "no move left",

    "cover matched", "cover beside a match", "cover blasted", "piece beside a match",
    "piece blasted", "floor matched", "floor blasted", "piece shielded", "floor shielded",
    "hitByColor", "wrong colour", "hit in several cells", "endless", "stopsBlast", "exits",
    "countsAs", "dug up", "large one dug up", "scattered under floors", "spreads",
    "onHit", "onGone", "onMove", "onMove waits", "unlessHit", "blast", "won by an effect",
    "cover placed", "piece placed", "floor placed", "buried one placed", "large one placed",
    "special placed", "placed anywhere", "placed near", "placed on some", "placed on all",
    "line", "hit a colour", "hit an element", "trick", "trickFrom",
    "cover grows", "piece grows", "floor grows", "one appears",
    "wall", "wildRainbow", "wild in two colours", "colorScores",
    "inner source", "first", "a source's own drops", "drop every", "drop by chance",
    "drop at its max", "element dropped", "cake by a rule",
    "on clear", "on make", "on hit", "on wave", "on move", "trigger at its max", "perMove",
    "multiplied",
};
/* clang-format on */

static void those_games_met_every_rule(void **state)
{
    const Run *run = *state;
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        if (!sightings_have(&run->sightings, rules[i]))
            fail_msg("no game met \"%s\"", rules[i]);
}

int main(int argc, char **argv)
{
    Run run = {.count = 2 * SIZE_COUNT};
    if (argc == 3)
        run = (Run){strtoull(argv[1], NULL, 10), .count = strtoull(argv[2], NULL, 10)};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(the_engine_agrees_with_the_model, &run),
        cmocka_unit_test_prestate(those_games_met_every_rule, &run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
