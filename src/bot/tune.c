/* A search over one number, in which every setting meets the same deals. It gallops from the
 * author's value until it has a setting on each side of the target, then halves the gap. Win rates
 * do not rise smoothly, so they can cross the target more than once; the first step is therefore to
 * the very next setting, which finds a tuned level's own crossing again and leaves it as it is.
 *
 * Past some setting more ease brings no more wins, as where fuses end most games. A search that
 * ends out there comes back to the tightest setting that still allows every win. */
#include "bot/tune.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "bot/sim.h"
#include "game/mode.h"

enum { GAMES_MIN = 12, GAMES_MAX = 600, MOVE_LIMIT_GUESS = 25 };
enum { SPARE_MOVES = 3 }; /* the bot plays its last moves differently, so these are not idle */
enum { TIGHTNESS_STEPS = 20, SCORE_STEP = 100 };
enum { TWO_STAR_PERCENTILE = 35, THREE_STAR_PERCENTILE = 75 };

#define ON_TARGET 0.005
#define SURE_SIGMAS 3.5 /* a trial so far from the target can stop early */

/* Bounds the time spent on a level with a huge board or endless games. */
#define TRIAL_WORK (400 * WORK_PER_MILLISECOND)

typedef struct {
    int64_t setting;
    double win_rate;
} Trial;

struct Tuner {
    Level level;
    Knob knob;
    double target, slack;
    int64_t lowest, highest; /* the knob's range */
    int64_t setting, stride;
    int trials;
    Trial below, above; /* the nearest settings that proved too low and too high, or out of range */
    SimResult result;   /* of `setting` */
    SimGame game;
    const char *ceiling; /* as in Tuning */
    enum { PHASE_SEARCH, PHASE_TRIM, PHASE_MEASURE, PHASE_DONE } phase;
};

const char *tune_exemption(const Level *level)
{
    if (level->win_rate_is == WIN_RATE_EXEMPT)
        return "its winRate is false";
    if (!level_has_goal(level))
        return "it has no goal";
    if (level_is_puzzle(level))
        return "it is a puzzle";
    if (level->mode->has_rival)
        return "it is a duel";
    if (level_is_timed(level) && !level->move_limit && !level->target_score &&
        !level->mode->known_win)
        return "it is timed, and has no moveLimit or targetScore to set";
    return NULL;
}

const char *const knob_keys[KNOB_COUNT] = {NULL, "moveLimit", "targetScore", "tightness"};

Knob tune_knob(const Level *level)
{
    if (tune_exemption(level))
        return KNOB_NONE;
    /* A pile takes the same number of picks however well it is played. */
    if (level->mode->known_win)
        return KNOB_TIGHTNESS;
    /* With nothing to stop it the bot reaches any score, so such a level gets a move limit. */
    const bool has_only_score = !level->move_limit && level->target_score;
    return has_only_score && level_can_run_out(level) ? KNOB_TARGET_SCORE : KNOB_MOVE_LIMIT;
}

static void try_setting(Tuner *tuner, int64_t setting)
{
    Level *level = &tuner->level;
    tuner->setting = CLAMP(setting, tuner->lowest, tuner->highest);
    if (tuner->knob == KNOB_MOVE_LIMIT)
        level->move_limit = (int)tuner->setting;
    else if (tuner->knob == KNOB_TARGET_SCORE)
        level->target_score = tuner->setting * SCORE_STEP;
    else
        level->pile.tightness = (Millionths)tuner->setting * (MILLION / TIGHTNESS_STEPS);
    sim_free(&tuner->result);
}

Tuner *tuner_new(const Level *level, Millionths win_rate)
{
    Tuner *tuner = memory_new(1, sizeof *tuner);
    *tuner = (Tuner){*level, tune_knob(level), (double)win_rate / MILLION, ON_TARGET, .lowest = 1};
    int64_t start = level->move_limit ? level->move_limit : MOVE_LIMIT_GUESS;
    switch (tuner->knob) {
    case KNOB_NONE:
        tuner->phase = PHASE_DONE;
        return tuner;
    case KNOB_MOVE_LIMIT:
        tuner->highest = MOVE_LIMIT_MAX;
        break;
    case KNOB_TARGET_SCORE:
        tuner->highest = SCORE_MAX / SCORE_STEP;
        start = level->target_score / SCORE_STEP;
        break;
    case KNOB_TIGHTNESS:
        tuner->lowest = 0;
        tuner->highest = TIGHTNESS_STEPS;
        start = level->pile.tightness / (MILLION / TIGHTNESS_STEPS);
        break;
    }
    tuner->below = (Trial){tuner->lowest - 1, INFINITY};
    tuner->above = (Trial){tuner->highest + 1, INFINITY};
    tuner->stride = 1;
    try_setting(tuner, start);
    return tuner;
}

static bool has_played_enough(const Tuner *tuner)
{
    const SimResult *result = &tuner->result;
    if (result->games >= GAMES_MAX || result->work >= TRIAL_WORK)
        return true;
    const Interval rate = sim_win_interval(result, SURE_SIGMAS);
    return tuner->phase == PHASE_SEARCH && result->games >= GAMES_MIN &&
           (tuner->target < rate.low || tuner->target > rate.high);
}

/* A setting that is never won is no answer while another is won at all. */
static double miss(const Tuner *tuner, Trial trial)
{
    return trial.win_rate == 0 ? 1 : fabs(trial.win_rate - tuner->target);
}

static void narrow(Tuner *tuner)
{
    const Trial trial = {tuner->setting, sim_win_rate(&tuner->result)};
    /* So a limit that is already right stays, however generous. */
    if (miss(tuner, trial) < tuner->slack) {
        tuner->phase = tuner->trials ? PHASE_TRIM : PHASE_MEASURE;
        return;
    }
    const bool is_too_hard = trial.win_rate < tuner->target || trial.win_rate == 0;
    const bool must_rise = is_too_hard == (tuner->knob == KNOB_MOVE_LIMIT);
    *(must_rise ? &tuner->below : &tuner->above) = trial;

    const Trial below = tuner->below, above = tuner->above;
    const int64_t gap = above.setting - below.setting;
    if (gap <= 1) {
        tuner->phase = PHASE_TRIM;
        const int64_t best = (miss(tuner, below) < miss(tuner, above) ? below : above).setting;
        if (best != tuner->setting)
            try_setting(tuner, best);
        return;
    }
    const int64_t step = MIN(tuner->stride, gap / 2);
    const bool is_first = tuner->trials++ == 0;
    tuner->stride = is_first ? 1 + tuner->setting / 8 : 2 * step;
    try_setting(tuner, tuner->setting + (must_rise ? step : -step));
}

static bool is_at_easiest(const Tuner *tuner)
{
    return tuner->setting == (tuner->knob == KNOB_MOVE_LIMIT ? tuner->highest : tuner->lowest);
}

/* The hardest setting under which the games just won would be won still. */
static int64_t setting_needed(const Tuner *tuner)
{
    const SimResult *result = &tuner->result;
    if (tuner->knob == KNOB_MOVE_LIMIT) {
        /* With the target out of reach anyway, one freak game is not worth many more moves. */
        const int64_t longest =
            histogram_percentile(&result->winning_moves, tuner->ceiling ? 99 : 100);
        return longest + SPARE_MOVES < tuner->setting ? longest : tuner->setting;
    }
    if (tuner->knob == KNOB_TARGET_SCORE && is_at_easiest(tuner))
        return MAX(histogram_percentile(&result->winning_scores, 0) / SCORE_STEP, tuner->setting);
    return tuner->setting;
}

static void trim(Tuner *tuner)
{
    const SimResult *result = &tuner->result;
    tuner->phase = PHASE_MEASURE;
    if (is_at_easiest(tuner) && sim_win_rate(result) < tuner->target)
        tuner->ceiling = sim_ending_name(sim_usual_ending(result));
    if (result->wins && setting_needed(tuner) != tuner->setting)
        try_setting(tuner, setting_needed(tuner));
}

static void set_star_scores(Level *level, const Histogram *wins)
{
    const int64_t two = histogram_percentile(wins, TWO_STAR_PERCENTILE) / SCORE_STEP * SCORE_STEP;
    const int64_t three =
        histogram_percentile(wins, THREE_STAR_PERCENTILE) / SCORE_STEP * SCORE_STEP;
    /* Where every win scores alike, as in bloom, a score cannot grade it. */
    if (two > 0 && two < three) {
        level->star_scores[0] = two;
        level->star_scores[1] = three;
    }
}

bool tuner_step(Tuner *tuner)
{
    if (tuner->phase == PHASE_DONE)
        return false;
    if (!has_played_enough(tuner)) {
        sim_sample_step(&tuner->level, &tuner->game, &tuner->result);
    } else if (tuner->phase == PHASE_SEARCH) {
        narrow(tuner);
    } else if (tuner->phase == PHASE_TRIM) {
        trim(tuner);
    } else {
        set_star_scores(&tuner->level, &tuner->result.winning_scores);
        tuner->phase = PHASE_DONE;
    }
    return true;
}

const Level *tuner_trial(const Tuner *tuner)
{
    return &tuner->level;
}

Tuning tuner_finish(Tuner *tuner, Level *level)
{
    const Tuning tuning = {tuner->knob, sim_win_rate(&tuner->result), tuner->ceiling};
    /* A level that the bot cannot win at any setting keeps its author's numbers. */
    if (level && tuner->phase == PHASE_DONE && tuner->result.wins)
        *level = tuner->level;
    sim_free(&tuner->result);
    free(tuner);
    return tuning;
}

Tuning tune_level_roughly(Level *level, Millionths win_rate, double slack)
{
    Tuner *tuner = tuner_new(level, win_rate);
    tuner->slack = slack;
    while (tuner_step(tuner))
        continue;
    return tuner_finish(tuner, level);
}

Tuning tune_level(Level *level, Millionths win_rate)
{
    return tune_level_roughly(level, win_rate, ON_TARGET);
}
