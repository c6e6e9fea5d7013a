/* How far a game is from its level's goals. */
#pragma once

#include "game/game.h"

/* The planes whose cells a goal removes: all jelly layers, say. 0 for colours and GOAL_EMPTY. */
Planes goal_planes(GoalType type);

/* How much of a goal is still to do. */
int goal_left(const Game *game, Goal goal);

/* The same for all the level's goals of one type, taking the furthest. */
int goals_left_of_type(const Game *game, GoalType type);

/* Whether the level has a target score or a goal, and all are reached. */
bool goals_met(const Game *game);

/* Counts `cells` towards the goals of a type. */
static inline void goals_credit(Game *game, unsigned goal_type, Cells cells)
{
    if (level_wants(game->level, goal_type))
        game->tally[goal_type] += cells_count(cells);
}

/* Counts the candies in `cells`, which are about to be cleared, towards the colour goals. */
static inline void goals_credit_hues(Game *game, Cells cells)
{
    const uint32_t hue_types = (1U << HUE_COUNT) - 1;
    for (uint32_t wanted = game->level->plan.goal_types & hue_types; wanted; wanted &= wanted - 1) {
        const Hue hue = (Hue)__builtin_ctz(wanted);
        goals_credit(game, hue, cells & board_of_hue(&game->board, hue));
    }
}
