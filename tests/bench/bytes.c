/* The bytes of a cursor step and of a move on every built-in level, at 80 by 24. */
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "format/library.h"
#include "modes/modes.h"
#include "saved/display.h"
#include "support/figures.h"
#include "support/meter.h"

enum { STEPS = 1000, MOVES = 31 };

/* The levels of one mode and tile size, or all of them. */
typedef struct {
    int levels;
    size_t step, rest;
    struct {
        double *items;
        size_t count, capacity;
    } moves[SPEED_NORMAL + 1];
} Pool;

typedef struct {
    Walk walk;
    double moves[SPEED_NORMAL + 1][MOVES];
} Sample;

static Sample sample_of(const Level *level)
{
    Sample sample = {.walk = meter_walk(level, 1, STEPS)};
    for (Speed speed = SPEED_OFF; speed <= SPEED_NORMAL; speed++)
        meter_moves(level, speed, sample.moves[speed], MOVES);
    return sample;
}

static void add_sample(Pool *pool, const Sample *sample)
{
    pool->levels++;
    pool->step = MAX(pool->step, sample->walk.step);
    pool->rest = MAX(pool->rest, sample->walk.rest);
    for (Speed speed = SPEED_OFF; speed <= SPEED_NORMAL; speed++)
        for (int i = 0; i < MOVES; i++)
            *LIST_APPEND(&pool->moves[speed]) = sample->moves[speed][i];
}

static void print_figure(double bytes, double limit)
{
    printf(" %9.0f%c", bytes, bytes > limit ? '!' : ' ');
}

/* Empties the pool. */
static void print_pool(const char *mode, const char *tiles, Pool *pool)
{
    if (!pool->levels)
        return;
    printf("%-6s %-7s %6d", mode, tiles, pool->levels);
    print_figure((double)pool->step, METER_STEP_LIMIT);
    printf(" %9zu ", pool->rest);
    for (Speed speed = SPEED_OFF; speed <= SPEED_NORMAL; speed++) {
        print_figure(figures_median(pool->moves[speed].items, pool->moves[speed].count),
                     meter_move_limits[speed]);
        free(pool->moves[speed].items);
    }
    putchar('\n');
    *pool = (Pool){0};
}

int main(void)
{
    text_init();
    Pool all = {0}, pools[MODE_COUNT][TILE_SIZE_COUNT] = {0};
    Library library = library_load();
    for (const Pack *pack = library.items; pack < library.items + library.count; pack++)
        for (size_t i = 0; i < pack->count && pack->built_in; i++) {
            const Level level = pack_level(pack, i);
            const Sample sample = sample_of(&level);
            add_sample(&pools[level.mode->id][sample.walk.tiles], &sample);
            add_sample(&all, &sample);
        }
    library_free(&library);

    puts("The most for a step and for the rest after it, and the median move; ! is over a limit");
    printf("%-6s %-7s %6s %9s  %9s  %9s  %9s  %9s\n", "mode", "tiles", "levels", "step", "rest",
           "off", "fast", "normal");
    print_pool("all", "", &all);
    for (int mode = 0; mode < MODE_COUNT; mode++)
        for (TileSize tiles = TILES_TINY; tiles <= TILES_LARGE; tiles++)
            print_pool(mode_names[mode], tile_size_names[tiles], &pools[mode][tiles]);
    return 0;
}
