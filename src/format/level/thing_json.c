#include "format/level/thing_json.h"

#include "json/schema.h"

static bool is_one_thing(const JsonAt *at, const WrittenCell *written)
{
    const Cell plain = written->plain;
    const Cell piece = {plain.piece, plain.hue, plain.special, .fuse = plain.fuse};
    if (written->element_count > 1)
        return json_fault_in(at, "has room for one element, not %s and %s",
                             written->elements[0].name, written->elements[1].name);
    if (!cell_equal(plain, piece) || plain.piece == PIECE_BOMB ||
        (!cell_is_filled(plain) && !written->element_count))
        return json_fault(at, "must hold an element, a candy, a rainbow or dynamite, and no more");
    return true;
}

static bool read_thing(const JsonAt *at, const JsonField *field, void *object)
{
    WrittenCell written;
    if (!written_cell_read(at, &written) || !is_one_thing(at, &written))
        return false;
    const Cell plain = written.plain;
    Thing *thing = json_field_in(field, object);
    *thing = (Thing){cell_is_filled(plain) ? (uint8_t)plain.piece : PIECE_CANDY, (uint8_t)plain.hue,
                     (uint8_t)plain.special, plain.fuse, .layers = written.elements[0].layers};
    memcpy(thing->element, written.elements[0].name, NAME_SIZE);
    return true;
}

static cJSON *write_thing(const JsonField *field, const void *object)
{
    const Thing *thing = json_field_of(field, object);
    if (thing->piece == PIECE_HOLE)
        return NULL;
    WrittenCell written = {
        .plain = {thing->piece, thing->hue, thing->special, .fuse = thing->fuse},
        .names_piece = thing->piece != PIECE_CANDY,
        .elements[0].layers = thing->layers,
        .element_count = *thing->element != 0,
    };
    memcpy(written.elements[0].name, thing->element, NAME_SIZE);
    return written_cell_to_json(&written);
}

static cJSON *thing_schema(const JsonField *field)
{
    (void)field;
    return json_schema_reference("cell");
}

const JsonType thing_type = {read_thing, write_thing, thing_schema};

Thing thing_of_piece(Cell cell, const Level *level)
{
    const Element *element = element_in(&level->elements, cell, SLOT_PIECE);
    Thing thing = {element ? PIECE_CANDY : (uint8_t)cell.piece, (uint8_t)cell.hue,
                   (uint8_t)cell.special, cell.fuse, .layers = cell.stacks[SLOT_PIECE].layers};
    if (element)
        memcpy(thing.element, element->name, NAME_SIZE);
    return thing;
}
