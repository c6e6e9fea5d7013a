#include "editor/spacing.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "format/level/grid.h"

/* A cell of a written row. */
typedef struct {
    wchar_t symbol;
    const char *gap, *start, *end; /* the spaces before it run from `gap` to `start` */
} WrittenCell;

static bool next_cell(const char *text, WrittenCell *cell)
{
    static const char emoji_mark[] = "\uFE0F";
    const char *end = text;
    const wchar_t symbol = symbol_next(&end);
    if (!symbol)
        return false;
    *cell = (WrittenCell){symbol, text, end - strlen(symbol_text(symbol).text), end};
    if (strncmp(end, emoji_mark, strlen(emoji_mark)) == 0)
        cell->end += strlen(emoji_mark);
    return true;
}

/* Cells past the end of the model are spaced like its last. The caller frees the result. */
static char *spaced_like(const char *row, const char *model)
{
    char *text;
    size_t size;
    FILE *out = memory_checked(open_memstream(&text, &size));
    WrittenCell cell = {0, model, model, model};
    for (wchar_t symbol; (symbol = symbol_next(&row));) {
        next_cell(cell.end, &cell);
        fwrite(cell.gap, 1, (size_t)(cell.start - cell.gap), out);
        if (symbol == cell.symbol)
            fwrite(cell.start, 1, (size_t)(cell.end - cell.start), out);
        else
            fputs(symbol_text(symbol).text, out);
    }
    while (next_cell(cell.end, &cell))
        continue;
    fputs(cell.end, out);
    fclose(out);
    return text;
}

static const cJSON *next_or_last(const cJSON *item)
{
    return item->next ? item->next : item;
}

void spacing_keep_in_rows(cJSON *rows, const cJSON *written)
{
    if (!cJSON_IsArray(rows) || !cJSON_IsArray(written) || !written->child)
        return;
    const cJSON *old = written->child;
    const char *model = NULL;
    for (cJSON *row = rows->child; row; row = row->next, old = next_or_last(old)) {
        model = cJSON_IsString(old) ? old->valuestring : model;
        if (!model || !cJSON_IsString(row))
            continue;
        char *spaced = spaced_like(row->valuestring, model);
        free(row->valuestring);
        row->valuestring = spaced;
    }
}

static bool has_item(const cJSON *array, const cJSON *wanted)
{
    const cJSON *item = array->child;
    while (item && !cJSON_Compare(item, wanted, true))
        item = item->next;
    return item;
}

void spacing_keep_in_layers(cJSON *layers, const cJSON *written)
{
    if (!cJSON_IsArray(layers) || !cJSON_IsArray(written) || !written->child)
        return;
    const cJSON *model = written->child;
    for (cJSON *layer = layers->child; layer; layer = layer->next, model = next_or_last(model))
        if (!has_item(written, layer)) /* else it has at most moved, and has its own spacing */
            spacing_keep_in_rows(json_member(layer, "rows"), json_member(model, "rows"));
}
