#include "game/bot_spec.h"

#include <math.h>
#include <string.h>

#include "base/text.h"

const char *const bot_names[BOT_KIND_COUNT] = {NULL, "random", "casual", "greedy", "search"};

bool bot_skill_parse(const char *text, Millionths *skill)
{
    char *end;
    const double value = strtod(text, &end);
    if (end == text || *end || !(value >= 0 && value <= 1))
        return false;
    *skill = (Millionths)lround(value * MILLION);
    return true;
}

bool bot_spec_parse(const char *text, BotSpec *spec)
{
    const size_t length = strcspn(text, ":");
    char *name = text_format("%.*s", (int)length, text);
    const int kind = text_find(name, bot_names, BOT_KIND_COUNT);
    free(name);
    if (kind < 0)
        return false;
    BotSpec named = bot_spec((BotKind)kind);
    if (text[length] && !(kind == BOT_CASUAL && bot_skill_parse(text + length + 1, &named.skill)))
        return false;
    *spec = named;
    return true;
}

BotName bot_spec_name(BotSpec spec)
{
    BotName name = {""};
    text_append(name.text, sizeof name.text, "%s", bot_names[spec.kind]);
    if (!bot_spec_equal(spec, bot_spec(spec.kind)))
        text_append(name.text, sizeof name.text, ":%g", (double)spec.skill / MILLION);
    return name;
}
