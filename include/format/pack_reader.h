/* Reads a pack a level at a time, so that a screen can stay alive while a long one loads. */
#pragma once

#include "format/pack_json.h"

typedef struct PackReader PackReader;

/* Takes over `root`, which is NULL if the file could not be parsed. `name` and `errors` must last
 * until the reader is finished. */
PackReader *pack_reader_new(cJSON *root, const char *name, Errors *errors);

/* Reads one more level. Returns false once there is none to read. */
bool pack_reader_step(PackReader *reader);

/* Reads what is left, frees the reader, and gives what pack_load would. */
bool pack_reader_finish(PackReader *reader, Pack *pack);

/* Gives up on the pack instead. */
void pack_reader_free(PackReader *reader);
