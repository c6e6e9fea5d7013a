/* How far a game is from its level's goals. A goal is given by its place among them. */
#pragma once

#include "game/game.h"

/* How much of a goal is still to do. */
int goal_left(const Game *game, int goal);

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
