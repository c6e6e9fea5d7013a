#include "format/figure_json.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/text.h"
#include "format/tint_json.h"
#include "json/schema.h"

/* Characters */

static bool read_character(const JsonAt *at, wchar_t highest, const char *kind, wchar_t *character)
{
    const char *text = cJSON_GetStringValue(at->json);
    wchar_t read[3] = {0};
    if (text)
        mbstowcs(read, text + strspn(text, " "), COUNT_OF(read));
    const bool is_alone = read[0] && (!read[1] || (read[1] == L' ' && !read[2]));
    if (!is_alone || read[0] > highest || wcwidth(read[0]) != 1)
        return json_must_be(at, "one %s", kind);
    *character = read[0];
    return true;
}

static bool read_glyph(const JsonAt *at, const JsonField *field, void *object)
{
    return read_character(at, WCHAR_MAX, "character that is one column wide",
                          json_field_in(field, object));
}

static bool read_ascii(const JsonAt *at, const JsonField *field, void *object)
{
    return read_character(at, L'~', "ASCII character", json_field_in(field, object));
}

static cJSON *write_character(const JsonField *field, const void *object)
{
    const wchar_t *character = json_field_of(field, object);
    char text[MB_LEN_MAX + 1] = "";
    return *character && wctomb(text, *character) > 0 ? cJSON_CreateString(text) : NULL;
}

static cJSON *character_schema(const JsonField *field)
{
    (void)field;
    return json_literal("{\"type\": \"string\", \"minLength\": 1, \"maxLength\": 1}");
}

static const JsonType glyph_type = {read_glyph, write_character, character_schema};
static const JsonType ascii_type = {read_ascii, write_character, character_schema};

/* Pictures */

/* The field's `max` is the width of a row, and its `words` the characters allowed, if not all. */
static bool read_picture_row(const JsonAt *at, const JsonField *field, char *row)
{
    const char *text = cJSON_GetStringValue(at->json);
    size_t length = 0;
    while (text && text_is_plain(text[length]) &&
           (!field->words || strchr(*field->words, text[length])))
        length++;
    if (!text || text[length] || length != (size_t)field->max)
        return json_must_be(at, "%d %s%s", (int)field->max,
                            field->words ? "characters out of " : "ASCII characters",
                            field->words ? *field->words : "");
    memcpy(row, text, length);
    return true;
}

static bool read_picture(const JsonAt *at, const JsonField *field, void *object)
{
    const size_t stride = (size_t)field->max + 1, rows = field->size / stride;
    if (!json_expect_array(at, rows, rows, "rows"))
        return false;
    bool ok = true;
    FOR_EACH_JSON (row, at)
        ok &= read_picture_row(&row, field,
                               (char *)json_field_in(field, object) + row.index * stride);
    return ok;
}

static cJSON *write_picture(const JsonField *field, const void *object)
{
    const char *picture = json_field_of(field, object);
    if (!*picture)
        return NULL;
    cJSON *rows = cJSON_CreateArray();
    for (const char *row = picture; row < picture + field->size; row += field->max + 1)
        cJSON_AddItemToArray(rows, cJSON_CreateString(row));
    return rows;
}

static cJSON *picture_schema(const JsonField *field)
{
    const int width = (int)field->max, rows = (int)field->size / (width + 1);
    cJSON *row = json_literal("{\"type\": \"string\", \"pattern\": \"^[%s]{%d}$\"}",
                              field->words ? "-.#+*" : " -~", width);
    return json_array_schema(row, rows, rows);
}

static const JsonType picture_type = {read_picture, write_picture, picture_schema};

/* The whole figure */

static const char *const pixels = "." SHADE_LETTERS;

#define PART(member, type) #member, JSON_MEMBER(Figure, member, type)

static const JsonField figure_fields[] = {
    {"name", JSON_TEXT(Figure, name), .help = "What players know it as"},
    {"plural", JSON_TEXT(Figure, plural), .help = "What a goal calls several"},
    {PART(glyph, glyph_type), .help = "One narrow character that stands for it"},
    {PART(ascii, ascii_type), .help = "The same, for ASCII"},
    {PART(color, tint_type), .help = "Its colour, # in a sprite"},
    {PART(light, tint_type), .help = "Its light shade, + in a sprite"},
    {PART(dark, tint_type), .help = "Its dark shade, - in a sprite"},
    {PART(stripe, tint_type), .help = "A second colour, * in a sprite"},
    {PART(compact, picture_type), .max = COMPACT_SIDE, .words = &pixels,
     .help = "Its sprite of 4 by 4 pixels"},
    {PART(medium, picture_type), .max = MEDIUM_SIDE, .words = &pixels,
     .help = "Its sprite of 5 by 5 pixels"},
    {PART(large, picture_type), .max = LARGE_SIDE, .words = &pixels,
     .help = "Its sprite of 7 by 7 pixels"},
    {PART(art, picture_type), .max = ART_COLS,
     .help = "Its outline, for where there are no pixels"},
};
const JsonTable figure_table = JSON_TABLE(figure_fields);
