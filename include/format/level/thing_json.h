/* A Thing, which is written as a cell that holds nothing else. */
#pragma once

#include "format/cell_json.h"

/* Leaves the key out for PIECE_HOLE. */
extern const JsonType thing_type;

/* The piece in a cell of a level, without what lies under or over it. */
Thing thing_of_piece(Cell cell, const Level *level);
