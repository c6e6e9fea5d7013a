/* Keeping an author's way of spacing the cells in rows of text. */
#pragma once

#include "json/parse.h"

/* Spaces each of `rows` like the `written` row in its place, or past their end like the last. Does
 * nothing unless both are arrays. */
void spacing_keep_in_rows(cJSON *rows, const cJSON *written);

/* The same for the "rows" of each of a pile's layers. */
void spacing_keep_in_layers(cJSON *layers, const cJSON *written);
