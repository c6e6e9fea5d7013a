/* Where the deal and effects can put things. Private to the swap rules. */
#pragma once

#include "board/footprint.h"
#include "game/game.h"

/* The element of a cell that has one at most, or NULL. */
static inline const Element *only_element(const Level *level, const Cell *what)
{
    FOR_EACH_OF (plane, planes_of_stacks(what))
        return level_element(level, plane);
    return NULL;
}

/* The cells that can take a thing: plain candies, or for a floor and what is buried, a
 * free slot. */
static inline Cells room_for(const Game *game, const Cell *what)
{
    const Board *board = &game->board;
    const Planes floors = board->in_slot[SLOT_FLOOR];
    if (what->stacks[SLOT_FLOOR].layers)
        return board->open & ~board_any_of(board, floors);
    if (what->stacks[SLOT_BURIED].layers)
        return board_any_of(board, floors & game->level->plan.removable) &
               ~board_any_of(board, board->in_slot[SLOT_BURIED]);
    return board_plain(board);
}

/* Takes the cells for `count` of a thing out of `room` at random, or for as many as will go. */
static inline Cells room_draw(Game *game, const Cell *what, Cells *room, int count)
{
    const Element *element = only_element(game->level, what);
    if (!element || element_area(element) == 1)
        return cells_draw(room, MIN(count, (int)cells_count(*room)), &game->rng);
    Cells still = *room & ~board_any_of(&game->board, PLANES_BELT);
    const Cells drawn = footprint_draw(element, &still, count, &game->rng);
    *room &= ~drawn;
    return drawn;
}
