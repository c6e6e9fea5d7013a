#include "store/cell_json.h"

#include "store/json_table.h"

/* The keys of a cell, as they stand in a file. */
typedef struct {
    Cell cell;
    int piece; /* a Piece, or NO_PIECE */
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

static const JsonField fields[] = {
    {.name = "piece",
     JSON_MEMBER(CellKeys, piece, json_word_type),
     .words = piece_names,
     .word_count = PIECE_EMBER, /* which is never there between moves */
     .help = "What stands in the cell; a candy if absent"},
    {.name = "color",
     JSON_WORD(CellKeys, cell.hue, hue_names),
     .help = "The candy's colour; random if absent"},
    {.name = "special",
     JSON_WORD(CellKeys, cell.special, special_names),
     .help = "Makes the candy a special one"},
    {.name = "fuse",
     JSON_WHOLE(CellKeys, cell.fuse, 0, FUSE_MAX),
     .help = "Moves until the candy explodes and the level is lost"},
    {.name = "ice",
     JSON_WHOLE(CellKeys, cell.ice, 0, ICE_MAX),
     .help = "Layers of ice over the candy"},
    {.name = "chain",
     JSON_WHOLE(CellKeys, cell.chain, 0, CHAIN_MAX),
     .help = "Layers of chain over the candy"},
    {.name = "frosting",
     JSON_WHOLE(CellKeys, cell.frosting, 0, FROSTING_MAX),
     .help = "Layers of frosting, in place of a piece"},
    {.name = "jelly",
     JSON_WHOLE(CellKeys, cell.jelly, 0, JELLY_MAX),
     .help = "Layers of jelly on the floor"},
    {.name = "exit", JSON_SWITCH(CellKeys, cell.exit), .help = "Whether cakes leave here"},
    {.name = "rope",
     JSON_WORD(CellKeys, rope, rope_names),
     .help = "The edges across which nothing can be swapped"},
    {.name = "portal", .type = &portal_type, .help = "Where a piece that falls out goes on"},
    {.name = "belt",
     JSON_WORD(CellKeys, belt, direction_names),
     .help = "Which way the piece is carried after each move"},
};
static const JsonTable table = JSON_TABLE(fields);

/* A key of `cell` that only a candy can have, or NULL. */
static const char *candy_key(Cell cell)
{
    return cell.hue       ? "color"
           : cell.special ? "special"
           : cell.fuse    ? "fuse"
           : cell.ice     ? "ice"
           : cell.chain   ? "chain"
                          : NULL;
}

static bool has_floor(Cell cell)
{
    return cell.jelly || cell.exit || cell.rope_right || cell.rope_down || cell.has_portal ||
           cell.has_belt;
}

static bool is_possible(const JsonAt *at, Cell cell)
{
    const char *what = cell.frosting ? "frosting" : piece_names[cell.piece];
    if (cell.frosting && cell.piece != PIECE_EMPTY)
        return json_fault_in(at, "frosting fills its cell, so \"piece\" cannot be \"%s\"",
                             piece_names[cell.piece]);
    if (cell.piece != PIECE_CANDY && candy_key(cell))
        return json_fault_in(at, "\"%s\" needs a candy, not \"%s\"", candy_key(cell), what);
    if (cell.ice && cell.chain)
        return json_fault_in(at, "a candy has one cover at most: ice or chain");
    if (cell.special && cell.fuse)
        return json_fault_in(at, "a candy cannot be special and have a fuse");
    if (cell.piece == PIECE_HOLE && has_floor(cell))
        return json_fault_in(at,
                             "a hole has no floor for jelly, an exit, a rope, a portal or a belt");
    return true;
}

bool cell_from_json(const JsonAt *at, Cell *cell)
{
    CellKeys keys = no_keys;
    if (!json_table_read(at, &table, &keys))
        return false;
    const Piece usual = keys.cell.frosting ? PIECE_EMPTY : PIECE_CANDY;
    keys.cell.piece = keys.piece == NO_PIECE ? usual : (Piece)keys.piece;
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
    const CellKeys keys = {
        .cell = cell,
        .piece = cell.frosting ? NO_PIECE : (int)cell.piece,
        .rope = cell.rope_right * ROPE_RIGHT | cell.rope_down * ROPE_DOWN,
        .belt = cell.has_belt ? (int)cell.belt : NO_BELT,
    };
    return json_table_write(&table, &keys, &no_keys);
}

cJSON *cell_schema(void)
{
    return json_table_schema(&table);
}
