#include "format/level/grid.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <wctype.h>

#include "base/text.h"
#include "json/schema.h"

/* Besides white space: the no-break space, and the mark that keyboards put after an emoji. */
static bool is_ignored(wchar_t symbol)
{
    if (isascii(symbol))
        return isspace(symbol);
    return symbol == L'\u00A0' || symbol == L'\uFE0F' || iswspace((wint_t)symbol);
}

wchar_t symbol_next(const char **text)
{
    while (**text) {
        wchar_t symbol = (unsigned char)**text;
        const size_t size =
            isascii(symbol) ? 1 : mbrtowc(&symbol, *text, UTF8_MAX, &(mbstate_t){0});
        *text += size <= 4 ? size : 1;
        if (!is_ignored(symbol))
            return symbol;
    }
    return 0;
}

SymbolText symbol_text(wchar_t symbol)
{
    SymbolText text = {""};
    return wcrtomb(text.text, symbol, &(mbstate_t){0}) < sizeof text.text ? text
                                                                          : (SymbolText){"?"};
}

wchar_t symbol_of_hue(Hue hue)
{
    return hue ? (unsigned char)hue_names[hue][0] : SYMBOL_RANDOM;
}

/* Returns how many cells the text has, which may be more than it kept. */
static int read_row(const char *text, wchar_t row[SIDE_MAX])
{
    int count = 0;
    for (wchar_t symbol; (symbol = symbol_next(&text)); count++)
        if (count < SIDE_MAX)
            row[count] = symbol;
    return count;
}

bool grid_from_json(const JsonAt *at, int least, TextGrid *grid)
{
    if (!json_expect_array(at, (size_t)least, SIDE_MAX, "rows"))
        return false;
    TextGrid read = {0};
    int first_row = 0; /* the one that sets the width, from 1 */
    bool ok = true;
    FOR_EACH_JSON (row, at) {
        const char *text = cJSON_GetStringValue(row.json);
        const int cols = read_row(text ? text : "", read.at[read.rows++]);
        if (!text) {
            ok = json_must_be(&row, "a row of text");
        } else if (!first_row) {
            first_row = read.rows;
            read.cols = cols;
        } else if (cols != read.cols) {
            ok = json_fault(at, "row %d has %d cells, row %d has %d", read.rows, cols, first_row,
                            read.cols);
        }
    }
    if (ok && (read.cols < least || read.cols > SIDE_MAX))
        return json_fault(at, "must have %d to %d cells in a row, not %d", least, SIDE_MAX,
                          read.cols);
    if (ok)
        *grid = read;
    return ok;
}

void grid_resize(TextGrid *grid, int rows, int cols)
{
    for (int row = 0; row < SIDE_MAX; row++)
        for (int col = row < grid->rows ? grid->cols : 0; col < SIDE_MAX; col++)
            grid->at[row][col] = SYMBOL_RANDOM;
    grid->rows = rows;
    grid->cols = cols;
}

cJSON *grid_to_json(const TextGrid *grid)
{
    cJSON *rows = cJSON_CreateArray();
    for (int row = 0; row < grid->rows; row++) {
        char text[SIDE_MAX * sizeof(SymbolText)] = "", *end = text;
        for (int col = 0; col < grid->cols; col++)
            end = stpcpy(stpcpy(end, col ? " " : ""), symbol_text(grid->at[row][col]).text);
        cJSON_AddItemToArray(rows, cJSON_CreateString(text));
    }
    return rows;
}

cJSON *grid_schema(int least)
{
    cJSON *row = json_literal(
        "{\"type\": \"string\", \"pattern\": \"^\\\\s*(\\\\S\\\\s*){%d,%d}$\"}", least, SIDE_MAX);
    return json_array_schema(row, least, SIDE_MAX);
}
