#include "json/value.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/spelling.h"
#include "base/text.h"
#include "json/hint.h"

#define EXACT_WHOLE_LIMIT 0x1p53 /* from here on a double cannot tell neighbours apart */

/* Words */

static bool is_blank(const char *text)
{
    return !text[text_leading_space(text)];
}

/* For `text` with no space before it. Most calls end at the first byte, where ASCII's two cases
 * differ in one bit. */
static inline bool starts_as_word(const char *text, const char *word)
{
    if ((*text ^ *word) & ~0x20)
        return false;
    const size_t length = strlen(word);
    return strncasecmp(text, word, length) == 0 && is_blank(text + length);
}

bool json_is_word(const char *text, const char *word)
{
    return starts_as_word(text + text_leading_space(text), word);
}

int json_find_word(const char *text, const char *const words[], size_t count)
{
    text += text_leading_space(text);
    for (size_t i = 0; i < count; i++)
        if (words[i] && starts_as_word(text, words[i]))
            return (int)i;
    return -1;
}

bool json_read_word(const JsonAt *at, const char *const words[], size_t count, int *index)
{
    const char *text = cJSON_GetStringValue(at->json);
    const int found = text ? json_find_word(text, words, count) : -1;
    if (found >= 0) {
        *index = found;
        return true;
    }
    const char *meant = text ? spelling_nearest(text, words, count) : NULL;
    if (meant)
        return json_fault(at, "cannot be %s; did you mean \"%s\"?", json_quote(text).text, meant);
    char *list = text_list(words, count, "or");
    json_must_be(at, "%s", list);
    free(list);
    return false;
}

bool json_read_switch(const JsonAt *at, bool *on)
{
    static const char *const words[] = {"false", "true"};
    const char *text = cJSON_GetStringValue(at->json);
    const int value = cJSON_IsBool(at->json) ? cJSON_IsTrue(at->json)
                      : text                 ? json_find_word(text, words, COUNT_OF(words))
                                             : -1;
    if (value < 0)
        return json_must_be(at, "true or false");
    *on = value;
    return true;
}

bool json_read_text(const JsonAt *at, char *text, size_t size)
{
    const bool is_number = cJSON_IsNumber(at->json);
    const JsonNumberText number = json_number_text(is_number ? at->json->valuedouble : 0);
    const char *source = is_number ? number.text : cJSON_GetStringValue(at->json);
    if (!source)
        return json_must_be(at, "text");
    source += text_leading_space(source);
    const size_t length = text_length_before_space(source);
    if (length >= size)
        return json_fault(at, "is %zu bytes long; the limit is %zu", length, size - 1);

    for (size_t i = 0; i < length; i++)
        text[i] = text_is_space(source[i]) ? ' ' : source[i];
    memset(text + length, 0, size - length);
    text_defuse(text);
    return true;
}

/* Numbers */

bool json_as_number(const cJSON *json, double *number)
{
    if (cJSON_IsNumber(json)) {
        *number = json->valuedouble;
        return true;
    }
    if (!cJSON_IsString(json))
        return false;
    const char *start = json->valuestring + text_leading_space(json->valuestring);
    char *end;
    *number = strtod(start, &end);
    return end > start && end == start + strspn(start, "0123456789+-.eE") && is_blank(end);
}

bool json_read_number(const JsonAt *at, double min, double max, double *number)
{
    double value;
    if (!json_as_number(at->json, &value) || value < min || value > max)
        return json_must_be(at, "a number from %s to %s", json_number_text(min).text,
                            json_number_text(max).text);
    *number = value;
    return true;
}

static bool as_whole(const cJSON *json, int64_t *whole)
{
    double value;
    if (!json_as_number(json, &value) || value != floor(value) || fabs(value) >= EXACT_WHOLE_LIMIT)
        return false;
    *whole = (int64_t)value;
    return true;
}

bool json_read_whole(const JsonAt *at, int64_t min, int64_t max, int64_t *whole)
{
    int64_t value;
    if (!as_whole(at->json, &value) || value < min || value > max)
        return min == max
                   ? json_must_be(at, "%" PRId64, min)
                   : json_must_be(at, "a whole number from %" PRId64 " to %" PRId64, min, max);
    *whole = value;
    return true;
}

static bool as_digits(const char *text, uint64_t *value)
{
    const char *rest = text_read_digits(text + text_leading_space(text), value);
    return rest && is_blank(rest);
}

bool json_read_seed(const JsonAt *at, uint64_t *seed)
{
    int64_t whole;
    uint64_t digits;
    if (as_whole(at->json, &whole) && whole >= 0)
        *seed = (uint64_t)whole;
    else if (cJSON_IsString(at->json) && as_digits(at->json->valuestring, &digits))
        *seed = digits;
    else if (cJSON_IsNumber(at->json) && at->json->valuedouble >= EXACT_WHOLE_LIMIT)
        return json_fault(at, "is too large for a JSON number to hold exactly; put it in quotes");
    else
        return json_must_be(at, "a whole number from 0 to %" PRIu64, UINT64_MAX);
    return true;
}

/* Arrays and objects */

bool json_expect_array(const JsonAt *at, size_t min, size_t max, const char *items)
{
    if (!cJSON_IsArray(at->json))
        return json_must_be(at, "an array of %s", items);
    const size_t count = (size_t)cJSON_GetArraySize(at->json);
    if (count >= min && count <= max)
        return true;
    if (min == max)
        return json_fault(at, "must have %zu %s, not %zu", min, items, count);
    if (min == 0)
        return json_fault(at, "has %zu %s; the limit is %zu", count, items, max);
    return json_fault(at, "must have %zu to %zu %s, not %zu", min, max, items, count);
}

bool json_expect_object(const JsonAt *at)
{
    return cJSON_IsObject(at->json) || json_must_be(at, "an object");
}

cJSON *json_member(const cJSON *object, const char *name)
{
    cJSON *member = cJSON_IsObject(object) ? object->child : NULL;
    while (member && !json_is_word(member->string, name))
        member = member->next;
    return member;
}

bool json_is_remark(const cJSON *member)
{
    return json_is_word(member->string, "comment") || json_is_word(member->string, "$schema");
}

static bool refuse_key(const JsonAt *at, const char *key, const char *const names[], size_t count)
{
    if (errors_are_enough(at->errors))
        return false;
    const char *meant = json_key_meant(key, names, count);
    if (meant)
        return json_fault_in(at, "unknown key %s; did you mean \"%s\"?", json_quote(key).text,
                             meant);
    return json_fault_in(at, "unknown key %s", json_quote(key).text);
}

bool json_sort_members(const JsonAt *at, const char *const names[], size_t count,
                       const cJSON *members[])
{
    for (size_t i = 0; i < count; i++)
        members[i] = NULL;
    if (!json_expect_object(at))
        return false;
    bool ok = true;
    for (const cJSON *member = at->json->child; member; member = member->next) {
        const int slot = json_find_word(member->string, names, count);
        if (slot >= 0 && !members[slot])
            members[slot] = member;
        else if (slot >= 0)
            ok = json_fault_in(at, "key \"%s\" is given twice", names[slot]);
        else if (!json_is_remark(member))
            ok = refuse_key(at, member->string, names, count);
    }
    return ok;
}
