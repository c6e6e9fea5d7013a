#include "editor/rewrite.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "editor/spacing.h"
#include "modes/modes.h"
#include "json/patch.h"

static const char *name_of(FormKey key)
{
    return form_table.fields[key].name;
}

/* The member after the last one that the table puts before `key`. Leading remarks stay first. */
static cJSON *place_for(const cJSON *json, FormKey key)
{
    cJSON *next = json->child;
    while (next && json_is_remark(next))
        next = next->next;
    for (cJSON *member = next; member; member = member->next)
        for (FormKey earlier = 0; earlier < key; earlier++)
            if (json_is_word(member->string, name_of(earlier)))
                next = member->next;
    return next;
}

void level_rewrite_key(cJSON *json, FormKey key, cJSON *value)
{
    cJSON *member = level_member(json, key);
    if (key == KEY_STARTING_PATTERN || key == KEY_FLOOR_PATTERN || key == KEY_BOUQUET)
        spacing_keep_in_rows(value, member);
    else if (key == KEY_LAYERS)
        spacing_keep_in_layers(value, member);

    if (!value)
        json_drop_member(json, member);
    else if (member)
        json_replace_member(json, member, value);
    else
        json_insert_member(json, place_for(json, key), name_of(key), value);
}

/* A level that is being edited may well have faults; what can be read of it is what counts. */
static void read_quietly(const cJSON *json, const LevelForm *defaults, LevelForm *form)
{
    const JsonAt at = json_root(json, NULL);
    form_read(&at, defaults, form);
}

char *level_symbols(const cJSON *json)
{
    const cJSON *legend = level_member(json, KEY_LEGEND);
    char *symbols;
    size_t size;
    FILE *out = memory_checked(open_memstream(&symbols, &size));
    for (const cJSON *entry = cJSON_IsObject(legend) ? legend->child : NULL; entry;
         entry = entry->next)
        if (!json_is_remark(entry))
            fputs(entry->string, out);
    fclose(out);
    return symbols;
}

static bool uses_symbol(const cJSON *json, FormKey key, const char *symbol)
{
    const cJSON *rows = level_member(json, key);
    for (const cJSON *row = rows ? rows->child : NULL; row; row = row->next)
        if (cJSON_IsString(row) && strstr(row->valuestring, symbol))
            return true;
    return false;
}

static bool is_among_first(const cJSON *json, const char *symbol)
{
    const cJSON *sources = level_member(json, KEY_SOURCES);
    for (const cJSON *source = sources ? sources->child : NULL; source; source = source->next) {
        const char *first = cJSON_GetStringValue(json_member(source, "first"));
        if (first && strstr(first, symbol))
            return true;
    }
    return false;
}

void level_prune_legend(cJSON *json, const char *kept)
{
    cJSON *legend = level_member(json, KEY_LEGEND);
    if (!cJSON_IsObject(legend) || !legend->child)
        return;
    for (cJSON *entry = legend->child, *next; entry; entry = next) {
        next = entry->next;
        if (!cJSON_IsNull(entry) && !json_is_remark(entry) && !strstr(kept, entry->string) &&
            !is_among_first(json, entry->string) &&
            !uses_symbol(json, KEY_STARTING_PATTERN, entry->string) &&
            !uses_symbol(json, KEY_FLOOR_PATTERN, entry->string))
            json_drop_member(legend, entry);
    }
    if (!legend->child)
        level_rewrite_key(json, KEY_LEGEND, NULL);
}

void level_clear_faulty_key(cJSON *json, const LevelForm *defaults, FormKey key)
{
    LevelForm form;
    read_quietly(json, defaults, &form);
    if (form.broken & FORM_KEY(key))
        level_rewrite_key(json, key, cJSON_CreateNull());
    form_free(&form);
}

static void change_mode(cJSON *json, ModeId mode)
{
    level_rewrite_key(json, KEY_MODE, cJSON_CreateString(mode_names[mode]));
    level_rewrite_key(json, KEY_BOOSTERS, NULL);
    for (FormKey key = 0; key <= KEY_FINAL; key++)
        if (!form_key_fits(key, mode))
            level_rewrite_key(json, key, NULL);
}

/* An ElementId means the same in two levels only if their tables agree. */
static bool is_same_board(const Level *a, const Level *b)
{
    FOR_EACH_PLANE (plane, &a->pattern, PLANES_ELEMENT)
        if (element_named(&b->elements, level_element(a, plane)->name) != element_of_plane(plane))
            return false;
    return board_equal(&a->pattern, &b->pattern);
}

/* The keys of a board or pile that has not changed. If they have faults, the level holds only a
 * part of what they say, and writing it back would lose the rest. */
static FormKeys untouched_keys(const LevelForm *written, const Level *level)
{
    Level old;
    const JsonAt at = json_root(NULL, NULL);
    form_to_level(written, 1, &at, &old);
    const size_t pile_size = (size_t)old.pile.flower_count * sizeof(Flower);
    const bool is_same_pile = old.pile.flower_count == level->pile.flower_count &&
                              memcmp(old.pile.flowers, level->pile.flowers, pile_size) == 0;
    return (is_same_board(&old, level) ? FORM_KEYS(KEY_BOARD_ROWS, KEY_LEGEND) : 0) |
           (is_same_pile ? FORM_KEYS(KEY_LAYERS, KEY_FLOWERS) : 0);
}

/* Returns whether anything had to change. */
static bool rewrite_changed_keys(cJSON *json, const LevelForm *written, const LevelForm *wanted,
                                 FormKeys inherited)
{
    const FormKeys untouched = untouched_keys(written, &wanted->level);
    bool changed = false;
    for (FormKey key = 0; key <= KEY_FINAL; key++) {
        if (untouched & FORM_KEY(key) || !form_key_fits(key, wanted->mode))
            continue;
        const JsonField *field = &form_table.fields[key];
        cJSON *was = field->type->write(field, written), *now = field->type->write(field, wanted);
        if ((was || now) && !cJSON_Compare(was, now, true)) {
            if (!was && cJSON_IsObject(now)) /* one that says nothing may still hold a comment */
                was = cJSON_CreateObject();
            cJSON *none = !now && inherited & FORM_KEY(key) ? cJSON_CreateNull() : NULL;
            level_rewrite_key(json, key,
                              now ? json_patched(json_member(json, field->name), was, now) : none);
            changed = true;
        }
        cJSON_Delete(was);
        cJSON_Delete(now);
    }
    return changed;
}

static bool is_position(const char *id, size_t position)
{
    char text[24];
    snprintf(text, sizeof text, "%zu", position);
    return strcmp(id, text) == 0;
}

static bool rewrite_once(cJSON *json, const LevelForm *defaults, size_t position,
                         const Level *level)
{
    LevelForm written, wanted;
    read_quietly(json, defaults, &written);
    form_of_level(level, &written, &wanted);
    if (!level->hue_count && !(written.given & FORM_KEY(KEY_CANDY_TYPES)))
        wanted.level.hue_count = written.level.hue_count; /* "colors" already overrides it */
    if (!*written.level.id && is_position(level->id, position))
        wanted.level.id[0] = '\0';

    bool changed = true;
    if (written.mode != wanted.mode)
        change_mode(json, wanted.mode);
    else
        changed = rewrite_changed_keys(json, &written, &wanted, defaults->given);
    form_free(&written);
    form_free(&wanted);
    return changed;
}

/* A new key can change which defaults apply, so the result is read back and mended until it holds.
 * The rounds: the mode, the keys, and those that the new keys took out from under a default. */
void level_rewrite(cJSON *json, const LevelForm *defaults, size_t position, const Level *level)
{
    enum { ROUNDS = 3 };
    for (int round = 0; round < ROUNDS; round++)
        if (!rewrite_once(json, defaults, position, level))
            return;
}
