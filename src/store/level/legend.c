#include "store/level/legend.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "board/element.h"
#include "store/cell_json.h"

/* Room for another symbol in every cell of two patterns, and as many to spare. */
enum { LEGEND_ENTRY_MAX = 4 * SPOT_COUNT };

/* Besides the colours' letters and the elements' symbols. */
static const Meaning built_in[] = {
    {SYMBOL_RANDOM, .cell = {.piece = PIECE_CANDY}},
    {SYMBOL_NOTHING, .cell = {.piece = PIECE_HOLE}},
    {'-', .cell = {.piece = PIECE_EMPTY}},
    {'v', .cell = {.piece = PIECE_CANDY, .exit = true}},
    {'*', .cell = {.piece = PIECE_RAINBOW}},
    {'!', .cell = {.piece = PIECE_DYNAMITE}},
};

static int by_symbol(const void *a, const void *b)
{
    return (int)((const Meaning *)a)->symbol - (int)((const Meaning *)b)->symbol;
}

static void sort(PatternLegend *legend)
{
    if (legend->count)
        qsort(legend->items, legend->count, sizeof *legend->items, by_symbol);
}

static const Meaning *find(const PatternLegend *legend, wchar_t symbol)
{
    if (!legend || !legend->count)
        return NULL;
    const Meaning key = {.symbol = symbol};
    return bsearch(&key, legend->items, legend->count, sizeof key, by_symbol);
}

static bool look_up_built_in(wchar_t symbol, Cell *cell)
{
    for (size_t i = 0; i < COUNT_OF(built_in); i++) {
        if (built_in[i].symbol == symbol) {
            *cell = built_in[i].cell;
            return true;
        }
    }
    for (ElementId id = 0; id < element_count; id++)
        for (int layer = 0; element_table[id].symbols[layer]; layer++)
            if ((wchar_t)element_table[id].symbols[layer] == symbol) {
                *cell = cell_with(CELL_CANDY, id, layer + 1);
                return true;
            }
    *cell = (Cell){.piece = PIECE_CANDY, .hue = hue_of_initial(symbol)};
    return cell->hue != HUE_NONE;
}

bool legend_look_up(const PatternLegend *legend, wchar_t symbol, Cell *cell)
{
    const Meaning *entry = find(legend, symbol);
    if (!entry && !legend->cancels_shared)
        entry = find(legend->shared, symbol);
    if (!entry || entry->cancels)
        return look_up_built_in(symbol, cell);
    *cell = entry->cell;
    return true;
}

/* Choosing symbols */

static bool means(const PatternLegend *legend, wchar_t symbol, Cell cell)
{
    Cell meaning;
    return legend_look_up(legend, symbol, &meaning) && cell_equal(meaning, cell);
}

/* The first of `entries` whose symbol still means `cell` in `legend`, or 0. */
static wchar_t symbol_among(const PatternLegend *legend, const Meaning *entries, size_t count,
                            Cell cell)
{
    for (size_t i = 0; i < count; i++)
        if (cell_equal(entries[i].cell, cell) && means(legend, entries[i].symbol, cell))
            return entries[i].symbol;
    return 0;
}

static wchar_t known_symbol(const PatternLegend *legend, Cell cell)
{
    if (means(legend, symbol_of_hue(cell.hue), cell))
        return symbol_of_hue(cell.hue);
    for (Slot slot = 0; slot <= SLOT_LAST; slot++) {
        const Element *element = element_in(cell, slot);
        const wchar_t own = element ? element->symbols[cell.stacks[slot].layers - 1] : 0;
        if (own && means(legend, own, cell))
            return own;
    }
    wchar_t symbol = symbol_among(legend, built_in, COUNT_OF(built_in), cell);
    if (!symbol)
        symbol = symbol_among(legend, legend->items, legend->count, cell);
    if (!symbol && legend->shared)
        symbol = symbol_among(legend, legend->shared->items, legend->shared->count, cell);
    return symbol;
}

static bool is_free(const PatternLegend *legend, wchar_t symbol)
{
    return !find(legend, symbol) && !legend_look_up(legend, symbol, &(Cell){0});
}

/* A board can have more different cells than ASCII has characters. Accented letters come next;
 * should a legend have used those up too, the ideographs go on for long enough. */
static wchar_t free_symbol(const PatternLegend *legend)
{
    static const wchar_t ranges[][2] = {
        {'A', 'Z'}, {'a', 'z'}, {'0', '9'}, {'#', '&'}, {L'À', L'ʯ'}};
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        for (wchar_t symbol = ranges[i][0]; symbol <= ranges[i][1]; symbol++)
            if (is_free(legend, symbol))
                return symbol;
    wchar_t symbol = L'\U00020000';
    while (!is_free(legend, symbol))
        symbol++;
    return symbol;
}

wchar_t legend_symbol_for(PatternLegend *legend, Cell cell)
{
    wchar_t symbol = known_symbol(legend, cell);
    if (!symbol) {
        symbol = free_symbol(legend);
        *LIST_APPEND(legend) = (Meaning){symbol, .cell = cell};
        sort(legend);
    }
    return symbol;
}

PatternLegend legend_copy(const PatternLegend *legend)
{
    PatternLegend copy = {.shared = legend->shared};
    for (size_t i = 0; i < legend->count; i++)
        *LIST_APPEND(&copy) = legend->items[i];
    /* A legend that is null has no room for additions, so the copy cancels entry by entry. */
    for (size_t i = 0; legend->cancels_shared && i < legend->shared->count; i++)
        *LIST_APPEND(&copy) = (Meaning){legend->shared->items[i].symbol, .cancels = true};
    return copy;
}

void legend_free(PatternLegend *legend)
{
    free(legend->items);
    *legend = (PatternLegend){0};
}

/* As JSON */

/* A faulty cell still gets an entry, so that its symbol is not reported as unknown too. */
static bool read_entry(const JsonAt *at, PatternLegend *legend)
{
    const char *key = at->json->string;
    const wchar_t symbol = symbol_next(&key);
    if (!symbol || symbol_next(&key))
        return json_fault_in(at->parent, "key %s must be one character that is not a space",
                             json_quote(at->json->string).text);
    if (text_is_control(symbol))
        return json_fault_in(at->parent, "key \"\\u%04x\" is a control character",
                             (unsigned)symbol);
    Meaning *entry = LIST_APPEND(legend);
    *entry = (Meaning){symbol, .cancels = cJSON_IsNull(at->json), .cell = {.piece = PIECE_CANDY}};
    return entry->cancels || cell_from_json(at, &entry->cell);
}

static bool read_legend(const JsonAt *at, const JsonField *field, void *object)
{
    PatternLegend *legend = json_field_in(field, object);
    if (!json_expect_object(at))
        return false;
    if (cJSON_GetArraySize(at->json) > LEGEND_ENTRY_MAX)
        return json_fault(at, "has %d characters; the limit is %d", cJSON_GetArraySize(at->json),
                          LEGEND_ENTRY_MAX);
    bool ok = true;
    FOR_EACH_JSON (entry, at)
        ok &= read_entry(&entry, legend);
    sort(legend);
    for (size_t i = 1; i < legend->count; i++)
        if (legend->items[i].symbol == legend->items[i - 1].symbol)
            ok = json_fault_in(at, "key \"%s\" is given twice",
                               symbol_text(legend->items[i].symbol).text);
    return ok;
}

static cJSON *write_entry(const Meaning *entry)
{
    if (entry->cancels)
        return cJSON_CreateNull();
    cJSON *json = cell_to_json(entry->cell);
    if (entry->cell.piece == PIECE_CANDY)
        cJSON_DeleteItemFromObject(json, "piece");
    return json;
}

static cJSON *write_legend(const JsonField *field, const void *object)
{
    const PatternLegend *legend = json_field_of(field, object);
    cJSON *json = legend->count ? cJSON_CreateObject() : NULL;
    for (size_t i = 0; i < legend->count; i++)
        cJSON_AddItemToObject(json, symbol_text(legend->items[i].symbol).text,
                              write_entry(&legend->items[i]));
    return json;
}

static cJSON *legend_schema(const JsonField *field)
{
    (void)field;
    cJSON *schema = json_literal("{\"type\": \"object\", \"maxProperties\": %d,"
                                 " \"propertyNames\": {\"pattern\": \"^\\\\S$\"}}",
                                 LEGEND_ENTRY_MAX);
    cJSON_AddItemToObject(schema, "additionalProperties",
                          json_either_schema(cell_schema(), json_literal("{\"type\": \"null\"}")));
    return schema;
}

const JsonType legend_type = {read_legend, write_legend, legend_schema};
