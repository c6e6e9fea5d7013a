/* A pack as a document that is being changed, by `tune`, `gen` or the editor. Whatever is not
 * changed stays as its author wrote it: key order, comments, legends, the spelling of numbers and
 * the spacing of rows. */
#pragma once

#include "editor/level_keys.h"
#include "format/pack.h"

typedef struct Draft Draft;

/* A pack with no levels yet. Either text may be NULL. */
Draft *draft_new(const char *id, const char *title);

/* Opens a file, or "-". Returns NULL, listing the faults, if the pack around the levels has any; a
 * level's own are left for draft_level to tell, so that it can be mended. */
Draft *draft_open(const char *path, Errors *errors);

/* The same for `size` bytes and a NUL, as if they came from a file of that `name`. */
Draft *draft_parse(const char *text, size_t size, const char *name, Errors *errors);

/* Opens what a PACK argument names, or the installed pack with an id. NULL as from draft_open. */
Draft *draft_open_named(const char *argument, Errors *errors);
Draft *draft_open_installed(const char *id, Errors *errors);

void draft_free(Draft *draft);

/* Tidy JSON with one pattern row a line, for the caller to free. */
char *draft_text(const Draft *draft);

/* The same for a file: NULL, saying why, if it could not be read back. */
char *draft_file_text(const Draft *draft, Errors *errors);

/* Reads the whole of it as pack_load would. */
bool draft_pack(const Draft *draft, Pack *pack, Errors *errors);

/* Lists what is wrong with its expedition, if it has one, given the levels as they now are. */
bool draft_check_expedition(const Draft *draft, Errors *errors);

/* Its world; blank if it has none. */
World draft_world(const Draft *draft);

/* What one of the pack's keys is set to, or "", for the caller to free. Of one that holds an
 * object, it is the names of that object's keys. */
char *draft_pack_key(const Draft *draft, const char *key);

/* Sets "packId", "title" or "author"; empty text removes it. */
bool draft_set_pack_key(Draft *draft, const char *key, const char *text, Errors *errors);

size_t draft_count(const Draft *draft);
const char *draft_id(const Draft *draft, size_t index);

/* As it is written, and so not safe to show; "" for none. */
const char *draft_title(const Draft *draft, size_t index);

/* Reads and prepares a level. On a fault it returns false, and `level`, which must then not be
 * played, has all that could be read. `errors` may be NULL. */
bool draft_level(const Draft *draft, size_t index, Level *level, Errors *errors);

/* Whether the level gives the key itself, rather than leave it to a default. */
bool draft_has_key(const Draft *draft, size_t index, const char *key);

/* Makes the level at `index` read as `level`, touching only the keys that differ. */
void draft_put(Draft *draft, size_t index, const Level *level);

/* Sets one key from text, as level_key_set does. */
bool draft_set(Draft *draft, size_t index, const char *key, const char *text, Errors *errors);

/* Whether all of a level can be read, though it may not work; and making it so: see level_mend. */
bool draft_is_legible(const Draft *draft, size_t index);
void draft_mend(Draft *draft, size_t index);

/* The characters of a level's own legend, for the caller to free. */
char *draft_symbols(const Draft *draft, size_t index);

/* Drops the characters that the level's patterns do not use from that legend, but for `kept`. */
void draft_prune_legend(Draft *draft, size_t index, const char *kept);

/* Progress is kept under a level's id, so a level that had its id only from its position, and
 * is moved, gets it written. A file of one level becomes a pack. The first two fail only at
 * PACK_LEVEL_MAX, and give the new level a free number if its id is empty or taken. */
bool draft_insert(Draft *draft, size_t index, const Level *level);
bool draft_copy(Draft *draft, size_t index); /* to the place after it */
void draft_move(Draft *draft, size_t from, size_t to);
void draft_remove(Draft *draft, size_t index);

/* Changes as data, to be taken back or made again at a cost that is the level's, not the pack's. */

/* A level as it is written or, at DRAFT_HEAD, the pack around the levels. */
typedef struct {
    char *text; /* NULL for no level, and for the head of a file of one level */
    size_t position;
} DraftPart;
#define DRAFT_HEAD SIZE_MAX

/* The caller frees its text. */
DraftPart draft_part(const Draft *draft, size_t index);

/* A part replaced, inserted or removed. */
typedef struct {
    size_t index;
    DraftPart before, after;
} DraftSplice;

/* Returns false, and changes nothing, if the splice cannot be of this draft. */
bool draft_splice(Draft *draft, const DraftSplice *splice);

/* The splices of one action, in order. */
typedef struct {
    DraftSplice splices[3];
    size_t count;
} DraftChange;
