#include "json/tidy.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/memory.h"
#include "base/text.h"
#include "json/value.h"

enum { LINE_WIDTH = 100, INDENT = 2 };

typedef struct {
    char *text;
    size_t size, capacity;
    size_t column; /* in characters */
} Page;

static inline void put_bytes(Page *page, const char *bytes, size_t count)
{
    if (page->size + count >= page->capacity)
        page->text = memory_reserve(page->text, &page->capacity, page->size + count + 1, 1);
    memcpy(page->text + page->size, bytes, count);
    page->size += count;
    size_t line = count, column = 0;
    for (; line > 0 && bytes[line - 1] != '\n'; line--)
        column += (bytes[line - 1] & 0xC0) != 0x80;
    page->column = line ? column : page->column + column;
    page->text[page->size] = '\0';
}

static inline void put(Page *page, const char *text)
{
    put_bytes(page, text, strlen(text));
}

static void put_new_line(Page *page, int depth)
{
    put(page, "\n");
    for (int i = 0; i < depth * INDENT; i++)
        put(page, " ");
}

/* Writes the ASCII at the start of `text` that needs no escape, and returns its length. */
static size_t put_plain(Page *page, const char *text)
{
    size_t count = 0;
    while (text[count] >= ' ' && text[count] <= '~' && text[count] != '"' && text[count] != '\\')
        count++;
    put_bytes(page, text, count);
    return count;
}

/* cJSON's own printer leaves the controls past C0 raw, and this text may go to a terminal. */
static void put_string(Page *page, const char *text)
{
    static const char raw[] = "\"\\\n\t", letters[] = "\"\\nt";
    put(page, "\"");
    for (text += put_plain(page, text); *text; text += put_plain(page, text)) {
        char escape[sizeof "\\u0000"] = "";
        wchar_t character = L'\uFFFD';
        const size_t size = mbrtowc(&character, text, UTF8_MAX, &(mbstate_t){0});
        if (strchr(raw, *text))
            snprintf(escape, sizeof escape, "\\%c", letters[strchr(raw, *text) - raw]);
        else if (size > UTF8_MAX || text_is_control(character))
            snprintf(escape, sizeof escape, "\\u%04x", (uint16_t)character);
        put_bytes(page, *escape ? escape : text, *escape ? strlen(escape) : size);
        text += size > UTF8_MAX ? 1 : size;
    }
    put(page, "\"");
}

static void put_scalar(Page *page, const cJSON *json)
{
    if (cJSON_IsString(json))
        put_string(page, json->valuestring);
    else if (cJSON_IsRaw(json) || (cJSON_IsNumber(json) && json->valuestring))
        put(page, json->valuestring);
    else if (!cJSON_IsNumber(json))
        put(page, cJSON_IsTrue(json) ? "true" : cJSON_IsFalse(json) ? "false" : "null");
    else if (isfinite(json->valuedouble))
        put(page, json_number_text(json->valuedouble).text);
    else
        put(page, json->valuedouble > 0 ? "1e999" : "-1e999");
}

static void put_key(Page *page, const cJSON *parent, const cJSON *member)
{
    if (cJSON_IsObject(parent)) {
        put_string(page, member->string);
        put(page, ": ");
    }
}

static bool is_named(const cJSON *json, const char *name)
{
    return json->string && json_is_word(json->string, name);
}

static bool is_picture(const cJSON *json)
{
    return cJSON_IsArray(json) && cJSON_GetArraySize(json) > 1 && cJSON_IsString(json->child) &&
           (is_named(json, "startingPattern") || is_named(json, "floorPattern") ||
            is_named(json, "rows") || is_named(json, "art") || is_named(json, "bouquet"));
}

/* Gives up, part of the way, at a picture or the end of the line. */
static bool put_flat(Page *page, const cJSON *json)
{
    const bool is_object = cJSON_IsObject(json);
    if (!is_object && !cJSON_IsArray(json)) {
        put_scalar(page, json);
        return true;
    }
    if (is_picture(json))
        return false;
    put(page, !is_object ? "[" : json->child ? "{ " : "{");
    for (const cJSON *item = json->child; item; item = item->next) {
        put_key(page, json, item);
        if (!put_flat(page, item) || page->column >= LINE_WIDTH)
            return false;
        put(page, item->next ? ", " : is_object ? " " : "");
    }
    put(page, is_object ? "}" : "]");
    return true;
}

/* Writes `lead` and the value if they fit on this line with a comma after them, or else nothing. */
static bool try_flat(Page *page, const char *lead, const cJSON *json)
{
    const size_t size = page->size, column = page->column;
    put(page, lead);
    if (put_flat(page, json) && page->column < LINE_WIDTH)
        return true;
    page->size = size;
    page->column = column;
    return false;
}

/* Numbers and flowers run on in a line, like words. */
static bool runs_on(const cJSON *array, const cJSON *item)
{
    return cJSON_IsArray(array) && item != array->child &&
           (cJSON_IsNumber(item) || (cJSON_IsArray(item) && cJSON_IsNumber(item->child)));
}

/* The top `open_depth` layers of the value are spread over lines even if they would fit on one. */
static void put_value(Page *page, const cJSON *json, int depth, int open_depth)
{
    if (!json->child) {
        put_flat(page, json);
        return;
    }
    if (open_depth <= 0 && try_flat(page, "", json))
        return;
    put(page, cJSON_IsObject(json) ? "{" : "[");
    for (const cJSON *item = json->child; item; item = item->next) {
        if (!runs_on(json, item) || !try_flat(page, " ", item)) {
            put_new_line(page, depth + 1);
            put_key(page, json, item);
            put_value(page, item, depth + 1,
                      !depth && is_named(item, "levels") ? 2 : open_depth - 1);
        }
        put(page, item->next ? "," : "");
    }
    put_new_line(page, depth);
    put(page, cJSON_IsObject(json) ? "}" : "]");
}

char *json_tidy(const cJSON *json)
{
    Page page = {0};
    put_value(&page, json, 0, 1);
    put(&page, "\n");
    return page.text;
}
