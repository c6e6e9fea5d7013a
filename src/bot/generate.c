/* Sketches levels at random, and keeps the first that tunes to a sensible game. */
#include "bot/generate.h"

#include <math.h>

#include "bot/star_marks.h"
#include "bot/tune.h"

enum { SKETCH_MAX = 40, GLANCE_GAMES = 16, MOVES_FEWEST = 12 };
enum { MEASURING_GAMES = 160 }; /* which know a win rate to about 4 points */
enum { PILE_GAMES = 144 };      /* a pile takes many more moves */
#define NEAR_ENOUGH 0.06
#define NEAR_ENOUGH_TO_STOP 0.05

/* A round runs its full time whatever the target, so one set of rounds tells where that belongs,
 * and how often it is then reached. */
static double aim_target_score(Level *level, double win_rate)
{
    SimResult rounds = {0};
    sim_sample(level, MEASURING_GAMES, &rounds);
    const int64_t score = histogram_percentile(&rounds.scores, (unsigned)(100 * (1 - win_rate)));
    level->target_score = MAX(score / SCORE_STEP, 1) * SCORE_STEP;
    star_marks_set_scores(level, &rounds.scores, level->target_score);
    const uint64_t wins = histogram_between(&rounds.scores, level->target_score, INT64_MAX);
    sim_free(&rounds);
    return (double)wins / (double)MEASURING_GAMES;
}

/* Saves tuning a sketch that cannot get there, or only in very few moves. */
static bool is_promising(const Level *level, double win_rate)
{
    SimResult glance = {0};
    sim_sample(level, GLANCE_GAMES, &glance);
    const double rate = sim_win_rate(&glance);
    const int64_t moves = histogram_percentile(&glance.winning_moves, (unsigned)(100 * win_rate));
    sim_free(&glance);
    return rate >= win_rate && moves >= MOVES_FEWEST;
}

/* Returns the win rate of the tuned sketch, or 0 if it came to nothing. */
static double tune_sketch(Level *level, Millionths win_rate)
{
    if (!level_works(level))
        return 0;
    const Knob knob = knob_for(level, VARY_MOVES);
    if (knob == KNOB_TARGET_SCORE)
        return aim_target_score(level, (double)win_rate / MILLION);
    if (knob == KNOB_MOVE_LIMIT && !is_promising(level, (double)win_rate / MILLION))
        return 0;
    const uint64_t games = knob == KNOB_TIGHTNESS ? PILE_GAMES : MEASURING_GAMES;
    return tune_level(level, (TunePlan){win_rate, VARY_MOVES, NEAR_ENOUGH_TO_STOP, games}).win_rate;
}

/* A first guess, which each sketch then corrects. */
static int ease_for(BotSpec bot, double win_rate)
{
    const double skill =
        bot.kind == BOT_RANDOM || bot.kind == BOT_CASUAL ? (double)bot.skill / MILLION : 1;
    return MIN((int)(3 * win_rate + 6 * (1 - skill)), SKETCH_EASE_MAX);
}

double generate_level(Level *level, const GeneratePlan *plan, uint64_t seed, Millionths win_rate)
{
    const double wanted = (double)win_rate / MILLION;
    SketchPlan next = {plan->mode, plan->ready, ease_for(plan->bot, wanted)};
    Rng rng = rng_seeded(seed);
    double best = 0;
    for (int tries = 0; best == 0 || (tries < SKETCH_MAX && fabs(best - wanted) > NEAR_ENOUGH);
         tries++) {
        Level sketch = sketch_at_random(&next, &rng);
        sketch.win_rate_bot = plan->bot;
        const double rate = tune_sketch(&sketch, win_rate);
        next.ease = CLAMP(next.ease + (rate < wanted ? 1 : -1), 0, SKETCH_EASE_MAX);
        if (rate > 0 && (best == 0 || fabs(rate - wanted) < fabs(best - wanted))) {
            *level = sketch;
            best = rate;
        }
    }
    /* The pack says what its levels are, even where that is not quite what was asked. */
    level->win_rate_is = WIN_RATE_SET;
    level->win_rate = fabs(best - wanted) <= NEAR_ENOUGH
                          ? win_rate
                          : (Millionths)lround(best * 100) * (MILLION / 100);
    return best;
}
