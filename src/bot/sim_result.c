#include "bot/sim_result.h"

#include <math.h>

double sim_win_rate(const SimResult *result)
{
    return (double)result->wins / (double)MAX(result->games, 1);
}

double sim_first_win_rate(const SimResult *result)
{
    const uint64_t decided =
        result->games - result->endings[ENDING_DRAWN] - result->endings[ENDING_NONE];
    return (double)result->first_wins / (double)MAX(decided, 1);
}

uint64_t sim_attempts(const SimResult *result, double share)
{
    if (!result->wins || result->wins == result->games)
        return result->wins > 0;
    /* The hair keeps a share that is met exactly from rounding up. */
    return (uint64_t)ceil(log1p(-share) / log1p(-sim_win_rate(result)) - 1e-9);
}

double sim_per_move(const SimResult *result, uint64_t total)
{
    return (double)total / (double)MAX(result->moves, 1);
}

Ending sim_usual_ending(const SimResult *result)
{
    unsigned usual = 0;
    for (unsigned ending = 1; ending < ENDING_COUNT; ending++)
        if (result->endings[ending] > result->endings[usual])
            usual = ending;
    return (Ending)usual;
}

const char *sim_ending_name(Ending ending)
{
    return ending ? ending_names[ending] : "cut short";
}

Interval sim_win_interval(const SimResult *result, double sigmas)
{
    const double games = (double)MAX(result->games, 1), rate = sim_win_rate(result);
    const double weight = sigmas * sigmas / games;
    const double centre = (rate + weight / 2) / (1 + weight);
    const double reach = sqrt(weight * rate * (1 - rate) + weight * weight / 4) / (1 + weight);
    return (Interval){result->wins ? centre - reach : 0,
                      result->wins < result->games ? centre + reach : 1};
}

void sim_free(SimResult *result)
{
    histogram_free(&result->moves_to_win);
    histogram_free(&result->scores);
    histogram_free(&result->winning_scores);
    histogram_free(&result->winning_moves);
    histogram_free(&result->winning_seconds);
    *result = (SimResult){0};
}
