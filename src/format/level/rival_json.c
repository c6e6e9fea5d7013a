#include "format/level/rival_json.h"

#include "format/bot_json.h"
#include "format/image_json.h"
#include "format/level/element_json.h"
#include "game/rival.h"

#define LINE(member) #member, JSON_CHARACTERS(RivalLines, member, json_text_type)

static const JsonField line_fields[] = {
    {LINE(start), .help = "In the first round"},
    {LINE(lead), .help = "While it is well ahead"},
    {LINE(trail), .help = "While it is well behind"},
    {LINE(win), .help = "When it has won"},
    {LINE(loss), .help = "When it has lost"},
    {LINE(trick), .help = "Called out over the board as it plays its trick"},
};
static const JsonTable lines_table = JSON_TABLE(line_fields);

static const JsonField rival_fields[] = {
    {"name", JSON_CHARACTERS(Rival, name, json_text_type), .help = "What the rival is called"},
    {"bot", JSON_MEMBER(Rival, bot, bot_spec_type), .words = bot_names + BOT_RANDOM,
     .word_count = BOT_KIND_COUNT - BOT_RANDOM,
     .help = "The bot that plays it, such as greedy or casual:0.7"},
    {"trick", JSON_MEMBER(Rival, trick, trick_type),
     .help = "An effect that follows each of its turns"},
    {"lines", JSON_OBJECT(Rival, lines, lines_table), .help = "What it says"},
    {"trickFrom", JSON_MEMBER(Rival, trick_from, name_type),
     .help = "The trick acts from each of this element, and not from a random cell"},
    {"portrait", JSON_MEMBER(Rival, portrait, image_type), .max = PORTRAIT_SIDE,
     .help = "Its picture"},
};
const JsonTable rival_table = JSON_TABLE(rival_fields);
