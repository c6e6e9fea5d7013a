/* The keys that together lay out a board. */
#pragma once

#include "board/board.h"
#include "format/level/legend.h"

typedef struct {
    int rows, cols;        /* 0 leaves it to the grids, or else to the mode */
    TextGrid start, floor; /* no `start` is all random */
    PatternLegend legend;
} PatternKeys;

extern const JsonType starting_pattern_type, floor_pattern_type;

/* Lays out `board`, which comes in at the size that its mode has by default. The context of `level`
 * is its vocabulary. */
bool pattern_build(const PatternKeys *keys, const JsonAt *level, Board *board);

/* The keys that give the level's pattern, as near to those `written` as can be. `usual` has the
 * mode's size. The caller frees the legend. */
PatternKeys pattern_describe(const Level *level, const PatternKeys *written, const Board *usual);
