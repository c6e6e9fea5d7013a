#include "bot/star_marks.h"

#include "bot/knob.h"
#include "game/mode.h"

enum { TWO_STAR_PERCENTILE = 35, THREE_STAR_PERCENTILE = 75 }; /* of the winning scores */

void star_marks_set_scores(Level *level, const Histogram *scores, int64_t least)
{
    const double losing =
        100 * (double)histogram_between(scores, 0, least) / (double)MAX(scores->count, 1);
    const unsigned percentiles[] = {TWO_STAR_PERCENTILE, THREE_STAR_PERCENTILE};
    int64_t marks[COUNT_OF(percentiles)];
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        const unsigned percent = (unsigned)(losing + (100 - losing) * percentiles[i] / 100);
        marks[i] = histogram_percentile(scores, percent) / SCORE_STEP * SCORE_STEP;
    }
    /* Where every win scores alike, as in bloom, a score cannot grade it. */
    if (marks[0] > 0 && marks[0] < marks[1])
        memcpy(level->star_scores, marks, sizeof marks);
}

/* The percent of wins that are quick enough for a mark. */
static unsigned quick_percent(const SimResult *result, int mark)
{
    const double rate = sim_win_rate(result);
    return (unsigned)(mark ? 10 + 15 * rate : 55 + 30 * rate);
}

/* Three stars take more than two, and less than the whole limit; else there are no marks. Two take
 * something, if there is room for that. */
static void set_apart(int64_t marks[static 2], int64_t two, int64_t three, int limit)
{
    marks[1] = MIN(MAX(three, two + 1), MAX(limit - 1, 0));
    marks[0] = MIN(MAX(two, 1), MAX(marks[1] - 1, 0));
}

/* A win with moves that a trigger granted can take more than the limit. */
static int64_t moves_left(const Level *level, const SimResult *result, int mark)
{
    const int64_t taken = histogram_percentile(&result->winning_moves, quick_percent(result, mark));
    return MAX(level->move_limit - taken, 0);
}

static int64_t seconds_left(const SimResult *result, int mark)
{
    return histogram_percentile(&result->winning_seconds, 100 - quick_percent(result, mark));
}

void star_marks_set(Level *level, const Level *written, const SimResult *result)
{
    if (level->mode->has_rival) /* a duel's stars go by the lead */
        return;
    const bool has_none = !written->star_scores[1] && !level_has_stars_for_speed(written);
    const bool needs_speed = has_none && level->mode->id == MODE_SWAP;
    const bool by_moves = written->star_moves[1] || (needs_speed && level->move_limit);
    const bool by_time =
        written->star_seconds[1] || (needs_speed && !by_moves && level_is_timed(level));
    if (by_moves)
        set_apart(level->star_moves, moves_left(level, result, 0), moves_left(level, result, 1),
                  level->move_limit);
    if (by_time)
        set_apart(level->star_seconds, seconds_left(result, 0), seconds_left(result, 1),
                  level->time_limit);
    if (written->star_scores[1] || (!by_moves && !by_time))
        star_marks_set_scores(level, &result->winning_scores, 0);
}
