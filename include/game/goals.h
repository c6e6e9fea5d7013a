/* How far a game is from its level's goals. A goal is given by its place among them. */
#pragma once

#include "board/stacks.h"
#include "game/game.h"

/* How much of what a goal counts the element of `plane` has in `cells`: its layers, or
 * its things. */
static inline int goal_amount(const Level *level, const Board *board, Plane plane, Cells cells)
{
    const Element *element = level_element(level, plane);
    cells &= board->plane[plane];
    const unsigned extra =
        element->counts_layers ? board_extra_layers(board, element->slot, cells) : 0;
    const unsigned amount = cells_count(cells) + extra;
    return (int)(element_area(element) == 1 ? amount : amount / element_area(element));
}

/* How much of a goal is still to do. */
static inline int goal_left(const Game *game, int goal)
{
    const Level *level = game->level;
    const Board *board = &game->board;
    const GoalType *type = &level->plan.goals[goal];
    const int count = level->goals[goal].count;
    if (count)
        return count - (int)MIN(game->tally[goal], (uint32_t)count);
    if (type->kind != GOAL_ELEMENT)
        return (int)(type->kind == GOAL_EMPTY ? cells_count(board_pieces(board))
                                              : board_total(board, type->planes));
    const Planes spreading = type->planes & level->plan.spreading;
    int left = spreading ? (int)cells_count(board->open & ~board_any_of(board, spreading)) : 0;
    FOR_EACH_PLANE (plane, board, type->planes & ~spreading)
        left += goal_amount(level, board, plane, CELLS_ALL);
    return left;
}

/* The same for all the goals that count what is in `plane`, taking the furthest. */
int goals_left_of(const Game *game, Plane plane);

/* Whether the level has a target score or a goal, and all are reached. */
bool goals_met(const Game *game);

/* Counts `amount` of what is in `plane` towards the goals that want it. */
static inline void goals_credit(Game *game, Plane plane, unsigned amount)
{
    const Level *level = game->level;
    if (level_wants(level, PLANE(plane)))
        for (int goal = 0; goal < level->goal_count; goal++)
            game->tally[goal] += level->plan.goals[goal].planes & PLANE(plane) ? amount : 0;
}

/* Counts the candies in `cells`, which are about to be cleared, towards the colour goals. */
static inline void goals_credit_hues(Game *game, Cells cells)
{
    const LevelPlan *plan = &game->level->plan;
    for (unsigned goals = plan->color_goals; goals; goals &= goals - 1) {
        const int goal = __builtin_ctz(goals);
        game->tally[goal] += cells_count(cells & board_of_hue(&game->board, plan->goals[goal].hue));
    }
}
