/* The names that stored files are keyed by, and the hashes that stand for trees. */
#pragma once

#include "json/value.h"

/* Reads the object's member `key`, if it has one. Unlike other text it is not trimmed: it may be a
 * file's name. */
bool json_read_name(const JsonAt *at, const char *key, char *name, size_t size);

/* Takes a value and its key into a hash, however they were laid out. Stored files pin it. */
uint64_t json_hash(uint64_t hash, const cJSON *json);

/* The same for what a person wrote: neither remarks nor the order of keys count. */
uint64_t json_hash_in_any_order(uint64_t hash, const cJSON *json);
