#include "bot/losses.h"

#include <math.h>

#include "game/goals.h"
#include "game/mode.h"
#include "modes/bloom/flowers.h"

static bool has_pile(const Level *level)
{
    return !level->mode->has_board;
}

const char *task_name(const Level *level, int task)
{
    if (task == TASK_SCORE)
        return level->target_score ? "targetScore" : NULL;
    if (task == TASK_PILE)
        return has_pile(level) ? "flowers" : NULL;
    return task < level->goal_count ? level->goals[task].name : NULL;
}

void tasks_left(const Game *game, int64_t left[static TASK_COUNT])
{
    const Level *level = game->level;
    for (int goal = 0; goal < GOAL_MAX; goal++)
        left[goal] = goal < level->goal_count ? goal_left(game, goal) : 0;
    left[TASK_SCORE] = MAX(level->target_score - game->score, 0);
    left[TASK_PILE] = has_pile(level) ? flowers_count(&game->bloom.left) : 0;
}

/* A colour or a special can be got anywhere, so it has no cells. */
static Cells goal_cells(const Game *game, const GoalType *type)
{
    const Board *board = &game->board;
    if (type->kind == GOAL_EMPTY)
        return board_pieces(board);
    if (type->kind != GOAL_ELEMENT && type->kind != GOAL_ROPE)
        return CELLS_NONE;
    const Planes spreading = type->planes & game->level->plan.spreading;
    return board_any_of(board, type->planes & ~spreading) |
           (spreading ? board->open & ~board_any_of(board, spreading) : CELLS_NONE);
}

static Cells undone_cells(const Game *game, const int64_t left[static TASK_COUNT])
{
    const Level *level = game->level;
    Cells cells = CELLS_NONE;
    for (int goal = 0; goal < level->goal_count; goal++)
        if (left[goal])
            cells |= goal_cells(game, &level->plan.goals[goal]);
    if (left[TASK_PILE])
        FOR_EACH_FLOWER (flower, &game->bloom.left)
            cells |= cells_of(flower_spot(level->pile.flowers[flower]));
    return cells;
}

Loss loss_of(const Game *game, const int64_t dealt[static TASK_COUNT], uint64_t seed)
{
    Loss loss = {.seed = seed, .ending = game->ending};
    tasks_left(game, loss.left);
    loss.undone = undone_cells(game, loss.left);
    for (int task = 0; task < TASK_COUNT; task++) {
        const int64_t left = loss.left[task];
        if (left)
            loss.percent_left = MAX(loss.percent_left, (int)(100 * left / MAX(dealt[task], left)));
    }
    return loss;
}

void losses_add(Losses *losses, const Loss *loss)
{
    losses->count++;
    for (int task = 0; task < TASK_COUNT; task++) {
        losses->missed[task] += loss->left[task] > 0;
        losses->left[task] += (uint64_t)loss->left[task];
    }
    FOR_EACH_SPOT (spot, loss->undone)
        losses->heat[spot]++;
    AlikeLosses *alike = &losses->alike[loss->ending][loss->percent_left];
    alike->least_seed = alike->count++ ? MIN(alike->least_seed, loss->seed) : loss->seed;
}

double losses_share(const Losses *losses, uint64_t games)
{
    return (double)games / (double)MAX(losses->count, 1);
}

double losses_mean_left(const Losses *losses, int task)
{
    return (double)losses->left[task] / (double)MAX(losses->missed[task], 1);
}

int losses_heat_percent(const Losses *losses, Spot spot)
{
    return (int)lround(100 * losses_share(losses, losses->heat[spot]));
}

Spot losses_hottest(const Losses *losses)
{
    int hottest = 0;
    for (int spot = 1; spot < SPOT_COUNT; spot++)
        if (losses->heat[spot] > losses->heat[hottest])
            hottest = spot;
    return (Spot)hottest;
}

HeatArea heat_area(const Level *level)
{
    if (!has_pile(level))
        return (HeatArea){level->pattern.open, level->pattern.rows, level->pattern.cols};
    HeatArea area = {0};
    for (int flower = 0; flower < level->pile.flower_count; flower++) {
        const Spot spot = flower_spot(level->pile.flowers[flower]);
        area.cells |= cells_of(spot);
        area.rows = MAX(area.rows, spot_row(spot) + 1);
        area.cols = MAX(area.cols, spot_col(spot) + 1);
    }
    return area;
}

static uint64_t count_of(const AlikeLosses alike[static PERCENT_COUNT])
{
    uint64_t count = 0;
    for (int percent = 0; percent < PERCENT_COUNT; percent++)
        count += alike[percent].count;
    return count;
}

uint64_t losses_typical_seed(const Losses *losses)
{
    const AlikeLosses *usual = losses->alike[0];
    for (int ending = 1; ending < ENDING_COUNT; ending++)
        if (count_of(losses->alike[ending]) > count_of(usual))
            usual = losses->alike[ending];
    for (uint64_t nearer = count_of(usual) / 2; nearer >= usual->count; usual++)
        nearer -= usual->count;
    return usual->least_seed;
}
