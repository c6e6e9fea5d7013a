#include "format/theme_json.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/embedded.h"
#include "base/file.h"
#include "base/spelling.h"
#include "base/text.h"
#include "format/figure_json.h"
#include "format/tint_json.h"
#include "json/table.h"

enum { THEME_FORMAT = 1, BUILT_IN_MAX = 16 };

static const char *const tint_names[TINT_COUNT] = {
    "background",
    "panel",
    "text",
    "strong",
    "dim",
    "faint",
    "accent",
    "good",
    "warning",
    "bad",
    "star",
    "floor",
    "floorAlternate",
    "cursor",
    "held",
    "hint",
    "flash",
    "shine",
    "ink",
    "jelly1",
    "jelly2",
    "jelly3",
    "ice",
    "iceDark",
    "chain",
    "chainDark",
    "frosting",
    "frostingDark",
    "chocolate",
    "chocolateDark",
    "cake",
    "dynamite",
    "fire",
    "rope",
    "portal",
    "belt",
    "exit",
};

/* Reads an object of `count` named items with `read`, which is given each one's number. */
static bool read_named(const JsonAt *at, const char *const names[], size_t count, Theme *theme,
                       bool (*read)(const JsonAt *at, Theme *theme, size_t index))
{
    if (!json_expect_object(at))
        return false;
    const cJSON *members[JSON_FIELD_MAX];
    bool ok = json_sort_members(at, names, count, members);
    for (size_t i = 0; i < count; i++) {
        const JsonAt member = json_child(at, members[i]);
        ok &= !json_is_given(member.json) || read(&member, theme, i);
    }
    return ok;
}

static bool read_color(const JsonAt *at, Theme *theme, size_t index)
{
    return tint_read(at, &theme->tints[index]);
}

static bool read_colors(const JsonAt *at, const JsonField *field, void *theme)
{
    (void)field;
    return read_named(at, tint_names, TINT_COUNT, theme, read_color);
}

/* A candy that is given a new shape must not keep its base's in compact tiles, nor one that
 * is renamed its base's plural. */
static bool read_candy(const JsonAt *at, Theme *theme, size_t index)
{
    Figure *candy = &theme->candies[index], given = {0};
    if (!json_table_read(at, &figure_table, candy) || !json_table_read(at, &figure_table, &given))
        return false;
    if (*given.name)
        memcpy(candy->plural, given.plural, sizeof candy->plural);
    if (**given.medium || **given.large) {
        figure_fill_sprites(&given);
        memcpy(candy->compact, given.compact, sizeof candy->compact);
    }
    return true;
}

/* With no colours the glyph is all that tells two candies apart. */
static bool check_glyphs_differ(const JsonAt *at, const Theme *theme, const char *const names[])
{
    bool ok = true;
    for (int a = 0; a < HUE_COUNT; a++)
        for (int b = a + 1; b < HUE_COUNT; b++) {
            const bool same_glyph = theme->candies[a].glyph == theme->candies[b].glyph;
            if (same_glyph || theme->candies[a].ascii == theme->candies[b].ascii)
                ok = json_fault_in(at, "%s and %s have the same \"%s\"", names[a], names[b],
                                   same_glyph ? "glyph" : "ascii");
        }
    return ok;
}

static bool read_candies(const JsonAt *at, const JsonField *field, void *theme)
{
    (void)field;
    const char *names[HUE_COUNT];
    memcpy((void *)names, (const void *)hue_names, sizeof names);
    names[HUE_NONE] = "random";
    return read_named(at, names, HUE_COUNT, theme, read_candy) &&
           check_glyphs_differ(at, theme, names);
}

static bool read_format(const JsonAt *at, const JsonField *field, void *theme)
{
    (void)field, (void)theme;
    int64_t format;
    if (!json_read_whole(at, 1, INT32_MAX, &format))
        return false;
    return format <= THEME_FORMAT || json_fault(at, "%d needs a newer sweetfall", (int)format);
}

static size_t list_built_in(const char *names[BUILT_IN_MAX])
{
    size_t count = 0;
    for (; embedded_themes[count].name; count++) {
        assert(count < BUILT_IN_MAX);
        names[count] = embedded_themes[count].name;
    }
    return count;
}

static bool read_base(const JsonAt *at, const JsonField *field, void *theme)
{
    (void)field;
    const char *names[BUILT_IN_MAX] = {0};
    int index;
    if (!json_read_word(at, names, list_built_in(names), &index))
        return false;
    theme_apply_built_in(theme, names[index]);
    return true;
}

/* Changes what the tree names, and frees it. */
static bool apply(Theme *theme, cJSON *json, const char *place, Errors *errors)
{
    static const JsonType format_type = {.read = read_format}, base_type = {.read = read_base},
                          colors_type = {.read = read_colors},
                          candies_type = {.read = read_candies};
    static const JsonField fields[] = {
        {.name = "format", .type = &format_type},
        {.name = "base", .type = &base_type},
        {.name = "tinyChips", JSON_SWITCH(Theme, tiny_chips)},
        {.name = "colors", .type = &colors_type},
        {.name = "candies", .type = &candies_type},
    };
    static const JsonTable table = JSON_TABLE(fields);
    const char *outer_place = errors->place;
    errors->place = place;
    const JsonAt root = json_root(json, errors);
    const bool ok = json && json_table_read(&root, &table, theme);
    errors->place = outer_place;
    cJSON_Delete(json);
    return ok;
}

bool theme_apply_built_in(Theme *theme, const char *name)
{
    const Embedded *file = embedded_themes;
    while (file->name && !json_is_word(name, file->name))
        file++;
    if (!file->name)
        return false;
    Errors errors = {0};
    apply(theme, json_parse(file->text, file->size, name, &errors), name, &errors);
    assert(errors.count == 0);
    errors_free(&errors);
    return true;
}

bool theme_apply_file(Theme *theme, const char *path, Errors *errors)
{
    Theme changed = *theme;
    if (!apply(&changed, json_load(path, MEBIBYTE, errors), file_label(path), errors))
        return false;
    *theme = changed;
    return true;
}

bool theme_refuse_name(const char *name, Errors *errors)
{
    const char *names[BUILT_IN_MAX] = {0};
    const size_t count = list_built_in(names);
    const char *meant = spelling_nearest(name, names, count);
    if (meant)
        return errors_add(errors, "no theme or file is called %s; did you mean \"%s\"?",
                          json_quote(name).text, meant);
    char *list = text_list(names, count, "and");
    errors_add(errors, "no theme or file is called %s; those built in are %s",
               json_quote(name).text, list);
    free(list);
    return false;
}
