/* No trouble with this file is worth a notice: without it the games still go by their dates. */
#include "saved/recent.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "saved/state_file.h"

static const char file_name[] = "recent.json";

enum { RECENT_MAX = 1000 };

static bool read_names(const JsonAt *at, void *object)
{
    Paths *names = object;
    const JsonAt games = json_child(at, json_member(at->json, "games"));
    if (!games.json)
        return json_fault_in(at, "key \"games\" is missing");
    if (!json_expect_array(&games, 0, RECENT_MAX, "games"))
        return false;
    FOR_EACH_JSON (game, &games)
        if (cJSON_IsString(game.json))
            *LIST_APPEND(names) = text_copy(game.json->valuestring);
    return true;
}

static int compare_names(const void *first, const void *second)
{
    return strcmp(*(char *const *)first, *(char *const *)second);
}

size_t recent_sort(Paths *games)
{
    if (!games->count)
        return 0;
    Paths known = {0}, sorted = {0};
    state_file_read(file_name, read_names, &known, NULL);
    qsort(games->items, games->count, sizeof *games->items, compare_names);
    bool *is_placed = memory_new(games->count, sizeof *is_placed);
    for (size_t i = 0; i < known.count; i++) {
        char **game = bsearch(&known.items[i], games->items, games->count, sizeof *games->items,
                              compare_names);
        if (game && !is_placed[game - games->items]) {
            is_placed[game - games->items] = true;
            *LIST_APPEND(&sorted) = *game;
        }
    }
    const size_t placed = sorted.count;
    for (size_t i = 0; i < games->count; i++)
        if (!is_placed[i])
            *LIST_APPEND(&sorted) = games->items[i];
    free(is_placed);
    file_free_paths(&known);
    free(games->items);
    *games = sorted;
    return placed;
}

bool recent_is_first(const char *game)
{
    Paths known = {0};
    const StateFileStatus state = state_file_read(file_name, read_names, &known, NULL);
    const bool is_first = known.count && strcmp(known.items[0], game) == 0;
    file_free_paths(&known);
    return state == STATE_FILE_READ && is_first;
}

void recent_put_first(const Paths *games, const char *game)
{
    Paths known = {0};
    const StateFileStatus state = state_file_read(file_name, read_names, &known, NULL);
    file_free_paths(&known);
    if (state == STATE_FILE_UNTOUCHABLE)
        return;
    cJSON *json = cJSON_CreateObject(), *list = cJSON_AddArrayToObject(json, "games");
    cJSON_AddItemToArray(list, cJSON_CreateString(game));
    for (size_t i = 0; i < MIN(games->count, RECENT_MAX - 1); i++)
        if (strcmp(games->items[i], game) != 0)
            cJSON_AddItemToArray(list, cJSON_CreateString(games->items[i]));
    char *text = state_file_text(json);
    state_file_write(file_name, text, NULL);
    free(text);
}
