/* A record as JSON. */
#include <stdlib.h>

#include "base/day.h"
#include "base/file.h"
#include "base/memory.h"
#include "format/bot_json.h"
#include "format/level_json.h"
#include "format/position_json.h"
#include "saved/record.h"
#include "saved/state_file.h"
#include "json/counts.h"
#include "json/name.h"

/* Each field's object is an Attempt whose game already points to its level. */

static bool read_moves(const JsonAt *at, const JsonField *field, void *object)
{
    (void)field;
    Attempt *attempt = object;
    MoveList *moves = &attempt->moves;
    if (!json_expect_array(at, 0, RECORD_MOVES_MAX, "moves"))
        return false;
    FOR_EACH_JSON (item, at) {
        char text[sizeof(MoveText)];
        Move move;
        if (!json_read_text(&item, text, sizeof text))
            return false;
        if (!move_parse(text, &move))
            return json_must_be(&item, "a move");
        const uint32_t last = moves->count ? moves->items[moves->count - 1].clock : 0;
        if (move.clock == MOVE_UNSTAMPED)
            move.clock = level_is_timed(attempt->game.level) ? last + THINKING_MILLISECONDS : 0;
        *LIST_APPEND(moves) = move;
    }
    return true;
}

static bool read_played(const JsonAt *at, const JsonField *field, void *object)
{
    Attempt *attempt = object;
    const bool ok = read_moves(at, field, attempt);
    attempt->played = attempt->moves.count;
    return ok;
}

/* As one piece of text: a node for each move would be most of the cost of saving a long game. */
static cJSON *moves_to_json(const Attempt *attempt, size_t first, size_t last)
{
    const bool timed = level_is_timed(attempt->game.level);
    char *text = memory_new(last - first + 1, sizeof(MoveText) + 2), *end = stpcpy(text, "[");
    for (size_t i = first; i < last; i++) {
        end = stpcpy(end, i > first ? ",\"" : "\"");
        end = stpcpy(stpcpy(end, move_text(attempt->moves.items[i], timed).text), "\"");
    }
    stpcpy(end, "]");
    cJSON *json = cJSON_CreateRaw(text);
    free(text);
    return json;
}

static cJSON *write_played(const JsonField *field, const void *object)
{
    (void)field;
    const Attempt *attempt = object;
    return moves_to_json(attempt, 0, attempt->played);
}

static cJSON *write_undone(const JsonField *field, const void *object)
{
    (void)field;
    const Attempt *attempt = object;
    const size_t count = attempt->moves.count;
    return count > attempt->played ? moves_to_json(attempt, attempt->played, count) : NULL;
}

static bool read_position(const JsonAt *at, const JsonField *field, void *object)
{
    return position_from_json(at, ((Attempt *)object)->game.level, json_field_in(field, object));
}

static cJSON *write_position(const JsonField *field, const void *object)
{
    const Game *game = json_field_of(field, object);
    return game->level ? position_to_json(game) : NULL;
}

static const JsonType played_type = {.read = read_played, .write = write_played};
static const JsonType undone_type = {.read = read_moves, .write = write_undone};
static const JsonType position_type = {.read = read_position, .write = write_position};

enum { OUTER_FIELD_COUNT = 14 };
static const JsonField fields[] = {
    /* These belong to the record around the attempt. */
    {.name = "format"},
    {.name = "packId"},
    {.name = "packKey"},
    {.name = "level"},
    {.name = "twoPlayers"},
    {.name = "previous"},
    {.name = "rival"},
    {.name = "racesBot"},
    {.name = "rivalBot"},
    {.name = "aside"},
    {.name = "revision"},
    {.name = "counted"},
    {.name = "par"},
    {.name = "scoreToBeat"},

    {.name = "gameId", JSON_SEED(Attempt, id)},
    {.name = "seed", JSON_SEED(Attempt, seed), .required = true},
    {.name = "fair", JSON_SWITCH(Attempt, fair)},
    {.name = "boosters", JSON_COUNTS(Attempt, boosters.count, booster_names, BOOSTER_STOCK_MAX)},
    {.name = "usedUndo", JSON_SWITCH(Attempt, used_undo)},
    {.name = "usedHints", JSON_SWITCH(Attempt, used_hints)},
    {.name = "moves", .type = &played_type, .required = true},
    {.name = "undone", .type = &undone_type},
    {.name = "position", JSON_MEMBER(Attempt, game, position_type), .required = true},
    {.name = "anchorAt", JSON_WHOLE(Attempt, anchor_at, 0, RECORD_MOVES_MAX)},
    {.name = "anchor", JSON_MEMBER(Attempt, anchor, position_type)},
};
static const JsonTable record_table = JSON_TABLE(fields);
static const JsonTable attempt_table = {fields + OUTER_FIELD_COUNT,
                                        COUNT_OF(fields) - OUTER_FIELD_COUNT};

/* Reading */

static bool read_attempt(const JsonAt *at, const JsonTable *table, const Level *level,
                         Attempt *attempt)
{
    attempt->game.level = level;
    return json_table_read(at, table, attempt) &&
           (attempt->anchor_at <= (attempt->anchor.level ? attempt->played : 0) ||
            json_fault_in(at, "anchorAt needs an anchor, and cannot be past the last move"));
}

static JsonAt member_of(const JsonAt *at, const char *name)
{
    return json_child(at, json_member(at->json, name));
}

static bool read_pack(const JsonAt *at, Record *record)
{
    if (!json_read_name(at, "packId", record->pack_id, sizeof record->pack_id))
        return false;
    stpcpy(record->pack_key.text, record->pack_id);
    return json_read_name(at, "packKey", record->pack_key.text, sizeof record->pack_key.text);
}

static bool read_flag(const JsonAt *at, const char *name, bool *flag)
{
    const JsonAt member = member_of(at, name);
    return !json_is_given(member.json) || json_read_switch(&member, flag);
}

static bool read_rival_bot(const JsonAt *at, Record *record)
{
    static const JsonField field = {JSON_MEMBER(Record, rival_bot, bot_spec_type)};
    const JsonAt bot = member_of(at, "rivalBot");
    record->rival_bot = bot_spec(BOT_GREEDY);
    return !json_is_given(bot.json) || field.type->read(&bot, &field, record);
}

static bool read_rival(const JsonAt *at, Record *record)
{
    const JsonAt rival = member_of(at, "rival");
    bool races_bot = false;
    if (!read_flag(at, "racesBot", &races_bot))
        return false;
    record->rival_kind = json_is_given(rival.json) ? RIVAL_FRIEND
                         : races_bot               ? RIVAL_BOT
                                                   : RIVAL_NONE;
    if (record->rival_kind == RIVAL_BOT)
        return read_rival_bot(at, record);
    return record->rival_kind != RIVAL_FRIEND ||
           read_attempt(&rival, &attempt_table, &record->level, &record->rival);
}

static bool read_whole(const JsonAt *at, const char *name, int64_t most, int64_t *whole)
{
    const JsonAt member = member_of(at, name);
    return !json_is_given(member.json) || json_read_whole(&member, 0, most, whole);
}

static bool read_stakes(const JsonAt *at, Record *record)
{
    int64_t par = 0;
    if (!read_flag(at, "counted", &record->is_counted) ||
        !read_whole(at, "par", RECORD_MOVES_MAX, &par) ||
        !read_whole(at, "scoreToBeat", SCORE_MAX, &record->score_to_beat))
        return false;
    record->par = (int)par;
    return !record->is_counted || day_parse(record->level.id, &(Day){0}) ||
           json_fault_in(
               at, "only a daily can be counted, and its levelId is a date such as 2027-01-31");
}

static bool read_record(const JsonAt *at, Record *record)
{
    const JsonAt level = member_of(at, "level");
    const JsonAt previous = member_of(at, "previous"), revision = member_of(at, "revision");
    if (!json_is_given(level.json))
        return json_fault_in(at, "key \"level\" is missing, so this is no record");
    record->has_previous = json_is_given(previous.json);
    return read_pack(at, record) &&
           (!json_is_given(revision.json) || json_read_seed(&revision, &record->revision)) &&
           level_from_json(&level, &record->level) &&
           read_attempt(at, &record_table, &record->level, &record->attempt) &&
           read_flag(at, "twoPlayers", &record->has_two_players) &&
           read_flag(at, "aside", &record->is_aside) && read_rival(at, record) &&
           read_stakes(at, record) &&
           (!record->has_previous ||
            read_attempt(&previous, &attempt_table, &record->level, &record->previous));
}

Record *record_from_json(const JsonAt *at)
{
    Record *record = memory_new(1, sizeof *record);
    if (read_record(at, record))
        return record;
    record_free(record);
    return NULL;
}

static bool is_no_pack(const JsonAt *root)
{
    return !json_member(root->json, "levels") ||
           json_fault_in(root, "this is a pack, not a record; 'sweetfall play' opens it");
}

Record *record_load(const char *path, Errors *errors)
{
    cJSON *json = json_load(path, STATE_FILE_SIZE_MAX, errors);
    const JsonAt root = json_root(json, errors);
    const char *const place = errors->place;
    errors->place = file_label(path);
    Record *record = json && is_no_pack(&root) && state_file_check_format(&root)
                         ? record_from_json(&root)
                         : NULL;
    errors->place = place;
    cJSON_Delete(json);
    return record;
}

Record *record_parse(const char *text)
{
    Errors ignored = {0};
    cJSON *json = json_parse(text, strlen(text), "", &ignored);
    const JsonAt root = json_root(json, &ignored);
    Record *record = json && state_file_check_format(&root) ? record_from_json(&root) : NULL;
    cJSON_Delete(json);
    errors_free(&ignored);
    return record;
}

/* Writing */

static cJSON *attempt_to_json(const Attempt *attempt)
{
    static const Attempt blank;
    return json_table_write(&attempt_table, attempt, &blank);
}

char *record_text(const Record *record)
{
    static const JsonField revision = {.name = "revision", JSON_SEED(Record, revision)};
    cJSON *json = cJSON_CreateObject();
    if (record->revision)
        cJSON_AddItemToObject(json, revision.name, revision.type->write(&revision, record));
    cJSON_AddStringToObject(json, "packId", record->pack_id);
    if (strcmp(record->pack_key.text, record->pack_id) != 0)
        cJSON_AddStringToObject(json, "packKey", record->pack_key.text);
    cJSON_AddItemToObject(json, "level", level_to_json(&record->level));
    if (record->has_two_players)
        cJSON_AddTrueToObject(json, "twoPlayers");

    cJSON *attempt = attempt_to_json(&record->attempt);
    while (attempt->child) {
        cJSON *member = cJSON_DetachItemViaPointer(attempt, attempt->child);
        cJSON_AddItemToArray(json, member); /* which keeps its key */
    }
    cJSON_Delete(attempt);
    if (record->has_previous)
        cJSON_AddItemToObject(json, "previous", attempt_to_json(&record->previous));
    if (record->rival_kind == RIVAL_FRIEND)
        cJSON_AddItemToObject(json, "rival", attempt_to_json(&record->rival));
    if (record->rival_kind == RIVAL_BOT)
        cJSON_AddTrueToObject(json, "racesBot");
    if (record->rival_kind == RIVAL_BOT && record->rival_bot.kind != BOT_GREEDY)
        cJSON_AddStringToObject(json, "rivalBot", bot_spec_name(record->rival_bot).text);
    if (record->is_aside)
        cJSON_AddTrueToObject(json, "aside");
    if (record->is_counted)
        cJSON_AddTrueToObject(json, "counted");
    if (record->par)
        cJSON_AddNumberToObject(json, "par", record->par);
    if (record->score_to_beat)
        cJSON_AddNumberToObject(json, "scoreToBeat", (double)record->score_to_beat);
    return state_file_text(json);
}
