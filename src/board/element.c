#include "board/element.h"

#include <string.h>

#include "base/util.h"

/* clang-format off */
const Element element_table[] = {
    {"jelly", SLOT_FLOOR, .layers = 3, .hit_by = HIT_MATCH | HIT_BLAST, .counts_layers = true,
     .symbols = "jJ", .help = "Clear the candy on it, once for each layer."},
    {"ice", SLOT_COVER, .layers = 2, .hit_by = HIT_BESIDE | HIT_BLAST, .counts_layers = true,
     .symbols = "iI", .help = "Neither moves nor matches. Match beside it."},
    {"chain", SLOT_COVER, .layers = 2, .hit_by = HIT_MATCH | HIT_BLAST, .counts_layers = true,
     .symbols = "kK", .help = "Cannot move. Match the candy to free it."},
    {"frosting", SLOT_PIECE, .layers = 5, .hit_by = HIT_BESIDE | HIT_BLAST, .counts_layers = true,
     .symbols = "12345", .help = "Match beside it, once for each layer."},
    {"chocolate", SLOT_PIECE, .layers = 1, .hit_by = HIT_BESIDE | HIT_BLAST, .grows = true,
     .symbols = "c", .is_written_as_piece = true,
     .help = "Match beside it. Spreads on any move that spares it."},
    {"cake", SLOT_PIECE, .layers = 1, .moves = true, .exits = true,
     .symbols = "@", .is_written_as_piece = true,
     .help = "Clear the way for it to fall to an exit."},
};
/* clang-format on */
const ElementId element_count = COUNT_OF(element_table);
_Static_assert(COUNT_OF(element_table) <= ELEMENT_MAX, "the board has a plane for each");

ElementId element_named(const char *name)
{
    for (ElementId id = 0; id < element_count; id++)
        if (strcmp(name, element_table[id].name) == 0)
            return id;
    return ELEMENT_NONE;
}

Cell cell_with(Cell cell, ElementId id, int layers)
{
    const Element *element = &element_table[id];
    if (element->slot == SLOT_PIECE)
        cell = cell_with_piece(cell, element->moves ? PIECE_LOOSE : PIECE_BLOCK);
    cell.stacks[element->slot] = (Stack){id, (uint8_t)layers};
    return cell;
}
