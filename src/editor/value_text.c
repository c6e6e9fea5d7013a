#include "editor/value_text.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "format/level/thing_json.h"

static const char separators[] = " ,\t", no_items[] = "none";

/* The keys of a cell whose value says it all. */
static const struct {
    const char *key;
    const char *const *words;
    size_t count;
} cell_words[] = {
    {"color", hue_names, HUE_COUNT},
    {"special", special_names, SPECIAL_COUNT},
    {"piece", piece_names, PIECE_COUNT},
};

/* To text */

static void print_value(FILE *out, const cJSON *json, bool is_inside);

static void print_member(FILE *out, const cJSON *member)
{
    bool needs_key = !json_is_word(member->string, "cell");
    for (size_t i = 0; i < COUNT_OF(cell_words); i++)
        needs_key &= !cJSON_IsString(member) || !json_is_word(member->string, cell_words[i].key);
    if (needs_key)
        fprintf(out, cJSON_IsTrue(member) ? "%s" : "%s ", member->string);
    if (!cJSON_IsTrue(member))
        print_value(out, member, true);
}

static void print_parts(FILE *out, const cJSON *json, bool is_inside)
{
    const char *gap = "";
    for (const cJSON *part = json->child; part; part = part->next) {
        if (part->string && (!json_is_given(part) || json_is_remark(part)))
            continue;
        fputs(gap, out);
        gap = is_inside ? " " : ", ";
        if (part->string)
            print_member(out, part);
        else
            print_value(out, part, true);
    }
}

void value_print_scalar(FILE *out, const cJSON *json)
{
    if (cJSON_IsString(json))
        fputs(json->valuestring, out);
    else if (cJSON_IsNumber(json))
        fputs(json_number_text(json->valuedouble).text, out);
    else if (cJSON_IsBool(json))
        fputs(cJSON_IsTrue(json) ? "true" : "false", out);
}

static void print_value(FILE *out, const cJSON *json, bool is_inside)
{
    if (cJSON_IsArray(json) && !json->child)
        fputs(no_items, out);
    else if (cJSON_IsArray(json) || cJSON_IsObject(json))
        print_parts(out, json, is_inside);
    else
        value_print_scalar(out, json);
}

/* Such a list, as the rows of an ASCII outline are, is shown and typed as JSON. */
static bool has_separators_in_items(const cJSON *json)
{
    for (const cJSON *item = cJSON_IsArray(json) ? json->child : NULL; item; item = item->next)
        if (cJSON_IsString(item) && strpbrk(item->valuestring, separators))
            return true;
    return false;
}

char *value_to_text(const cJSON *json)
{
    char *text;
    if (has_separators_in_items(json)) {
        text = json_line(cJSON_Duplicate(json, true));
    } else {
        size_t size;
        FILE *out = memory_checked(open_memstream(&text, &size));
        print_value(out, json, false);
        fclose(out);
    }
    text_defuse(text);
    return text;
}

/* From text */

static cJSON *value_of_word(const char *word)
{
    if (json_is_word(word, "true") || json_is_word(word, "false"))
        return cJSON_CreateBool(json_is_word(word, "true"));
    cJSON *string = cJSON_CreateString(word);
    double number;
    if (!json_as_number(string, &number))
        return string;
    cJSON_Delete(string);
    return cJSON_CreateNumber(number);
}

static cJSON *list_of_words(const char *text)
{
    cJSON *list = cJSON_CreateArray();
    char *const copy = text_copy(json_is_word(text, no_items) ? "" : text);
    for (char *rest = copy, *word; (word = strsep(&rest, separators));)
        if (*word)
            cJSON_AddItemToArray(list, value_of_word(word));
    free(copy);
    return list;
}

static const char *key_for_word(const char *word)
{
    for (size_t i = 0; i < COUNT_OF(cell_words); i++)
        if (json_find_word(word, cell_words[i].words, cell_words[i].count) >= 0)
            return cell_words[i].key;
    return NULL;
}

/* Any other word is a key, whose value is the number after it, or else 1. */
static cJSON *cell_of_words(const char *text)
{
    cJSON *cell = cJSON_CreateObject(), *words = list_of_words(text);
    for (const cJSON *word = words->child; word; word = word->next) {
        char *name = value_to_text(word);
        const bool has_number = !key_for_word(name) && cJSON_IsNumber(word->next);
        word = has_number ? word->next : word;
        if (key_for_word(name))
            cJSON_AddStringToObject(cell, key_for_word(name), name);
        else
            cJSON_AddNumberToObject(cell, name, has_number ? word->valuedouble : 1);
        free(name);
    }
    cJSON_Delete(words);
    return cell;
}

static bool is_of_type(const JsonField *field, const char *type)
{
    cJSON *schema = field->type->schema(field);
    const char *own = cJSON_GetStringValue(json_member(schema, "type"));
    const bool is_same = own && strcmp(own, type) == 0;
    cJSON_Delete(schema);
    return is_same;
}

cJSON *value_from_text(const JsonField *field, const char *text)
{
    if (is_of_type(field, "string"))
        return cJSON_CreateString(text);
    cJSON *json = *text && strchr("[{", *text) ? json_parse(text, strlen(text), "", NULL) : NULL;
    if (json)
        return json;
    if (field->type == &thing_type)
        return cell_of_words(text);
    json = list_of_words(text);
    if (is_of_type(field, "array") || cJSON_GetArraySize(json) > 1)
        return json;
    cJSON_Delete(json);
    return value_of_word(text);
}
