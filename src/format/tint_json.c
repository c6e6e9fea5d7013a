#include "format/tint_json.h"

#include <stdlib.h>
#include <string.h>

enum { TERMINAL_OWN = -1 };

static const char *const basic_names[] = {"default", "black",   "red",  "green", "yellow",
                                          "blue",    "magenta", "cyan", "white"};

static bool parse_hex(const char *text, long *rgb)
{
    text += strspn(text, " ");
    if (*text++ != '#' || strspn(text, "0123456789abcdefABCDEF") != 6)
        return false;
    char *end;
    *rgb = strtol(text, &end, 16);
    return !end[strspn(end, " ")];
}

static bool read_rich(const JsonAt *at, Tint *tint)
{
    const char *text = cJSON_GetStringValue(at->json);
    double number;
    long rgb;
    if (text && json_is_word(text, "default"))
        *tint = (Tint){TERMINAL_OWN, TERMINAL_OWN};
    else if (text && parse_hex(text, &rgb))
        tint->rich = palette_nearest(rgb);
    else if (json_as_number(at->json, &number) && number >= 0 && number <= (double)PALETTE_LAST &&
             number == (int)number)
        tint->rich = (int16_t)number;
    else
        return json_must_be(at, "a whole number from 0 to 255, \"#rrggbb\" or \"default\"");
    return true;
}

static bool read_basic(const JsonAt *at, Tint *tint)
{
    int index;
    if (!json_read_word(at, basic_names, COUNT_OF(basic_names), &index))
        return false;
    tint->basic = (int16_t)(TERMINAL_OWN + index);
    return true;
}

bool tint_read(const JsonAt *at, Tint *tint)
{
    if (!cJSON_IsArray(at->json))
        return read_rich(at, tint);
    if (!json_expect_array(at, 2, 2, "colours"))
        return false;
    bool ok = true;
    FOR_EACH_JSON (item, at)
        ok &= item.index ? read_basic(&item, tint) : read_rich(&item, tint);
    return ok;
}

static bool read_field(const JsonAt *at, const JsonField *field, void *object)
{
    Tint *tint = json_field_in(field, object);
    const bool is_new = !tint_is_given(*tint);
    if (!tint_read(at, tint))
        return false;
    if (is_new && !cJSON_IsArray(at->json))
        tint->basic = palette_basic(tint->rich);
    if (is_new && !tint_is_given(*tint)) /* the cube's black, which is not taken for none */
        tint->rich = CUBE_FIRST;
    return true;
}

static cJSON *write_field(const JsonField *field, const void *object)
{
    const Tint *tint = json_field_of(field, object);
    if (!tint_is_given(*tint))
        return NULL;
    cJSON *rich = tint->rich == TERMINAL_OWN ? cJSON_CreateString(*basic_names)
                                             : cJSON_CreateNumber(tint->rich);
    if (tint->basic == palette_basic(tint->rich))
        return rich;
    cJSON *pair = cJSON_CreateArray();
    cJSON_AddItemToArray(pair, rich);
    cJSON_AddItemToArray(pair, cJSON_CreateString(basic_names[tint->basic - TERMINAL_OWN]));
    return pair;
}

static cJSON *field_schema(const JsonField *field)
{
    (void)field;
    return json_literal(
        "{\"type\": [\"integer\", \"string\", \"array\"], \"minimum\": 0, \"maximum\": %d, "
        "\"pattern\": \"^(#[0-9a-fA-F]{6}|default)$\", \"minItems\": 2, \"maxItems\": 2}",
        PALETTE_LAST);
}

const JsonType tint_type = {read_field, write_field, field_schema};
