#include "store/cell_json.h"

#include <string.h>

#include "board/element.h"
#include "store/json_table.h"

/* The keys of a cell, as they stand in a file. */
typedef struct {
    Cell cell;
    int piece; /* a Piece, PIECE_COUNT more than an ElementId, or NO_PIECE */
    uint8_t layers[ELEMENT_MAX];
    int rope;  /* ROPE_ bits */
    int belt;  /* a Direction, or NO_BELT */
} CellKeys;

enum { NO_PIECE = -1, NO_BELT = -1, ROPE_RIGHT = 1, ROPE_DOWN = 2 };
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
};

/* The table of a cell's keys, which has one for each element. */
typedef struct {
    JsonField fields[JSON_FIELD_MAX];
    const char *pieces[PIECE_COUNT + ELEMENT_MAX];
} CellFields;

static JsonField element_field(ElementId id)
{
    const Element *element = &element_table[id];
    return (JsonField){element->name, &json_whole_type, offsetof(CellKeys, layers) + id, sizeof(uint8_t),
                       .max = element->layers, .help = element->help};
}

static JsonTable cell_table(CellFields *all)
{
    memcpy((void *)all->pieces, (const void *)piece_names, sizeof piece_names);
    all->pieces[PIECE_EMBER] = NULL; /* which is never there between moves */
    JsonField *end = all->fields;
    *end++ = (JsonField){"piece", JSON_MEMBER(CellKeys, piece, json_word_type), .words = all->pieces,
                         .word_count = PIECE_COUNT + (size_t)element_count,
                         .help = "What stands in the cell; a candy if absent"};
    for (size_t i = 0; i < COUNT_OF(candy_fields); i++)
        *end++ = candy_fields[i];
    for (Slot slot = 0; slot <= SLOT_LAST; slot++)
        for (ElementId id = 0; id < element_count; id++) {
            const Element *element = &element_table[id];
            all->pieces[PIECE_COUNT + id] = element->is_written_as_piece ? element->name : NULL;
            if (element->slot == slot && !element->is_written_as_piece)
                *end++ = element_field(id);
        }
    for (size_t i = 0; i < COUNT_OF(floor_fields); i++)
        *end++ = floor_fields[i];
    return (JsonTable){all->fields, (size_t)(end - all->fields)};
}

static const char *piece_name(Cell cell)
{
    const Element *element = element_in(cell, SLOT_PIECE);
    return element ? element->name : piece_names[cell.piece];
}

/* A key of `cell` that only a candy can have, or NULL. */
static const char *candy_key(Cell cell)
{
    const Element *cover = element_in(cell, SLOT_COVER);
    return cell.hue ? "color" : cell.special ? "special" : cell.fuse ? "fuse" : cover ? cover->name : NULL;
}

static bool has_floor(Cell cell)
{
    return cell.stacks[SLOT_FLOOR].layers || cell.exit || cell.rope_right || cell.rope_down || cell.has_portal ||
           cell.has_belt;
}

static bool is_possible(const JsonAt *at, Cell cell)
{
    if (cell.piece != PIECE_CANDY && candy_key(cell))
        return json_fault_in(at, "\"%s\" needs a candy, not \"%s\"", candy_key(cell), piece_name(cell));
    if (cell.special && cell.fuse)
        return json_fault_in(at, "a candy cannot be special and have a fuse");
    if (cell.piece == PIECE_HOLE && has_floor(cell))
        return json_fault_in(at,
                             "a hole has no floor for jelly, an exit, a rope, a portal or a belt");
    return true;
}

static bool add_stack(const JsonAt *at, Stack stack, Cell *cell)
{
    const Element *element = &element_table[stack.id], *other = element_in(*cell, element->slot);
    if (other)
        return json_fault_in(at, "a cell has one %s at most: %s or %s", slot_names[element->slot], other->name, element->name);
    cell->stacks[element->slot] = stack;
    if (element->slot == SLOT_PIECE)
        cell->piece = cell_with(*cell, stack.id, stack.layers).piece;
    return true;
}

static bool fill_slots(const JsonAt *at, CellKeys *keys)
{
    const bool names_piece = keys->piece != NO_PIECE && keys->piece < PIECE_COUNT;
    keys->cell.piece = names_piece ? (Piece)keys->piece : PIECE_CANDY;
    if (keys->piece >= PIECE_COUNT)
        keys->layers[keys->piece - PIECE_COUNT] = 1;
    for (ElementId id = 0; id < element_count; id++)
        if (keys->layers[id] && !add_stack(at, (Stack){id, keys->layers[id]}, &keys->cell))
            return false;
    if (names_piece && keys->piece != PIECE_EMPTY && element_in(keys->cell, SLOT_PIECE))
        return json_fault_in(at, "%s fills its cell, so \"piece\" cannot be \"%s\"", piece_name(keys->cell), piece_names[keys->piece]);
    return true;
}

bool cell_from_json(const JsonAt *at, Cell *cell)
{
    CellFields fields;
    const JsonTable table = cell_table(&fields);
    CellKeys keys = no_keys;
    if (!json_table_read(at, &table, &keys) || !fill_slots(at, &keys))
        return false;
    keys.cell.rope_right = keys.rope & ROPE_RIGHT;
    keys.cell.rope_down = keys.rope & ROPE_DOWN;
    keys.cell.has_belt = keys.belt != NO_BELT;
    keys.cell.belt = keys.cell.has_belt ? (Direction)keys.belt : DIRECTION_LEFT;
    if (!is_possible(at, keys.cell))
        return false;
    *cell = keys.cell;
    return true;
}

cJSON *cell_to_json(Cell cell)
{
    const Stack piece = cell.stacks[SLOT_PIECE];
    CellKeys keys = {
        .cell = cell,
        .piece = piece.layers ? PIECE_COUNT + piece.id : (int)cell.piece,
        .rope = cell.rope_right * ROPE_RIGHT | cell.rope_down * ROPE_DOWN,
        .belt = cell.has_belt ? (int)cell.belt : NO_BELT,
    };
    for (Slot slot = 0; slot <= SLOT_LAST; slot++)
        keys.layers[cell.stacks[slot].id] |= cell.stacks[slot].layers;
    CellFields fields;
    const JsonTable table = cell_table(&fields);
    return json_table_write(&table, &keys, &no_keys);
}

cJSON *cell_schema(void)
{
    CellFields fields;
    const JsonTable table = cell_table(&fields);
    return json_table_schema(&table);
}
