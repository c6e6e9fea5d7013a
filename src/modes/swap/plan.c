#include "modes/swap/plan.h"

#include "board/gravity.h"
#include "modes/swap/match.h"
#include "modes/swap/turn.h"

/* base × multiplier^power, rounded down, by long multiplication in base one million. */
static int64_t multiplied(int base, Millionths multiplier, int power)
{
    uint64_t whole = (uint64_t)base, fraction[MULTIPLIED_WAVES] = {0};
    for (int round = 0; round < power; round++) {
        uint64_t carry = 0;
        for (int digit = 0; digit < round; digit++) {
            carry += fraction[digit] * multiplier;
            fraction[digit] = carry % MILLION;
            carry /= MILLION;
        }
        carry += whole * multiplier;
        fraction[round] = carry % MILLION;
        whole = carry / MILLION;
    }
    return (int64_t)whole;
}

static Cells portal_mouths(const Board *board, Cells portals)
{
    Cells mouths = CELLS_NONE;
    FOR_EACH_SPOT (spot, portals & board->plane[PLANE_PORTAL])
        mouths |= cells_of(board->portal[spot]);
    return mouths;
}

/* Every cell that a piece from `cells` could come to, were the board empty. */
static Cells downstream(const Board *board, Cells cells, bool may_slide)
{
    for (Cells edge = cells; cells_any(edge); cells |= edge) {
        Cells next = portal_mouths(board, edge);
        if (may_slide)
            next |= gravity_shifted(edge, 1) | gravity_shifted(edge, -1);
        for (Cells air = cells_down(edge & ~board->plane[PLANE_PORTAL]); cells_any(air);
             air = cells_down(air & ~board->open))
            next |= air;
        edge = next & board->open & ~cells;
    }
    return cells;
}

/* The cells from which falling alone leads to one of `exits`. */
static Cells routes_to(const Board *board, Cells exits)
{
    const Cells portals = board->plane[PLANE_PORTAL];
    for (Cells routes = exits;;) {
        routes = cells_rise(routes, ~portals) & board->open;
        Cells joining = CELLS_NONE;
        FOR_EACH_SPOT (spot, portals & ~routes)
            if (cells_has(routes, board->portal[spot]))
                joining |= cells_of(spot);
        if (!cells_any(joining))
            return routes;
        routes |= joining;
    }
}

static void check_portals(const Level *level, Errors *errors)
{
    const Board *board = &level->pattern;
    bool found_loop = false;
    FOR_EACH_SPOT (spot, board->plane[PLANE_PORTAL]) {
        const Spot mouth = board->portal[spot];
        if (!cells_has(board->open, mouth)) {
            errors_add(errors, "the portal at %s leads to %s, which is no cell of the board",
                       spot_name(spot).text, spot_name(mouth).text);
        } else if (!found_loop && spot_row(mouth) <= spot_row(spot) &&
                   cells_has(downstream(board, cells_of(mouth), level->refill), spot)) {
            found_loop = true;
            errors_add(errors,
                       "the portal at %s makes a loop: from %s a piece could fall or slide "
                       "back to it for ever",
                       spot_name(spot).text, spot_name(mouth).text);
        }
    }
}

/* Links each belt cell to the next, and returns the cells that another leads to. */
static Cells link_belts(Level *level, Cells belts, Errors *errors)
{
    Cells fed = CELLS_NONE;
    FOR_EACH_SPOT (spot, belts) {
        Spot next = spot;
        if (!spot_step(&next, board_get(&level->pattern, spot).belt) || !cells_has(belts, next))
            level->plan.belt_ends |= cells_of(spot);
        else if (cells_has(fed, next))
            errors_add(errors, "two belts run into %s", spot_name(next).text);
        else
            fed |= cells_of(next);
        level->plan.belt_next[spot] = next;
    }
    return fed;
}

static void plan_belts(Level *level, Errors *errors)
{
    const size_t known = errors->count;
    const Cells belts = board_any_of(&level->pattern, PLANES_BELT);
    const Cells starts = belts & ~link_belts(level, belts, errors);
    if (errors->count > known)
        return;
    FOR_EACH_SPOT (start, starts) {
        Spot end = start;
        while (!cells_has(level->plan.belt_ends, end))
            end = level->plan.belt_next[end];
        level->plan.belt_next[end] = start;
    }
}

Board plan_first_board(const Level *level)
{
    Board board = level->pattern;
    board_remove(&board, PLANE(PLANE_ROPE_RIGHT), ~east(board.open));
    board_remove(&board, PLANE(PLANE_ROPE_DOWN), ~south(board.open));
    if (level_wants(level, GOAL_CAKE) || board_uses(&board, PLANE(PLANE_CAKE)))
        board_put(&board, PLANE_EXIT, level->plan.exits);
    return board;
}

static void plan_flow(Level *level)
{
    const Board *board = &level->pattern;
    LevelPlan *plan = &level->plan;
    const bool has_exits = board_uses(board, PLANE(PLANE_EXIT));
    plan->exits = has_exits ? board->plane[PLANE_EXIT] : cells_lowest(board->open);
    plan->cake_routes = routes_to(board, plan->exits);
    plan->mouths = portal_mouths(board, board->open);
    plan->extra_cost = board_uses(board, PLANE(PLANE_PORTAL)) + board_uses(board, PLANES_BELT);
    if (!level->refill)
        return;
    plan->spouts = cells_highest(board->open) & ~plan->mouths;
    for (int i = 0; i < level->obstacle_count; i++)
        plan->drops |= level->obstacles[i].drop_weight > 0;
}

void plan_level(Level *level, Errors *errors)
{
    for (int wave = 0; wave < MULTIPLIED_WAVES; wave++)
        level->plan.candy_score[wave] =
            multiplied(level->combo_base, level->combo_multiplier, wave);
    plan_flow(level);
    plan_belts(level, errors);
    check_portals(level, errors);
    supply_check_goals(level, errors);
    if (supply_check_obstacles(level, errors) &&
        !deal_board(&(Game){.level = level, .rng = PROVEN_DEAL}))
        errors_add(errors,
                   "the board can have no move: no deal was found that has one and makes no line");
}
