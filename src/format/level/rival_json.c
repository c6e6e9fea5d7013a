#include "format/level/rival_json.h"

#include "format/bot_json.h"
#include "format/image_json.h"
#include "format/level/element_json.h"
#include "game/opponent.h"

#define LINE(member) #member, JSON_CHARACTERS(OpponentLines, member, json_text_type)

static const JsonField line_fields[] = {
    {LINE(start), .help = "In the first round"},
    {LINE(lead), .help = "While it is well ahead"},
    {LINE(trail), .help = "While it is well behind"},
    {LINE(win), .help = "When it has won"},
    {LINE(loss), .help = "When it has lost"},
    {LINE(trick), .help = "Called out over the board as it plays its trick"},
};
const JsonTable lines_table = JSON_TABLE(line_fields);

static bool read_lines(const JsonAt *at, const JsonField *field, void *object)
{
    return json_table_read(at, &lines_table, json_field_in(field, object));
}

static cJSON *write_lines(const JsonField *field, const void *object)
{
    return json_unless_empty(json_table_write(&lines_table, json_field_of(field, object), NULL));
}

static cJSON *lines_schema(const JsonField *field)
{
    (void)field;
    return json_table_schema(&lines_table);
}

const JsonType lines_type = {read_lines, write_lines, lines_schema};

static const JsonField rival_fields[] = {
    {"name", JSON_CHARACTERS(Opponent, name, json_text_type), .help = "What the rival is called"},
    {"bot", JSON_MEMBER(Opponent, bot, bot_spec_type), .words = bot_names + BOT_RANDOM,
     .word_count = BOT_KIND_COUNT - BOT_RANDOM,
     .help = "The bot that plays it, such as greedy or casual:0.7"},
    {"trick", JSON_MEMBER(Opponent, trick, trick_type),
     .help = "An effect that follows each of its turns"},
    {"lines", JSON_MEMBER(Opponent, lines, lines_type), .help = "What it says"},
    {"trickFrom", JSON_MEMBER(Opponent, trick_from, name_type),
     .help = "The trick acts from each of this element, and not from a random cell"},
    {"portrait", JSON_MEMBER(Opponent, portrait, image_type), .max = PORTRAIT_SIDE,
     .help = "Its picture"},
};
const JsonTable rival_table = JSON_TABLE(rival_fields);

static bool read_rival(const JsonAt *at, const JsonField *field, void *object)
{
    return json_table_read(at, &rival_table, json_field_in(field, object));
}

static cJSON *write_rival(const JsonField *field, const void *object)
{
    return json_unless_empty(json_table_write(&rival_table, json_field_of(field, object), NULL));
}

static cJSON *rival_schema(const JsonField *field)
{
    (void)field;
    return json_table_schema(&rival_table);
}

const JsonType rival_type = {read_rival, write_rival, rival_schema};
