#include "format/tint_json.h"

#include <stdlib.h>
#include <string.h>

enum { TERMINAL_OWN = -1 };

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
    static const char *const names[] = {"default", "black",   "red",  "green", "yellow",
                                        "blue",    "magenta", "cyan", "white"};
    int index;
    if (!json_read_word(at, names, COUNT_OF(names), &index))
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
