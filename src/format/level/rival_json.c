#include "format/level/rival_json.h"

#include "format/level/element_json.h"

static const JsonField rival_fields[] = {
    {"name", JSON_CHARACTERS(Opponent, name, json_text_type), .required = true,
     .help = "What the rival is called"},
    {"trick", JSON_MEMBER(Opponent, trick, trick_type),
     .help = "An effect that follows each of its turns"},
};
static const JsonTable rival_table = JSON_TABLE(rival_fields);

static bool read_rival(const JsonAt *at, const JsonField *field, void *object)
{
    return json_table_read(at, &rival_table, json_field_in(field, object));
}

static cJSON *write_rival(const JsonField *field, const void *object)
{
    const Opponent *rival = json_field_of(field, object);
    return *rival->name ? json_table_write(&rival_table, rival, NULL) : NULL;
}

static cJSON *rival_schema(const JsonField *field)
{
    (void)field;
    return json_table_schema(&rival_table);
}

const JsonType rival_type = {read_rival, write_rival, rival_schema};
