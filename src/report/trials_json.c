#include "report/trials_json.h"

#include "format/level/form.h"

/* Adds an item that starts with `key`, whose value it takes over. */
static void add_count(cJSON *list, const char *key, cJSON *value, TrialCount count)
{
    cJSON *item = cJSON_CreateObject();
    cJSON_AddItemToObject(item, key, value);
    cJSON_AddNumberToObject(item, "taken", (double)count.taken);
    cJSON_AddNumberToObject(item, "won", (double)count.won);
    cJSON_AddItemToArray(list, item);
}

static void add_changes(cJSON *list, const Changes *changes, const TrialCount counts[])
{
    for (int i = 0; i < changes->count; i++)
        add_count(list, "name", cJSON_CreateString(changes->items[i].name), counts[i]);
}

char *trials_json_text(const Expedition *expedition, const TrialPlan *plan,
                       const TrialResult *result)
{
    cJSON *line = cJSON_CreateObject();
    cJSON_AddStringToObject(line, "packId", expedition->pack.id);
    cJSON_AddStringToObject(line, "bot", bot_spec_name(plan->bot).text);
    cJSON_AddStringToObject(line, "pick", pick_names[plan->pick]);
    cJSON_AddNumberToObject(line, "rank", plan->rank);
    cJSON_AddNumberToObject(line, "games", (double)result->games);
    cJSON_AddNumberToObject(line, "wins", (double)result->wins);
    cJSON_AddNumberToObject(line, "winRate", (double)result->wins / (double)result->games);
    add_changes(cJSON_AddArrayToObject(line, "charms"), &expedition->charms, result->charms);

    cJSON *builds = cJSON_AddObjectToObject(line, "builds");
    for (int i = 0; i < expedition->charms.count; i++)
        if (result->builds[i])
            cJSON_AddNumberToObject(builds, expedition->charms.items[i].family,
                                    (double)result->builds[i]);
    cJSON *stages = cJSON_AddArrayToObject(line, "stages");
    for (int i = 0; i < expedition->stages.count; i++)
        add_count(stages, "stage", cJSON_CreateNumber(i + 1), result->stages[i]);
    cJSON *boards = cJSON_AddArrayToObject(line, "boards");
    for (size_t i = 0; i < expedition->pack.count; i++)
        add_count(boards, "levelId", level_id_to_json(pack_level_id(&expedition->pack, i)),
                  result->boards[i]);
    add_changes(cJSON_AddArrayToObject(line, "perils"), &expedition->perils, result->perils);
    return json_line(line);
}
