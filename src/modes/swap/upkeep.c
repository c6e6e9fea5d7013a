/* What the board does by itself after each move: belts, fuses and chocolate. */
#include "board/airlift.h"
#include "game/goals.h"
#include "modes/swap/arrival.h"

static void convey(Cells *plane, const Cells belts[static DIRECTION_COUNT], Cells all_belts)
{
    *plane = (*plane & ~all_belts) | cells_left(*plane & belts[DIRECTION_LEFT]) |
             cells_right(*plane & belts[DIRECTION_RIGHT]) | cells_up(*plane & belts[DIRECTION_UP]) |
             cells_down(*plane & belts[DIRECTION_DOWN]);
}

/* What is on a belt's end is lifted off while all the rest steps on, and put down at its start. */
void upkeep_move_belts(Turn *turn)
{
    Board *board = &turn->game->board;
    const LevelPlan *plan = &turn->game->level->plan;
    const Cells belts = board_any_of(board, PLANES_BELT);
    Airlift airlift;
    airlift_take(&airlift, board, plan->belt_ends, PLANES_CONTENT, plan->belt_next);
    for (int bit = 0; bit < HUE_BITS; bit++)
        convey(&board->hue[bit], &board->plane[PLANE_BELT], belts);
    FOR_EACH_PLANE (plane, board, PLANES_CONTENT)
        convey(&board->plane[plane], &board->plane[PLANE_BELT], belts);
    airlift_land(&airlift, board);

    Beat *beat = turn_note(turn, BEAT_BELT, belts);
    if (beat)
        FOR_EACH_SPOT (spot, belts)
            beat->source[plan->belt_next[spot]] = spot;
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
