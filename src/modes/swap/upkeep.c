/* What the board does by itself after each move: belts, fuses and chocolate. */
#include "game/goals.h"
#include "modes/swap/arrival.h"

void upkeep_move_belts(Turn *turn)
{
    Board *board = &turn->game->board;
    const Spot *next = turn->game->level->plan.belt_next;
    const Cells belts = board_any_of(board, PLANES_BELT);
    Spot spots[SPOT_COUNT];
    Load loads[SPOT_COUNT];
    int count = 0;
    FOR_EACH_SPOT (spot, belts) {
        spots[count] = spot;
        loads[count++] = board_lift(board, spot, PLANES_CONTENT);
    }
    for (int i = 0; i < count; i++)
        board_drop(board, next[spots[i]], loads[i]);

    Beat *beat = turn_note(turn, BEAT_BELT, belts);
    for (int i = 0; beat && i < count; i++)
        beat->source[next[spots[i]]] = spots[i];
    wave_cascade(turn, &(const Spark){0});
}

bool upkeep_burn_fuses(Turn *turn)
{
    Board *board = &turn->game->board;
    const Cells lit = board_any_of(board, PLANES_FUSE) & ~board->plane[PLANE_NEW_FUSE];
    if (!cells_any(lit))
        return false;
    /* Takes one from all the fuses at once, a binary digit at a time. */
    Cells borrow = lit;
    for (Plane bit = PLANE_FUSE; cells_any(borrow); bit++) {
        board_put(board, bit, board->plane[bit] ^ borrow);
        borrow &= board->plane[bit];
    }
    turn_note(turn, BEAT_BURN, lit);
    return cells_any(lit & ~board_any_of(board, PLANES_FUSE));
}

static Cells chocolate_prey(const Game *game)
{
    const Board *board = &game->board;
    const Cells uncovered = board_candies(board) & ~board_fixed(board);
    if (board_uses(board, PLANE(PLANE_CHOCOLATE)))
        return uncovered & cells_beside(board->plane[PLANE_CHOCOLATE]);
    return goals_left_of_type(game, GOAL_CHOCOLATE) ? uncovered : CELLS_NONE;
}

void upkeep_grow_chocolate(Turn *turn)
{
    Game *game = turn->game;
    const Cells prey = chocolate_prey(game);
    if (turn->broke_chocolate || !cells_any(prey))
        return;
    const Spot victim = cells_random(prey, &game->rng);
    const Cells parents = cells_beside(cells_of(victim)) & game->board.plane[PLANE_CHOCOLATE];
    arrival_place(&game->board, &(const Obstacle){.type = OBSTACLE_CHOCOLATE}, cells_of(victim));

    Beat *beat = turn_note(turn, BEAT_SPREAD, cells_of(victim));
    if (beat) {
        beat->from = cells_any(parents) ? cells_first(parents) : victim;
        beat->to = victim;
    }
}
