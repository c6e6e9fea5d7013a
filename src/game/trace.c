#include "game/trace.h"

#include <stdlib.h>

#include "base/memory.h"

Beat *trace_add(Trace *trace, BeatKind kind, const Game *game, const Cells *cells)
{
    Beat *beat = LIST_APPEND(trace);
    *beat = (Beat){.kind = kind, .cells = *cells, .game = *game};
    for (int spot = 0; spot < SPOT_COUNT; spot++)
        beat->source[spot] = (Spot)spot;
    return beat;
}

void trace_reset(Trace *trace)
{
    trace->count = 0;
}

void trace_free(Trace *trace)
{
    free(trace->items);
    *trace = (Trace){0};
}
