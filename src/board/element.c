#include "board/element.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/util.h"

/* clang-format off */
#define ONE_CELL .cols = 1, .rows = 1

const Element built_in_elements[] = {
    {"jelly", SLOT_FLOOR, .layers = 3, ONE_CELL, .hit_by = HIT_MATCH | HIT_BLAST,
     .counts_layers = true,
     .look.plural = "jelly",
     .symbols = "jJ", .help = "Clear the candy on it, once for each layer."},
    {"ice", SLOT_COVER, .layers = 2, ONE_CELL, .hit_by = HIT_BESIDE | HIT_BLAST,
     .counts_layers = true,
     .look.plural = "ice",
     .symbols = "iI", .help = "Neither moves nor matches. Match beside it."},
    {"chain", SLOT_COVER, .layers = 2, ONE_CELL, .hit_by = HIT_MATCH | HIT_BLAST,
     .counts_layers = true,
     .look.plural = "chains",
     .symbols = "kK", .help = "Cannot move. Match the candy to free it."},
    {"frosting", SLOT_PIECE, .layers = 5, ONE_CELL, .hit_by = HIT_BESIDE | HIT_BLAST,
     .counts_layers = true,
     .look.plural = "frosting",
     .symbols = "12345", .help = "Match beside it, once for each layer."},
    {"chocolate", SLOT_PIECE, .layers = 1, ONE_CELL, .hit_by = HIT_BESIDE | HIT_BLAST,
     .on_move = {true, .blast = EFFECT_UNSET, .radius = EFFECT_UNSET, .grow = true},
     .look.plural = "chocolate",
     .symbols = "c", .is_written_as_piece = true,
     .help = "Match beside it. Spreads on any move that spares it."},
    {"cake", SLOT_PIECE, .layers = 1, ONE_CELL, .moves = true, .exits = true,
     .look.plural = "cakes",
     .symbols = "@", .is_written_as_piece = true,
     .help = "Clear the way for it to fall to an exit."},
};
/* clang-format on */
const ElementId built_in_element_count = COUNT_OF(built_in_elements);
_Static_assert(COUNT_OF(built_in_elements) + DEFINED_ELEMENT_MAX <= ELEMENT_MAX,
               "the board has a plane for each");

ElementId element_named(const Elements *elements, const char *name)
{
    for (ElementId id = 0; id < element_count(elements); id++)
        if (strcasecmp(name, element_of(elements, id)->name) == 0)
            return id;
    return ELEMENT_NONE;
}

static int by_name(const void *a, const void *b)
{
    return strcmp(((const Element *)a)->name, ((const Element *)b)->name);
}

void elements_sort(Elements *elements)
{
    qsort(elements->own, elements->own_count, sizeof *elements->own, by_name);
}

Cell cell_with(const Elements *elements, Cell cell, ElementId id, int layers)
{
    const Element *element = element_of(elements, id);
    if (element->slot == SLOT_PIECE)
        cell = cell_with_piece(cell, element->moves ? PIECE_LOOSE : PIECE_BLOCK);
    cell.stacks[element->slot] = (Stack){id, (uint8_t)layers};
    return cell;
}

Cell thing_cell(const Elements *elements, const Thing *thing)
{
    const Cell cell = {thing->piece, thing->hue, thing->special, .fuse = thing->fuse};
    if (!*thing->element)
        return cell;
    return cell_with(elements, cell, element_named(elements, thing->element), thing->layers);
}
