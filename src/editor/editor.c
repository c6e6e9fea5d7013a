#include "editor/editor.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "format/level/form.h"
#include "modes/modes.h"

/* The selection */

static void reread(Editor *editor)
{
    errors_free(&editor->faults);
    const bool is_sound =
        draft_level(editor->draft, editor->selected, &editor->level, &editor->faults);
    editor->health[editor->selected] = is_sound ? HEALTH_SOUND : HEALTH_FAULTY;
    editor->is_legible = is_sound || draft_is_legible(editor->draft, editor->selected);
    editor->revision++;
}

void editor_select(Editor *editor, size_t index)
{
    editor->selected = MIN(index, draft_count(editor->draft) - 1);
    free(editor->symbols);
    editor->symbols = draft_symbols(editor->draft, editor->selected);
    reread(editor);
}

static bool find_by(Editor *editor, const char *id, int (*compare)(const char *, const char *))
{
    for (size_t i = 0; i < draft_count(editor->draft); i++)
        if (compare(draft_id(editor->draft, i), id) == 0) {
            editor_select(editor, i);
            return true;
        }
    return false;
}

bool editor_find(Editor *editor, const char *id)
{
    return find_by(editor, id, strcmp) || find_by(editor, id, strcasecmp);
}

bool editor_search(Editor *editor, const char *text)
{
    const size_t count = draft_count(editor->draft);
    for (size_t ahead = 1; ahead <= count; ahead++) {
        const size_t index = (editor->selected + ahead) % count;
        if (strcasestr(draft_title(editor->draft, index), text)) {
            editor_select(editor, index);
            return true;
        }
    }
    return false;
}

/* Health */

/* A fault may be an id that two levels share, so a change to one level can cure another. */
static void forget_health(Editor *editor, const DraftChange *change)
{
    uint8_t *health = editor->health;
    for (const DraftSplice *splice = change->splices; splice < change->splices + change->count;
         splice++) {
        const size_t index = splice->index;
        if (index == DRAFT_HEAD)
            continue;
        if (!splice->before.text)
            memmove(health + index + 1, health + index, PACK_LEVEL_MAX - 1 - index);
        if (!splice->after.text)
            memmove(health + index, health + index + 1, PACK_LEVEL_MAX - 1 - index);
        else
            health[index] = HEALTH_UNKNOWN;
    }
    for (size_t i = 0; i < draft_count(editor->draft); i++)
        if (health[i] == HEALTH_FAULTY)
            health[i] = HEALTH_UNKNOWN;
}

bool editor_survey(Editor *editor)
{
    uint8_t *health = memchr(editor->health, HEALTH_UNKNOWN, draft_count(editor->draft));
    if (!health)
        return false;
    Level level;
    const size_t index = (size_t)(health - editor->health);
    *health = draft_level(editor->draft, index, &level, NULL) ? HEALTH_SOUND : HEALTH_FAULTY;
    return true;
}

size_t editor_count_faulty(const Editor *editor)
{
    size_t count = 0;
    for (size_t i = 0; i < draft_count(editor->draft); i++)
        count += editor->health[i] == HEALTH_FAULTY;
    return count;
}

/* Changes */

static void add_splice(DraftChange *change, size_t index, DraftPart before, DraftPart after)
{
    if (before.text && after.text && strcmp(before.text, after.text) == 0) {
        free(before.text);
        free(after.text);
        return;
    }
    assert(change->count < COUNT_OF(change->splices));
    change->splices[change->count++] = (DraftSplice){index, before, after};
}

/* Brings the journal, the health and the selection up to date with a change to the draft. */
static void follow(Editor *editor, const DraftChange *change)
{
    journal_add(editor->journal, editor->base, change, &editor->notices);
    forget_health(editor, change);
    const DraftSplice *last = &change->splices[change->count - 1];
    if (last->index == editor->selected && last->before.text && last->after.text)
        reread(editor);
    else
        editor_select(editor, last->index == DRAFT_HEAD ? editor->selected : last->index);
}

static bool commit(Editor *editor, DraftChange change, bool joins)
{
    if (!change.count)
        return false;
    follow(editor, &change);
    undo_stack_add(&editor->changes, change, joins);
    return true;
}

bool editor_is_unsaved(const Editor *editor)
{
    return editor->changes.done != editor->changes.saved;
}

static bool retrace(Editor *editor, DraftChange change)
{
    for (size_t i = 0; i < change.count; i++)
        draft_splice(editor->draft, &change.splices[i]);
    if (change.count)
        follow(editor, &change);
    if (!editor_is_unsaved(editor))
        journal_clear(editor->journal);
    return change.count;
}

bool editor_undo(Editor *editor)
{
    return retrace(editor, undo_stack_undo(&editor->changes));
}

bool editor_redo(Editor *editor)
{
    return retrace(editor, undo_stack_redo(&editor->changes));
}

/* The selected level */

static DraftPart selected_part(const Editor *editor)
{
    return draft_part(editor->draft, editor->selected);
}

static bool commit_level(Editor *editor, DraftPart before, bool joins)
{
    DraftChange change = {0};
    draft_prune_legend(editor->draft, editor->selected, editor->symbols);
    add_splice(&change, editor->selected, before, selected_part(editor));
    return commit(editor, change, joins);
}

bool editor_put(Editor *editor, const Level *level, bool joins)
{
    assert(editor->is_legible);
    const DraftPart before = selected_part(editor);
    draft_put(editor->draft, editor->selected, level);
    return commit_level(editor, before, joins);
}

static void give_starting_limits(Level *level)
{
    level->move_limit = level->mode->starter.move_limit;
    level->target_score = level->mode->starter.target_score;
}

static Level starter(ModeId mode)
{
    Level level = mode_default_level(mode);
    give_starting_limits(&level);
    return level;
}

Draft *editor_new_pack(void)
{
    Draft *draft = draft_new(NULL, NULL);
    const Level first = starter(MODE_SWAP);
    draft_insert(draft, 0, &first);
    return draft;
}

/* A change of mode drops the keys that the new mode lacks. So that stepping through the modes loses
 * nothing, a change that directly follows another first undoes that one. */
static void take_back_last_mode(Editor *editor, const char *key, const char *text)
{
    if (editor->mode_revision == editor->revision && strcmp(key, "mode") == 0 &&
        (!*text || text_find(text, mode_names, MODE_COUNT) >= 0))
        editor_undo(editor);
}

bool editor_set_key(Editor *editor, const char *key, const char *text, Errors *errors)
{
    take_back_last_mode(editor, key, text);
    const DraftPart before = selected_part(editor);
    const bool ok = draft_set(editor->draft, editor->selected, key, text, errors);
    Level level;
    draft_level(editor->draft, editor->selected, &level, NULL);
    const bool changes_mode = level.mode != editor->level.mode;
    if (changes_mode && editor->is_legible) {
        give_starting_limits(&level);
        draft_put(editor->draft, editor->selected, &level);
    }
    if (commit_level(editor, before, false) && changes_mode)
        editor->mode_revision = editor->revision;
    return ok;
}

ElementId editor_element(const Editor *editor, const char *name, Elements *elements)
{
    *elements = editor->level.elements;
    definitions_require(elements, name, &(bool){false});
    return element_named(elements, name);
}

bool editor_has_path(const Editor *editor, const KeyPath *path)
{
    if (path->depth &&
        !form_key_fits((FormKey)form_key_named(path->steps[0]), editor->level.mode->id))
        return false;
    for (int depth = 1; depth < path->depth; depth++) {
        const KeyPath list = key_path_cut(*path, depth), entry = key_path_cut(*path, depth + 1);
        if (key_shape_at(&list).content != CONTENT_KEYS &&
            !nested_is_given(editor->draft, editor->selected, &entry))
            return false;
    }
    return true;
}

bool editor_change_nested(Editor *editor, const NestedChange *change, bool joins, Errors *errors)
{
    const DraftPart before = selected_part(editor);
    const bool ok = nested_change(editor->draft, editor->selected, change, errors);
    commit_level(editor, before, joins);
    return ok;
}

void editor_mend(Editor *editor)
{
    const DraftPart before = selected_part(editor);
    draft_mend(editor->draft, editor->selected);
    commit_level(editor, before, false);
}

/* The pack. Any of these changes turns a file of one level into a pack, which also changes that
 * level; so both are noted beforehand, for undo. */

typedef struct {
    DraftPart head, lone_level;
} PackBefore;

static PackBefore note_pack(const Editor *editor)
{
    PackBefore before = {.head = draft_part(editor->draft, DRAFT_HEAD)};
    if (!before.head.text)
        before.lone_level = draft_part(editor->draft, 0);
    return before;
}

static DraftChange change_since(const Editor *editor, PackBefore before)
{
    DraftChange change = {0};
    const DraftPart head = draft_part(editor->draft, DRAFT_HEAD);
    if (head.text)
        add_splice(&change, DRAFT_HEAD, before.head, head);
    if (before.lone_level.text)
        add_splice(&change, 0, before.lone_level, draft_part(editor->draft, 0));
    return change;
}

bool editor_set_pack_key(Editor *editor, const char *key, const char *text, Errors *errors)
{
    const PackBefore before = note_pack(editor);
    const bool ok = draft_set_pack_key(editor->draft, key, text, errors);
    commit(editor, change_since(editor, before), false);
    return ok;
}

static bool commit_new_level(Editor *editor, PackBefore before, bool is_added)
{
    const size_t index = editor->selected + 1;
    DraftChange change = change_since(editor, before);
    if (is_added)
        add_splice(&change, index, (DraftPart){0}, draft_part(editor->draft, index));
    return commit(editor, change, false);
}

bool editor_add(Editor *editor, ModeId mode)
{
    const PackBefore before = note_pack(editor);
    const Level level = starter(mode);
    return commit_new_level(editor, before,
                            draft_insert(editor->draft, editor->selected + 1, &level));
}

bool editor_copy(Editor *editor)
{
    const PackBefore before = note_pack(editor);
    return commit_new_level(editor, before, draft_copy(editor->draft, editor->selected));
}

bool editor_move(Editor *editor, size_t to)
{
    if (to >= draft_count(editor->draft) || to == editor->selected)
        return false;
    DraftChange change = {0};
    add_splice(&change, editor->selected, selected_part(editor), (DraftPart){0});
    add_splice(&change, to, (DraftPart){0}, selected_part(editor));
    draft_move(editor->draft, editor->selected, to);
    return commit(editor, change, false);
}

bool editor_remove(Editor *editor)
{
    if (draft_count(editor->draft) == 1)
        return false;
    DraftChange change = {0};
    add_splice(&change, editor->selected, selected_part(editor), (DraftPart){0});
    draft_remove(editor->draft, editor->selected);
    return commit(editor, change, false);
}
