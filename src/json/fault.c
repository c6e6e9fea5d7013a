/* The messages of json/value.h: a value's path, and the value in words. */
#include "json/value.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

JsonQuote json_quote(const char *text)
{
    JsonQuote quote;
    const size_t room = sizeof quote.text - sizeof "\"...\"";
    size_t length = strnlen(text, room);
    while (length && (text[length] & 0xC0) == 0x80)
        length--;
    snprintf(quote.text, sizeof quote.text, "\"%.*s%s\"", (int)length, text,
             text[length] ? "..." : "");
    return quote;
}

static JsonQuote describe(const cJSON *json)
{
    if (cJSON_IsString(json))
        return json_quote(json->valuestring);
    if (cJSON_IsNumber(json)) {
        JsonQuote quote;
        stpcpy(quote.text, json_number_text(json->valuedouble).text);
        return quote;
    }
    if (cJSON_IsBool(json))
        return cJSON_IsTrue(json) ? (JsonQuote){"true"} : (JsonQuote){"false"};
    if (cJSON_IsArray(json))
        return (JsonQuote){"an array"};
    return cJSON_IsObject(json) ? (JsonQuote){"an object"} : (JsonQuote){"null"};
}

static char *path_of(const JsonAt *at)
{
    if (!at->parent)
        return text_copy("");
    char *above = path_of(at->parent), *path;
    const char *key = at->json->string;
    if (!key)
        path = text_format("%s[%zu]", above, at->index);
    else if (*above && !(isalpha((unsigned char)key[0]) && key[1]))
        path = text_format("%s[%s]", above, json_quote(key).text);
    else
        path = text_format("%s%s%.64s", above, *above ? "." : "", key);
    free(above);
    return path;
}

static void add_fault(const JsonAt *at, const char *joint, const char *format, va_list arguments)
    __attribute__((format(printf, 3, 0)));

static void add_fault(const JsonAt *at, const char *joint, const char *format, va_list arguments)
{
    if (errors_are_enough(at->errors))
        return;
    char *path = path_of(at), *cause = text_vformat(format, arguments);
    errors_add(at->errors, "%s%s%s", path, *path ? joint : "", cause);
    free(path);
    free(cause);
}

bool json_fault(const JsonAt *at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_fault(at, " ", format, arguments);
    va_end(arguments);
    return false;
}

bool json_fault_in(const JsonAt *at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_fault(at, ": ", format, arguments);
    va_end(arguments);
    return false;
}

bool json_must_be(const JsonAt *at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *wanted = text_vformat(format, arguments);
    va_end(arguments);
    json_fault(at, "must be %s, not %s", wanted, describe(at->json).text);
    free(wanted);
    return false;
}
