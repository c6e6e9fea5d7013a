/* Numbers for output that is written often. */
#pragma once

#include <stdio.h>

#include "json/value.h"

/* Like cJSON_AddNumberToObject, for a tree that is only to be printed. cJSON prints each number as
 * a fraction and reads it back to check, which takes many times as long as a whole one needs. */
static inline void json_add_number(cJSON *object, const char *key, double number)
{
    char digits[sizeof "-9223372036854775808"];
    snprintf(digits, sizeof digits, "%lld", (long long)number);
    if (number == (double)(long long)number)
        cJSON_AddRawToObject(object, key, digits);
    else
        cJSON_AddNumberToObject(object, key, number);
}
