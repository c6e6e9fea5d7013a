/* One cell as a JSON object, in a legend and in a printed position alike. */
#pragma once

#include "format/written_cell.h"

/* Reads with the vocabulary in `at`, and refuses what cannot share a cell as far as that tells. */
bool written_cell_read(const JsonAt *at, WrittenCell *written);

/* Leaves out what is zero or absent. */
cJSON *written_cell_to_json(const WrittenCell *written);

/* The same for a cell of a finished level. */
bool cell_from_json(const JsonAt *at, const Level *level, Cell *cell);
cJSON *cell_to_json(Cell cell, const Level *level);

/* Whether a word is a key of a cell, or a piece, whatever elements there are. */
bool cell_has_keyword(const char *word);

cJSON *cell_schema(const Vocabulary *vocabulary);
