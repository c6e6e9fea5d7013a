/* Giving candies colours and places so that no line stands and a move exists. Private to the swap
 * rules. */
#pragma once

#include "modes/swap/turn.h"

/* The pattern as the deal starts from it: with implied exits, and no rope that ties nothing. */
static inline void deal_first_board(const Level *level, Board *board)
{
    *board = level->pattern;
    board_remove(board, PLANE(PLANE_ROPE_RIGHT), ~cells_left(board->open));
    board_remove(board, PLANE(PLANE_ROPE_DOWN), ~cells_up(board->open));
    if (level->plan.in_play & level->plan.exiting)
        board_put(board, PLANE_EXIT, level->plan.exits);
}

/* The generator from which every level that loads has been dealt once. */
#define PROVEN_DEAL ((Rng){0})

/* The cells over which obstacles are scattered: plain random candies. */
static inline Cells deal_scatter_room(const Board *pattern)
{
    return pattern->plane[PLANE_UNDEALT] & ~pattern->covered &
           ~board_any_of(pattern, PLANES_TRAVELLING);
}

/* Each of these two returns whether the board has a move. */
bool deal_board(Game *game);
bool deal_shuffle(Turn *turn);

void deal_new_hues(Turn *turn);
