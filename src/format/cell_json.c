#include "format/cell_json.h"

#include <string.h>

#include "json/schema.h"

/* The keys of a cell, as they stand in a file. */
typedef struct {
    Cell cell;
    int piece; /* a Piece, WALL, a name's place after that, or NO_PIECE */
    uint8_t layers[VOCABULARY_MAX];
    int rope; /* ROPE_ bits */
    int belt; /* a Direction, or NO_BELT */
    char source[NAME_SIZE];
} CellKeys;

enum { NO_PIECE = -1, WALL = PIECE_COUNT, FIRST_NAME, NO_BELT = -1, ROPE_RIGHT = 1, ROPE_DOWN = 2 };
static const char wall_name[] = "wall";
static const char *const rope_names[] = {NULL, "right", "down", "both"};
static const CellKeys no_keys = {.piece = NO_PIECE, .belt = NO_BELT};

static bool read_portal(const JsonAt *at, const JsonField *field, void *object)
{
    (void)field;
    Cell *cell = &((CellKeys *)object)->cell;
    char name[64] = "";
    if (cJSON_IsString(at->json) && !json_read_text(at, name, sizeof name))
        return false;
    const char *rest = spot_parse(name, &cell->portal);
    cell->has_portal = rest && !*rest;
    return cell->has_portal || json_must_be(at, "a cell's name, from \"a1\" to \"p16\"");
}

static cJSON *write_portal(const JsonField *field, const void *object)
{
    (void)field;
    const Cell *cell = &((const CellKeys *)object)->cell;
    return cell->has_portal ? cJSON_CreateString(spot_name(cell->portal).text) : NULL;
}

static cJSON *portal_schema(const JsonField *field)
{
    (void)field;
    return json_literal("{\"type\": \"string\", \"pattern\": \"^[a-p]([1-9]|1[0-6])$\"}");
}

static const JsonType portal_type = {read_portal, write_portal, portal_schema};

static bool read_source(const JsonAt *at, const JsonField *field, void *object)
{
    (void)field;
    CellKeys *keys = object;
    bool is_on;
    const JsonAt quiet = json_root(at->json, NULL);
    if (json_read_switch(&quiet, &is_on)) {
        keys->cell.source = is_on ? SOURCE_ON : SOURCE_OFF;
        return true;
    }
    keys->cell.source = SOURCE_NAMED;
    return cJSON_IsString(at->json) ? name_from_text(at, at->json->valuestring, keys->source)
                                    : json_must_be(at, "true, false or a name from \"sources\"");
}

static cJSON *write_source(const JsonField *field, const void *object)
{
    (void)field;
    const CellKeys *keys = object;
    if (*keys->source)
        return cJSON_CreateString(keys->source);
    return keys->cell.source == SOURCE_USUAL ? NULL
                                             : cJSON_CreateBool(keys->cell.source == SOURCE_ON);
}

static cJSON *source_schema(const JsonField *field)
{
    return json_either_schema(json_switch_type.schema(field), name_schema());
}

static const JsonType source_type = {read_source, write_source, source_schema};

static const JsonField candy_fields[] = {
    {.name = "color",
     JSON_WORD(CellKeys, cell.hue, hue_names),
     .help = "The candy's colour; random if absent"},
    {.name = "special",
     JSON_WORD(CellKeys, cell.special, special_names),
     .help = "Makes the candy a special one"},
    {.name = "fuse",
     JSON_WHOLE(CellKeys, cell.fuse, 0, FUSE_MAX),
     .help = "Moves until the candy explodes and the level is lost"},
};

static const JsonField floor_fields[] = {
    {.name = "exit", JSON_SWITCH(CellKeys, cell.exit), .help = "Whether cakes leave here"},
    {.name = "rope",
     JSON_WORD(CellKeys, rope, rope_names),
     .help = "The edges across which nothing can be swapped"},
    {.name = "portal", .type = &portal_type, .help = "Where a piece that falls out goes on"},
    {.name = "belt",
     JSON_WORD(CellKeys, belt, direction_names),
     .help = "Which way the piece is carried after each move"},
    {.name = "source",
     .type = &source_type,
     .help = "Whether new pieces enter here, or the name of their source"},
};

/* The table of a cell's keys, which has one for each name in a vocabulary. */
typedef struct {
    JsonField fields[JSON_FIELD_MAX];
    const char *pieces[FIRST_NAME + VOCABULARY_MAX];
} CellFields;
_Static_assert(1 + COUNT_OF(candy_fields) + VOCABULARY_MAX + COUNT_OF(floor_fields) <=
                   JSON_FIELD_MAX,
               "all fit");

/* A whole number, whose usual fault is that the element's definition allows fewer. */
static bool read_layers(const JsonAt *at, const JsonField *field, void *object)
{
    double layers;
    if (json_as_number(at->json, &layers) && layers > (double)field->max &&
        layers <= (double)LAYER_MAX && element_named(NULL, field->name) == ELEMENT_NONE)
        return json_fault(at, "cannot be %s, as the element's \"layers\" is %d",
                          json_number_text(layers).text, (int)field->max);
    return json_whole_type.read(at, field, object);
}

static cJSON *write_layers(const JsonField *field, const void *object)
{
    return json_whole_type.write(field, object);
}

static cJSON *layers_schema(const JsonField *field)
{
    return json_whole_type.schema(field);
}

static const JsonType layers_type = {read_layers, write_layers, layers_schema};

static JsonTable cell_table(const Vocabulary *vocabulary, CellFields *all)
{
    memcpy((void *)all->pieces, (const void *)piece_names, sizeof piece_names);
    all->pieces[PIECE_EMBER] = NULL; /* which is never there between moves */
    all->pieces[WALL] = wall_name;
    JsonField *end = all->fields;
    *end++ = (JsonField){"piece", JSON_MEMBER(CellKeys, piece, json_word_type),
                         .words = all->pieces, .word_count = FIRST_NAME + vocabulary->count,
                         .help = "What stands in the cell; a candy if absent"};
    for (size_t i = 0; i < COUNT_OF(candy_fields); i++)
        *end++ = candy_fields[i];
    for (size_t i = 0; i < vocabulary->count; i++) {
        const Element *row = vocabulary->rows[i];
        all->pieces[FIRST_NAME + i] = !row || row->slot == SLOT_PIECE ? vocabulary->names[i] : NULL;
        *end++ = (JsonField){vocabulary->names[i],
                             &layers_type,
                             offsetof(CellKeys, layers) + i,
                             sizeof(uint8_t),
                             .max = row ? row->layers : LAYER_MAX,
                             .help = row ? row->help : NULL};
    }
    for (size_t i = 0; i < COUNT_OF(floor_fields); i++)
        *end++ = floor_fields[i];
    return (JsonTable){all->fields, (size_t)(end - all->fields)};
}

bool cell_has_keyword(const char *word)
{
    CellFields fields;
    const JsonTable table = cell_table(&(const Vocabulary){.count = 0}, &fields);
    return json_table_find(&table, word) || json_is_word(word, wall_name) ||
           json_find_word(word, piece_names, PIECE_COUNT) >= 0;
}

/* Reading */

static bool list_elements(const JsonAt *at, const CellKeys *keys, WrittenCell *written)
{
    const Vocabulary *vocabulary = at->context;
    for (int i = 0; i < (int)vocabulary->count; i++) {
        const uint8_t layers = keys->layers[i] ? keys->layers[i] : keys->piece == FIRST_NAME + i;
        if (!layers)
            continue;
        if (written->element_count == SLOT_COUNT)
            return json_fault_in(at, "a cell holds %d elements at most, one in each slot",
                                 SLOT_COUNT);
        snprintf(written->elements[written->element_count].name, NAME_SIZE, "%s",
                 vocabulary->names[i]);
        written->elements[written->element_count++].layers = layers;
    }
    return true;
}

/* Whether the vocabulary knows what each of the cell's elements is. */
static bool is_understood(const WrittenCell *written, const Vocabulary *vocabulary)
{
    for (int i = 0; i < written->element_count; i++)
        if (!vocabulary->rows[vocabulary_find(vocabulary, written->elements[i].name)])
            return false;
    return true;
}

bool written_cell_read(const JsonAt *at, WrittenCell *written)
{
    CellFields fields;
    const JsonTable table = cell_table(at->context, &fields);
    CellKeys keys = no_keys;
    if (!json_table_read(at, &table, &keys))
        return false;
    const bool names_piece = keys.piece != NO_PIECE && keys.piece < FIRST_NAME;
    WrittenCell read = {.plain = keys.cell, .names_piece = names_piece};
    read.plain.is_wall = keys.piece == WALL;
    read.plain.piece = !names_piece         ? PIECE_CANDY
                       : read.plain.is_wall ? PIECE_HOLE
                                            : (Piece)keys.piece;
    read.plain.rope_right = keys.rope & ROPE_RIGHT;
    read.plain.rope_down = keys.rope & ROPE_DOWN;
    read.plain.has_belt = keys.belt != NO_BELT;
    read.plain.belt = read.plain.has_belt ? (Direction)keys.belt : DIRECTION_LEFT;
    memcpy(read.source, keys.source, NAME_SIZE);
    if (!list_elements(at, &keys, &read) ||
        (is_understood(&read, at->context) && !cell_resolve(&read, at->context, at, &(Cell){0})))
        return false;
    *written = read;
    return true;
}

bool cell_from_json(const JsonAt *at, const Level *level, Cell *cell)
{
    Vocabulary vocabulary;
    vocabulary_of_level(&vocabulary, level);
    JsonAt here = *at;
    here.context = &vocabulary;
    WrittenCell written;
    return written_cell_read(&here, &written) && cell_resolve(&written, &vocabulary, at, cell);
}

/* Writing */

cJSON *written_cell_to_json(const WrittenCell *written)
{
    const Cell cell = written->plain;
    CellKeys keys = {
        .cell = cell,
        .piece = cell.is_wall           ? WALL
                 : written->names_piece ? (int)cell.piece
                                        : NO_PIECE,
        .rope = cell.rope_right * ROPE_RIGHT | cell.rope_down * ROPE_DOWN,
        .belt = cell.has_belt ? (int)cell.belt : NO_BELT,
    };
    memcpy(keys.source, written->source, NAME_SIZE);
    Vocabulary own;
    for (own.count = 0; (int)own.count < written->element_count; own.count++) {
        const char *name = own.names[own.count] = written->elements[own.count].name;
        const ElementId id = element_named(NULL, name);
        own.rows[own.count] = NULL;
        if (id != ELEMENT_NONE && built_in_elements[id].is_written_as_piece)
            keys.piece = FIRST_NAME + (int)own.count;
        else
            keys.layers[own.count] = written->elements[own.count].layers;
    }
    CellFields fields;
    const JsonTable table = cell_table(&own, &fields);
    return json_table_write(&table, &keys, &no_keys);
}

cJSON *cell_to_json(Cell cell, const Level *level)
{
    Vocabulary vocabulary;
    vocabulary_of_level(&vocabulary, level);
    const WrittenCell written = cell_spell(cell, &vocabulary);
    return written_cell_to_json(&written);
}

/* Any other key may be an element that the level defines. */
cJSON *cell_schema(const Vocabulary *vocabulary)
{
    CellFields fields;
    const JsonTable table = cell_table(vocabulary, &fields);
    cJSON *schema = json_table_schema(&table);
    cJSON_ReplaceItemInObject(
        schema, "additionalProperties",
        json_literal("{\"type\": [\"integer\", \"null\"], \"minimum\": 0, \"maximum\": %d}",
                     LAYER_MAX));
    return schema;
}
