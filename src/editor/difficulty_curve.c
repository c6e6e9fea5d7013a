#include "editor/difficulty_curve.h"

#include <stdlib.h>

#include "base/memory.h"

typedef struct {
    bool is_known;
    Comparison comparison;
} CurvePoint;

struct DifficultyCurve {
    const Draft *draft;
    CurvePoint *points;
    CurvePoint *current; /* the one being measured, or NULL */
    Level level;         /* its level, which names the bot that is playing */
    SimGame game;
    SimResult result;
};

DifficultyCurve *difficulty_curve_new(const Draft *draft)
{
    DifficultyCurve *curve = memory_new(1, sizeof *curve);
    curve->draft = draft;
    curve->points = memory_new(draft_count(draft), sizeof *curve->points);
    return curve;
}

void difficulty_curve_free(DifficultyCurve *curve)
{
    sim_free(&curve->result);
    free(curve->points);
    free(curve);
}

static void begin_level(DifficultyCurve *curve, size_t index)
{
    if (draft_level(curve->draft, index, &curve->level, NULL) && level_has_goal(&curve->level))
        curve->current = &curve->points[index];
    else
        curve->points[index].is_known = true;
    curve->level.win_rate_bot = bot_spec(BOT_RANDOM);
}

static void end_bot(DifficultyCurve *curve)
{
    const BotKind kind = curve->level.win_rate_bot.kind;
    curve->current->comparison.has_played[kind] = true;
    curve->current->comparison.win_rate[kind] = sim_win_rate(&curve->result);
    sim_free(&curve->result);
    if (kind == BOT_GREEDY) {
        curve->current->is_known = true;
        curve->current = NULL;
    } else {
        curve->level.win_rate_bot = bot_spec((BotKind)(kind + 1));
    }
}

bool difficulty_curve_step(DifficultyCurve *curve, size_t first, size_t count)
{
    if (curve->current) {
        sim_sample_step(&curve->level, &curve->game, &curve->result);
        if (comparison_has_enough(&curve->result))
            end_bot(curve);
        return true;
    }
    for (size_t index = first; index < MIN(first + count, draft_count(curve->draft)); index++)
        if (!curve->points[index].is_known) {
            begin_level(curve, index);
            return true;
        }
    return false;
}

const Comparison *difficulty_curve_at(const DifficultyCurve *curve, size_t index)
{
    return curve->points[index].is_known ? &curve->points[index].comparison : NULL;
}
