#include "format/level/legend.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "json/schema.h"

/* Room for another symbol in every cell of two patterns, and as many to spare. */
enum { LEGEND_ENTRY_MAX = 4 * SPOT_COUNT };

/* Besides the colours' letters and the elements' symbols. */
static const struct {
    wchar_t symbol;
    Cell cell;
} built_in[] = {
    {SYMBOL_RANDOM, .cell = {.piece = PIECE_CANDY}},
    {SYMBOL_NOTHING, .cell = {.piece = PIECE_HOLE}},
    {'#', .cell = {.piece = PIECE_HOLE, .is_wall = true}},
    {'-', .cell = {.piece = PIECE_EMPTY}},
    {'v', .cell = {.piece = PIECE_CANDY, .exit = true}},
    {'*', .cell = {.piece = PIECE_RAINBOW}},
    {'!', .cell = {.piece = PIECE_DYNAMITE}},
};

static int by_symbol(const void *a, const void *b)
{
    return (int)((const LegendEntry *)a)->symbol - (int)((const LegendEntry *)b)->symbol;
}

static void sort(PatternLegend *legend)
{
    if (legend->count)
        qsort(legend->items, legend->count, sizeof *legend->items, by_symbol);
}

static const LegendEntry *find(const PatternLegend *legend, wchar_t symbol)
{
    if (!legend || !legend->count)
        return NULL;
    const LegendEntry key = {.symbol = symbol};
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
    for (ElementId id = 0; id < built_in_element_count; id++)
        for (int layer = 0; built_in_elements[id].symbols[layer]; layer++)
            if ((wchar_t)built_in_elements[id].symbols[layer] == symbol) {
                *cell = cell_with(NULL, CELL_CANDY, id, layer + 1);
                return true;
            }
    *cell = (Cell){.piece = PIECE_CANDY, .hue = hue_of_initial(symbol)};
    return cell->hue != HUE_NONE;
}

const WrittenCell *legend_entry(const PatternLegend *legend, wchar_t symbol)
{
    const LegendEntry *entry = find(legend, symbol);
    if (!entry && !legend->cancels_shared)
        entry = find(legend->shared, symbol);
    return entry && !entry->cancels ? &entry->cell : NULL;
}

bool legend_look_up(const PatternLegend *legend, const Vocabulary *vocabulary, wchar_t symbol,
                    Cell *cell)
{
    const WrittenCell *entry = legend_entry(legend, symbol);
    const JsonAt quiet = json_root(NULL, NULL);
    return entry ? cell_resolve(entry, vocabulary, &quiet, cell) : look_up_built_in(symbol, cell);
}

/* Choosing symbols */

typedef struct {
    const PatternLegend *legend;
    const Vocabulary *vocabulary;
    Cell cell;
} Search;

static bool is_found(const Search *search, wchar_t symbol)
{
    Cell meaning;
    return legend_look_up(search->legend, search->vocabulary, symbol, &meaning) &&
           cell_equal(meaning, search->cell);
}

static wchar_t built_in_symbol(const Search *search)
{
    if (is_found(search, symbol_of_hue(search->cell.hue)))
        return symbol_of_hue(search->cell.hue);
    for (Slot slot = 0; slot <= SLOT_LAST; slot++) {
        const Stack stack = search->cell.stacks[slot];
        const wchar_t own =
            stack.layers ? search->vocabulary->rows[stack.id]->symbols[stack.layers - 1] : 0;
        if (own && is_found(search, own))
            return own;
    }
    for (size_t i = 0; i < COUNT_OF(built_in); i++)
        if (is_found(search, built_in[i].symbol))
            return built_in[i].symbol;
    return 0;
}

static wchar_t listed_symbol(const Search *search, const PatternLegend *list)
{
    for (size_t i = 0; list && i < list->count; i++) {
        const Cell *plain = &list->items[i].cell.plain;
        const bool is_near = plain->hue == search->cell.hue && plain->fuse == search->cell.fuse;
        if (is_near && is_found(search, list->items[i].symbol))
            return list->items[i].symbol;
    }
    return 0;
}

static bool is_free(const PatternLegend *legend, wchar_t symbol)
{
    return !find(legend, symbol) && !legend_entry(legend, symbol) &&
           !look_up_built_in(symbol, &(Cell){0});
}

/* A board can have more different cells than ASCII has characters. Accented letters come next;
 * should a legend have used those up too, the ideographs go on for long enough. */
static wchar_t free_symbol(const PatternLegend *legend)
{
    static const wchar_t ranges[][2] = {
        {'A', 'Z'}, {'a', 'z'}, {'0', '9'}, {'$', '&'}, {L'À', L'ʯ'}};
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        for (wchar_t symbol = ranges[i][0]; symbol <= ranges[i][1]; symbol++)
            if (is_free(legend, symbol))
                return symbol;
    wchar_t symbol = L'\U00020000';
    while (!is_free(legend, symbol))
        symbol++;
    return symbol;
}

wchar_t legend_symbol_for(PatternLegend *legend, const Vocabulary *vocabulary, Cell cell)
{
    const Search search = {legend, vocabulary, cell};
    wchar_t symbol = built_in_symbol(&search);
    symbol = symbol ? symbol : listed_symbol(&search, legend);
    symbol = symbol ? symbol : listed_symbol(&search, legend->shared);
    if (!symbol) {
        symbol = free_symbol(legend);
        *LIST_APPEND(legend) = (LegendEntry){symbol, .cell = cell_spell(cell, vocabulary)};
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
        *LIST_APPEND(&copy) = (LegendEntry){legend->shared->items[i].symbol, .cancels = true};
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
    LegendEntry *entry = LIST_APPEND(legend);
    *entry = (LegendEntry){symbol, .cancels = cJSON_IsNull(at->json), .cell.plain = CELL_CANDY};
    return entry->cancels || written_cell_read(at, &entry->cell);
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
        ok &= json_is_remark(entry.json) || read_entry(&entry, legend);
    sort(legend);
    for (size_t i = 1; i < legend->count; i++)
        if (legend->items[i].symbol == legend->items[i - 1].symbol)
            ok = json_fault_in(at, "key \"%s\" is given twice",
                               symbol_text(legend->items[i].symbol).text);
    return ok;
}

static cJSON *write_entry(const LegendEntry *entry)
{
    if (entry->cancels)
        return cJSON_CreateNull();
    WrittenCell cell = entry->cell;
    cell.names_piece &= cell.plain.piece != PIECE_CANDY;
    return written_cell_to_json(&cell);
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
    cJSON *schema = json_named_schema(json_literal("{\"pattern\": \"^(\\\\S|comment)$\"}"),
                                      json_schema_reference("cell"));
    cJSON_AddNumberToObject(schema, "maxProperties", LEGEND_ENTRY_MAX);
    return schema;
}

const JsonType legend_type = {read_legend, write_legend, legend_schema};
