/* One cell as a JSON object, in a legend and in a printed position alike. */
#pragma once

#include "board/cell.h"
#include "store/json_value.h"

/* Refuses what cannot share a cell, such as ice and a rainbow. No colour reads as HUE_NONE. */
bool cell_from_json(const JsonAt *at, Cell *cell);

/* Leaves out what is zero or absent; frosting has no "piece". */
cJSON *cell_to_json(Cell cell);

cJSON *cell_schema(void);
