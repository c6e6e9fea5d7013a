#include "game/trace.h"

#include <stdlib.h>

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

Beat *trace_add(Trace *trace, BeatKind kind, const Game *game, const Cells *cells)
{
    Sparse *changes = sparse_new(game, sizeof *game, trace->count ? trace->items[0].game : NULL);
    Beat *beat = LIST_APPEND(trace);
    *beat = (Beat){.kind = kind, .cells = *cells, .score = game->score, .game = changes};
    for (int spot = 0; spot < SPOT_COUNT; spot++)
        beat->source[spot] = (Spot)spot;
    return beat;
}

void trace_cut(Trace *trace, size_t count)
{
    while (trace->count > count)
        free(trace->items[--trace->count].game);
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
