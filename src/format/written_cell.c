#include "format/written_cell.h"

#include <strings.h>

static const Element *row_in(Cell cell, Slot slot, const Vocabulary *vocabulary)
{
    return cell.stacks[slot].layers ? vocabulary->rows[cell.stacks[slot].id] : NULL;
}

static bool add_element(const char *name, uint8_t layers, const Vocabulary *vocabulary,
                        const JsonAt *at, Cell *cell)
{
    const int id = vocabulary_find(vocabulary, name);
    if (id < 0)
        return json_fault_in(at, "this level has no element \"%s\"", name);
    const Element *element = vocabulary->rows[id],
                  *other = row_in(*cell, element->slot, vocabulary);
    if (other)
        return json_fault_in(at, "a cell has one %s%s at most: %s or %s", slot_names[element->slot],
                             element->slot == SLOT_BURIED ? " thing" : "", other->name, name);
    if (layers > element->layers)
        return json_fault_in(at, "layers must be at most %d for %s, not %d", element->layers, name,
                             layers);
    cell->stacks[element->slot] = (Stack){(ElementId)id, layers};
    if (element->slot == SLOT_PIECE)
        cell->piece = element->moves ? PIECE_LOOSE : PIECE_BLOCK;
    return true;
}

static bool add_source(const char *name, const PieceSources *sources, const JsonAt *at, Cell *cell)
{
    if (!*name || !sources)
        return true;
    for (int i = 0; i < sources->named_count; i++)
        if (strcasecmp(name, sources->named[i].name) == 0) {
            cell->source = (uint8_t)(SOURCE_NAMED + i);
            return true;
        }
    return json_fault_in(at, "the source \"%s\" is not among the level's \"sources\"", name);
}

static bool has_floor(Cell cell)
{
    return cell.stacks[SLOT_FLOOR].layers || cell.stacks[SLOT_BURIED].layers || cell.exit ||
           cell.rope_right || cell.rope_down || cell.has_portal || cell.has_belt || cell.source;
}

static bool is_possible(const WrittenCell *written, Cell cell, const Vocabulary *vocabulary,
                        const JsonAt *at)
{
    const Element *piece = row_in(cell, SLOT_PIECE, vocabulary),
                  *cover = row_in(cell, SLOT_COVER, vocabulary);
    const char *named = written->plain.is_wall ? "wall" : piece_names[written->plain.piece];
    const char *name = piece ? piece->name : named;
    const char *candy_key = cell.hue       ? "color"
                            : cell.special ? "special"
                            : cell.fuse    ? "fuse"
                                           : NULL;
    if (piece && written->names_piece && written->plain.piece != PIECE_EMPTY)
        return json_fault_in(at, "%s fills its cell, so \"piece\" cannot be \"%s\"", name, named);
    if (cell.piece != PIECE_CANDY && candy_key)
        return json_fault_in(at, "\"%s\" needs a candy, not \"%s\"", candy_key, name);
    if (cover && (!cell_is_filled(cell) || (piece && element_area(piece) > 1)))
        return json_fault_in(at, "\"%s\" needs a candy or a piece of one cell to cover, not \"%s\"",
                             cover->name, name);
    if (cell.special && cell.fuse)
        return json_fault_in(at, "a candy cannot be special and have a fuse");
    if (cell.piece == PIECE_HOLE && has_floor(cell))
        return json_fault_in(
            at, "a %s has no floor for jelly, an exit, a rope, a portal, a belt or a source", name);
    return true;
}

bool cell_resolve(const WrittenCell *written, const Vocabulary *vocabulary, const JsonAt *at,
                  Cell *cell)
{
    Cell resolved = written->plain;
    for (int i = 0; i < written->element_count; i++)
        if (!add_element(written->elements[i].name, written->elements[i].layers, vocabulary, at,
                         &resolved))
            return false;
    if (!add_source(written->source, vocabulary->sources, at, &resolved) ||
        !is_possible(written, resolved, vocabulary, at))
        return false;
    *cell = resolved;
    return true;
}

WrittenCell cell_spell(Cell cell, const Vocabulary *vocabulary)
{
    WrittenCell written = {.plain = cell, .names_piece = !cell.stacks[SLOT_PIECE].layers};
    memset(written.plain.stacks, 0, sizeof cell.stacks);
    if (!written.names_piece)
        written.plain.piece = PIECE_CANDY;
    for (Slot slot = 0; slot <= SLOT_LAST; slot++)
        if (cell.stacks[slot].layers) {
            memcpy(written.elements[written.element_count].name,
                   row_in(cell, slot, vocabulary)->name, NAME_SIZE);
            written.elements[written.element_count++].layers = cell.stacks[slot].layers;
        }
    if (cell.source >= SOURCE_NAMED) {
        memcpy(written.source, vocabulary->sources->named[stream_of(cell.source)].name, NAME_SIZE);
        written.plain.source = SOURCE_NAMED;
    }
    return written;
}
