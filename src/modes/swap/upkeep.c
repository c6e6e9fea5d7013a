/* What the board does by itself after each move: belts and fuses. */
#include "board/airlift.h"
#include "board/stacks.h"
#include "modes/swap/turn.h"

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
    const Planes load = board_travelling(board) | board->in_slot[SLOT_PIECE] |
                        board->in_slot[SLOT_COVER] | planes_of_extra_layers(SLOT_PIECE) |
                        planes_of_extra_layers(SLOT_COVER);
    Airlift airlift;
    airlift_take(&airlift, board, plan->belt_ends, load, plan->belt_next);
    for (int bit = 0; bit < HUE_BITS; bit++)
        convey(&board->hue[bit], &board->plane[PLANE_BELT], belts);
    FOR_EACH_PLANE (plane, board, load)
        convey(&board->plane[plane], &board->plane[PLANE_BELT], belts);
    airlift_land(&airlift, board);
    board_find_fixed(board);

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
    board_count_down(board, PLANE_FUSE, lit);
    turn_note(turn, BEAT_BURN, lit);
    return cells_any(lit & ~board_any_of(board, PLANES_FUSE));
}
