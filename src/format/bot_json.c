#include "format/bot_json.h"

#include "game/bot_spec.h"
#include "json/schema.h"

static bool read_bot(const JsonAt *at, const JsonField *field, void *object)
{
    const char *text = cJSON_GetStringValue(at->json);
    return (text && bot_spec_parse(text, json_field_in(field, object))) ||
           json_must_be(at, BOT_SPEC_WORDS);
}

static cJSON *write_bot(const JsonField *field, const void *object)
{
    const BotSpec *spec = json_field_of(field, object);
    return spec->kind ? cJSON_CreateString(bot_spec_name(*spec).text) : NULL;
}

static cJSON *bot_schema(const JsonField *field)
{
    (void)field;
    return json_either_schema(
        json_words_schema(bot_names + BOT_RANDOM, BOT_KIND_COUNT - BOT_RANDOM),
        json_literal("{\"type\": \"string\", \"pattern\": \"^casual:[0-9.e-]+$\"}"));
}

const JsonType bot_spec_type = {read_bot, write_bot, bot_schema};
