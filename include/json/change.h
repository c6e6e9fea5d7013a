/* Changing an object by another of the same shape. Keys match as in json_member_to_change. */
#pragma once

#include "json/value.h"

typedef enum {
    CHANGE_SET,   /* a value takes the place of the one that is there, and null removes that */
    CHANGE_ADD,   /* a number is added and an array appended, to none if none is there */
    CHANGE_TIMES, /* a number multiplies any that is there; an object, each object of an array */
} ChangeVerb;
enum { CHANGE_VERB_COUNT = CHANGE_TIMES + 1 };

/* Objects within objects are changed key by key. A product is rounded to a whole number, unless it
 * is within one of the `fractional` keys, which end with NULL. On a fault, changes all else. */
bool json_change(cJSON *object, ChangeVerb verb, const JsonAt *change,
                 const char *const fractional[]);
