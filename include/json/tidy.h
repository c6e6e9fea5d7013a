/* Printing JSON for people to read and edit. */
#pragma once

#include "json/parse.h"

/* Indents by two, and keeps on one line whatever fits in 100 columns, but for the top object, each
 * of its "levels" and the rows of a picture. Ends with a newline; the caller frees it. */
char *json_tidy(const cJSON *json);
