/* From JSON to a LevelForm: a level's own keys, over its pack's defaults, over its mode's. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "format/level/element_library.h"
#include "format/level/form.h"
#include "modes/modes.h"

/* A level that has the first key is not bound by a default for the others. */
static const FormKeys overrides[FORM_KEY_COUNT] = {
    [KEY_CANDY_TYPES] = FORM_KEY(KEY_COLORS),
    [KEY_COLORS] = FORM_KEY(KEY_CANDY_TYPES),
    [KEY_STARTING_PATTERN] = FORM_KEYS(KEY_BOARD_ROWS, KEY_BOARD_COLS),
    [KEY_FLOOR_PATTERN] = FORM_KEYS(KEY_BOARD_ROWS, KEY_BOARD_COLS),
    [KEY_COMBO_MULTIPLIER] = FORM_KEY(KEY_COMBO_STEP),
    [KEY_LAYERS] = FORM_KEY(KEY_FLOWERS),
    [KEY_FLOWERS] = FORM_KEY(KEY_LAYERS),
};

void form_copy_key(LevelForm *to, const LevelForm *from, FormKey key)
{
    const JsonField *field = &form_table.fields[key];
    memcpy(json_field_in(field, to), json_field_of(field, from), field->size);
}

void form_free(LevelForm *form)
{
    legend_free(&form->pattern.legend);
}

/* The library takes longer to read than a short pack, and most packs name nothing from it. So it is
 * left out until some object fails without it: see read_form. */
static void list_names(const Vocabulary *known, const LevelForm *form, Vocabulary *vocabulary)
{
    *vocabulary = *known;
    definitions_add_own_names(&form->elements, vocabulary);
    if (element_library_is_read())
        element_library_add_names(vocabulary);
}

/* Reads the `keys` that are among the members, with the names of `known` and of the form's
 * elements. Those come first among the keys that have names in them. */
static void read_keys(const JsonAt *at, const cJSON *members[], FormKeys keys,
                      const Vocabulary *known, LevelForm *form)
{
    Vocabulary vocabulary;
    list_names(known, form, &vocabulary);
    for (FormKey key = 0; key <= KEY_FINAL; key++) {
        if (!(keys & FORM_KEY(key)) || !json_is_given(members[key]))
            continue;
        const JsonField *field = &form_table.fields[key];
        JsonAt value = json_child(at, members[key]);
        value.context = &vocabulary;
        form->given |= FORM_KEY(key);
        if (!field->type->read(&value, field, form))
            form->broken |= FORM_KEY(key);
        if (key == KEY_ELEMENTS)
            list_names(known, form, &vocabulary);
    }
}

bool form_read_key_alone(LevelForm *form, FormKey key, cJSON *value, Errors *errors)
{
    Vocabulary vocabulary;
    vocabulary_of_level(&vocabulary, NULL);
    definitions_add_names(&form->elements, &vocabulary);
    return json_field_read_alone(&form_table.fields[key], value, form,
                                 (JsonAt){.errors = errors, .context = &vocabulary});
}

static bool gives_once(const JsonAt *at, const LevelForm *form, const char *what, FormKey one,
                       FormKey other)
{
    const FormKeys both = FORM_KEY(one) | FORM_KEY(other);
    return (form->given & both) != both ||
           json_fault_in(at, "%s given twice: use \"%s\" or \"%s\", not both", what,
                         form_table.fields[one].name, form_table.fields[other].name);
}

static bool says_nothing_twice(const JsonAt *at, const LevelForm *form)
{
    const bool has_one_pile = gives_once(at, form, "the pile is", KEY_LAYERS, KEY_FLOWERS);
    return gives_once(at, form, "the colours are", KEY_CANDY_TYPES, KEY_COLORS) && has_one_pile;
}

static bool read_defaults(const JsonAt *at, const void *levels, LevelForm *defaults)
{
    const cJSON *members[FORM_KEY_COUNT];
    bool ok = json_table_sort(at, &form_table, members);
    form_blank(defaults, MODE_SWAP);
    if (json_is_given(members[KEY_LEVEL_ID]))
        ok = json_fault_in(at, "\"levelId\" cannot have a default, as each level needs its own");
    Vocabulary known;
    form_names_of_defaults(at->json, levels, &known);
    read_keys(at, members, ~FORM_KEY(KEY_LEVEL_ID), &known, defaults);
    return says_nothing_twice(at, defaults) && ok && !defaults->broken;
}

/* The mode comes first, since the other defaults depend on it. False if it cannot be told. */
static bool start_form(const JsonAt *at, const cJSON *member, const LevelForm *defaults,
                       LevelForm *form)
{
    const JsonAt value = json_child(at, member);
    int mode = defaults && !member ? (int)defaults->mode : MODE_SWAP;
    const bool is_known = json_is_given(member)
                              ? json_read_word(&value, mode_names, MODE_COUNT, &mode)
                              : member || !defaults || !(defaults->broken & FORM_KEY(KEY_MODE));
    form_blank(form, (ModeId)mode);
    form->broken = is_known ? 0 : FORM_KEY(KEY_MODE);
    return is_known;
}

bool form_keep_own_boosters(const JsonAt *at, LevelForm *form)
{
    bool ok = true;
    for (Booster booster = 0; booster <= BOOSTER_POT; booster++) {
        uint8_t *count = &form->level.boosters.count[booster];
        if (!*count || mode_has_booster(form->level.mode, booster))
            continue;
        *count = 0;
        if (form->given & FORM_KEY(KEY_BOOSTERS))
            ok = json_fault_in(at, "boosters: %s has no \"%s\"", mode_names[form->mode],
                               booster_names[booster]);
    }
    return ok;
}

static void inherit(const cJSON *members[], const LevelForm *defaults, LevelForm *form)
{
    FormKeys wanted = defaults->given & ~FORM_KEY(KEY_MODE);
    for (FormKey key = 0; key <= KEY_FINAL; key++) {
        if (members[key] || !form_key_fits(key, form->mode))
            wanted &= ~FORM_KEY(key);
        /* A starting pattern of "normal" has no size to put in a default's place. */
        if (json_is_given(members[key]) &&
            (key != KEY_STARTING_PATTERN || cJSON_IsArray(members[key])))
            wanted &= ~overrides[key];
    }
    for (FormKey key = 0; key <= KEY_FINAL; key++)
        if (wanted & FORM_KEY(key) && key != KEY_LEGEND && key != KEY_ELEMENTS)
            form_copy_key(form, defaults, key);
    if (form_key_fits(KEY_ELEMENTS, form->mode) && !cJSON_IsNull(members[KEY_ELEMENTS]))
        form->elements.shared = &defaults->elements;
    form->pattern.legend.shared = &defaults->pattern.legend;
    form->pattern.legend.cancels_shared = cJSON_IsNull(members[KEY_LEGEND]);
    form->broken |= defaults->broken & wanted;
}

static bool refuse_other_modes_key(const JsonAt *at, FormKey key, ModeId mode)
{
    const char *names[MODE_COUNT];
    size_t count = 0;
    for (ModeId other = 0; other < MODE_COUNT; other++)
        if (form_key_fits(key, other))
            names[count++] = mode_names[other];
    char *list = text_list(names, count, "and");
    json_fault_in(at, "key \"%s\" is for %s levels, and this level's mode is %s",
                  form_table.fields[key].name, list, mode_names[mode]);
    free(list);
    return false;
}

static bool read_level(const JsonAt *at, const void *defaults, LevelForm *form)
{
    const cJSON *members[FORM_KEY_COUNT];
    bool ok = json_table_sort(at, &form_table, members);
    const bool knows_mode = start_form(at, members[KEY_MODE], defaults, form);
    if (defaults)
        inherit(members, defaults, form);
    FormKeys keys = ~FORM_KEY(KEY_MODE);
    for (FormKey key = 0; knows_mode && key <= KEY_FINAL; key++)
        if (json_is_given(members[key]) && !form_key_fits(key, form->mode)) {
            ok = refuse_other_modes_key(at, key, form->mode);
            keys &= ~FORM_KEY(key);
        }
    Vocabulary known;
    vocabulary_of_level(&known, NULL);
    read_keys(at, members, keys, &known, form);
    ok &= says_nothing_twice(at, form);
    return knows_mode && form_keep_own_boosters(at, form) && ok && !form->broken;
}

typedef bool FormReader(const JsonAt *at, const void *beside, LevelForm *form);

static bool read_form(FormReader *read, const JsonAt *at, const void *beside, LevelForm *form)
{
    if (!element_library_is_read()) {
        const JsonAt quiet = json_quiet(at);
        if (read(&quiet, beside, form))
            return true;
        form_free(form);
        element_library();
    }
    return read(at, beside, form);
}

bool form_read_defaults(const JsonAt *at, const cJSON *levels, LevelForm *defaults)
{
    return read_form(read_defaults, at, levels, defaults);
}

bool form_read(const JsonAt *at, const LevelForm *defaults, LevelForm *form)
{
    return read_form(read_level, at, defaults, form);
}
