#include "json/parse.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "json/number.h"
#include "json/scan.h"

/* The tree of all that is around the fold, with its items put in. */
static cJSON *build_around(const char *text, const JsonFold *fold)
{
    char *rest = text_format("%.*s[]%s", (int)(fold->start - text), text, fold->end);
    cJSON *json = memory_checked(cJSON_Parse(rest)), *array = json->child;
    free(rest);
    while (!cJSON_IsArray(array) || array->child || strcmp(array->string, fold->key) != 0)
        array = array->next;
    array->child = fold->items->child;
    fold->items->child = NULL;
    return json;
}

cJSON *json_parse_folded(const char *text, size_t size, const char *key, const char *name,
                         Errors *errors)
{
    JsonFold fold = {.key = key};
    const char *const start = json_scan(text, size, &fold, name, errors);
    cJSON *json = NULL;
    if (start && fold.start)
        json = build_around(start, &fold);
    else if (start)
        json = memory_checked(cJSON_ParseWithLength(start, (size_t)(text + size - start) + 1));
    cJSON_Delete(fold.items);
    return json;
}

cJSON *json_unfold(cJSON *array, cJSON *item)
{
    if (item->type != (cJSON_String | cJSON_IsReference))
        return item;
    cJSON *tree = memory_checked(cJSON_ParseWithLength(item->valuestring, (size_t)item->valueint));
    cJSON_ReplaceItemViaPointer(array, item, tree);
    return tree;
}

cJSON *json_parse(const char *text, size_t size, const char *name, Errors *errors)
{
    return json_parse_folded(text, size, NULL, name, errors);
}

/* The tree has its numbers in the order of the text. */
static void note_spellings(cJSON *json, const char **at, const char *end)
{
    if (cJSON_IsNumber(json)) {
        const char *const start = json_scan_next_number(at, end);
        json->valuestring = memory_checked(strndup(start, (size_t)(*at - start)));
    }
    for (cJSON *child = json->child; child; child = child->next)
        note_spellings(child, at, end);
}

cJSON *json_parse_as_spelled(const char *text, size_t size, const char *name, Errors *errors)
{
    cJSON *json = json_parse(text, size, name, errors);
    if (json)
        note_spellings(json, &text, text + size);
    return json;
}

cJSON *json_load(const char *path, size_t limit, Errors *errors)
{
    size_t size;
    char *text = file_read(path, limit, &size, errors);
    cJSON *json = text ? json_parse(text, size, file_label(path), errors) : NULL;
    free(text);
    return json;
}

cJSON *json_literal(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = text_vformat(format, arguments);
    va_end(arguments);
    cJSON *json = memory_checked(cJSON_Parse(text));
    free(text);
    return json;
}

/* cJSON prints each number as a fraction and reads it back to check, which for most output would be
 * a third of the work; and it rounds 0.30000000000000004 to 0.3. */
static void spell_numbers(cJSON *json)
{
    if (cJSON_IsNumber(json) && isfinite(json->valuedouble)) {
        json->type = cJSON_Raw | (json->type & cJSON_StringIsConst);
        free(json->valuestring);
        json->valuestring = text_copy(json_number_text(json->valuedouble).text);
    }
    for (cJSON *child = json->child; child; child = child->next)
        if (!(child->type & cJSON_IsReference))
            spell_numbers(child);
}

char *json_line(cJSON *json)
{
    spell_numbers(json);
    char *text = memory_checked(cJSON_PrintUnformatted(json));
    cJSON_Delete(json);
    return text;
}
