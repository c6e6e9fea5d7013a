/* A pack as a document that is being changed, by `tune`, `gen` or the editor. Whatever is not
 * changed stays as its author wrote it: key order, comments, legends, the rows of a pattern. */
#pragma once

#include "store/pack.h"

typedef struct Draft Draft;

/* A pack with no levels yet. Either text may be NULL. */
Draft *draft_new(const char *id, const char *title);

/* Opens a file, or "-". Returns NULL, listing the faults, if the pack around the levels has any; a
 * level's own are left for draft_level to tell, so that it can be mended. */
Draft *draft_open(const char *path, Errors *errors);

/* The same for `size` bytes and a NUL, as if they came from a file of that `name`. */
Draft *draft_parse(const char *text, size_t size, const char *name, Errors *errors);

void draft_free(Draft *draft);

/* Tidy JSON with one pattern row a line, for the caller to free. */
char *draft_text(const Draft *draft);

/* Reads the whole of it as pack_load would. */
bool draft_pack(const Draft *draft, Pack *pack, Errors *errors);

/* Sets "packId", "title" or "author"; empty text removes it. */
bool draft_set_pack_key(Draft *draft, const char *key, const char *text, Errors *errors);

size_t draft_count(const Draft *draft);

/* Reads and prepares a level. On a fault it returns false, and `level`, which must then not be
 * played, has all that could be read. */
bool draft_level(const Draft *draft, size_t index, Level *level, Errors *errors);

/* Makes the level at `index` read as `level`, touching only the keys that differ. */
void draft_put(Draft *draft, size_t index, const Level *level);

/* Sets one key from text, as level_key_set does. */
bool draft_set(Draft *draft, size_t index, const char *key, const char *text, Errors *errors);

/* Progress is kept under a level's id, so these write the id into any level that had it only from
 * its position and is moved. A file of one level becomes a pack. The first two fail only at
 * PACK_LEVEL_MAX, and give the new level a free number if its id is empty or taken. */
bool draft_insert(Draft *draft, size_t index, const Level *level);
bool draft_copy(Draft *draft, size_t index); /* to the place after it */
void draft_move(Draft *draft, size_t from, size_t to);
void draft_remove(Draft *draft, size_t index);
