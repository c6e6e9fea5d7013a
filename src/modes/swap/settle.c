/* Pieces falling, passing portals and sliding until all is at rest. */
#include "board/airlift.h"
#include "board/gravity.h"
#include "game/goals.h"
#include "modes/swap/arrival.h"
#include "modes/swap/effects.h"

/* The pieces that move in one step. */
typedef struct {
    Cells falling;
    Cells hopping; /* out of a portal */
} Step;

/* The pieces that have come to an exit, and wait to leave by it. */
static ALWAYS_INLINE Cells parked(const Game *game)
{
    const Board *board = &game->board;
    if (!board_uses(board, game->level->plan.exiting))
        return CELLS_NONE;
    return board_any_of(board, game->level->plan.exiting) & board->plane[PLANE_EXIT] &
           ~board_fixed(board);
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

static ALWAYS_INLINE Cells take_step(const Level *level, Board *board, Cells loose, Cells empty,
                                     Step *step)
{
    step->falling = gravity_falling(board, loose & ~board->plane[PLANE_PORTAL], empty);
    if (!cells_any((empty | step->falling) & level->plan.mouths))
        return gravity_drop(board, step->falling);
    *step = plan_step_with_portals(board, loose, empty);
    return take_step_with_portals(board, *step);
}

/* Returns the cells that are still empty when nothing can fall. It is compiled twice, so that where
 * the level has simple falls and nobody watches, the loop holds nothing else. */
static ALWAYS_INLINE Cells fall(Turn *turn, const bool is_simple)
{
    Game *game = turn->game;
    const LevelPlan *plan = &game->level->plan;
    Board *board = &game->board;
    const Cells space = board->open & ~board_fixed(board);
    const Cells spouts = game->is_frozen ? CELLS_NONE : plan->spouts;
    Cells empty = space & ~board_pieces(board);
    while (cells_any(empty)) {
        Step step = {.falling = gravity_falling(board, space & ~empty, empty)};
        const Cells landed =
            is_simple ? gravity_drop(board, step.falling)
                      : take_step(game->level, board, space & ~empty & ~parked(game), empty, &step);
        empty = (empty | step.falling | step.hopping) & ~landed;

        Cells entering = empty & spouts;
        if (!cells_any(landed | entering)) {
            if (is_simple || game->is_frozen || !cells_any(empty & plan->inner_sources))
                break;
            entering = cells_highest(empty & plan->inner_sources);
        }
        if (!is_simple && plan->has_stacked_spouts)
            gravity_fill(board, entering, &plan->odds, &game->rng);
        else
            gravity_feed(board, entering, &plan->odds, &game->rng);
        empty &= ~entering;
        if (!is_simple && plan->has_arrivals && cells_any(entering))
            arrival_enter(turn, entering);
        if (!is_simple && turn->trace)
            note_step(turn, step, landed, entering);
    }
    return empty;
}

static NEVER_INLINE Cells fall_in_full(Turn *turn)
{
    return fall(turn, false);
}

/* Where `loose` pieces may slide to: below right for a `drift` of 1, and below left for -1. */
static ALWAYS_INLINE Cells slide_ends(const LevelPlan *plan, Cells loose, Cells exiting, int drift)
{
    return plan->slides_into[drift > 0] & gravity_shifted(loose, drift) &
           (plan->exit_routes | ~gravity_shifted(exiting, drift));
}

/* Lets all slide that can to the right, or else to the left. Returns whether anything slid. */
static bool slide(Turn *turn, Cells empty)
{
    Game *game = turn->game;
    const LevelPlan *plan = &game->level->plan;
    Board *board = &game->board;
    const Cells loose = board->open & ~(empty | board_fixed(board) | parked(game));
    const Cells exiting = board_any_of(board, plan->exiting);
    int drift = 1;
    Cells landed = slide_ends(plan, loose, exiting, drift) & empty;
    if (!cells_any(landed))
        landed = slide_ends(plan, loose, exiting, drift = -1) & empty;
    if (!cells_any(landed))
        return false;
    gravity_shift(board, gravity_unshifted(landed, drift), drift);

    Beat *beat = turn_note(turn, BEAT_FALL, landed);
    if (beat)
        FOR_EACH_SPOT (spot, landed)
            beat->source[spot] = spot_at(spot_row(spot) - 1, spot_col(spot) - drift);
    return true;
}

static NEVER_INLINE bool deliver(Turn *turn)
{
    Game *game = turn->game;
    const Cells leaving = parked(game);
    if (!cells_any(leaving))
        return false;
    game_score(game, game->level->plan.treasure_score * (int64_t)cells_count(leaving));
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
    const bool is_simple = turn->game->level->plan.has_simple_falls && !turn->trace;
    for (bool moved = true; moved;) {
        const Cells empty = is_simple ? fall(turn, true) : fall_in_full(turn);
        const bool may_slide = cells_any(empty) && !turn->game->is_frozen;
        moved = (may_slide && slide(turn, empty)) ||
                (board_uses(board, turn->game->level->plan.exiting) && deliver(turn));
    }
    if (board_uses(board, PLANE(PLANE_FRESH)))
        arrival_land(turn);
}
