/* Writing a value that is nested in a level's keys, with no question whether it will do. */
#pragma once

#include "editor/draft_tree.h"
#include "editor/key_path.h"

/* The level that is being changed, and where to say why not. */
typedef struct {
    Draft *draft;
    size_t index;
    Errors *errors;
} LevelEdit;

static inline cJSON *edit_json(LevelEdit edit)
{
    return edit.draft->items[edit.index].json;
}

/* Returns whether the level holds all that is written of its board and its lists, so that it can
 * be changed and written back. Its elements may have faults. */
bool edit_read(LevelEdit edit, Level *level);

/* A copy of what has keys or entries, which is empty if nothing of the kind is written. */
cJSON *edit_container(LevelEdit edit, const KeyPath *path);

/* Takes over `value`; NULL removes what is there. All on the way to it becomes the level's own. */
void edit_put(LevelEdit edit, const KeyPath *path, cJSON *value);

/* The same for a key of an element, whose uses are then fitted to its new definition. */
void edit_redefine(LevelEdit edit, const KeyPath *path, cJSON *value);

/* Drops the entries of the legend that a change has made unreadable. */
void edit_drop_faulty_symbols(LevelEdit edit);
