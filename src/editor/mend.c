#include "editor/mend.h"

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

static cJSON *member_of(const cJSON *json, FormKey key)
{
    return json_member(json, form_table.fields[key].name);
}

static void mend_names(cJSON *json)
{
    const char *names[FORM_KEY_COUNT];
    for (FormKey key = 0; key <= KEY_FINAL; key++)
        names[key] = form_table.fields[key].name;
    for (cJSON *member = json->child, *next; member; member = next) {
        next = member->next;
        const int key = form_key_named(member->string);
        if (json_is_remark(member) || (key >= 0 && member == member_of(json, (FormKey)key)))
            continue;
        const char *meant = json_key_meant(member->string, names, FORM_KEY_COUNT);
        if (meant && !json_member(json, meant))
            json_insert_member(json, member, meant, cJSON_Duplicate(member, true));
        json_drop_member(json, member);
    }
}

/* Gives every row the length of the longest, as far as a grid can have it. */
static void mend_rows(cJSON *json, FormKey key)
{
    const cJSON *rows = member_of(json, key), *row;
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

/* Of a list or a legend only the faulty items go, unless that is not enough. */
static void drop_faulty_items(cJSON *json, FormKey key, const LevelForm *read)
{
    cJSON *list = member_of(json, key);
    const bool has_items = key == KEY_LEGEND || key == KEY_GOALS || key == KEY_OBSTACLES ||
                           key == KEY_ELEMENTS || key == KEY_DROPS || key == KEY_SOURCES ||
                           key == KEY_LAYERS || key == KEY_FLOWERS;
    for (cJSON *item = list && has_items ? list->child : NULL, *next; item; item = next) {
        next = item->next;
        cJSON *alone = cJSON_Duplicate(list, false);
        cJSON_AddItemToArray(alone, cJSON_Duplicate(item, true));
        LevelForm form;
        form_blank(&form, read->mode);
        form.elements =
            key == KEY_ELEMENTS ? (Definitions){.shared = &read->elements} : read->elements;
        if (!form_read_key_alone(&form, key, alone, NULL))
            json_drop_member(list, item);
        form_free(&form);
    }
}

static void drop_faulty_keys(cJSON *json, const LevelForm *form)
{
    for (FormKey key = 0; key <= KEY_FINAL; key++)
        if (form->broken & FORM_KEY(key) || !form_key_fits(key, form->mode))
            level_rewrite_key(json, key, NULL);
    if (json_is_given(member_of(json, KEY_LAYERS)))
        level_rewrite_key(json, KEY_FLOWERS, NULL);
    if (json_is_given(member_of(json, KEY_COLORS)))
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
        const bool has_pile = member_of(json, KEY_LAYERS) || member_of(json, KEY_FLOWERS);
        reading->form.mode = has_pile ? MODE_BLOOM : MODE_SWAP;
        write_key(json, KEY_MODE, &reading->form);
    }
}

static void mend_lists(cJSON *json, Reading *reading)
{
    for (FormKey key = 0; key <= KEY_FINAL; key++)
        if (reading->form.broken & FORM_KEY(key))
            drop_faulty_items(json, key, &reading->form);
    if (member_of(json, KEY_BOOSTERS))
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
    for (int row = 0; row < SIDE_MAX; row++)
        for (int col = row < pattern->floor.rows ? pattern->floor.cols : 0; col < SIDE_MAX; col++)
            pattern->floor.at[row][col] = SYMBOL_RANDOM;
    pattern->floor.rows = pattern->start.rows;
    pattern->floor.cols = pattern->start.cols;
    write_key(json, KEY_FLOOR_PATTERN, &reading->form);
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
    form_free(&mended);
}

void level_mend(cJSON *json, const LevelForm *defaults)
{
    static void (*const steps[])(cJSON * json, Reading * reading) = {
        mend_mode, mend_lists, mend_keys, mend_size, mend_board};
    mend_names(json);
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
