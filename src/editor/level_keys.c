#include "editor/level_keys.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "format/level/form.h"
#include "modes/modes.h"

_Static_assert((int)FORM_KEY_COUNT <= (int)LEVEL_KEY_MAX, "level_keys lists them all");

static const char spaces[] = " \t";

static bool is_drawn(FormKey key)
{
    return FORM_KEY(key) &
           (FORM_KEY(KEY_COLORS) | FORM_KEY(KEY_COLOR_SCORES) | FORM_KEY(KEY_ELEMENTS) |
            FORM_KEY(KEY_RIVAL) | FORM_KEYS(KEY_DROPS, KEY_SOURCES) |
            FORM_KEYS(KEY_STARTING_PATTERN, KEY_LEGEND) | FORM_KEYS(KEY_LAYERS, KEY_FLOWERS));
}

static bool is_list(FormKey key)
{
    return FORM_KEY(key) & (FORM_KEY(KEY_OBSTACLES) | FORM_KEYS(KEY_GOALS, KEY_BOOSTERS));
}

static LevelKey describe(FormKey key)
{
    static const char *const switch_names[] = {"false", "true"};
    static const char *const examples[FORM_KEY_COUNT] = {
        [KEY_GOALS] = "jelly, red 20",
        [KEY_OBSTACLES] = "ice 4 2",
        [KEY_STAR_SCORES] = "14000, 22000",
        [KEY_BOOSTERS] = "shuffle 1",
    };
    const JsonField *field = &form_table.fields[key];
    const bool is_switch = field->type == &json_switch_type;
    if (is_list(key) || is_drawn(key))
        return (LevelKey){.name = field->name,
                          .help = field->help,
                          .example = examples[key],
                          .is_drawn = is_drawn(key)};
    return (LevelKey){
        .name = field->name,
        .help = field->help,
        .choices = is_switch ? switch_names : field->words,
        .choice_count = is_switch ? COUNT_OF(switch_names) : field->word_count,
        .min = field->min,
        .max = field->max,
        .is_whole = field->type == &json_whole_type,
    };
}

size_t level_keys(ModeId mode, LevelKey keys[LEVEL_KEY_MAX])
{
    size_t count = 0;
    for (FormKey key = 0; key <= KEY_FINAL; key++)
        if (form_key_fits(key, mode))
            keys[count++] = describe(key);
    return count;
}

/* To text */

static void print_value(FILE *out, const cJSON *json, bool is_item)
{
    if (cJSON_IsString(json))
        fputs(json->valuestring, out);
    else if (cJSON_IsNumber(json))
        fputs(json_number_text(json->valuedouble).text, out);
    else if (cJSON_IsBool(json))
        fputs(cJSON_IsTrue(json) ? "true" : "false", out);
    for (const cJSON *part = json->child; part; part = part->next) {
        if (part->string && !is_item)
            fprintf(out, "%s ", part->string);
        print_value(out, part, true);
        fputs(!part->next ? "" : is_item ? " " : ", ", out);
    }
}

char *level_key_text(const Level *level, const char *name)
{
    /* The picture has no text, and is by far the slowest part to describe. */
    Level blank = *level;
    blank.pattern = (Board){.rows = level->pattern.rows, .cols = level->pattern.cols};
    blank.pile.flower_count = 0;
    LevelForm form;
    form_of_level(&blank, NULL, &form);
    cJSON *json = form_to_json(&form);
    const cJSON *value = json_member(json, name);

    char *text;
    size_t size;
    FILE *out = memory_checked(open_memstream(&text, &size));
    if (value && !is_drawn((FormKey)form_key_named(name)))
        print_value(out, value, false);
    fclose(out);
    cJSON_Delete(json);
    form_free(&form);
    return text;
}

/* From text. Every word becomes a string, which the readers take for a number where one belongs. */

/* The last key gets all the words that are left, so that too many are refused with it. */
static cJSON *item_of_words(char *words, const JsonTable *table)
{
    cJSON *item = cJSON_CreateObject();
    for (size_t i = 0; i < table->count && words; i++) {
        words += strspn(words, spaces);
        const char *word = i + 1 < table->count ? strsep(&words, spaces) : words;
        if (*word)
            cJSON_AddStringToObject(item, table->fields[i].name, word);
    }
    return item;
}

static void add_part(cJSON *list, FormKey key, char *part)
{
    if (key == KEY_BOOSTERS) {
        const char *name = strsep(&part, spaces);
        cJSON_AddStringToObject(list, name, part && part[strspn(part, spaces)] ? part : "1");
    } else if (key == KEY_GOALS || key == KEY_OBSTACLES) {
        cJSON_AddItemToArray(list,
                             item_of_words(part, key == KEY_GOALS ? &goal_table : &obstacle_table));
    } else {
        cJSON_AddItemToArray(list, cJSON_CreateString(part));
    }
}

static cJSON *value_of_text(FormKey key, const char *text)
{
    if (!is_list(key) && !(key == KEY_BOUQUET && strchr(text, ',')))
        return cJSON_CreateString(text);
    cJSON *list = key == KEY_BOOSTERS ? cJSON_CreateObject() : cJSON_CreateArray();
    char *const copy = text_copy(text);
    for (char *rest = copy, *part; (part = strsep(&rest, key == KEY_STAR_SCORES ? ", " : ","));)
        if (part[strspn(part, spaces)])
            add_part(list, key, part + strspn(part, spaces));
    free(copy);
    return list;
}

/* Keeps the keys that every mode takes, where they are not just the old mode's defaults. */
static void change_mode(LevelForm *form, const LevelForm *old_blank)
{
    LevelForm changed;
    form_blank(&changed, form->mode);
    for (FormKey key = 0; key <= KEY_FINAL; key++) {
        const JsonField *field = &form_table.fields[key];
        const bool is_usual =
            memcmp(json_field_of(field, form), json_field_of(field, old_blank), field->size) == 0;
        if (form_key_fits(key, old_blank->mode) && form_key_fits(key, form->mode) &&
            (!field->only || key == KEY_MOVE_LIMIT || key == KEY_TIME_LIMIT) &&
            key != KEY_BOOSTERS && !is_usual)
            form_copy_key(&changed, form, key);
    }
    form_free(form);
    *form = changed;
}

static void fit_grid_to_size(PatternKeys *pattern, const Board *usual)
{
    TextGrid *grid = &pattern->start;
    if (!grid->rows)
        return;
    for (int row = 0; row < SIDE_MAX; row++)
        for (int col = row < grid->rows ? grid->cols : 0; col < SIDE_MAX; col++)
            grid->at[row][col] = SYMBOL_RANDOM;
    grid->rows = pattern->rows ? pattern->rows : usual->rows;
    grid->cols = pattern->cols ? pattern->cols : usual->cols;
}

static bool set_key(LevelForm *form, FormKey key, const char *text, Errors *errors)
{
    LevelForm blank;
    form_blank(&blank, form->mode);
    form_copy_key(form, &blank, key);
    if (key == KEY_CANDY_TYPES)
        form_copy_key(form, &blank, KEY_COLORS);
    const bool is_typed = text[strspn(text, spaces)] || key == KEY_LEVEL_ID;
    if (is_typed && !form_read_key_alone(form, key, value_of_text(key, text), errors))
        return false;
    form->given = FORM_KEY(key);
    if (form->mode != blank.mode)
        change_mode(form, &blank);
    fit_grid_to_size(&form->pattern, &blank.level.pattern);
    return true;
}

bool level_key_set(Level *level, const char *name, const char *text, Errors *errors)
{
    const int found = form_key_named(name);
    const FormKey key = (FormKey)found;
    if (found < 0 || is_drawn(key) || !form_key_fits(key, level->mode->id))
        return errors_add(errors, "%s has no key \"%s\" to type", mode_names[level->mode->id],
                          name);

    LevelForm form;
    Level changed;
    const JsonAt at = json_root(NULL, errors);
    form_of_level(level, NULL, &form);
    const bool ok = set_key(&form, key, text, errors) && form_keep_own_boosters(&at, &form) &&
                    form_to_level(&form, 1, &at, &changed);
    form_free(&form);
    if (!ok)
        return false;
    if (!*level->id && key != KEY_LEVEL_ID)
        changed.id[0] = '\0';
    *level = changed;
    return true;
}
