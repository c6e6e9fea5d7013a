/* Pictures for the elements whose authors drew none. */
#pragma once

#include "board/element.h"

/* A family's shapes say how its elements behave: what moves is round, and what stays is square. */
typedef enum { FAMILY_BLOCK, FAMILY_LOOSE, FAMILY_COVER, FAMILY_BURIED, FAMILY_FLOOR } ShapeFamily;

ShapeFamily stock_family(const Element *element);

/* Gives a figure all its sprites. Each `rank` up to OWN_ELEMENT_MAX has its own. */
void stock_draw(Figure *figure, ShapeFamily family, int rank);
