/* The level keys. A new key is a row here, a name in FormKey and an entry in the manual. */
#include <math.h>
#include <string.h>

#include "format/bot_json.h"
#include "format/level/colors_json.h"
#include "format/level/form.h"
#include "format/level/guide_json.h"
#include "format/level/rival_json.h"
#include "format/level/triggers_json.h"
#include "modes/bloom/bouquets.h"
#include "modes/modes.h"
#include "json/counts.h"
#include "json/schema.h"

bool form_id_is_number(const char *id)
{
    enum { EXACT_DIGITS = 14 };
    const size_t digits = strspn(id, "0123456789");
    return digits && digits <= EXACT_DIGITS && !id[digits] && (id[0] != '0' || digits == 1);
}

cJSON *level_id_to_json(const char *id)
{
    return form_id_is_number(id) ? json_literal("%s", id) : cJSON_CreateString(id);
}

static bool read_id(const JsonAt *at, const JsonField *field, void *object)
{
    const double number = cJSON_GetNumberValue(at->json);
    const bool is_whole = number == floor(number) && fabs(number) < 0x1p53;
    if (!is_whole && !cJSON_IsString(at->json))
        return json_must_be(at, "a whole number, or text in quotes");
    const char *id = json_field_of(field, object);
    return json_text_type.read(at, field, object) && (*id || json_fault(at, "is empty"));
}

static cJSON *write_id(const JsonField *field, const void *object)
{
    const char *id = json_field_of(field, object);
    return *id ? level_id_to_json(id) : NULL;
}

static cJSON *id_schema(const JsonField *field)
{
    return json_literal(
        "{\"type\": [\"integer\", \"string\"], \"minLength\": 1, \"maxLength\": %d}",
        (int)field->max);
}

static const JsonType id_type = {read_id, write_id, id_schema};

static const JsonField seed_field = {JSON_SEED(FormSeed, value)};

static bool read_seed(const JsonAt *at, const JsonField *field, void *object)
{
    FormSeed *seed = json_field_in(field, object);
    seed->is_given = json_seed_type.read(at, &seed_field, seed);
    return seed->is_given;
}

static cJSON *write_seed(const JsonField *field, const void *object)
{
    const FormSeed *seed = json_field_of(field, object);
    return seed->is_given ? json_seed_type.write(&seed_field, seed) : NULL;
}

static cJSON *seed_schema(const JsonField *field)
{
    return json_seed_type.schema(field);
}

static const JsonType seed_type = {read_seed, write_seed, seed_schema};

static bool read_win_rate(const JsonAt *at, const JsonField *field, void *object)
{
    const char *text = cJSON_GetStringValue(at->json);
    if (cJSON_IsFalse(at->json) || (text && json_is_word(text, "false"))) {
        ((LevelForm *)object)->win_rate = FORM_EXEMPT;
        return true;
    }
    return json_millionths_type.read(at, field, object);
}

static cJSON *write_win_rate(const JsonField *field, const void *object)
{
    const int64_t rate = ((const LevelForm *)object)->win_rate;
    if (rate == FORM_EXEMPT)
        return cJSON_CreateFalse();
    return rate == FORM_UNSET ? NULL : json_millionths_type.write(field, object);
}

static cJSON *win_rate_schema(const JsonField *field)
{
    return json_either_schema(json_millionths_type.schema(field),
                              json_literal("{\"const\": false}"));
}

static const JsonType win_rate_type = {read_win_rate, write_win_rate, win_rate_schema};

#define MODE_BIT(ID, name) ID = 1 << MODE_##ID,
enum { EACH_MODE(MODE_BIT) SWAPS = SWAP | DUEL, BOARDS = SWAPS | BLITZ };

static const char *const four_makes_names[] = {"striped", "dynamite"};

#define WHOLE(member, low, high) JSON_WHOLE(LevelForm, member, low, high)
#define FRACTION(member, low, high) JSON_MILLIONTHS(LevelForm, member, low, high)
#define WORD(member, names) JSON_WORD(LevelForm, member, names)
#define SWITCH(member) JSON_SWITCH(LevelForm, member)
#define TEXT(member) JSON_CHARACTERS(LevelForm, member, json_text_type)
#define OTHER(member, type) JSON_MEMBER(LevelForm, member, type)

static const JsonField fields[FORM_KEY_COUNT] = {
    [KEY_LEVEL_ID] = {"levelId", JSON_CHARACTERS(LevelForm, level.id, id_type),
                      .help = "Unique in the pack; progress is kept under it"},
    [KEY_TITLE] = {"title", TEXT(level.title), .help = "The level's name"},
    [KEY_TIP] = {"tip", TEXT(level.tip), .help = "A line shown when the level opens"},
    [KEY_MODE] = {"mode", WORD(mode, mode_names), .help = "Which game the level is for"},
    [KEY_CANDY_TYPES] = {"candyTypes", WHOLE(level.hue_count, 3, HUE_WHITE),
                         .help = "How many colours are dealt"},
    [KEY_COLORS] = {"colors", OTHER(level.hue_weights, hue_weights_type), .only = SWAPS,
                    .help = "In place of candyTypes: the colours that are dealt, or their weights"},
    [KEY_MOVE_LIMIT] = {"moveLimit", WHOLE(level.move_limit, 1, MOVE_LIMIT_MAX),
                        .only = SWAP | BLITZ | BLOOM, .help = "How many moves the player has"},
    [KEY_TIME_LIMIT] = {"timeLimit", WHOLE(level.time_limit, 1, TIME_LIMIT_MAX),
                        .only = SWAP | BLITZ | BLOOM, .help = "How many seconds the player has"},
    [KEY_TARGET_SCORE] = {"targetScore", WHOLE(level.target_score, 1, SCORE_MAX), .only = BOARDS,
                          .help = "A score that must be reached"},
    [KEY_ELEMENTS] = {"elements", OTHER(elements, definitions_type), .only = SWAPS,
                      .help = "Obstacles and treasures of the level's own, by name"},
    [KEY_BOARD_ROWS] = {"boardRows", WHOLE(pattern.rows, SIDE_MIN, SIDE_MAX), .only = BOARDS,
                        .help = "The board's height"},
    [KEY_BOARD_COLS] = {"boardCols", WHOLE(pattern.cols, SIDE_MIN, SIDE_MAX), .only = BOARDS,
                        .help = "The board's width"},
    [KEY_STARTING_PATTERN] = {"startingPattern", OTHER(pattern.start, starting_pattern_type),
                              .only = BOARDS,
                              .help = "The board as rows of text, one character a cell"},
    [KEY_FLOOR_PATTERN] =
        {"floorPattern", OTHER(pattern.floor, floor_pattern_type), .only = SWAPS,
         .help =
             "Rows that add only floors, buried things, exits, ropes, portals, belts and sources"},
    [KEY_LEGEND] = {"legend", OTHER(pattern.legend, legend_type), .only = BOARDS,
                    .help = "The cell that each further character of a pattern stands for"},
    [KEY_OBSTACLES] = {"obstacles", OTHER(obstacles, obstacles_type), .only = SWAPS,
                       .help = "What is scattered at the start, or drops with new candies"},
    [KEY_DROPS] = {"drops", OTHER(level.sources.drops, drops_type), .only = SWAPS,
                   .help = "What comes in place of a new candy, and when"},
    [KEY_SOURCES] = {"sources", OTHER(sources, sources_type), .only = SWAPS,
                     .help = "Sources by name, with first pieces and drops of their own"},
    [KEY_TRIGGERS] = {"triggers", OTHER(level.triggers, triggers_type), .only = SWAP,
                      .help = "What happens at each so many candies, specials, hits or moves"},
    [KEY_COMBO_SCORE_BASE] = {"comboScoreBase", WHOLE(level.combo_base, 1, 10000), .only = SWAP,
                              .help = "What a candy scores in a move's first wave"},
    [KEY_COMBO_MULTIPLIER] = {"comboMultiplier", FRACTION(level.combo_multiplier, 1, 10),
                              .only = SWAP, .help = "Multiplies that score with each wave"},
    [KEY_COMBO_STEP] = {"comboStep", WHOLE(combo_step, 0, 10000), .only = SWAP,
                        .help = "Adds to that score with each wave, in place of the multiplier"},
    [KEY_COLOR_SCORES] = {"colorScores", OTHER(level.hue_scores, hue_scores_type), .only = SWAPS,
                          .help = "Multiplies what a candy of a colour scores"},
    [KEY_FOUR_MAKES] = {"fourMakes", WORD(level.four_makes_dynamite, four_makes_names),
                        .only = SWAPS, .help = "What a line of four leaves behind"},
    [KEY_BLAST_RADIUS] = {"blastRadius", WHOLE(level.blast_radius, 1, 3), .only = SWAPS,
                          .help = "How far wrapped candies and dynamite reach"},
    [KEY_CAKES_AT_ONCE] = {"cakesAtOnce", WHOLE(level.cakes_at_once, 1, SIDE_MAX), .only = SWAPS,
                           .help = "New cakes arrive while fewer than this are on the board"},
    [KEY_SPECIALS] = {"specials", SWITCH(level.specials), .only = SWAPS,
                      .help = "Whether matches make special candies"},
    [KEY_REFILL] = {"refill", SWITCH(level.refill), .only = SWAPS,
                    .help = "Whether new candies fall in"},
    [KEY_SHUFFLE] = {"shuffle", SWITCH(level.shuffle), .only = SWAPS,
                     .help = "Whether a board with no move is shuffled, or ends the game"},
    [KEY_FISH] = {"fish", SWITCH(level.fish), .only = SWAPS,
                  .help = "Whether a square of four matches, and makes a fish"},
    [KEY_WILD_RAINBOW] = {"wildRainbow", SWITCH(level.wild_rainbow), .only = SWAPS,
                          .help = "Whether a rainbow also stands for any colour in a line"},
    [KEY_ROUNDS] = {"rounds", WHOLE(level.rounds, 1, ROUND_MAX), .only = DUEL,
                    .help = "How many turns each side has"},
    [KEY_RIVAL] = {"rival", JSON_OBJECT(LevelForm, level.rival, rival_table), .only = DUEL,
                   .help = "Whom the duel is played against"},
    [KEY_STREAK_WINDOW] = {"streakWindow", FRACTION(streak_window, 0, 60), .only = BLITZ,
                           .help = "The most seconds between the taps of a streak"},
    [KEY_POTS] = {"pots", WHOLE(level.pile.pots, 0, POT_MAX), .only = BLOOM,
                  .help = "How many pots stand open; 0 for the tray game"},
    [KEY_TRAY_SIZE] = {"traySize", WHOLE(tray_size, 3, TRAY_MAX), .only = BLOOM,
                       .help = "How many flowers fill the tray"},
    [KEY_TIGHTNESS] = {"tightness", FRACTION(level.pile.tightness, 0, 1), .only = BLOOM,
                       .help = "How near to full the intended way takes the tray"},
    [KEY_BOUQUET] = {"bouquet", OTHER(level.pile.bouquet, bouquet_type), .words = bouquet_names,
                     .word_count = BOUQUET_COUNT, .only = BLOOM,
                     .help = "The picture that fills as flowers are packed"},
    [KEY_LAYERS] = {"layers", OTHER(layers, layers_type), .only = BLOOM,
                    .help = "The pile as pictures, bottom first"},
    [KEY_FLOWERS] = {"flowers", OTHER(flowers, flowers_type), .only = BLOOM,
                     .help = "The pile as [x, y] or [x, y, colour], bottom first"},
    [KEY_INTRO] = {"intro", TEXT(level.intro), .help = "What is said as the level opens"},
    [KEY_OUTRO] = {"outro", TEXT(level.outro), .help = "What is said when it is won"},
    [KEY_GUIDE] = {"guide", OTHER(level.guide, guide_type),
                   .help = "The first moves to point at, with a sentence each"},
    [KEY_GOALS] = {"goals", OTHER(goals, goals_type), .only = BOARDS,
                   .help = "What must be done to win"},
    [KEY_STAR_SCORES] = {"starScores", OTHER(level.star_scores, star_marks_type), .min = 1,
                         .max = SCORE_MAX, .help = "The scores that earn two stars, and three"},
    [KEY_STAR_MOVES] = {"starMoves", OTHER(level.star_moves, star_marks_type),
                        .max = MOVE_LIMIT_MAX, .only = SWAP,
                        .help = "The moves left at the win that earn two stars, and three"},
    [KEY_STAR_SECONDS] = {"starSeconds", OTHER(level.star_seconds, star_marks_type),
                          .max = TIME_LIMIT_MAX, .only = SWAP | BLOOM,
                          .help = "The seconds left at the win that earn two stars, and three"},
    [KEY_BOOSTERS] = {"boosters",
                      JSON_COUNTS(LevelForm, level.boosters.count, booster_names,
                                  BOOSTER_STOCK_MAX),
                      .help = "Granted for this level, on top of the player's own"},
    [KEY_SEED] = {"seed", OTHER(seed, seed_type), .help = "Makes every deal the same"},
    [KEY_WIN_RATE] = {"winRate", OTHER(win_rate, win_rate_type), .max = 1,
                      .help = "The share of games that the bot should win, or false"},
    [KEY_WIN_RATE_BOT] =
        {"winRateBot", OTHER(level.win_rate_bot, bot_spec_type), .words = bot_names + BOT_RANDOM,
         .word_count = BOT_KIND_COUNT -
                       BOT_RANDOM,
         .help = "The bot that winRate is for, such as casual or casual:0.7; else greedy"},
    [KEY_BOT_PACE] = {"botPace", WHOLE(level.bot_pace, 6, 600),
                      .help = "The moves a minute that bots make in a timed level"},
};

const JsonTable form_table = JSON_TABLE(fields);

int form_key_named(const char *name)
{
    const JsonField *field = json_table_find(&form_table, name);
    return field ? (int)(field - fields) : -1;
}
