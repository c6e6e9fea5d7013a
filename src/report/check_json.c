#include "report/check_json.h"

#include "format/level_json.h"

static void add_lines(cJSON *object, const char *key, const Errors *lines)
{
    cJSON *list = cJSON_AddArrayToObject(object, key);
    for (size_t i = 0; i < lines->count; i++)
        cJSON_AddItemToArray(list, cJSON_CreateString(lines->items[i]));
}

static void add_playtest(cJSON *level, const Playtest *playtest)
{
    cJSON_AddStringToObject(level, "verdict", playtest_verdict_names[playtest->verdict]);
    if (playtest->verdict == PLAYTEST_SOLVABLE)
        cJSON_AddNumberToObject(level, "moves", playtest->moves);
    if (playtest->games) {
        cJSON_AddNumberToObject(level, "games", playtest->games);
        cJSON_AddNumberToObject(level, "wins", playtest->wins);
    }
}

char *check_json_text(const CheckedPack *checked)
{
    const Pack *pack = &checked->pack;
    cJSON *line = cJSON_CreateObject();
    cJSON_AddStringToObject(line, "pack", checked->name);
    if (pack->count)
        cJSON_AddStringToObject(line, "packId", pack->id);
    cJSON_AddBoolToObject(line, "ok", checked->ok);
    add_lines(line, "errors", &checked->errors);
    add_lines(line, "warnings", &checked->warnings);
    add_lines(line, "notes", &checked->notes);
    cJSON *levels = cJSON_AddArrayToObject(line, "levels");
    for (size_t i = 0; i < pack->count; i++) {
        cJSON *level = cJSON_CreateObject();
        cJSON_AddItemToObject(level, "levelId", level_id_to_json(pack_level_id(pack, i)));
        if (checked->playtests)
            add_playtest(level, &checked->playtests[i]);
        cJSON_AddItemToArray(levels, level);
    }
    return json_line(line);
}
