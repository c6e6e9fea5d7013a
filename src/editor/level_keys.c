#include "editor/level_keys.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "editor/value_text.h"
#include "format/image_json.h"
#include "format/level/form.h"
#include "format/level/guide_json.h"
#include "modes/modes.h"

_Static_assert((int)FORM_KEY_COUNT <= (int)LEVEL_KEY_MAX, "level_keys lists them all");

static const char spaces[] = " \t";

static bool is_drawn(FormKey key)
{
    return FORM_KEY(key) &
           (FORM_KEYS(KEY_STARTING_PATTERN, KEY_LEGEND) | FORM_KEYS(KEY_LAYERS, KEY_FLOWERS));
}

static bool has_text(FormKey key)
{
    return !is_drawn(key) && key_shape_of(&form_table.fields[key]).content == CONTENT_VALUE;
}

/* Those whose items are each a name and a number. */
static bool is_counts(FormKey key)
{
    return key == KEY_BOOSTERS || key == KEY_COLORS || key == KEY_COLOR_SCORES;
}

static bool is_star_marks(FormKey key)
{
    return form_table.fields[key].type == &star_marks_type;
}

static bool is_list(FormKey key)
{
    return is_counts(key) || key == KEY_OBSTACLES || key == KEY_GOALS || is_star_marks(key) ||
           key == KEY_GUIDE;
}

static const char *example_for(const char *name)
{
    static const char *const examples[][2] = {
        {"goals", "jelly, red 20"},
        {"guide", "c4-d4 Make three. | e1-e2 Now four."},
        {"obstacles", "ice 4 2"},
        {"starScores", "14000, 22000"},
        {"starMoves", "3, 7"},
        {"starSeconds", "10, 25"},
        {"boosters", "shuffle 1"},
        {"colors", "red 3, green 3, blue 3, white"},
        {"colorScores", "red 2, white 0.5"},
        {"size", "2, 2"},
        {"hitBy", "match, beside, blast; or none"},
        {"place", "jelly 2; or wrapped; or red row"},
        {"cell", "row; or red fish; or cake; or fuse 10"},
        {"first", "rrg*"},
        {"color", "208; or #ff8700"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        if (strcmp(examples[i][0], name) == 0)
            return examples[i][1];
    return NULL;
}

LevelKey level_key_of_field(const JsonField *field)
{
    static const char *const switch_names[] = {"false", "true"};
    LevelKey key = {field->name, field->help, example_for(field->name),
                    .content = key_shape_of(field).content, .is_drawn = field->type == &image_type};
    if (field->type == &json_switch_type) {
        key.choices = switch_names;
        key.choice_count = COUNT_OF(switch_names);
    } else if (field->word_count) {
        key.choices = field->words;
        key.choice_count = field->word_count;
    } else if (field->type == &json_whole_type || field->type == &json_millionths_type ||
               field == &form_table.fields[KEY_WIN_RATE]) {
        key.min = field->min;
        key.max = field->max;
        key.is_whole = field->type == &json_whole_type;
    }
    return key;
}

static LevelKey describe(FormKey key)
{
    LevelKey described = level_key_of_field(&form_table.fields[key]);
    described.is_drawn = is_drawn(key);
    return described;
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
    value_print_scalar(out, json);
    for (const cJSON *part = json->child; part; part = part->next) {
        if (part->string && !is_item)
            fprintf(out, "%s ", part->string);
        print_value(out, part, true);
        fputs(!part->next ? "" : is_item ? " " : json_member(part, "say") ? " | " : ", ", out);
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
    if (value && has_text((FormKey)form_key_named(name)))
        print_value(out, value, false);
    fclose(out);
    cJSON_Delete(json);
    form_free(&form);
    return text;
}

char *level_knob_text(const Level *level, Knob knob)
{
    return knob == KNOB_RIVAL ? text_copy(bot_spec_name(level_rival_bot(level)).text)
                              : level_key_text(level, knob_keys[knob]);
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
    if (is_counts(key)) {
        const char *name = strsep(&part, spaces);
        cJSON_AddStringToObject(list, name, part && part[strspn(part, spaces)] ? part : "1");
    } else if (key == KEY_GUIDE) {
        cJSON_AddItemToArray(list, item_of_words(part, &guide_step_table));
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
    cJSON *list = is_counts(key) ? cJSON_CreateObject() : cJSON_CreateArray();
    char *const copy = text_copy(text);
    const char *parting = key == KEY_GUIDE ? "|" : is_star_marks(key) ? ", " : ",";
    for (char *rest = copy, *part; (part = strsep(&rest, parting));)
        if (part[strspn(part, spaces)])
            add_part(list, key, part + strspn(part, spaces));
    free(copy);
    return list;
}

/* Between swap and duel, every key that both have means the same. */
static void change_to_like_mode(LevelForm *form, ModeId old_mode)
{
    LevelForm blank;
    form_blank(&blank, form->mode);
    for (FormKey key = 0; key <= KEY_FINAL; key++)
        if (form_key_fits(key, old_mode) != form_key_fits(key, form->mode) || key == KEY_BOOSTERS)
            form_copy_key(form, &blank, key);
    form->level.mode = blank.level.mode;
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
            key != KEY_BOOSTERS && key != KEY_GUIDE && !is_usual)
            form_copy_key(&changed, form, key);
    }
    form_free(form);
    *form = changed;
}

static void fit_grid_to_size(PatternKeys *pattern, const Board *usual)
{
    if (pattern->start.rows)
        grid_resize(&pattern->start, pattern->rows ? pattern->rows : usual->rows,
                    pattern->cols ? pattern->cols : usual->cols);
}

static bool set_key(LevelForm *form, FormKey key, const char *text, Errors *errors)
{
    LevelForm blank;
    form_blank(&blank, form->mode);
    form_copy_key(form, &blank, key);
    const bool is_typed = text[strspn(text, spaces)] || key == KEY_LEVEL_ID;
    if (key == KEY_CANDY_TYPES && is_typed)
        form_copy_key(form, &blank, KEY_COLORS);
    if (is_typed && !form_read_key_alone(form, key, value_of_text(key, text), errors))
        return false;
    form->given = FORM_KEY(key);
    const bool is_alike = mode_get(form->mode)->move_kind == mode_get(blank.mode)->move_kind;
    if (form->mode != blank.mode && is_alike)
        change_to_like_mode(form, blank.mode);
    else if (form->mode != blank.mode)
        change_mode(form, &blank);
    fit_grid_to_size(&form->pattern, &blank.level.pattern);
    return true;
}

bool level_key_set(Level *level, const char *name, const char *text, Errors *errors)
{
    const int found = form_key_named(name);
    const FormKey key = (FormKey)found;
    if (found < 0 || !has_text(key) || !form_key_fits(key, level->mode->id))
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
