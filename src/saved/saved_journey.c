#include "saved/saved_journey.h"

#include <stdlib.h>
#include <string.h>

#include "base/entropy.h"
#include "base/memory.h"
#include "format/expedition_json.h"
#include "json/name.h"
#include "json/table.h"

enum { LEG_MOVES_MAX = 20000 };

static const char *const phase_names[] = {"fork", "board", "charms", "won", "lost"};

typedef struct {
    JourneyHead head;
    int64_t score_to_beat;
} Keys;

static const JsonField journey_fields[] = {
    {.name = "format"},
    {.name = "id", JSON_SEED(Keys, head.id), .required = true},
    {.name = "title", JSON_TEXT(Keys, head.title)},
    {.name = "seed", JSON_SEED(Keys, head.seed), .required = true},
    {.name = "rank", JSON_WHOLE(Keys, head.rank, 1, RANK_MAX), .required = true},
    {.name = "stage", JSON_WHOLE(Keys, head.stage, 1, STAGE_MAX), .required = true},
    {.name = "phase", JSON_WORD(Keys, head.phase, phase_names), .required = true},
    {.name = "score", JSON_WHOLE(Keys, head.score, 0, SCORE_MAX)},
    {.name = "scoreToBeat", JSON_WHOLE(Keys, score_to_beat, 1, SCORE_MAX)},
    {.name = "time", JSON_WHOLE(Keys, head.time, 0, SCORE_MAX)},
    {.name = "packHash", JSON_SEED(Keys, head.pack_hash)},
    {.name = "packId", .required = true},
    {.name = "packKey", .required = true},
    {.name = "legs", .required = true},
    {.name = "pack", .required = true},
};
static const JsonTable journey_table = JSON_TABLE(journey_fields);

typedef struct {
    int way;
    int64_t score;
    char charm[sizeof((Change *)0)->name];
} LegKeys;

static const JsonField leg_fields[] = {
    {.name = "way", JSON_WHOLE(LegKeys, way, 0, ROUTE_COUNT - 1), .required = true},
    {.name = "score", JSON_WHOLE(LegKeys, score, 0, SCORE_MAX)},
    {.name = "charm", JSON_TEXT(LegKeys, charm)},
    {.name = "moves", .required = true},
};
static const JsonTable leg_table = JSON_TABLE(leg_fields);

/* Writing */

static cJSON *leg_to_json(const Expedition *expedition, const Leg *leg)
{
    LegKeys keys = {leg->way, leg->score, ""};
    if (leg->charm != NO_CHARM)
        memcpy(keys.charm, expedition->charms.items[leg->charm].name, sizeof keys.charm);
    cJSON *json = json_table_write(&leg_table, &keys, NULL);
    cJSON *moves = cJSON_AddArrayToObject(json, "moves");
    for (size_t i = 0; i < leg->moves.count; i++)
        cJSON_AddItemToArray(moves, cJSON_CreateString(move_text(leg->moves.items[i], false).text));
    return json;
}

cJSON *saved_journey_to_json(const SavedJourney *saved)
{
    const Journey *journey = &saved->journey;
    const Pack *pack = &saved->expedition->pack;
    Keys keys = {{saved->id, journey->seed, saved->expedition->hash, "", journey->rank,
                  journey_stage(journey) + 1, journey->phase, journey_score(journey), saved->time},
                 saved->score_to_beat};
    memcpy(keys.head.title, pack->title, sizeof keys.head.title);
    cJSON *json = json_table_write(&journey_table, &keys, NULL);
    cJSON_AddStringToObject(json, "packId", pack->id);
    cJSON_AddStringToObject(json, "packKey", pack->key.text);
    cJSON *legs = cJSON_AddArrayToObject(json, "legs");
    for (int i = 0; i < journey->leg_count; i++)
        cJSON_AddItemToArray(legs, leg_to_json(saved->expedition, &journey->legs[i]));
    cJSON_AddRawToObject(json, "pack", pack->expedition);
    return json;
}

/* Reading */

bool journey_head_from_json(const JsonAt *at, JourneyHead *head)
{
    Keys keys = {0};
    const bool ok = json_table_read(at, &journey_table, &keys);
    *head = keys.head;
    return ok;
}

static bool read_moves(const JsonAt *at, MoveList *moves)
{
    if (!json_expect_array(at, 0, LEG_MOVES_MAX, "moves"))
        return false;
    FOR_EACH_JSON (item, at) {
        Move move;
        if (!cJSON_IsString(item.json) || !move_parse(item.json->valuestring, &move))
            return json_must_be(&item, "a move");
        move.clock = 0;
        *LIST_APPEND(moves) = move;
    }
    return true;
}

static bool take_charm(const JsonAt *at, const char *name, Journey *journey)
{
    int offer[OFFER_MAX], charm = NO_CHARM;
    for (int i = journey_offer(journey, offer); i-- > 0;)
        if (strcmp(journey->expedition->charms.items[offer[i]].name, name) == 0)
            charm = offer[i];
    journey_take_charm(journey, charm);
    return charm != NO_CHARM || !*name || json_fault_in(at, "that charm was not on offer");
}

/* `phase` is what the leg led to. */
static bool read_leg(const JsonAt *at, JourneyPhase phase, Journey *journey)
{
    LegKeys keys = {0};
    if (!json_table_read(at, &leg_table, &keys))
        return false;
    journey_take_route(journey, keys.way);
    Leg *leg = &journey->legs[at->index];
    leg->score = keys.score;
    const JsonAt moves = json_child(at, json_member(at->json, "moves"));
    if (!read_moves(&moves, &leg->moves))
        return false;
    if (phase != JOURNEY_ON_BOARD)
        journey_end_board(journey, phase != JOURNEY_LOST);
    if (phase == JOURNEY_AT_FORK && journey->phase == JOURNEY_AT_CHARMS)
        return take_charm(at, keys.charm, journey);
    return journey->phase == phase || json_fault_in(at, "does not fit the \"phase\"");
}

static bool read_legs(const JsonAt *whole, JourneyPhase phase, Journey *journey)
{
    const JsonAt at = json_child(whole, json_member(whole->json, "legs"));
    if (journey->rank > expedition_rank_count(journey->expedition))
        return json_fault_in(whole, "its pack has no rank %d", journey->rank);
    if (!json_expect_array(&at, phase != JOURNEY_AT_FORK, (size_t)journey->expedition->stages.count,
                           "legs"))
        return false;
    FOR_EACH_JSON (item, &at)
        if (!read_leg(&item, item.json->next ? JOURNEY_AT_FORK : phase, journey))
            return false;
    return true;
}

static Expedition *read_pack(const JsonAt *at, const JourneyHead *head)
{
    char *text = json_line(cJSON_Duplicate(json_member(at->json, "pack"), true));
    Errors faults = {0};
    Expedition *expedition = expedition_parse(text, "pack", &faults);
    free(text);
    if (faults.count)
        json_fault_in(at, "%s", faults.items[0]);
    errors_free(&faults);
    if (!expedition)
        return NULL;
    Pack *pack = &expedition->pack;
    memcpy(pack->title, head->title, sizeof pack->title);
    if (json_read_name(at, "packId", pack->id, sizeof pack->id) &&
        json_read_name(at, "packKey", pack->key.text, sizeof pack->key.text))
        return expedition;
    expedition_free(expedition);
    return NULL;
}

SavedJourney *saved_journey_from_json(const JsonAt *at)
{
    Keys keys = {0};
    Expedition *expedition =
        json_table_read(at, &journey_table, &keys) ? read_pack(at, &keys.head) : NULL;
    if (!expedition)
        return NULL;
    SavedJourney *saved = saved_journey_new(expedition, keys.head.seed, keys.head.rank);
    saved->id = keys.head.id;
    saved->time = keys.head.time;
    saved->score_to_beat = keys.score_to_beat;
    if (read_legs(at, keys.head.phase, &saved->journey))
        return saved;
    saved_journey_free(saved);
    return NULL;
}

/* Making and freeing */

SavedJourney *saved_journey_new(Expedition *expedition, uint64_t seed, int rank)
{
    SavedJourney *saved = memory_new(1, sizeof *saved);
    *saved = (SavedJourney){expedition, {expedition, seed, .rank = rank}, .id = entropy_id()};
    return saved;
}

void saved_journey_free(SavedJourney *saved)
{
    if (!saved)
        return;
    journey_free(&saved->journey);
    expedition_free(saved->expedition);
    free(saved);
}
