/* A search over one number, in which every setting meets the same deals. It gallops from the
 * author's value until it has a setting on each side of the target, then halves the gap. Win rates
 * do not rise smoothly, so they can cross the target more than once; the first step is therefore to
 * the very next setting, which finds a tuned level's own crossing again and leaves it as it is.
 *
 * Past some setting more ease brings no more wins, as where fuses end most games. A search that
 * ends out there comes back to the tightest setting that still allows every win or, for
 * goals and colours, searches again for the setting nearest the author's that does as well. */
#include "bot/tune.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "bot/star_marks.h"

enum { GAMES_MIN = 12, GAMES_MAX = 600 };
enum { SPARE_MOVES = 3 }; /* the bot plays its last moves differently, so these are not idle */

#define ON_TARGET 0.005
#define GOALS_ON_TARGET 0.02 /* their settings are finer than the games can tell apart */
#define NEAR_ENOUGH 0.05     /* to need no explaining */
#define SURE_SIGMAS 3.5      /* a probe so far from the target can stop early */

/* Bounds the time spent on a level with a huge board or endless games. */
#define PROBE_WORK (400 * WORK_PER_MILLISECOND)

/* A setting that has been tried. */
typedef struct {
    int64_t setting;
    double win_rate;
} Probe;

struct Tuner {
    Level written, level;
    Knob knob;
    KnobRange range;
    double asked, target; /* the second is the nearest to the first that may be in reach */
    double slack;
    uint64_t games_max;
    int64_t setting, stride;
    int probes;
    Probe below, above; /* the nearest settings that proved too low and too high, or out of range */
    SimResult result;   /* of `setting` */
    SimGame game;
    bool is_rough, is_out_of_reach;
    Tuning tuning;
    enum { PHASE_SEARCH, PHASE_TRIM, PHASE_MEASURE, PHASE_DONE } phase;
};

static void try_setting(Tuner *tuner, int64_t setting)
{
    tuner->setting = CLAMP(setting, tuner->range.lowest, tuner->range.highest);
    const Level turned = knob_turn(&tuner->written, tuner->knob, tuner->setting);
    /* Neighbouring settings can give one level, whose games need no playing twice. */
    if (*knob_changes(&tuner->level, &turned).text)
        sim_free(&tuner->result);
    tuner->level = turned;
}

static void start_search(Tuner *tuner, double target)
{
    tuner->phase = PHASE_SEARCH;
    tuner->target = target;
    tuner->below = (Probe){tuner->range.lowest - 1, INFINITY};
    tuner->above = (Probe){tuner->range.highest + 1, INFINITY};
    tuner->stride = tuner->is_rough ? 1 + tuner->range.written / 4 : 1;
    tuner->probes = 0;
    try_setting(tuner, tuner->range.written);
}

Tuner *tuner_new(const Level *level, TunePlan plan)
{
    Tuner *tuner = memory_new(1, sizeof *tuner);
    tuner->written = tuner->level = *level;
    tuner->knob = knob_for(level, plan.vary);
    tuner->range = knob_range(level, tuner->knob);
    tuner->asked = (double)plan.win_rate / MILLION;
    tuner->slack = fmax(plan.slack, tuner->knob == KNOB_GOALS ? GOALS_ON_TARGET : ON_TARGET);
    tuner->is_rough = plan.slack > 0;
    tuner->games_max = plan.games ? plan.games : GAMES_MAX;
    if (tuner->knob)
        start_search(tuner, tuner->asked);
    else
        tuner->phase = PHASE_DONE;
    return tuner;
}

static bool has_played_enough(const Tuner *tuner)
{
    const SimResult *result = &tuner->result;
    if (result->games >= tuner->games_max || result->work >= PROBE_WORK)
        return true;
    /* Both colour counts beside the target may be far from it, and the nearer must be known. */
    if (tuner->knob == KNOB_COLORS)
        return false;
    const Interval rate = sim_win_interval(result, SURE_SIGMAS);
    return tuner->phase == PHASE_SEARCH && result->games >= GAMES_MIN &&
           (tuner->target < rate.low || tuner->target > rate.high);
}

/* A setting that is never won is no answer while another is won at all. */
static double miss(const Tuner *tuner, Probe probe)
{
    return probe.win_rate == 0 ? 1 : fabs(probe.win_rate - tuner->target);
}

static void narrow(Tuner *tuner)
{
    const Probe probe = {tuner->setting, sim_win_rate(&tuner->result)};
    /* So a limit that is already right stays, however generous. */
    if (miss(tuner, probe) < tuner->slack) {
        tuner->phase = tuner->probes ? PHASE_TRIM : PHASE_MEASURE;
        return;
    }
    const bool is_too_hard = probe.win_rate < tuner->target || probe.win_rate == 0;
    const bool must_rise = is_too_hard == (tuner->knob == KNOB_MOVE_LIMIT);
    *(must_rise ? &tuner->below : &tuner->above) = probe;

    const Probe below = tuner->below, above = tuner->above;
    const int64_t gap = above.setting - below.setting;
    if (gap <= 1) {
        tuner->phase = PHASE_TRIM;
        const int64_t best = (miss(tuner, below) < miss(tuner, above) ? below : above).setting;
        if (best != tuner->setting)
            try_setting(tuner, best);
        return;
    }
    const int64_t step = MIN(tuner->stride, gap / 2);
    const bool is_first = tuner->probes++ == 0;
    tuner->stride = is_first ? 1 + tuner->setting / 8 : 2 * step;
    try_setting(tuner, tuner->setting + (must_rise ? step : -step));
}

/* Whether every setting that was tried, out to the end of the range, fell on one side of the
 * target. */
static bool has_run_out_of_range(const Tuner *tuner)
{
    return tuner->above.setting - tuner->below.setting <= 1 &&
           (isinf(tuner->below.win_rate) || isinf(tuner->above.win_rate));
}

/* The hardest setting under which the games just won would be won still. */
static int64_t setting_needed(const Tuner *tuner)
{
    const SimResult *result = &tuner->result;
    if (tuner->knob == KNOB_MOVE_LIMIT) {
        /* With the target out of reach anyway, one freak game is not worth many more moves. */
        const int64_t longest =
            histogram_percentile(&result->winning_moves, tuner->is_out_of_reach ? 99 : 100);
        return longest + SPARE_MOVES < tuner->setting ? longest : tuner->setting;
    }
    if (tuner->knob == KNOB_TARGET_SCORE && tuner->setting == tuner->range.lowest)
        return MAX(histogram_percentile(&result->winning_scores, 0) / SCORE_STEP, tuner->setting);
    return tuner->setting;
}

/* The commonest way to lose, and the goal most often missed. */
static void explain_losses(Tuner *tuner)
{
    const Losses *losses = &tuner->result.losses;
    char *why = tuner->tuning.why_off;
    int worst = 0;
    for (int task = 1; task < TASK_COUNT; task++)
        worst = losses->missed[task] > losses->missed[worst] ? task : worst;
    text_append(why, sizeof tuner->tuning.why_off, "at the easiest setting it wins %.0f%%: %s",
                100 * sim_win_rate(&tuner->result),
                sim_ending_name(sim_usual_ending(&tuner->result)));
    if (losses->missed[worst])
        text_append(why, sizeof tuner->tuning.why_off, ", with %s unfinished",
                    task_name(&tuner->level, worst));
}

static void explain(Tuner *tuner)
{
    const double rate = sim_win_rate(&tuner->result);
    const bool is_too_hard = rate < tuner->asked;
    char *why = tuner->tuning.why_off;
    if (tuner->is_out_of_reach && is_too_hard)
        explain_losses(tuner);
    else if (tuner->is_out_of_reach && tuner->knob == KNOB_GOALS)
        text_append(why, sizeof tuner->tuning.why_off,
                    "its goals ask for all that the board can supply");
    else if (tuner->is_out_of_reach)
        text_append(why, sizeof tuner->tuning.why_off,
                    "at the hardest setting it still wins %.0f%%", 100 * rate);
    else
        text_append(why, sizeof tuner->tuning.why_off, "the next setting is too %s",
                    is_too_hard ? "easy" : "hard");
}

static void trim(Tuner *tuner)
{
    const SimResult *result = &tuner->result;
    const double rate = sim_win_rate(result);
    const bool is_first_search = !tuner->is_out_of_reach;
    tuner->phase = PHASE_MEASURE;
    tuner->is_out_of_reach |= has_run_out_of_range(tuner);
    if (is_first_search && (rate == 0 || fabs(rate - tuner->asked) > NEAR_ENOUGH))
        explain(tuner);
    if (!result->wins)
        return;
    if (is_first_search && tuner->is_out_of_reach &&
        (tuner->knob == KNOB_GOALS || tuner->knob == KNOB_COLORS))
        start_search(tuner, rate + copysign(tuner->slack / 2, rate - tuner->asked));
    else if (setting_needed(tuner) != tuner->setting)
        try_setting(tuner, setting_needed(tuner));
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
        star_marks_set(&tuner->level, &tuner->written, &tuner->result);
        tuner->phase = PHASE_DONE;
    }
    return true;
}

const Level *tuner_level(const Tuner *tuner)
{
    return &tuner->level;
}

Tuning tuner_finish(Tuner *tuner, Level *level)
{
    Tuning tuning = tuner->tuning;
    tuning.knob = tuner->knob;
    tuning.win_rate = sim_win_rate(&tuner->result);
    /* A level that the bot cannot win at any setting keeps its author's numbers. */
    if (level && tuner->phase == PHASE_DONE && tuner->result.wins)
        *level = tuner->level;
    sim_free(&tuner->result);
    free(tuner);
    return tuning;
}

Tuning tune_level(Level *level, TunePlan plan)
{
    Tuner *tuner = tuner_new(level, plan);
    while (tuner_step(tuner))
        continue;
    return tuner_finish(tuner, level);
}
