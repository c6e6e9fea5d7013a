/* A pack that is open for editing: its selected level, its undo and its file. Every change is in
 * the journal by the time the call returns. */
#pragma once

#include "editor/journal.h"
#include "editor/nested.h"
#include "editor/undo_stack.h"

typedef enum { HEALTH_UNKNOWN, HEALTH_SOUND, HEALTH_FAULTY } Health;

/* Callers may read all of it, and change it only through the functions. */
typedef struct {
    Draft *draft; /* never without a level */
    char *path;

    size_t selected;
    Level level;            /* as draft_level gives the selected one */
    Errors faults;          /* of that level */
    bool is_legible;        /* as draft_is_legible; else `level` lacks a part of what is written */
    uint64_t revision;      /* changes with the draft and with the selection */
    uint64_t mode_revision; /* as it was just after the mode was last changed */

    char *base;     /* the file's text when it was last read or written; "" for no file */
    char *leftover; /* the same for an earlier editor's unsaved work, while that is on offer */
    char *symbols;  /* those that the level's legend had when it was selected */
    UndoStack changes;
    Journal *journal;
    Errors notices;                 /* trouble with the journal, for the caller to show and free */
    uint8_t health[PACK_LEVEL_MAX]; /* of each level, as far as editor_survey has got */
} Editor;

/* The file (editor_file.c) */

/* A missing or empty file gives a new pack of one level. Returns NULL as draft_open does. */
Editor *editor_open(const char *path, Errors *errors);

/* Unsaved work stays in the journal, unless it is abandoned first. */
void editor_close(Editor *editor);
void editor_abandon(Editor *editor);

/* While there is a `leftover`, nothing may be changed: take it up, or abandon it. Returns false if
 * it is damaged beyond use. */
bool editor_recover(Editor *editor);

/* Whether saving would overwrite what someone else has written since. */
bool editor_is_overtaken(const Editor *editor);

/* On failure these say why, and nothing is lost. The second refuses a file that exists, and else
 * makes it the editor's. */
bool editor_save(Editor *editor, Errors *errors);
bool editor_save_as(Editor *editor, const char *path, Errors *errors);

/* The selected level (editor.c) */

void editor_select(Editor *editor, size_t index);

/* Selects the level with that id, in other letter case if none has it exactly. */
bool editor_find(Editor *editor, const char *id);

/* Selects the next level with that in its title, in any letter case. */
bool editor_search(Editor *editor, const char *text);

/* Makes it read as `level`; it must be legible. With `joins`, undo takes this back together with
 * the change before it. Returns whether anything changed. */
bool editor_put(Editor *editor, const Level *level, bool joins);

/* As draft_set. Another mode also brings the limits that a new level of that mode has; going
 * straight back to the first brings the level back whole. */
bool editor_set_key(Editor *editor, const char *key, const char *text, Errors *errors);

/* Copies the level's elements, and adds the one of that name from the library if it must. Gives its
 * id among them, or ELEMENT_NONE if it is unknown or there is no room. */
ElementId editor_element(const Editor *editor, const char *name, Elements *elements);

/* Whether the level still has all the entries that a path goes through. */
bool editor_has_path(const Editor *editor, const KeyPath *path);

/* As nested_change, with `joins` as for editor_put. */
bool editor_change_nested(Editor *editor, const NestedChange *change, bool joins, Errors *errors);

void editor_mend(Editor *editor);

/* The pack. These return false, and do nothing, at its limits. */

bool editor_set_pack_key(Editor *editor, const char *key, const char *text, Errors *errors);

/* A new level goes after the selected one, and is selected. */
bool editor_add(Editor *editor, ModeId mode);
bool editor_copy(Editor *editor);
bool editor_move(Editor *editor, size_t to);
bool editor_remove(Editor *editor);

bool editor_is_unsaved(const Editor *editor);

/* These select the level that they change. */
bool editor_undo(Editor *editor);
bool editor_redo(Editor *editor);

/* Finds the health of one more level. Returns false if there is none left. */
bool editor_survey(Editor *editor);
size_t editor_count_faulty(const Editor *editor);

/* What a new pack starts as. */
Draft *editor_new_pack(void);
