#include "report/sim_json.h"

#include <math.h>

#include "base/memory.h"
#include "format/level_json.h"
#include "game/mode.h"

/* Six places say all that is known, and hide the last digits, in which compilers differ. */
static cJSON *real(double value)
{
    return cJSON_CreateNumber(round(value * MILLION) / MILLION);
}

static void add_real(cJSON *object, const char *key, double value)
{
    cJSON_AddItemToObject(object, key, real(value));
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

static void add_attempts(cJSON *object, const char *key, uint64_t attempts)
{
    cJSON_AddItemToObject(object, key,
                          attempts ? cJSON_CreateNumber((double)attempts) : cJSON_CreateNull());
}

static void add_prizes(cJSON *line, const SimResult *result)
{
    cJSON_AddNumberToObject(line, "bestScore", (double)result->best_score);
    cJSON *stars = cJSON_AddArrayToObject(line, "stars");
    for (int count = 0; count <= STARS_MAX; count++)
        cJSON_AddItemToArray(stars, cJSON_CreateNumber((double)result->stars[count]));
    cJSON *attempts = cJSON_AddObjectToObject(line, "attempts");
    add_attempts(attempts, "p50", sim_attempts(result, 0.5));
    add_attempts(attempts, "p95", sim_attempts(result, 0.95));
}

static void add_histogram(cJSON *object, const Histogram *histogram)
{
    for (size_t i = 0; i < histogram->capacity; i++) {
        const Bucket bucket = histogram->buckets[i];
        if (bucket.count)
            cJSON_AddNumberToObject(object, json_number_text((double)bucket.least).text,
                                    (double)bucket.count);
    }
}

static void add_heat(cJSON *rows, const Level *level, const Losses *losses)
{
    const HeatArea area = heat_area(level);
    for (int row = 0; row < area.rows; row++) {
        cJSON *cells = cJSON_CreateArray();
        for (int col = 0; col < area.cols; col++)
            cJSON_AddItemToArray(cells,
                                 real(losses_share(losses, losses->heat[spot_at(row, col)])));
        cJSON_AddItemToArray(rows, cells);
    }
}

static void add_study(cJSON *line, const Level *level, const SimResult *result)
{
    const Losses *losses = &result->losses;
    cJSON_AddNumberToObject(line, "gamesStudied", (double)result->studied_games);
    add_histogram(cJSON_AddObjectToObject(line, "movesToWin"), &result->moves_to_win);
    cJSON_AddNumberToObject(line, "movesPastLimit", (double)result->moves_past_limit);
    add_real(line, "nearMisses", losses_share(losses, result->near_misses));
    cJSON *missed = cJSON_AddObjectToObject(line, "goalsMissed");
    cJSON *left = cJSON_AddObjectToObject(line, "goalsLeft");
    for (int task = 0; task < TASK_COUNT; task++) {
        const char *name = task_name(level, task);
        if (name) {
            add_real(missed, name, losses_share(losses, losses->missed[task]));
            add_real(left, name, losses_mean_left(losses, task));
        }
    }
    add_heat(cJSON_AddArrayToObject(line, "heat"), level, losses);
}

static void add_comparison(cJSON *line, const Comparison *comparison)
{
    cJSON *rates = cJSON_AddObjectToObject(line, "winRates");
    for (BotKind kind = BOT_RANDOM; kind <= BOT_SEARCH; kind++)
        if (comparison->has_played[kind])
            add_real(rates, bot_names[kind], comparison->win_rate[kind]);
    cJSON_AddBoolToObject(line, "skillMatters", comparison_rewards_skill(comparison));
}

char *sim_json_text(const Level *level, const SimPlan *plan, const SimResult *result,
                    const Comparison *comparison, double seconds)
{
    const Interval rate = sim_win_interval(result, SIGMAS_95);
    cJSON *line = memory_checked(cJSON_CreateObject());
    cJSON_AddItemToObject(line, "levelId", level_id_to_json(level->id));
    cJSON_AddNumberToObject(line, "games", (double)result->games);
    cJSON_AddNumberToObject(line, "wins", (double)result->wins);
    add_real(line, "winRate", sim_win_rate(result));
    add_real(line, "winRateLow", rate.low);
    add_real(line, "winRateHigh", rate.high);
    if (level->mode->has_rival) {
        cJSON_AddStringToObject(line, "rival", bot_spec_name(sim_rival(level, plan)).text);
        add_real(line, "firstWinRate", sim_first_win_rate(result));
    }
    cJSON_AddNumberToObject(line, "moves", (double)result->moves);
    add_score(cJSON_AddObjectToObject(line, "score"), &result->scores);
    add_endings(cJSON_AddObjectToObject(line, "endings"), result);
    add_real(line, "legalMovesPerMove", sim_per_move(result, result->legal_moves));
    add_real(line, "wavesPerMove", sim_per_move(result, result->waves));
    add_real(line, "clearedPerMove", sim_per_move(result, result->cleared));
    add_real(line, "shufflesPerMove", sim_per_move(result, result->shuffles));
    add_prizes(line, result);
    add_study(line, level, result);
    if (comparison)
        add_comparison(line, comparison);
    add_real(line, "seconds", seconds);
    cJSON_AddNumberToObject(line, "movesPerSecond",
                            round((double)(result->moves + result->moves_past_limit) / seconds));
    return json_line(line);
}
