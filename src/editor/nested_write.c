#include "editor/nested_write.h"

#include "base/util.h"
#include "board/footprint.h"
#include "editor/element_uses.h"
#include "editor/mend.h"
#include "editor/nested.h"
#include "editor/paint.h"
#include "editor/rewrite.h"
#include "json/patch.h"

bool edit_read(LevelEdit edit, Level *level)
{
    LevelForm form;
    const JsonAt at = json_root(edit_json(edit), NULL);
    form_read(&at, &edit.draft->defaults, &form);
    const bool is_whole =
        form_to_level(&form, edit.draft->items[edit.index].position, &at, level) &&
        !(form.broken & ~FORM_KEY(KEY_ELEMENTS));
    form_free(&form);
    return is_whole;
}

/* Writing JSON */

/* Takes over `value`; NULL removes the member or item. */
static void put_step(cJSON *parent, const char *step, cJSON *value)
{
    cJSON *old = key_step_into(parent, step);
    if (!value)
        json_drop_member(parent, old);
    else if (old)
        json_replace_member(parent, old, value);
    else
        json_insert_member(parent, NULL, cJSON_IsArray(parent) ? NULL : step, value);
}

/* A level whose "elements" is null cancels them all, and must now do so name by name. */
static cJSON *own_elements(LevelEdit edit, const KeyPath *path)
{
    const cJSON *written = key_path_follow(edit_json(edit), path, 0);
    if (cJSON_IsObject(written))
        return cJSON_Duplicate(written, true);
    cJSON *elements = cJSON_CreateObject();
    const Definitions *shared = &edit.draft->defaults.elements;
    for (int i = 0; cJSON_IsNull(written) && i < shared->count; i++)
        cJSON_AddNullToObject(elements, shared->items[i].name);
    return elements;
}

cJSON *edit_container(LevelEdit edit, const KeyPath *path)
{
    if (path->depth == 1 && key_path_is_in_elements(path))
        return own_elements(edit, path);
    const bool is_list = key_shape_at(path).content == CONTENT_ITEMS;
    cJSON *json = nested_copy(edit.draft, edit.index, path);
    if (is_list ? cJSON_IsArray(json) : cJSON_IsObject(json))
        return json;
    cJSON_Delete(json);
    return is_list ? cJSON_CreateArray() : cJSON_CreateObject();
}

/* An empty effect, look or key of the level says nothing. An empty entry, or a source's empty list
 * of drops, does. */
static bool goes_when_empty(const KeyPath *path)
{
    const KeyPath parent = key_path_parent(path);
    return path->depth == 1 || (key_shape_at(path).content == CONTENT_KEYS &&
                                key_shape_at(&parent).content == CONTENT_KEYS);
}

void edit_put(LevelEdit edit, const KeyPath *path, cJSON *value)
{
    const bool is_elements = key_path_is_in_elements(path);
    if (value && !value->child && goes_when_empty(path)) {
        cJSON_Delete(value);
        value = NULL;
    }
    if (!value && path->depth == 1 + is_elements &&
        json_is_given(key_path_follow(draft_defaults_json(edit.draft), path, 0)))
        value = cJSON_CreateNull();
    if (path->depth == 1) {
        level_rewrite_key(edit_json(edit), (FormKey)form_key_named(path->steps[0]), value);
        return;
    }
    const KeyPath parent = key_path_parent(path);
    cJSON *container = edit_container(edit, &parent);
    put_step(container, key_path_last(path), value);
    edit_put(edit, &parent, container);
}

/* Keeping the level in step with an element */

void edit_drop_faulty_symbols(LevelEdit edit)
{
    level_drop_faulty_items(edit_json(edit), &edit.draft->defaults, KEY_LEGEND);
}

/* The level as it would be with the value, which stays the caller's. */
static void read_trial(LevelEdit edit, const KeyPath *path, const cJSON *value, Level *level)
{
    DraftEntry *entry = &edit.draft->items[edit.index];
    cJSON *const real = entry->json;
    entry->json = cJSON_Duplicate(real, true);
    edit_put(edit, path, cJSON_Duplicate(value, true));
    edit_read(edit, level);
    cJSON_Delete(entry->json);
    entry->json = real;
}

/* Paints the element wherever one started on the board of `old`. */
static void paint_again(LevelEdit edit, const Level *old, const char *name)
{
    Level level;
    if (!edit_read(edit, &level))
        return;
    const Element *was = element_called(&old->elements, name);
    const Cells cells = old->pattern.plane[plane_of_element(element_named(&old->elements, name))];
    FOR_EACH_SPOT (corner, footprint_corners(was, cells)) {
        const int layers = board_get(&old->pattern, corner).stacks[was->slot].layers;
        paint_cells(&level.pattern, &level.elements, cells_of(corner),
                    paint_of_element(element_named(&level.elements, name), layers), MIRROR_OFF);
    }
    draft_put(edit.draft, edit.index, &level);
}

/* Uses that the new definition would not allow are changed first, while they can still be read. */
void edit_redefine(LevelEdit edit, const KeyPath *path, cJSON *value)
{
    const char *name = key_path_element(path);
    Level old, level;
    const bool is_whole = edit_read(edit, &old);
    read_trial(edit, path, value, &level);
    const Element *was = element_called(&old.elements, name),
                  *now = element_called(&level.elements, name);
    const bool is_reshaped =
        was && now && (was->slot != now->slot || was->cols != now->cols || was->rows != now->rows);
    if (!is_whole || !was || !now || (!is_reshaped && now->layers >= was->layers)) {
        edit_put(edit, path, value);
        return;
    }
    const ElementId id = element_named(&old.elements, name);
    element_uses_limit(&old, id, now->layers);
    level = old;
    if (is_reshaped)
        paint_cells(&level.pattern, &level.elements, level.pattern.plane[plane_of_element(id)],
                    paint_of_element(id, 0), MIRROR_OFF);
    draft_put(edit.draft, edit.index, &level);
    edit_put(edit, path, value);
    edit_drop_faulty_symbols(edit);
    if (is_reshaped)
        paint_again(edit, &old, name);
}
