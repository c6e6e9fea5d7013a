/* Changing every use that a level makes of one of its own elements: on the board, in goals,
 * obstacles and sources, and in the effects of other elements. */
#pragma once

#include "game/level.h"

/* The element of that name, or NULL. */
static inline const Element *element_called(const Elements *elements, const char *name)
{
    const ElementId id = element_named(elements, name);
    return id == ELEMENT_NONE ? NULL : element_of(elements, id);
}

/* Leaves no use with more than so many layers. */
void element_uses_limit(Level *level, ElementId id, int layers);

/* Leaves no use at all; the element itself stays in the level's table. */
void element_uses_remove(Level *level, ElementId id);

/* Renames the element too, and leaves the table in the order that it has. */
void element_uses_rename(Level *level, ElementId id, const char *name);
