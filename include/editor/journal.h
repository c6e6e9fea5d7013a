/* The editor's unsaved work, kept in the state folder: a pack's text as it was, and then a line for
 * each change. So keeping a change costs no more in a large pack than in a small one. */
#pragma once

#include "editor/draft.h"

typedef struct Journal Journal;

/* For the pack at `path`. Claims the work that an editor, now gone, may have left of it. */
Journal *journal_open(const char *path);

/* What is kept stays, for the next editor to find. */
void journal_close(Journal *journal);

/* The text that the work left behind began from, for the caller to free; NULL if there is none. */
char *journal_read_base(Journal *journal);

/* Then each of its changes, whose texts the caller frees. False after the last whole one. */
bool journal_read_change(Journal *journal, DraftChange *change);

/* Keeps a change. The first, since opening or clearing, is to `base`. If that fails it says so, and
 * keeps nothing more until it is cleared. */
void journal_add(Journal *journal, const char *base, const DraftChange *change, Errors *notices);

/* Whether there are changes, and all of them are kept. */
bool journal_is_keeping(const Journal *journal);

/* Throws away what is kept. */
void journal_clear(Journal *journal);
