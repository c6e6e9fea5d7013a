#include "format/level/sources_json.h"

#include <strings.h>

#include "base/text.h"
#include "format/level/thing_json.h"
#include "json/schema.h"

/* Drop rules */

static const JsonField drop_fields[] = {
    {"cell", JSON_MEMBER(Drop, thing, thing_type), .required = true,
     .help = "What comes in place of the new candy"},
    {"chance", JSON_MILLIONTHS(Drop, chance, 0, 1), .help = "How likely that is for each one"},
    {"every", JSON_WHOLE(Drop, every, 1, 9999),
     .help = "In place of a chance: it is each so-manyth piece"},
    {"max", JSON_WHOLE(Drop, max, 1, SPOT_COUNT),
     .help = "None comes while so many are on the board"},
};
const JsonTable drop_table = JSON_TABLE(drop_fields);

static bool read_drop(const JsonAt *at, Drop *drop)
{
    if (!json_table_read(at, &drop_table, drop))
        return false;
    const bool has_chance = json_is_given(json_member(at->json, "chance"));
    return has_chance != (drop->every > 0) ||
           json_fault_in(at, "a drop has either \"chance\" or \"every\"");
}

static bool read_drops(const JsonAt *at, const JsonField *field, void *object)
{
    if (!json_expect_array(at, 0, DROP_MAX, "drops"))
        return false;
    Drops drops = {.is_given = true};
    bool ok = true;
    FOR_EACH_JSON (item, at)
        ok &= read_drop(&item, &drops.items[drops.count++]);
    if (ok)
        *(Drops *)json_field_in(field, object) = drops;
    return ok;
}

static cJSON *write_drops(const JsonField *field, const void *object)
{
    const Drops *drops = json_field_of(field, object);
    cJSON *list = drops->is_given ? cJSON_CreateArray() : NULL;
    for (const Drop *drop = drops->items; drop < drops->items + drops->count; drop++)
        cJSON_AddItemToArray(list,
                             json_table_write(&drop_table, drop, drop->every ? &(Drop){0} : NULL));
    return list;
}

static cJSON *drops_schema(const JsonField *field)
{
    (void)field;
    return json_array_schema(json_table_schema(&drop_table), 0, DROP_MAX);
}

const JsonType drops_type = {read_drops, write_drops, drops_schema};

/* Named sources */

static const JsonField source_fields[] = {
    {"first", JSON_TEXT(SourceKeys, first),
     .help = "The first pieces to enter, as characters of a pattern"},
    {"drops", JSON_MEMBER(SourceKeys, drops, drops_type),
     .help = "Its own drop rules, in place of the level's"},
};
const JsonTable source_table = JSON_TABLE(source_fields);

static const SourceKeys *keys_named(const SourcesKeys *keys, const char *name)
{
    for (int i = 0; keys && i < keys->count; i++)
        if (strcasecmp(keys->items[i].name, name) == 0)
            return &keys->items[i];
    return NULL;
}

static bool read_source(const JsonAt *at, SourcesKeys *keys)
{
    SourceKeys source = {0};
    if (keys->count == SOURCE_NAME_MAX)
        return json_fault(at->parent, "has more than %d names, which is the limit",
                          SOURCE_NAME_MAX);
    if (!name_from_text(at->parent, at->json->string, source.name))
        return false;
    if (keys_named(keys, source.name))
        return json_fault_in(at->parent, "key \"%s\" is given twice", source.name);
    if (json_is_word(source.name, "true") || json_is_word(source.name, "false"))
        return json_fault_in(at->parent, "the name \"%s\" already means something; choose another",
                             source.name);
    const bool ok = json_table_read(at, &source_table, &source);
    keys->items[keys->count++] = source;
    return ok;
}

static bool read_sources(const JsonAt *at, const JsonField *field, void *object)
{
    SourcesKeys *keys = json_field_in(field, object);
    if (!json_expect_object(at))
        return false;
    bool ok = true;
    FOR_EACH_JSON (entry, at)
        if (json_is_given(entry.json) && !json_is_remark(entry.json) &&
            (ok || keys->count < SOURCE_NAME_MAX))
            ok &= read_source(&entry, keys);
    return ok;
}

static cJSON *write_sources(const JsonField *field, const void *object)
{
    const SourcesKeys *keys = json_field_of(field, object);
    cJSON *json = keys->count ? cJSON_CreateObject() : NULL;
    for (const SourceKeys *source = keys->items; source < keys->items + keys->count; source++)
        cJSON_AddItemToObject(json, source->name, json_table_write(&source_table, source, NULL));
    return json;
}

static cJSON *sources_schema(const JsonField *field)
{
    (void)field;
    return json_named_schema(name_schema(), json_table_schema(&source_table));
}

const JsonType sources_type = {read_sources, write_sources, sources_schema};

/* To a level */

void sources_name(const SourcesKeys *keys, Level *level)
{
    PieceSources *sources = &level->sources;
    sources->first_kind_count = 0;
    sources->named_count = keys->count;
    for (int i = 0; i < keys->count; i++) {
        sources->named[i] = (NamedSource){.drops = keys->items[i].drops};
        memcpy(sources->named[i].name, keys->items[i].name, NAME_SIZE);
    }
}

static bool add_first(const JsonAt *at, Level *level, NamedSource *source, const Thing *thing)
{
    PieceSources *sources = &level->sources;
    int kind = 0;
    while (kind < sources->first_kind_count &&
           memcmp(&sources->first_kinds[kind], thing, sizeof *thing) != 0)
        kind++;
    if (source->first_count == FIRST_MAX || kind == FIRST_KIND_MAX)
        return json_fault_in(
            at, "sources.%s.first is past the limit of %d pieces, and %d kinds in a level",
            source->name, FIRST_MAX, FIRST_KIND_MAX);
    sources->first_kinds[kind] = *thing;
    sources->first_kind_count = MAX(sources->first_kind_count, kind + 1);
    source->first[source->first_count++] = (uint8_t)kind;
    return true;
}

static bool fill_source(const char *text, const PatternLegend *legend, const JsonAt *at,
                        Level *level, NamedSource *source)
{
    Vocabulary vocabulary;
    vocabulary_of_level(&vocabulary, level);
    for (wchar_t symbol; (symbol = symbol_next(&text));) {
        Cell cell;
        const bool is_known = legend_look_up(legend, &vocabulary, symbol, &cell);
        if (!is_known || !cell_is_filled(cell) || cell.piece == PIECE_BOMB ||
            cell.stacks[SLOT_COVER].layers)
            return json_fault_in(at, "sources.%s.first has \"%s\", which is %s", source->name,
                                 symbol_text(symbol).text,
                                 is_known ? "no piece that can fall"
                                          : "neither built in nor a sound entry of the legend");
        const Thing thing = thing_of_piece(cell, level);
        if (!add_first(at, level, source, &thing))
            return false;
    }
    return true;
}

bool sources_fill(const SourcesKeys *keys, const PatternLegend *legend, const JsonAt *at,
                  Level *level)
{
    bool ok = true;
    for (int i = 0; i < keys->count; i++)
        ok &= fill_source(keys->items[i].first, legend, at, level, &level->sources.named[i]);
    return ok;
}

/* From a level */

static void describe_first(const Level *level, const NamedSource *source, const char *written,
                           PatternLegend *legend, SourceKeys *keys)
{
    Vocabulary vocabulary;
    vocabulary_of_level(&vocabulary, level);
    const char *rest = written;
    bool is_as_written = true;
    for (int i = 0; i < source->first_count; i++) {
        const Thing *thing = &level->sources.first_kinds[source->first[i]];
        wchar_t symbol = symbol_next(&rest);
        Cell cell;
        const bool is_known = legend_look_up(legend, &vocabulary, symbol, &cell);
        const Thing meant = is_known ? thing_of_piece(cell, level) : (Thing){0};
        if (memcmp(&meant, thing, sizeof meant) != 0) {
            symbol = legend_symbol_for(legend, &vocabulary, thing_cell(&level->elements, thing));
            is_as_written = false;
        }
        text_append(keys->first, sizeof keys->first, "%s", symbol_text(symbol).text);
    }
    if (is_as_written && !symbol_next(&rest))
        snprintf(keys->first, sizeof keys->first, "%s", written);
}

void sources_describe(const Level *level, const SourcesKeys *written, PatternLegend *legend,
                      SourcesKeys *keys)
{
    keys->count = level->sources.named_count;
    for (int i = 0; i < keys->count; i++) {
        const NamedSource *source = &level->sources.named[i];
        const SourceKeys *was = keys_named(written, source->name);
        keys->items[i] = (SourceKeys){.drops = source->drops};
        memcpy(keys->items[i].name, source->name, NAME_SIZE);
        describe_first(level, source, was ? was->first : "", legend, &keys->items[i]);
    }
}
