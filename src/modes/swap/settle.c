/* Pieces falling, passing portals and sliding until all is at rest. */
#include "board/airlift.h"
#include "board/gravity.h"
#include "game/goals.h"
#include "modes/swap/arrival.h"
#include "modes/swap/effects.h"

enum { EXIT_SCORE = 1000 };

/* The pieces that move in one step. */
typedef struct {
    Cells falling;
    Cells hopping; /* out of a portal */
} Step;

/* The pieces that have come to an exit, and wait to leave by it. */
static Cells parked(const Game *game)
{
    const Board *board = &game->board;
    if (!board_uses(board, game->level->plan.exiting))
        return CELLS_NONE;
    return board_any_of(board, game->level->plan.exiting) & board->plane[PLANE_EXIT] & ~board_fixed(board);
}

/* A piece moves if the cell that it goes to is empty or being left. A portal has right of way over
 * the piece above the cell that it names, and over any later portal to that cell. */
static Step plan_step_with_portals(const Board *board, Cells loose, Cells empty)
{
    Cells waiting = CELLS_NONE, claimed = CELLS_NONE;
    FOR_EACH_SPOT (spot, loose & board->plane[PLANE_PORTAL])
        if (!cells_has(claimed, board->portal[spot])) {
            claimed |= cells_of(board->portal[spot]);
            waiting |= cells_of(spot);
        }
    loose &= ~board->plane[PLANE_PORTAL] & ~cells_up(cells_rise(claimed, board_gaps(board)));

    for (Step step = {0};;) {
        step.falling = gravity_falling(board, loose, empty | step.hopping);
        const Cells vacant = empty | step.falling | step.hopping;
        Cells freed = CELLS_NONE;
        FOR_EACH_SPOT (spot, waiting & ~step.hopping)
            if (cells_has(vacant, board->portal[spot]))
                freed |= cells_of(spot);
        if (!cells_any(freed))
            return step;
        step.hopping |= freed;
    }
}

/* Returns where the pieces are now. */
static Cells take_step_with_portals(Board *board, Step step)
{
    Airlift airlift;
    airlift_take(&airlift, board, step.hopping, board_travelling(board), board->portal);
    const Cells fallen = gravity_drop(board, step.falling);
    airlift_land(&airlift, board);
    return fallen | airlift.landings;
}

static void note_step(Turn *turn, Step step, Cells landed, Cells entered)
{
    const Board *board = &turn->game->board;
    Beat *beat = turn_note(turn, BEAT_FALL, landed | entered);
    beat->made = entered;
    FOR_EACH_SPOT (spot, step.hopping)
        beat->source[board->portal[spot]] = spot;
    FOR_EACH_SPOT (spot, step.falling) {
        Spot below = spot;
        gravity_below(board, &below);
        beat->source[below] = spot;
    }
}

/* Returns the cells that are still empty when nothing can fall. */
static Cells fall(Turn *turn)
{
    Game *game = turn->game;
    const Level *level = game->level;
    Board *board = &game->board;
    const Cells space = board->open & ~board_fixed(board);
    const Cells spouts = game->is_frozen ? CELLS_NONE : level->plan.spouts;
    const Cells inner = game->is_frozen ? CELLS_NONE : level->plan.inner_sources;
    Cells empty = space & ~board_pieces(board);
    while (cells_any(empty)) {
        const Cells loose = space & ~empty & ~parked(game);
        Step step = {.falling = gravity_falling(board, loose & ~board->plane[PLANE_PORTAL], empty)};
        const bool frees_mouth = board_uses(board, PLANE(PLANE_PORTAL)) &&
                                 cells_any((empty | step.falling) & level->plan.mouths);
        if (frees_mouth)
            step = plan_step_with_portals(board, loose, empty);
        const Cells landed =
            frees_mouth ? take_step_with_portals(board, step) : gravity_drop(board, step.falling);
        empty = (empty | step.falling | step.hopping) & ~landed;

        Cells entering = empty & spouts;
        if (!cells_any(landed | entering)) {
            if (!cells_any(empty & inner))
                break;
            entering = cells_highest(empty & inner);
        }
        if (level->plan.has_stacked_spouts)
            gravity_fill(board, entering, &level->plan.odds, &game->rng);
        else
            gravity_feed(board, entering, &level->plan.odds, &game->rng);
        empty &= ~entering;
        if (level->plan.has_arrivals)
            arrival_enter(turn, entering);
        if (turn->trace)
            note_step(turn, step, landed, entering);
    }
    return empty;
}

/* `drift` is 1 for below right, and -1 for below left. Returns whether anything slid. */
static bool slide(Turn *turn, Cells empty, int drift)
{
    Game *game = turn->game;
    const LevelPlan *plan = &game->level->plan;
    Board *board = &game->board;
    const Cells loose = board_movable(board) & ~parked(game);
    const Cells exiting = board_any_of(board, plan->exiting);
    const Cells landed = empty & plan->slides_into[drift > 0] & gravity_shifted(loose, drift) &
                         (plan->exit_routes | ~gravity_shifted(exiting, drift));
    if (!cells_any(landed))
        return false;
    gravity_shift(board, gravity_unshifted(landed, drift), drift);

    Beat *beat = turn_note(turn, BEAT_FALL, landed);
    if (beat)
        FOR_EACH_SPOT (spot, landed)
            beat->source[spot] = spot_at(spot_row(spot) - 1, spot_col(spot) - drift);
    return true;
}

static bool deliver(Turn *turn)
{
    Game *game = turn->game;
    const Cells leaving = parked(game);
    if (!cells_any(leaving))
        return false;
    game_score(game, EXIT_SCORE * cells_count(leaving));
    turn->delivered += cells_count(leaving);
    DueEffects due;
    due.planes = 0;
    FOR_EACH_PLANE (plane, &game->board, game->level->plan.exiting) {
        goals_credit(game, plane, cells_count(leaving & game->board.plane[plane]));
        effects_note(&due, plane, CELLS_NONE, leaving & game->board.plane[plane]);
    }
    board_clear(&game->board, leaving);
    turn_note(turn, BEAT_DELIVER, leaving);
    if (due.planes & game->level->plan.reacting)
        effects_react(turn, &due);
    return true;
}

void settle_board(Turn *turn)
{
    const Board *board = &turn->game->board;
    for (bool moved = true; moved;) {
        const Cells empty = fall(turn);
        const bool may_slide = cells_any(empty) && !turn->game->is_frozen;
        moved = (may_slide && (slide(turn, empty, 1) || slide(turn, empty, -1))) ||
                (board_uses(board, turn->game->level->plan.exiting) && deliver(turn));
    }
    if (board_uses(board, PLANE(PLANE_FRESH)))
        arrival_land(turn);
}
