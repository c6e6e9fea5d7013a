/* What is worked out, and checked, once for each level. Private to the swap rules. */
#pragma once

#include "game/game.h"

void plan_level(Level *level, Errors *errors);

/* The pattern as the deal starts from it: with implied exits, and no rope that ties nothing. */
Board plan_first_board(const Level *level);

/* The generator from which every level that loads has been dealt once. */
#define PROVEN_DEAL ((Rng){0})

/* The cells over which obstacles are scattered: plain random candies. */
static inline Cells plan_scatter_room(const Board *pattern)
{
    return pattern->plane[PLANE_UNDEALT] & ~board_any_of(pattern, PLANES_TRAVELLING | pattern->fixed);
}

/* supply.c */
bool supply_check_obstacles(const Level *level, Errors *errors); /* returns whether all fit */
void supply_check_goals(const Level *level, Errors *errors);
bool supply_has_run_out(const Game *game);
