/* What makes two levels, and two games, the same. */
#include <stdlib.h>

#include "base/hash.h"
#include "format/level_json.h"
#include "format/position_json.h"
#include "modes/modes.h"
#include "saved/identity.h"
#include "json/name.h"
#include "json/parse.h"

/* Levels */

/* The level as it is written, less the keys that do not bear on play. */
static cJSON *rules_of(const Level *level)
{
    static const char *const idle_keys[] = {"levelId", "title",   "tip",        "intro",  "outro",
                                            "guide",   "winRate", "winRateBot", "botPace"};
    cJSON *json = level_to_json(level);
    for (size_t i = 0; i < COUNT_OF(idle_keys); i++)
        cJSON_DeleteItemFromObjectCaseSensitive(json, idle_keys[i]);
    const cJSON *elements = cJSON_GetObjectItemCaseSensitive(json, "elements");
    for (cJSON *element = elements ? elements->child : NULL; element; element = element->next) {
        cJSON_DeleteItemFromObjectCaseSensitive(element, "look");
        cJSON_DeleteItemFromObjectCaseSensitive(element, "help");
    }
    cJSON *rival = cJSON_GetObjectItemCaseSensitive(json, "rival");
    cJSON_DeleteItemFromObjectCaseSensitive(rival, "name");
    cJSON_DeleteItemFromObjectCaseSensitive(rival, "lines");
    cJSON_DeleteItemFromObjectCaseSensitive(rival, "portrait");
    if (rival && !rival->child)
        cJSON_DeleteItemFromObjectCaseSensitive(json, "rival");
    return json;
}

bool identity_same_level(const Level *one, const Level *other)
{
    char *first = json_line(rules_of(one)), *second = json_line(rules_of(other));
    const bool same = strcmp(first, second) == 0;
    free(first);
    free(second);
    return same;
}

static uint64_t sum_of_members(const Level *level)
{
    cJSON *rules = rules_of(level);
    uint64_t sum = 0;
    for (const cJSON *member = rules->child; member; member = member->next)
        sum += json_hash(HASH_START, member);
    cJSON_Delete(rules);
    return sum;
}

/* A key that is at its default is in both sums, and so in neither. */
uint64_t identity_fingerprint(const Level *level)
{
    const Level usual = mode_default_level(level->mode->id);
    return hash_text(sum_of_members(level) - sum_of_members(&usual), mode_names[level->mode->id]);
}

static bool is_among(const char *name, const char *const names[], size_t count)
{
    return json_find_word(name, names, count) >= 0;
}

/* Its drawing or, with none, the rules that tuning leaves alone. Where those are so few that two
 * authors might well write the same, all its rules. */
static uint64_t design_of(const Level *level)
{
    enum { TELLING_KEY_COUNT = 3 };
    static const char *const drawn[] = {"startingPattern", "floorPattern", "layers", "flowers"};
    static const char *const passed_over[] = {
        "mode",        "boardRows",  "boardCols", "moveLimit",   "timeLimit",
        "targetScore", "starScores", "starMoves", "starSeconds", "colors",
        "candyTypes",  "tightness",  "traySize",  "rival"};
    const Level plain = mode_default_level(level->mode->id);
    cJSON *rules = rules_of(level), *usual = rules_of(&plain), *member;
    cJSON_ArrayForEach(member, json_member(rules, "goals"))
        cJSON_DeleteItemFromObjectCaseSensitive(member, "count");
    uint64_t drawing = 0, others = 0;
    int other_count = 0;
    cJSON_ArrayForEach(member, rules)
    {
        if (cJSON_Compare(member, json_member(usual, member->string), true) ||
            is_among(member->string, passed_over, COUNT_OF(passed_over)))
            continue;
        const bool is_drawn = is_among(member->string, drawn, COUNT_OF(drawn));
        *(is_drawn ? &drawing : &others) += json_hash(HASH_START, member);
        other_count += !is_drawn;
    }
    cJSON_Delete(rules);
    cJSON_Delete(usual);
    if (!drawing && other_count < TELLING_KEY_COUNT)
        return identity_fingerprint(level);
    return hash_text(drawing ? drawing : others, mode_names[level->mode->id]);
}

LevelTraits identity_traits(const Level *level)
{
    return (LevelTraits){.title = *level->title ? hash_text(HASH_START, level->title) : 0,
                         .design = design_of(level)};
}

bool identity_pack_has(const Pack *pack, const Level *level)
{
    const size_t index = pack_find(pack, level->id);
    if (index == pack->count)
        return false;
    const Level own = pack_level(pack, index);
    return strcmp(own.id, level->id) == 0 && identity_same_level(&own, level);
}

/* Games */

bool identity_same_game(const Record *one, const Record *other)
{
    return one->attempt.seed == other->attempt.seed && one->rival_kind == other->rival_kind &&
           bot_spec_equal(one->rival_bot, other->rival_bot) &&
           (one->rival_kind != RIVAL_FRIEND ||
            position_equal(&one->rival.game, &other->rival.game)) &&
           one->has_two_players == other->has_two_players &&
           identity_same_level(&one->level, &other->level);
}
