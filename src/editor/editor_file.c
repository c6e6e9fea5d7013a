/* An editor's dealings with its file and its journal. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "base/text.h"
#include "base/user_file.h"
#include "editor/editor.h"

/* Opening */

/* Gives "" for a missing file. Anything but a plain file might never finish being read. */
static char *read_text(const char *path, size_t *size, Errors *errors)
{
    struct stat status;
    const bool is_missing = stat(path, &status) < 0;
    *size = 0;
    if (strcmp(path, "-") == 0 || (!is_missing && !S_ISREG(status.st_mode))) {
        errors_add(errors, "%s: only a plain file can be edited", file_label(path));
        return NULL;
    }
    return is_missing && errno == ENOENT ? memory_new(1, 1)
                                         : file_read(path, PACK_SIZE_MAX, size, errors);
}

static Draft *draft_from(const char *text, size_t size, const char *path, Errors *errors)
{
    return size ? draft_parse(text, size, path, errors) : editor_new_pack();
}

Editor *editor_open(const char *path, Errors *errors)
{
    size_t size;
    char *text = read_text(path, &size, errors);
    Draft *draft = text ? draft_from(text, size, path, errors) : NULL;
    if (!draft) {
        free(text);
        return NULL;
    }
    Editor *editor = memory_new(1, sizeof *editor);
    editor->draft = draft;
    editor->path = text_copy(path);
    editor->base = text;
    editor->journal = journal_open(path);
    editor->leftover = journal_read_base(editor->journal);
    editor_select(editor, 0);
    return editor;
}

void editor_abandon(Editor *editor)
{
    journal_clear(editor->journal);
    free(editor->leftover);
    editor->leftover = NULL;
}

void editor_close(Editor *editor)
{
    journal_close(editor->journal);
    undo_stack_free(&editor->changes);
    errors_free(&editor->faults);
    errors_free(&editor->notices);
    draft_free(editor->draft);
    free(editor->symbols);
    free(editor->leftover);
    free(editor->base);
    free(editor->path);
    free(editor);
}

/* Recovering */

/* Each change goes into the undo stack, so that it can still be undone. */
static bool replay_journal(Journal *journal, Draft *draft, UndoStack *changes)
{
    bool fits = true;
    for (DraftChange change; fits && journal_read_change(journal, &change);) {
        for (size_t i = 0; fits && i < change.count; i++)
            fits = draft_splice(draft, &change.splices[i]);
        fits &= draft_count(draft) > 0;
        undo_stack_add(changes, change, false);
    }
    return fits;
}

static size_t last_changed_level(const UndoStack *changes)
{
    for (size_t i = changes->done; i-- > 0;) {
        const size_t index = changes->items[i].splices[changes->items[i].count - 1].index;
        if (index != DRAFT_HEAD)
            return index;
    }
    return 0;
}

bool editor_recover(Editor *editor)
{
    Errors ignored = {0};
    UndoStack changes = {0};
    Draft *draft = draft_from(editor->leftover, strlen(editor->leftover), editor->path, &ignored);
    errors_free(&ignored);
    if (!draft || !replay_journal(editor->journal, draft, &changes)) {
        undo_stack_free(&changes);
        draft_free(draft);
        editor_abandon(editor);
        return false;
    }
    draft_free(editor->draft);
    free(editor->base);
    editor->draft = draft;
    editor->changes = changes;
    editor->base = editor->leftover;
    editor->leftover = NULL;
    memset(editor->health, HEALTH_UNKNOWN, sizeof editor->health);
    editor_select(editor, last_changed_level(&changes));
    return true;
}

/* Saving */

bool editor_is_overtaken(const Editor *editor)
{
    size_t size;
    char *text = read_text(editor->path, &size, NULL);
    const bool is_overtaken = !text || (size && strcmp(text, editor->base) != 0);
    free(text);
    return is_overtaken;
}

static bool write_to(Editor *editor, const char *path, Errors *errors)
{
    UserFile file = user_file_note(path);
    char *text = draft_file_text(editor->draft, errors);
    if (!text || !user_file_write(&file, text, errors)) {
        free(text);
        return false;
    }
    free(editor->base);
    editor->base = text;
    editor->changes.saved = editor->changes.done;
    journal_clear(editor->journal);
    return true;
}

bool editor_save(Editor *editor, Errors *errors)
{
    return write_to(editor, editor->path, errors);
}

bool editor_save_as(Editor *editor, const char *path, Errors *errors)
{
    if (lstat(path, &(struct stat){0}) == 0)
        return errors_add(errors, "%s: there is already such a file", path);
    if (!write_to(editor, path, errors))
        return false;
    free(editor->path);
    editor->path = text_copy(path);
    journal_close(editor->journal);
    editor->journal = journal_open(path);
    journal_clear(editor->journal); /* of some earlier file of that name */
    return true;
}
