#include "format/image_json.h"

#include <string.h>

#include "base/text.h"
#include "board/image.h"
#include "format/tint_json.h"
#include "json/schema.h"

#define CLEAR ". "

typedef char Row[IMAGE_WIDTH_MAX + 1];

/* The palette */

static const JsonField lone_tint = {.type = &tint_type, .size = sizeof(Tint)};

static bool is_new_letter(const JsonAt *at, const char *letters)
{
    const char *letter = at->json->string;
    if (!text_is_plain(*letter) || letter[1] || strchr(CLEAR, *letter))
        return json_fault_in(at->parent, "%s must be one ASCII character, but no dot or space",
                             json_quote(letter).text);
    return !strchr(letters, *letter) || json_fault_in(at->parent, "\"%s\" is there twice", letter);
}

static bool read_palette(const JsonAt *at, const JsonField *field, void *image)
{
    (void)field;
    if (!json_expect_object(at))
        return false;
    char *letters = ((Image *)image)->palette.letters;
    Tint *tints = ((Image *)image)->palette.tints;
    size_t count = 0;
    bool ok = true;
    FOR_EACH_JSON (color, at) {
        if (json_is_remark(color.json))
            continue;
        if (!is_new_letter(&color, letters)) {
            ok = false;
            continue;
        }
        if (count == IMAGE_COLOR_MAX)
            return json_fault(&color, "is one colour too many; the limit is %d", IMAGE_COLOR_MAX);
        letters[count] = *color.json->string;
        ok &= tint_type.read(&color, &lone_tint, &tints[count++]);
    }
    return ok;
}

/* In the order of the letters, so that one picture is always written one way. */
static cJSON *write_palette(const JsonField *field, const void *object)
{
    (void)field;
    const Image *image = object;
    const char *letters = image->palette.letters;
    cJSON *json = *letters ? cJSON_CreateObject() : NULL;
    for (int letter = '!'; letter <= '~'; letter++) {
        const char *found = strchr(letters, letter);
        if (found)
            cJSON_AddItemToObject(
                json, (char[]){*found, '\0'},
                tint_type.write(&lone_tint, &image->palette.tints[found - letters]));
    }
    return json;
}

static cJSON *palette_schema(const JsonField *field)
{
    (void)field;
    return json_named_schema(json_literal("{\"pattern\": \"^[!-~]$\"}"),
                             tint_type.schema(&lone_tint));
}

static const JsonType palette_type = {read_palette, write_palette, palette_schema};

/* Rows. A field's `max` is their width, and its `size` is that of as many as there may be. */

static bool read_row(const JsonAt *at, const JsonField *field, const Image *image, Row row)
{
    const char *text = cJSON_GetStringValue(at->json);
    size_t length = 0;
    while (text && text_is_plain(text[length]))
        length++;
    if (!text || text[length] || length > (size_t)field->max)
        return json_must_be(at, "up to %d ASCII characters", (int)field->max);
    for (const char *pixel = text; field->offset == offsetof(Image, rows) && *pixel; pixel++)
        if (!strchr(CLEAR, *pixel) && !strchr(image->palette.letters, *pixel))
            return json_fault(at, "has \"%c\", which is not in the palette", *pixel);
    stpcpy(row, *text ? text : " ");
    return true;
}

static bool read_rows(const JsonAt *at, const JsonField *field, void *image)
{
    Row *rows = json_field_in(field, image);
    if (!json_expect_array(at, 1, field->size / sizeof(Row), "rows"))
        return false;
    bool ok = true;
    FOR_EACH_JSON (row, at)
        ok &= read_row(&row, field, image, rows[row.index]);
    return ok;
}

static cJSON *write_rows(const JsonField *field, const void *image)
{
    const char *rows = json_field_of(field, image);
    cJSON *json = *rows ? cJSON_CreateArray() : NULL;
    for (const char *row = rows; row < rows + field->size && *row; row += sizeof(Row))
        cJSON_AddItemToArray(json, cJSON_CreateString(row));
    return json;
}

static cJSON *rows_schema(const JsonField *field)
{
    cJSON *row =
        json_literal("{\"type\": \"string\", \"pattern\": \"^[ -~]{0,%d}$\"}", (int)field->max);
    return json_array_schema(row, 1, (int)(field->size / sizeof(Row)));
}

static const JsonType rows_type = {read_rows, write_rows, rows_schema};

/* The whole image */

typedef struct {
    JsonField fields[3];
} ImageFields;

static ImageFields fields_within(const JsonField *whole)
{
    const int64_t width = MIN(whole->max, IMAGE_WIDTH_MAX);
    const size_t height = (size_t)MIN(whole->max, IMAGE_HEIGHT_MAX);
    return (ImageFields){{
        {"palette", JSON_MEMBER(Image, palette, palette_type),
         .help = "The colour that each letter stands for"},
        {"rows", &rows_type, offsetof(Image, rows), height * sizeof(Row), .max = width,
         .help = "A letter for each pixel, or a dot for none"},
        {"art", &rows_type, offsetof(Image, art), height / 2 * sizeof(Row), .max = width,
         .help = "The same in ASCII, for where there are no pixels"},
    }};
}

static bool read_image(const JsonAt *at, const JsonField *field, void *object)
{
    const ImageFields keys = fields_within(field);
    Image *image = json_field_in(field, object);
    *image = (Image){0};
    return json_table_read(at, &(JsonTable)JSON_TABLE(keys.fields), image);
}

static cJSON *write_image(const JsonField *field, const void *object)
{
    const ImageFields keys = fields_within(field);
    return json_unless_empty(
        json_table_write(&(JsonTable)JSON_TABLE(keys.fields), json_field_of(field, object), NULL));
}

static cJSON *image_schema(const JsonField *field)
{
    const ImageFields keys = fields_within(field);
    return json_table_schema(&(JsonTable)JSON_TABLE(keys.fields));
}

const JsonType image_type = {read_image, write_image, image_schema};
