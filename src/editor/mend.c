#include "editor/mend.h"

#include <limits.h>

#include "editor/key_path.h"
#include "editor/rewrite.h"
#include "modes/modes.h"
#include "json/hint.h"
#include "json/patch.h"

typedef struct {
    LevelForm form;
    Level level;
    bool is_legible;
} Reading;

/* The caller frees the form. */
static void read_level(const cJSON *json, const LevelForm *defaults, Reading *reading)
{
    const JsonAt at = json_root(json, NULL);
    reading->is_legible = form_read(&at, defaults, &reading->form);
    reading->is_legible &= form_to_level(&reading->form, 1, &at, &reading->level);
}

bool level_is_legible(const cJSON *json, const LevelForm *defaults)
{
    Reading reading;
    read_level(json, defaults, &reading);
    form_free(&reading.form);
    return reading.is_legible;
}

/* Respells the keys that are a slip away from one of the table's, and drops other strangers. */
static void mend_names(cJSON *json, const JsonTable *table)
{
    const char *names[JSON_FIELD_MAX];
    for (size_t i = 0; i < table->count; i++)
        names[i] = table->fields[i].name;
    for (cJSON *member = json->child, *next; member; member = next) {
        next = member->next;
        const JsonField *field = json_table_find(table, member->string);
        if (json_is_remark(member) || (field && member == json_member(json, field->name)))
            continue;
        const char *meant = json_key_meant(member->string, names, table->count);
        if (meant && !json_member(json, meant))
            json_insert_member(json, member, meant, cJSON_Duplicate(member, true));
        json_drop_member(json, member);
    }
}

/* The same in a key's value, and in all that is nested there. */
static void mend_nested_names(cJSON *json, KeyShape shape)
{
    if (shape.content == CONTENT_VALUE || (shape.content == CONTENT_KEYS && !cJSON_IsObject(json)))
        return;
    if (shape.content == CONTENT_KEYS)
        mend_names(json, shape.table);
    for (cJSON *part = json->child; part; part = part->next) {
        if (part->string && json_is_remark(part))
            continue;
        mend_nested_names(part, shape.content == CONTENT_KEYS
                                    ? key_shape_of(json_table_find(shape.table, part->string))
                                    : (KeyShape){CONTENT_KEYS, shape.field, shape.table});
    }
}

/* Gives every row the length of the longest, as far as a grid can have it. */
static void mend_rows(cJSON *json, FormKey key)
{
    const cJSON *rows = level_member(json, key), *row;
    const JsonAt at = json_root(rows, NULL);
    TextGrid grid = {.cols = SIDE_MIN};
    const bool is_broken = cJSON_IsArray(rows) && !grid_from_json(&at, SIDE_MIN, &(TextGrid){0});
    if (!is_broken)
        return;
    for (int i = 0; i < SIDE_MAX; i++)
        wmemset(grid.at[i], SYMBOL_RANDOM, SIDE_MAX);
    for (row = rows->child; row && grid.rows < SIDE_MAX; row = row->next, grid.rows++) {
        const char *text = cJSON_IsString(row) ? row->valuestring : "";
        int col = 0;
        for (wchar_t symbol; col < SIDE_MAX && (symbol = symbol_next(&text)); col++)
            grid.at[grid.rows][col] = symbol;
        grid.cols = MAX(grid.cols, col);
    }
    grid.rows = MAX(grid.rows, SIDE_MIN);
    level_rewrite_key(json, key, grid_to_json(&grid));
}

/* Whether a key could be read if it had only that one of its entries. */
static bool is_readable_alone(const cJSON *list, const cJSON *item, FormKey key,
                              const LevelForm *read)
{
    cJSON *alone = cJSON_Duplicate(list, false);
    cJSON_AddItemToArray(alone, cJSON_Duplicate(item, true));
    LevelForm form;
    form_blank(&form, read->mode);
    Vocabulary vocabulary;
    vocabulary_of_level(&vocabulary, NULL);
    definitions_add_names(&read->elements, &vocabulary);
    const bool ok = json_field_read_alone(&form_table.fields[key], alone, &form,
                                          (JsonAt){.context = &vocabulary});
    form_free(&form);
    return ok;
}

/* Keeps as many of the keys of an element or a source as can be read together. One key may need
 * another that comes after it, hence the second round. */
static void keep_sound_keys(const cJSON *list, cJSON *entry, FormKey key, const LevelForm *read)
{
    cJSON *kept = cJSON_Duplicate(entry, false);
    for (int round = 0; round < 2; round++)
        for (const cJSON *member = entry->child; member; member = member->next) {
            if (json_member(kept, member->string))
                continue;
            cJSON *trial = cJSON_Duplicate(member, true);
            cJSON_AddItemToArray(kept, trial);
            if (!is_readable_alone(list, kept, key, read))
                json_drop_member(kept, trial);
        }
    for (cJSON *member = entry->child, *next; member; member = next) {
        next = member->next;
        if (!json_member(kept, member->string))
            json_drop_member(entry, member);
    }
    cJSON_Delete(kept);
}

/* How many entries a key may have, where it is one that can lose some and keep the rest. */
static int entry_limit(FormKey key)
{
    static const int limits[FORM_KEY_COUNT] = {
        [KEY_ELEMENTS] = INT_MAX,    [KEY_SOURCES] = SOURCE_NAME_MAX, [KEY_DROPS] = DROP_MAX,
        [KEY_GOALS] = GOAL_MAX,      [KEY_OBSTACLES] = OBSTACLE_MAX,  [KEY_COLOR_SCORES] = INT_MAX,
        [KEY_LEGEND] = INT_MAX,      [KEY_LAYERS] = INT_MAX,          [KEY_FLOWERS] = INT_MAX,
        [KEY_TRIGGERS] = TRIGGER_MAX};
    return limits[key];
}

/* Of a list or a legend only the faulty items go, unless that is not enough. */
static void drop_faulty_items(cJSON *json, FormKey key, const LevelForm *read)
{
    cJSON *list = level_member(json, key);
    const bool has_names = key_shape_of(&form_table.fields[key]).content == CONTENT_NAMES;
    int count = 0;
    for (cJSON *item = list && entry_limit(key) ? list->child : NULL, *next; item; item = next) {
        next = item->next;
        if (item->string && (cJSON_IsNull(item) || json_is_remark(item)) && has_names)
            continue;
        if (has_names && cJSON_IsObject(item) && !is_readable_alone(list, item, key, read))
            keep_sound_keys(list, item, key, read);
        const bool is_repeated =
            has_names && item->string && item != json_member(list, item->string);
        if (is_repeated || !is_readable_alone(list, item, key, read) || ++count > entry_limit(key))
            json_drop_member(list, item);
    }
}

void level_drop_faulty_items(cJSON *json, const LevelForm *defaults, FormKey key)
{
    Reading reading;
    read_level(json, defaults, &reading);
    if (reading.form.broken & FORM_KEY(key))
        drop_faulty_items(json, key, &reading.form);
    form_free(&reading.form);
}

static void drop_faulty_keys(cJSON *json, const LevelForm *form)
{
    for (FormKey key = 0; key <= KEY_FINAL; key++)
        if (form->broken & FORM_KEY(key) || !form_key_fits(key, form->mode))
            level_rewrite_key(json, key, NULL);
    if (json_is_given(level_member(json, KEY_LAYERS)))
        level_rewrite_key(json, KEY_FLOWERS, NULL);
    if (json_is_given(level_member(json, KEY_COLORS)))
        level_rewrite_key(json, KEY_CANDY_TYPES, NULL);
}

static void write_key(cJSON *json, FormKey key, const LevelForm *form)
{
    const JsonField *field = &form_table.fields[key];
    level_rewrite_key(json, key, field->type->write(field, form));
}

/* The steps, from the gentlest. Each is given the level as it reads after those before it. */

static void mend_mode(cJSON *json, Reading *reading)
{
    if (reading->form.broken & FORM_KEY(KEY_MODE)) {
        const bool has_pile = level_member(json, KEY_LAYERS) || level_member(json, KEY_FLOWERS);
        reading->form.mode = has_pile ? MODE_BLOOM : MODE_SWAP;
        write_key(json, KEY_MODE, &reading->form);
    }
}

/* Before the lists, which name them. Too many are not read at all, so they go before any is judged
 * by the names of the others. */
static void mend_element_count(cJSON *json, Reading *reading)
{
    (void)reading;
    cJSON *elements = level_member(json, KEY_ELEMENTS);
    int count = 0;
    for (cJSON *item = cJSON_IsObject(elements) ? elements->child : NULL, *next; item;
         item = next) {
        next = item->next;
        if (json_is_given(item) && !json_is_remark(item) && ++count > DEFINED_ELEMENT_MAX)
            json_drop_member(elements, item);
    }
}

static void mend_elements(cJSON *json, Reading *reading)
{
    if (reading->form.broken & FORM_KEY(KEY_ELEMENTS))
        drop_faulty_items(json, KEY_ELEMENTS, &reading->form);
}

static void mend_lists(cJSON *json, Reading *reading)
{
    for (FormKey key = 0; key <= KEY_FINAL; key++)
        if (reading->form.broken & FORM_KEY(key))
            drop_faulty_items(json, key, &reading->form);
    if (level_member(json, KEY_BOOSTERS))
        write_key(json, KEY_BOOSTERS, &reading->form);
}

static void mend_keys(cJSON *json, Reading *reading)
{
    drop_faulty_keys(json, &reading->form);
}

static void mend_size(cJSON *json, Reading *reading)
{
    PatternKeys *pattern = &reading->form.pattern;
    level_rewrite_key(json, KEY_BOARD_ROWS, NULL);
    level_rewrite_key(json, KEY_BOARD_COLS, NULL);
    if (!pattern->start.rows || !pattern->floor.rows)
        return;
    grid_resize(&pattern->floor, pattern->start.rows, pattern->start.cols);
    write_key(json, KEY_FLOOR_PATTERN, &reading->form);
}

/* Keeps the author's spelling of what is the same in both forms. */
static void patch_key(cJSON *json, FormKey key, const LevelForm *read, const LevelForm *mended)
{
    const JsonField *field = &form_table.fields[key];
    cJSON *was = field->type->write(field, read), *now = field->type->write(field, mended);
    if (now && !cJSON_Compare(was, now, true))
        level_rewrite_key(json, key, json_patched(level_member(json, key), was, now));
    cJSON_Delete(was);
    cJSON_Delete(now);
}

static void mend_board(cJSON *json, Reading *reading)
{
    Board *board = &reading->level.pattern;
    if (!mode_get(reading->form.mode)->has_bombs)
        FOR_EACH_SPOT (spot, board->plane[PLANE_BOMB])
            board_set(board, spot, (Cell){.piece = PIECE_CANDY});
    LevelForm mended;
    form_of_level(&reading->level, &reading->form, &mended);
    for (FormKey key = KEY_STARTING_PATTERN; key <= KEY_LEGEND; key++)
        if (form_key_fits(key, mended.mode))
            write_key(json, key, &mended);
    patch_key(json, KEY_ELEMENTS, &reading->form, &mended);
    patch_key(json, KEY_SOURCES, &reading->form, &mended);
    form_free(&mended);
}

void level_mend(cJSON *json, const LevelForm *defaults)
{
    static void (*const steps[])(cJSON * json, Reading * reading) = {
        mend_mode, mend_element_count, mend_elements, mend_lists, mend_keys, mend_size, mend_board};
    mend_nested_names(json, key_shape_at(&(KeyPath){0}));
    mend_rows(json, KEY_STARTING_PATTERN);
    mend_rows(json, KEY_FLOOR_PATTERN);
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        Reading reading;
        read_level(json, defaults, &reading);
        if (!reading.is_legible)
            steps[i](json, &reading);
        form_free(&reading.form);
    }
}
