#include "modes/blitz/checks.h"

#include "modes/blitz/groups.h"

static void check_pattern(const Board *pattern, Errors *errors)
{
    const Cells foreign = pattern->walls | board_marked_sources(pattern) |
                          board_any_of(pattern, ~(PLANE(PLANE_BOMB) | PLANE(PLANE_UNDEALT)));
    if (cells_any(foreign))
        errors_add(errors, "cell %s holds something that blitz lacks: it has gems, bombs and holes",
                   spot_name(cells_first(foreign)).text);
    if (!cells_any(blitz_corners(pattern->open)))
        errors_add(errors, "the board can have no move: it needs three cells that form an L");
}

static void check_goal(const Level *level, int index, Errors *errors)
{
    const Goal *goal = &level->goals[index];
    const Hue hue = level->plan.goals[index].hue;
    if (!hue)
        errors_add(errors, "a goal in blitz is a colour, not \"%s\"", goal->name);
    else if ((int)hue > level->hue_count &&
             goal->count > (int)cells_count(board_of_hue(&level->pattern, hue)))
        errors_add(errors, "the goal of %d %s cannot be met: candyTypes %d does not deal %s",
                   goal->count, goal->name, level->hue_count, goal->name);
}

void blitz_prepare(Level *level, Errors *errors)
{
    level->plan.extra_cost = 2;
    check_pattern(&level->pattern, errors);
    for (int i = 0; i < level->goal_count; i++)
        check_goal(level, i, errors);
    if (!level_is_timed(level))
        errors_add(errors, "blitz needs a timeLimit");
}

static const char *board_fault(const Board *board, const Board *pattern)
{
    if (!board_same_layout(board, pattern))
        return "its board has another shape than its level's";
    if (board_uses(board, ~PLANE(PLANE_BOMB)) ||
        cells_any(board->open ^ board_candies(board) ^ board->plane[PLANE_BOMB]))
        return "not every cell holds just a gem or a bomb";
    return NULL;
}

const char *blitz_position_fault(const Game *game)
{
    const BlitzState *blitz = &game->blitz;
    if (blitz->last_tap > game->clock || blitz->streak > (uint32_t)game->moves_used)
        return "its streak has taps that have yet to be made";
    for (int col = 0; col < SIDE_MAX; col++)
        if (blitz->fall_start[col] > blitz->last_tap)
            return "a column began to fall after the last tap";
    if (cells_any(blitz->falling & ~game->board.open))
        return "something falls where the board has no cell";
    return board_fault(&game->board, &game->level->pattern);
}
