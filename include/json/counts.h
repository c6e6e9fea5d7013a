/* An array of counts as an object of those that are not zero: {"hammer": 1}. */
#pragma once

#include "json/table.h"

extern const JsonType json_counts_type;

/* `member` is an array of unsigned integers with an item for each of `names`. */
#define JSON_COUNTS(Struct, member, names, most)                                                   \
    JSON_MEMBER(Struct, member, json_counts_type), .words = (names),                               \
                                                   .word_count = COUNT_OF(names), .max = (most)
