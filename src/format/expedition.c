#include "format/expedition.h"

#include <stdlib.h>

#include "format/level_json.h"
#include "modes/modes.h"
#include "json/patch.h"

/* The colours of "candyTypes" or of a list, as an object of weights. */
static cJSON *even_weights(const cJSON *count, const cJSON *list)
{
    cJSON *weights = cJSON_CreateObject();
    for (int hue = HUE_RED; count && hue <= MIN(count->valueint, (int)HUE_WHITE); hue++)
        cJSON_AddNumberToObject(weights, hue_names[hue], 1);
    for (const cJSON *name = list ? list->child : NULL; name; name = name->next)
        if (cJSON_IsString(name))
            cJSON_AddNumberToObject(weights, name->valuestring, 1);
    return weights;
}

/* Lets a change to "colors" work however the board gives its colours. */
static void ready_colors(cJSON *json, ChangeVerb verb, const cJSON *part)
{
    const cJSON *change = json_member(part, "colors");
    cJSON *count = json_member(json, "candyTypes"), *colors = json_member(json, "colors");
    const bool needs_weights =
        verb != CHANGE_SET && cJSON_IsObject(change) && !cJSON_IsObject(colors);
    if (needs_weights) {
        cJSON_AddItemToObject(json, "colors", even_weights(count, colors));
        json_drop_member(json, colors);
    }
    if (needs_weights || (verb == CHANGE_SET && json_is_given(change)))
        json_drop_member(json, count);
}

static bool make_change(cJSON *json, const Change *change, Errors *errors)
{
    static const char *const fractional[] = {"comboMultiplier", "colorScores", "multiplier",
                                             "chance",          "dropWeight",  NULL};
    const JsonAt whole = json_root(NULL, errors);
    bool ok = true;
    for (ChangeVerb verb = CHANGE_SET; verb <= CHANGE_TIMES; verb++) {
        const JsonAt part = json_child(&whole, change->parts[verb]);
        ready_colors(json, verb, part.json);
        ok &= !part.json || json_change(json, verb, &part, fractional);
    }
    return ok;
}

/* 12,900 makes a better target than 12,863. */
static int64_t to_three_figures(int64_t score)
{
    int64_t unit = 1;
    while (score / unit >= 1000)
        unit *= 10;
    return MIN((score + unit / 2) / unit * unit, SCORE_MAX);
}

/* Asked before the board is read, as in another mode each of its swap keys would be a fault. */
static bool stays_swap(const cJSON *json, Errors *errors)
{
    const char *mode = cJSON_GetStringValue(json_member(json, "mode"));
    return !mode || json_is_word(mode, mode_names[MODE_SWAP]) ||
           errors_add(errors, "a board of an expedition must be of the mode swap");
}

static const char *bar_to_playing(const Level *level)
{
    if (!level->move_limit || level_is_timed(level))
        return "needs a moveLimit, and can have no timeLimit";
    return level_has_goal(level) ? NULL : "needs a targetScore or goals";
}

bool expedition_level(const Expedition *expedition, int board, const Change *const changes[],
                      int count, Level *level, Errors *errors)
{
    cJSON *json = cJSON_Duplicate(expedition->boards[board], true);
    bool ok = true;
    for (int i = 0; i < count; i++)
        ok &= make_change(json, changes[i], errors);
    const JsonAt at = json_root(json, errors);
    ok = ok && stays_swap(json, errors) &&
         level_from_json_by_legend(&at, &expedition->legend, level);
    cJSON_Delete(json);
    if (!ok)
        return false;
    level->target_score = to_three_figures(level->target_score);
    level->guide.count = 0; /* its moves need not be legal any more */
    const char *bar = bar_to_playing(level);
    return !bar || errors_add(errors, "a board of an expedition %s", bar);
}

void expedition_free(Expedition *expedition)
{
    if (!expedition)
        return;
    for (int board = 0; board < BOARD_MAX; board++)
        cJSON_Delete(expedition->boards[board]);
    free(expedition->stages.items);
    free(expedition->charms.items);
    free(expedition->perils.items);
    free(expedition->ranks.items);
    legend_free(&expedition->legend);
    cJSON_Delete(expedition->root);
    pack_free(&expedition->pack);
    free(expedition);
}
