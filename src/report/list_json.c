#include "report/list_json.h"

#include "format/level_json.h"
#include "modes/modes.h"

char *list_pack_text(const Pack *pack, size_t won, int stars)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "packId", pack->id);
    cJSON_AddStringToObject(json, "title", pack->title);
    cJSON_AddStringToObject(json, "author", pack->author);
    cJSON_AddBoolToObject(json, "builtIn", pack->built_in);
    cJSON_AddNumberToObject(json, "levels", (double)pack->count);
    cJSON_AddNumberToObject(json, "won", (double)won);
    cJSON_AddNumberToObject(json, "stars", stars);
    return json_line(json);
}

char *list_level_text(const ListedLevel *listed)
{
    const Level *level = listed->level;
    const LevelProgress *progress = listed->progress;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddItemToObject(json, "levelId", level_id_to_json(level->id));
    cJSON_AddStringToObject(json, "title", level->title);
    cJSON_AddStringToObject(json, "mode", mode_names[level->mode->id]);
    cJSON_AddNumberToObject(json, "stars", progress->stars);
    cJSON_AddItemToObject(json, "bestScore",
                          progress->score_count
                              ? cJSON_CreateNumber((double)progress->scores[0].score)
                              : cJSON_CreateNull());
    cJSON_AddBoolToObject(json, "locked", listed->is_locked);
    cJSON_AddBoolToObject(json, "saved", listed->is_saved);
    return json_line(json);
}
