/* Guessing which key an author meant by one that is unknown. */
#pragma once

#include <stddef.h>

/* One of `names`, or "comment", which every object takes; NULL if there is no telling. */
const char *json_key_meant(const char *key, const char *const names[], size_t count);
