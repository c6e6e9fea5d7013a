#include "modes/swap/routes.h"

#include "board/gravity.h"
#include "modes/swap/match.h"

/* Where the pieces in `cells` could be one step later. */
typedef Cells Step(const Level *level, Cells cells);

/* `cells`, and all that any number of steps lead to. */
static Cells reach(const Level *level, Cells cells, Step *step)
{
    for (Cells edge = cells; cells_any(edge); cells |= edge)
        edge = step(level, edge) & level->pattern.open & ~cells;
    return cells;
}

/* Falls and portals */

static Cells portal_mouths(const Board *board, Cells portals)
{
    Cells mouths = CELLS_NONE;
    FOR_EACH_SPOT (spot, portals & board->plane[PLANE_PORTAL])
        mouths |= cells_of(board->portal[spot]);
    return mouths;
}

static Cells by_falling(const Level *level, Cells cells)
{
    const Board *board = &level->pattern;
    Cells next = portal_mouths(board, cells);
    for (Cells air = cells_down(cells & ~board->plane[PLANE_PORTAL]); cells_any(air);
         air = cells_down(air & board_gaps(board)))
        next |= air;
    return next & board->open;
}

static bool check_portals(const Level *level, Errors *errors)
{
    const Board *board = &level->pattern;
    bool ok = true, found_loop = false;
    FOR_EACH_SPOT (spot, board->plane[PLANE_PORTAL]) {
        const Spot mouth = board->portal[spot];
        if (!cells_has(board->open, mouth)) {
            ok = errors_add(errors, "the portal at %s leads to %s, which is no cell of the board",
                            spot_name(spot).text, spot_name(mouth).text);
        } else if (!found_loop && spot_row(mouth) <= spot_row(spot) &&
                   cells_has(reach(level, cells_of(mouth), by_falling), spot)) {
            found_loop = true;
            ok = errors_add(errors,
                            "the portal at %s makes a loop: from %s a piece would fall back to it "
                            "for ever",
                            spot_name(spot).text, spot_name(mouth).text);
        }
    }
    return ok;
}

static void plan_sources(Level *level)
{
    const Board *board = &level->pattern;
    LevelPlan *plan = &level->plan;
    const Cells tops = cells_highest(board->open | board->walls) & ~plan->mouths;
    Cells sources = CELLS_NONE;
    FOR_EACH_SPOT (spot, board->open & (tops | board_marked_sources(board))) {
        const uint8_t source = board_source_at(board, spot);
        const int stream = stream_of(source);
        if (source == SOURCE_OFF)
            continue;
        sources |= cells_of(spot);
        if (sources_drops(&level->sources, stream)->count ||
            (stream != STREAM_UNNAMED && level->sources.named[stream].first_count))
            plan->ruled_sources |= cells_of(spot);
    }
    plan->inner_sources = sources & by_falling(level, board->open);
    plan->spouts = sources & ~plan->inner_sources;
    plan->has_stacked_spouts = cells_any(plan->spouts & ~cells_lowest(plan->spouts));
}

/* Slides */

static Cells by_falling_or_sliding(const Level *level, Cells cells)
{
    return by_falling(level, cells) | gravity_shifted(cells, -1) | gravity_shifted(cells, 1);
}

/* How far down each cell lies along the way that pieces fall: its row, or more past a portal.
 * Returns whether any lies past one. */
static bool measure_depths(const Level *level, int depth[static SPOT_COUNT])
{
    bool is_deeper = false;
    Cells cells = CELLS_NONE;
    for (int step = 0; step < SIDE_MAX || cells_any(cells); step++) {
        cells = by_falling(level, cells);
        if (step < SIDE_MAX)
            cells |= level->pattern.open & cells_rows(step, step);
        FOR_EACH_SPOT (spot, cells) {
            depth[spot] = step;
            is_deeper |= step > spot_row(spot);
        }
    }
    return is_deeper;
}

/* Portals can lead a piece that slides back to where it was, for ever. Each such round has a slide
 * that ends no deeper than it began, and those slides are not made. */
static void forbid_endless_slides(Level *level)
{
    const Cells open = level->pattern.open;
    int depth[SPOT_COUNT];
    if (!measure_depths(level, depth))
        return;
    FOR_EACH_SPOT (to, open & ~cells_rows(0, 0)) {
        Cells onward = CELLS_NONE;
        for (int drift = -1; drift <= 1; drift += 2)
            FOR_EACH_SPOT (from, open & gravity_unshifted(cells_of(to), drift)) {
                if (depth[to] > depth[from])
                    continue;
                if (!cells_any(onward))
                    onward = reach(level, cells_of(to), by_falling_or_sliding);
                if (cells_has(onward, from))
                    level->plan.slides_into[drift > 0] &= ~cells_of(to);
            }
    }
}

/* Belts */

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

/* Exits */

/* The cells from which falling alone leads to one of `exits`. */
static Cells routes_to(const Board *board, Cells exits)
{
    const Cells portals = board->plane[PLANE_PORTAL];
    for (Cells routes = exits;;) {
        routes = cells_rise(routes, ~(portals | board->walls)) & board->open;
        Cells joining = CELLS_NONE;
        FOR_EACH_SPOT (spot, portals & ~routes)
            if (cells_has(routes, board->portal[spot]))
                joining |= cells_of(spot);
        if (!cells_any(joining))
            return routes;
        routes |= joining;
    }
}

/* A piece that has no colour can be swapped only with a candy that then matches in its place, which
 * takes room for a line or a square that leaves out the cell that the piece has gone to. */
static Cells by_swapping(const Level *level, Cells cells)
{
    const Cells open = level->pattern.open, squares = level->fish ? CELLS_ALL : CELLS_NONE;
    const Cells w = west(open), e = east(open), n = north(open), s = south(open);
    const Cells line_w = w & west(w), line_e = e & east(e);
    const Cells line_n = n & north(n), line_s = s & south(s);
    const Cells across = line_w | line_e | (w & e), down = line_n | line_s | (n & s);
    const Cells nw = squares & n & w & north(w), ne = squares & n & e & north(e);
    const Cells sw = squares & s & w & south(w), se = squares & s & e & south(e);
    return cells_right(cells & (down | line_w | nw | sw)) |
           cells_left(cells & (down | line_e | ne | se)) |
           cells_down(cells & (across | line_n | nw | ne)) |
           cells_up(cells & (across | line_s | sw | se));
}

static Cells on_way_to_exit(const Level *level, Cells cells)
{
    cells &= ~level->plan.exits;
    Cells next = by_falling(level, cells) | by_swapping(level, cells);
    if (level->refill)
        next |= by_falling_or_sliding(level, cells) & level->plan.exit_routes;
    FOR_EACH_SPOT (spot, cells & board_any_of(&level->pattern, PLANES_BELT))
        next |= cells_of(level->plan.belt_next[spot]);
    return next;
}

static void find_pits(Level *level)
{
    LevelPlan *plan = &level->plan;
    const Cells starts = board_any_of(&level->pattern, plan->exiting) |
                         ((plan->spouts | plan->inner_sources) & plan->exit_routes);
    Cells safe = plan->exit_routes;
    FOR_EACH_SPOT (spot, reach(level, starts, on_way_to_exit) & ~safe) {
        if (cells_any(reach(level, cells_of(spot), on_way_to_exit) & safe))
            safe |= cells_of(spot);
        else
            plan->pits |= cells_of(spot);
    }
}

void routes_plan(Level *level, Errors *errors)
{
    const Board *board = &level->pattern;
    LevelPlan *plan = &level->plan;
    const bool has_exits = board_uses(board, PLANE(PLANE_EXIT));
    plan->exits = has_exits ? board->plane[PLANE_EXIT] : cells_lowest(board->open);
    plan->exit_routes = routes_to(board, plan->exits);
    plan->mouths = portal_mouths(board, board->open);
    if (level->refill) {
        plan_sources(level);
        plan->slides_into[false] = plan->slides_into[true] = board->open;
    }
    plan_belts(level, errors);
    if (check_portals(level, errors) && level->refill && cells_any(plan->mouths))
        forbid_endless_slides(level);
    if (level_wants(level, plan->exiting))
        find_pits(level);
}
