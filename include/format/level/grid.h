/* Rows of text with one character a cell: a pattern, a layer of flowers, a bouquet. */
#pragma once

#include <wchar.h>

#include "board/cell.h"
#include "json/table.h"

/* {0} is no grid at all. */
typedef struct {
    int rows, cols;
    wchar_t at[SIDE_MAX][SIDE_MAX];
} TextGrid;

enum { SYMBOL_RANDOM = '.', SYMBOL_NOTHING = '_' };

/* Reads rows of equal length, from `least` to SIDE_MAX each way. Spaces are ignored. */
bool grid_from_json(const JsonAt *at, int least, TextGrid *grid);

/* Cuts it, or fills it up with SYMBOL_RANDOM. */
void grid_resize(TextGrid *grid, int rows, int cols);

/* With a space between cells. */
cJSON *grid_to_json(const TextGrid *grid);

cJSON *grid_schema(int least);

/* Takes the next symbol that is no space off the front of `*text`; 0 at its end. */
wchar_t symbol_next(const char **text);

typedef struct {
    char text[8];
} SymbolText;
SymbolText symbol_text(wchar_t symbol);

/* A colour's symbol is its first letter; that of HUE_NONE is SYMBOL_RANDOM. */
wchar_t symbol_of_hue(Hue hue);
