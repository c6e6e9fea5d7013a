/* What the characters of a pattern mean. */
#pragma once

#include "format/cell_json.h"
#include "format/level/grid.h"

typedef struct {
    wchar_t symbol;
    bool cancels; /* given as null: the symbol has only its built-in meaning */
    WrittenCell cell;
} LegendEntry;

/* {0} has only the built-in symbols. */
typedef struct PatternLegend {
    LegendEntry *items; /* in order of symbol */
    size_t count, capacity;
    const struct PatternLegend *shared; /* that of the pack's defaults, which this one overrides */
    bool cancels_shared;
} PatternLegend;

extern const JsonType legend_type;

/* What the legend, or that of the defaults, says of a symbol; NULL if it says nothing. */
const WrittenCell *legend_entry(const PatternLegend *legend, wchar_t symbol);

/* False if the symbol has no meaning, or none in a level with that vocabulary. */
bool legend_look_up(const PatternLegend *legend, const Vocabulary *vocabulary, wchar_t symbol,
                    Cell *cell);

/* A symbol for `cell`, which is added to the legend if it has none. */
wchar_t legend_symbol_for(PatternLegend *legend, const Vocabulary *vocabulary, Cell cell);

/* A legend of the same meaning that can be added to, written and freed by itself. */
PatternLegend legend_copy(const PatternLegend *legend);

void legend_free(PatternLegend *legend);
