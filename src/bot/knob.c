#include "bot/knob.h"

#include <math.h>

#include "base/text.h"
#include "game/mode.h"

enum { MOVE_LIMIT_GUESS = 25, TIGHTNESS_STEPS = 20, SKILL_STEPS = 20, HUES_LEAST = 3 };
enum { WHOLE = 100, PERCENT_MAX = 1000 * WHOLE };

const char *const vary_names[VARY_COUNT] = {"moves", "goals", "colors"};
const char *const knob_keys[KNOB_COUNT] = {NULL,    "moveLimit",  "targetScore", "tightness",
                                           "goals", "candyTypes", "rival.bot"};

/* Which knob */

/* Dynamite is a help, and what only drops has no number to change. */
static bool is_scattered_hindrance(const Obstacle *obstacle)
{
    return obstacle->count && strcmp(obstacle->name, OBSTACLE_DYNAMITE) != 0;
}

static bool has_amounts(const Level *level)
{
    bool has = level->target_score;
    for (int i = 0; i < level->goal_count; i++)
        has |= level->goals[i].count > 0;
    for (int i = 0; i < level->obstacle_count; i++)
        has |= is_scattered_hindrance(&level->obstacles[i]);
    return has;
}

static const char *duel_exemption(const Level *level, Vary vary)
{
    if (vary != VARY_MOVES)
        return "both sides of a duel share its goals and colours";
    return level->rival.bot.kind == BOT_SEARCH
               ? "its rival is the search bot, which has no skill to set"
               : NULL;
}

const char *knob_exemption(const Level *level, Vary vary)
{
    const bool is_pile = level->mode->known_win;
    if (level->win_rate_is == WIN_RATE_EXEMPT)
        return "its winRate is false";
    if (!level_has_goal(level))
        return "it has no goal";
    if (level_is_puzzle(level))
        return "it is a puzzle";
    if (level->mode->has_rival)
        return duel_exemption(level, vary);
    if (vary == VARY_GOALS && !has_amounts(level))
        return "it has no goal's count, targetScore or scattered obstacle to vary";
    if (vary != VARY_MOVES && !level->move_limit && !level_can_run_out(level) && !is_pile)
        return "it has no moveLimit or timeLimit for its goals to be met within";
    if (vary == VARY_MOVES && level_is_timed(level) && !level->move_limit && !level->target_score &&
        !is_pile)
        return "it has no moveLimit or targetScore to set, so vary its goals";
    return NULL;
}

Knob knob_for(const Level *level, Vary vary)
{
    if (knob_exemption(level, vary))
        return KNOB_NONE;
    if (vary != VARY_MOVES)
        return vary == VARY_GOALS ? KNOB_GOALS : KNOB_COLORS;
    if (level->mode->has_rival)
        return KNOB_RIVAL;
    /* A pile takes the same number of picks however well it is played. */
    if (level->mode->known_win)
        return KNOB_TIGHTNESS;
    /* With nothing to stop it the bot reaches any score, so such a level gets a move limit. */
    const bool has_only_score = !level->move_limit && level->target_score;
    return has_only_score && level_can_run_out(level) ? KNOB_TARGET_SCORE : KNOB_MOVE_LIMIT;
}

static int64_t skill_setting(BotSpec bot)
{
    return bot.kind >= BOT_GREEDY ? SKILL_STEPS : bot.skill / (MILLION / SKILL_STEPS);
}

static BotSpec bot_at_setting(int64_t setting)
{
    if (setting == 0 || setting == SKILL_STEPS)
        return bot_spec(setting ? BOT_GREEDY : BOT_RANDOM);
    return (BotSpec){BOT_CASUAL, (Millionths)setting * (MILLION / SKILL_STEPS)};
}

KnobRange knob_range(const Level *level, Knob knob)
{
    const KnobRange ranges[KNOB_COUNT] = {
        [KNOB_MOVE_LIMIT] = {1, level->move_limit ? level->move_limit : MOVE_LIMIT_GUESS,
                             MOVE_LIMIT_MAX},
        [KNOB_TARGET_SCORE] = {1, level->target_score / SCORE_STEP, SCORE_MAX / SCORE_STEP},
        [KNOB_TIGHTNESS] = {0, level->pile.tightness / (MILLION / TIGHTNESS_STEPS),
                            TIGHTNESS_STEPS},
        [KNOB_GOALS] = {1, WHOLE, PERCENT_MAX},
        [KNOB_COLORS] = {HUES_LEAST, level_hues_dealt(level), HUE_WHITE},
        [KNOB_RIVAL] = {0, skill_setting(level_rival_bot(level)), SKILL_STEPS},
    };
    return ranges[knob];
}

/* Turning it */

/* Takes one of a working level's numbers as near to `wanted` as still works. */
static void move_towards(Level *level, int *number, int wanted)
{
    int good = *number;
    if (good == wanted)
        return;
    *number = wanted;
    if (level_works(level))
        return;
    for (int bad = wanted; abs(bad - good) > 1;) {
        *number = (good + bad) / 2;
        *(level_works(level) ? &good : &bad) = *number;
    }
    *number = good;
    level_works(level);
}

static int64_t scaled(int64_t number, double scale, int64_t most)
{
    return llround(CLAMP((double)number * scale, 1, (double)most));
}

static void scale_counts(Level *level, double scale)
{
    for (Goal *goal = level->goals; goal < level->goals + level->goal_count; goal++)
        if (goal->count)
            move_towards(level, &goal->count, (int)scaled(goal->count, scale, GOAL_COUNT_MAX));
}

/* Number and thickness share the change between them. A fuse's `layers` is its length,
 * and stays. */
static void scale_obstacle(Level *level, Obstacle *obstacle, double scale)
{
    const ElementId id = element_named(&level->elements, obstacle->name);
    const int layers = obstacle->layers;
    if (id != ELEMENT_NONE)
        move_towards(level, &obstacle->layers,
                     (int)scaled(layers, sqrt(scale), element_of(&level->elements, id)->layers));
    move_towards(level, &obstacle->count,
                 (int)scaled(obstacle->count, scale * layers / obstacle->layers, SPOT_COUNT));
}

/* A goal's count may need the obstacles that supply it, so it falls first and rises last. */
static void scale_goals(Level *level, double scale)
{
    if (scale < 1)
        scale_counts(level, scale);
    for (int i = 0; i < level->obstacle_count; i++)
        if (is_scattered_hindrance(&level->obstacles[i]))
            scale_obstacle(level, &level->obstacles[i], scale);
    if (scale > 1)
        scale_counts(level, scale);
    if (level->target_score)
        level->target_score = SCORE_STEP * scaled(level->target_score, scale / (double)SCORE_STEP,
                                                  SCORE_MAX / SCORE_STEP);
}

/* Adds the first colours that are missing, at the mean weight, or takes out the last that the level
 * can do without. */
static void set_weighted_hues(Level *level, int count)
{
    uint16_t *weights = level->hue_weights;
    const uint16_t mean = (uint16_t)(level->plan.odds.total / level_hues_dealt(level));
    for (Hue hue = HUE_RED; hue <= HUE_WHITE && level_hues_dealt(level) < count; hue++)
        weights[hue] = weights[hue] ? weights[hue] : mean;
    for (Hue hue = HUE_WHITE; hue >= HUE_RED && level_hues_dealt(level) > count; hue--) {
        const uint16_t weight = weights[hue];
        weights[hue] = 0;
        weights[hue] = level_works(level) ? 0 : weight;
    }
}

Level knob_turn(const Level *written, Knob knob, int64_t setting)
{
    Level level = *written;
    if (knob == KNOB_MOVE_LIMIT) {
        level.move_limit = (int)setting;
        memset(level.star_moves, 0, sizeof level.star_moves); /* which may not fit in it */
    } else if (knob == KNOB_TARGET_SCORE) {
        level.target_score = setting * SCORE_STEP;
    } else if (knob == KNOB_TIGHTNESS) {
        level.pile.tightness = (Millionths)setting * (MILLION / TIGHTNESS_STEPS);
    } else if (knob == KNOB_RIVAL) {
        level.rival.bot = bot_at_setting(setting);
    } else if (knob == KNOB_GOALS && setting != WHOLE) {
        scale_goals(&level, (double)setting / (double)WHOLE);
    } else if (knob == KNOB_COLORS && level.hue_count) {
        move_towards(&level, &level.hue_count, (int)setting);
    } else if (knob == KNOB_COLORS) {
        set_weighted_hues(&level, (int)setting);
        return level_works(&level) ? level : *written;
    }
    return level;
}

/* Saying what changed */

static void note(KnobChanges *changes, const char *name, const char *part, double was, double is)
{
    if (is == was)
        return;
    text_append(changes->text, sizeof changes->text, "%s%s%s %.16g", *changes->text ? ", " : "",
                name, part, is);
    if (was > 0)
        text_append(changes->text, sizeof changes->text, " (was %.16g)", was);
}

KnobChanges knob_changes(const Level *written, const Level *tuned)
{
    KnobChanges changes = {""};
    if (!bot_spec_equal(written->rival.bot, tuned->rival.bot))
        text_append(changes.text, sizeof changes.text, "%s %s (was %s)", knob_keys[KNOB_RIVAL],
                    bot_spec_name(tuned->rival.bot).text,
                    written->rival.bot.kind ? bot_spec_name(written->rival.bot).text : "not given");
    note(&changes, knob_keys[KNOB_MOVE_LIMIT], "", written->move_limit, tuned->move_limit);
    note(&changes, knob_keys[KNOB_TARGET_SCORE], "", (double)written->target_score,
         (double)tuned->target_score);
    note(&changes, knob_keys[KNOB_TIGHTNESS], "", (double)written->pile.tightness / MILLION,
         (double)tuned->pile.tightness / MILLION);
    note(&changes, written->hue_count ? knob_keys[KNOB_COLORS] : "colors", "",
         level_hues_dealt(written), level_hues_dealt(tuned));
    for (int i = 0; i < written->goal_count; i++)
        note(&changes, written->goals[i].name, " goal", written->goals[i].count,
             tuned->goals[i].count);
    for (int i = 0; i < written->obstacle_count; i++) {
        const Obstacle *was = &written->obstacles[i], *is = &tuned->obstacles[i];
        note(&changes, was->name, " count", was->count, is->count);
        note(&changes, was->name, " layers", was->layers, is->layers);
    }
    return changes;
}
