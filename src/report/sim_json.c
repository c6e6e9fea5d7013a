#include "report/sim_json.h"

#include <math.h>

#include "base/memory.h"
#include "format/level_json.h"

/* Six places say all that is known, and hide the last digits, in which compilers differ. */
static void add_real(cJSON *object, const char *key, double value)
{
    cJSON_AddNumberToObject(object, key, round(value * MILLION) / MILLION);
}

static void add_score(cJSON *object, const Histogram *scores)
{
    add_real(object, "mean", histogram_mean(scores));
    cJSON_AddNumberToObject(object, "p10", (double)histogram_percentile(scores, 10));
    cJSON_AddNumberToObject(object, "p50", (double)histogram_percentile(scores, 50));
    cJSON_AddNumberToObject(object, "p90", (double)histogram_percentile(scores, 90));
}

static void add_endings(cJSON *object, const SimResult *result)
{
    for (unsigned ending = 0; ending < ENDING_COUNT; ending++)
        if (result->endings[ending])
            cJSON_AddNumberToObject(object, sim_ending_name(ending),
                                    (double)result->endings[ending]);
}

char *sim_json_text(const Level *level, const SimResult *result, double seconds)
{
    const Interval rate = sim_win_interval(result, SIGMAS_95);
    cJSON *line = memory_checked(cJSON_CreateObject());
    cJSON_AddItemToObject(line, "levelId", level_id_to_json(level->id));
    cJSON_AddNumberToObject(line, "games", (double)result->games);
    cJSON_AddNumberToObject(line, "wins", (double)result->wins);
    add_real(line, "winRate", sim_win_rate(result));
    add_real(line, "winRateLow", rate.low);
    add_real(line, "winRateHigh", rate.high);
    cJSON_AddNumberToObject(line, "moves", (double)result->moves);
    add_score(cJSON_AddObjectToObject(line, "score"), &result->scores);
    add_endings(cJSON_AddObjectToObject(line, "endings"), result);
    add_real(line, "legalMovesPerMove", sim_per_move(result, result->legal_moves));
    add_real(line, "wavesPerMove", sim_per_move(result, result->waves));
    add_real(line, "clearedPerMove", sim_per_move(result, result->cleared));
    add_real(line, "shufflesPerMove", sim_per_move(result, result->shuffles));
    add_real(line, "seconds", seconds);
    cJSON_AddNumberToObject(line, "movesPerSecond", round((double)result->moves / seconds));
    return json_line(line);
}
