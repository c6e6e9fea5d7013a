#include "game/trace.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

Game beat_game(const Beat *beat)
{
    Game game;
    sparse_read(beat->game, &game);
    return game;
}

Board beat_board(const Beat *beat)
{
    return beat_game(beat).board;
}

/* As its changes from the first beat's. Beats in a row that change nothing, such as a wave's
 * blasts, share one. */
static Sparse *game_to_keep(const Trace *trace, const Game *game)
{
    if (!trace->count)
        return sparse_new(game, sizeof *game, NULL);
    const Beat *last = &trace->items[trace->count - 1];
    const Game before = beat_game(last);
    return memcmp((const char *)&before, (const char *)game, sizeof *game) == 0
               ? last->game
               : sparse_new(game, sizeof *game, trace->items[0].game);
}

Beat *trace_add(Trace *trace, BeatKind kind, const Game *game, const Cells *cells)
{
    Sparse *kept = game_to_keep(trace, game);
    Beat *beat = LIST_APPEND(trace);
    *beat = (Beat){.kind = kind, .cells = *cells, .score = game->score, .game = kept};
    for (int spot = 0; spot < SPOT_COUNT; spot++)
        beat->source[spot] = (Spot)spot;
    return beat;
}

void trace_cut(Trace *trace, size_t count)
{
    while (trace->count > count) {
        const size_t last = --trace->count;
        if (!last || trace->items[last].game != trace->items[last - 1].game)
            free(trace->items[last].game);
    }
}

void trace_reset(Trace *trace)
{
    trace_cut(trace, 0);
}

void trace_free(Trace *trace)
{
    trace_reset(trace);
    free(trace->items);
    *trace = (Trace){0};
}
