/* Elements: the obstacles and treasures of swap, such as jelly, ice and cakes. Each is a row of
 * properties, and nothing outside the table asks for one by name. sweetfall-levels(5) has the rules. */
#pragma once

#include "board/cell.h"

enum { NAME_SIZE = 24, HELP_SIZE = 128 };

/* The ways in which a cell can be hit, as bits. */
enum { HIT_MATCH = 1, HIT_BESIDE = 2, HIT_BLAST = 4 };

typedef struct {
    char name[NAME_SIZE];
    Slot slot;
    uint8_t layers; /* the most that it can have */
    uint8_t hit_by;
    bool moves;
    bool exits;         /* it is brought down to an exit */
    bool counts_layers; /* for its goal, rather than each one gone */
    bool grows;         /* after a move that hit none of its kind */

    char symbols[LAYER_MAX + 1]; /* its characters in a pattern, for 1 layer, 2 and so on */
    bool is_written_as_piece;    /* {"piece": "cake"} rather than {"cake": 1} */
    char help[HELP_SIZE];
} Element;

/* Indexed by ElementId. */
extern const Element element_table[];
extern const ElementId element_count;

enum { ELEMENT_NONE = UINT8_MAX };
ElementId element_named(const char *name);

/* `cell` with one or more layers of an element, in place of whatever had its slot. */
Cell cell_with(Cell cell, ElementId id, int layers);

/* The element in a slot of a cell, or NULL. */
static inline const Element *element_in(Cell cell, Slot slot)
{
    return cell.stacks[slot].layers ? &element_table[cell.stacks[slot].id] : NULL;
}
