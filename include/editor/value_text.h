/* The values inside a level's keys, as short lines of text that can be typed:
 *
 *     a list      match, blast        or "none"
 *     a cell      jelly 2             or "red row", "rainbow", "fuse 10"
 */
#pragma once

#include <stdio.h>

#include "json/table.h"

/* Text, a number or a switch; nothing for any other value. */
void value_print_scalar(FILE *out, const cJSON *json);

/* For the caller to free, and safe to show. NULL gives "". */
char *value_to_text(const cJSON *json);

/* The JSON that the text stands for in that field, which has yet to read it. */
cJSON *value_from_text(const JsonField *field, const char *text);
