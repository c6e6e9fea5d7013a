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
        step.falling = gravity_falling(board, loose | empty | step.hopping, empty | step.hopping);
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
static Cells step_with_portals(Board *board, Cells loose, Cells empty, Step *step)
{
    *step = plan_step_with_portals(board, loose, empty);
    Airlift airlift;
    airlift_take(&airlift, board, step->hopping, board_travelling(board), board->portal);
    const Cells fallen = gravity_drop(board, step->falling);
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

/* Returns the cells that are still `empty` when nothing can fall. */
static ALWAYS_INLINE Cells fall(Turn *turn, Cells empty, const bool is_simple)
{
    Game *game = turn->game;
    const LevelPlan *plan = &game->level->plan;
    Board *board = &game->board;
    const Cells space = board->open & ~board_fixed(board);
    const Cells spouts = game->is_frozen ? CELLS_NONE : plan->spouts;
    const Cells inlets = is_simple ? spouts : spouts | plan->mouths | plan->inner_sources;
    for (;;) {
        const Cells passable = is_simple ? space : space & ~parked(game);
        const Cells plain = is_simple ? space : (passable & ~board->plane[PLANE_PORTAL]) | empty;
        Step step = {.falling = gravity_falling(board, plain, empty)};
        if (!cells_any(step.falling | (empty & inlets)))
            return empty;
        const Cells landed = is_simple || !cells_any((empty | step.falling) & plan->mouths)
                                 ? gravity_drop(board, step.falling)
                                 : step_with_portals(board, passable & ~empty, empty, &step);
        empty = (empty | step.falling | step.hopping) & ~landed;

        Cells entering = empty & spouts;
        if (!is_simple && !cells_any(landed | entering)) {
            if (game->is_frozen || !cells_any(empty & plan->inner_sources))
                return empty;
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
}

static RARELY_CALLED void note_slide(Turn *turn, Cells landed, int drift)
{
    Beat *beat = turn_note(turn, BEAT_FALL, landed);
    FOR_EACH_SPOT (spot, landed)
        beat->source[spot] = spot_at(spot_row(spot) - 1, spot_col(spot) - drift);
}

/* Lets all slide that can: to the right for a `drift` of 1, and to the left for -1. Returns whether
 * anything did. */
static ALWAYS_INLINE bool slide(Turn *turn, Cells *empty, const int drift, const bool is_simple)
{
    Game *game = turn->game;
    const LevelPlan *plan = &game->level->plan;
    Board *board = &game->board;
    const Cells ends = *empty & plan->slides_into[drift > 0];
    Cells loose = board->open & ~(*empty | board_fixed(board));
    if (!is_simple)
        loose &= ~parked(game) & (gravity_unshifted(plan->exit_routes, drift) |
                                  ~board_any_of(board, plan->exiting));
    const Cells sliding = loose & gravity_unshifted(ends, drift);
    if (!cells_any(sliding))
        return false;
    const Cells landed = ends & gravity_shifted(loose, drift);
    gravity_shift(board, sliding, drift);
    *empty = (*empty | sliding) & ~landed;
    if (!is_simple && turn->trace)
        note_slide(turn, landed, drift);
    return true;
}

/* It is compiled twice, so that where the level has simple falls and nobody watches, the loops hold
 * nothing else. */
static ALWAYS_INLINE void fall_and_slide(Turn *turn, const bool is_simple)
{
    Cells empty = board_empty(&turn->game->board);
    do
        empty = fall(turn, empty, is_simple);
    while (cells_any(empty) && !turn->game->is_frozen &&
           (slide(turn, &empty, 1, is_simple) || slide(turn, &empty, -1, is_simple)));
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

static NEVER_INLINE void settle_in_full(Turn *turn)
{
    const Board *board = &turn->game->board;
    do
        fall_and_slide(turn, false);
    while (board_uses(board, turn->game->level->plan.exiting) && deliver(turn));
    if (board_uses(board, PLANE(PLANE_FRESH)))
        arrival_land(turn);
}

void settle_board(Turn *turn)
{
    if (turn->game->level->plan.has_simple_falls && !turn->trace)
        fall_and_slide(turn, true);
    else
        settle_in_full(turn);
}
