/* The engine against the model, on random levels. `test_model FIRST COUNT` runs other seeds. */
#include <stdlib.h>

#include "support/model/model.h"
#include "support/random_level.h"
#include "support/test.h"

enum { MOVES_PER_GAME = 12 };

typedef struct {
    uint64_t first, count;
    Sightings sightings;
} Run;

static void play_game(uint64_t seed, Sightings *sightings, Trace *trace)
{
    const Level level = random_level(seed);
    Rng rng = rng_seeded(~seed);
    Game game;
    game_start(&game, &level, seed, level.boosters);
    Model model;
    model_start(&model, &game, seed, sightings);
    for (int i = 0; i < MOVES_PER_GAME && game.status == STATUS_PLAYING; i++)
        model_play(&model, &game, random_move(&game, &rng), trace);
}

static void the_engine_agrees_with_the_model(void **state)
{
    Run *run = *state;
    Trace trace = {0};
    for (uint64_t seed = run->first; seed < run->first + run->count; seed++)
        play_game(seed, &run->sightings, &trace);
    trace_free(&trace);
}

int main(int argc, char **argv)
{
    Run run = {.count = 2 * SIZE_COUNT};
    if (argc == 3)
        run = (Run){strtoull(argv[1], NULL, 10), .count = strtoull(argv[2], NULL, 10)};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(the_engine_agrees_with_the_model, &run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
