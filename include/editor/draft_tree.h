/* The inside of a Draft, for the files that make it up. */
#pragma once

#include "editor/draft.h"
#include "format/level/form.h"

/* A level's place in the tree, kept so that it can be found by index or id without a search. */
typedef struct {
    cJSON *json;
    size_t position; /* from 1, as it was read: its id, if it has none written */
    char id[sizeof((Level *)0)->id];
} DraftEntry;

struct Draft {
    char *name;
    cJSON *root;         /* NULL for a file of one level */
    cJSON *levels;       /* the root's, or else an array that holds that level */
    bool had_shared_ids; /* the file gave two levels one id, which no change can do */
    LevelForm defaults;
    DraftEntry *items;
    size_t count, capacity;
};

/* The pack's "defaults", or NULL. */
static inline const cJSON *draft_defaults_json(const Draft *draft)
{
    return json_member(draft->root, "defaults");
}

/* The defaults may name an element that only levels define, and cannot be read once none does. */
bool draft_defaults_are_readable(const Draft *draft);

/* Reads an entry's id from its tree, and writes it there. */
void draft_note_id(DraftEntry *entry);
void draft_write_id(const DraftEntry *entry);

DraftEntry draft_take_out(Draft *draft, size_t index);
void draft_put_in(Draft *draft, size_t index, DraftEntry entry);
