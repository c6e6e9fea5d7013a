/* Falling, sliding, and leaving by exits. */
#include "support/model/parts.h"

static int next_in_column(const Model *model, int spot, int down)
{
    do
        spot = grid_step(spot, down, 0);
    while (spot != NOWHERE && model->cell[spot].piece == PIECE_HOLE);
    return spot;
}

/* Where a piece that falls out of this cell goes. */
static int below(const Model *model, int spot)
{
    if (model->cell[spot].has_portal)
        return model->cell[spot].portal;
    do
        spot = grid_step(spot, 1, 0);
    while (spot != NOWHERE && model->cell[spot].piece == PIECE_HOLE && !model->cell[spot].is_wall);
    if (grid_cell(model, spot).is_wall)
        sight(model, "wall");
    return grid_cell(model, spot).is_wall ? NOWHERE : spot;
}

static bool is_portal_end(const Model *model, int spot)
{
    for (int other = 0; other < model->end; other++)
        if (model->cell[other].has_portal && model->cell[other].portal == spot)
            return true;
    return false;
}

bool model_is_source(const Model *model, int spot)
{
    if (model->cell[spot].piece == PIECE_HOLE)
        return false;
    if (model->cell[spot].source != SOURCE_USUAL)
        return model->cell[spot].source != SOURCE_OFF;
    for (int above = grid_step(spot, -1, 0); above != NOWHERE; above = grid_step(above, -1, 0))
        if (model->cell[above].piece != PIECE_HOLE || model->cell[above].is_wall)
            return false;
    return !is_portal_end(model, spot);
}

bool model_leads_to_exit(const Model *model, int spot)
{
    while (spot != NOWHERE && !model->cell[spot].exit)
        spot = below(model, spot);
    return spot != NOWHERE;
}

void model_imply_exits(Model *model)
{
    for (int spot = 0; spot < model->end; spot++)
        if (model->cell[spot].exit)
            return;
    for (int spot = 0; spot < model->end; spot++)
        model->cell[spot].exit =
            model->cell[spot].piece != PIECE_HOLE && next_in_column(model, spot, 1) == NOWHERE;
}

static bool exits(const Model *model, int spot)
{
    const Element *piece = element_at(model, spot, SLOT_PIECE);
    return piece && piece->exits;
}

static bool is_leaving(const Model *model, int spot)
{
    return exits(model, spot) && model->cell[spot].exit && !is_covered(model->cell[spot]);
}

static bool is_loose(const Model *model, int spot)
{
    return is_movable(model->cell[spot]) && !is_leaving(model, spot);
}

/* Whether a piece is on its way down to a cell. */
static bool can_be_fallen_into(const Model *model, int spot)
{
    for (int from = 0; from < model->end; from++)
        if ((model->cell[from].has_portal || from % SIDE_MAX == spot % SIDE_MAX) &&
            model->cell[from].piece != PIECE_HOLE && below(model, from) == spot &&
            (is_loose(model, from) ||
             (is_empty(model->cell[from]) && can_be_fallen_into(model, from))))
            return true;
    return false;
}

static bool needs_feeding(const Model *model, int spot)
{
    return model->level->refill && is_empty(model->cell[spot]) && model_is_source(model, spot) &&
           !can_be_fallen_into(model, spot);
}

/* A marked source may wait for the pieces elsewhere to land; the rules do not say which step. */
static void feed(Model *model, const Beat *beat, bool has_moved)
{
    bool fed[SPOT_COUNT] = {0};
    for (int spot = 0; spot < model->end; spot++)
        fed[spot] = needs_feeding(model, spot) &&
                    (model->cell[spot].source == SOURCE_USUAL || cells_has(beat->made, (Spot)spot));
    witness_compare_cells(model, fed, beat->made, "new");
    require(model, has_moved || cells_any(beat->made), "a source sends nothing");
    const Board board = beat_board(beat);
    model_take_arrivals(model, &board, fed);
}

/* For each cell, the loose piece that falls into it next: a portal's, the earliest first, before
 * the one above. */
static void find_feeders(const Model *model, int feeder[SPOT_COUNT])
{
    for (int spot = 0; spot < SPOT_COUNT; spot++)
        feeder[spot] = NOWHERE;
    for (int spot = 0; spot < model->end; spot++) {
        const int to = is_loose(model, spot) ? below(model, spot) : NOWHERE;
        if (to != NOWHERE && (feeder[to] == NOWHERE || (model->cell[spot].has_portal &&
                                                        !model->cell[feeder[to]].has_portal)))
            feeder[to] = spot;
    }
}

/* One step: all that queues for an empty cell moves up one place, then new pieces enter. */
static bool fall(Model *model)
{
    int feeder[SPOT_COUNT], gaps[SPOT_COUNT], gap_count = 0;
    find_feeders(model, feeder);
    for (int spot = 0; spot < model->end; spot++)
        if (is_empty(model->cell[spot]))
            gaps[gap_count++] = spot;

    bool moved = false;
    for (int i = 0; i < gap_count; i++) {
        int gap = gaps[i];
        for (; feeder[gap] != NOWHERE; gap = feeder[gap], moved = true) {
            if (model->cell[feeder[gap]].has_portal)
                sight(model, "portal");
            grid_exchange(model, feeder[gap], gap);
        }
    }
    bool has_step = moved;
    for (int spot = 0; spot < model->end; spot++)
        has_step |= needs_feeding(model, spot);
    if (has_step)
        feed(model, witness_expect(model, BEAT_FALL), moved);
    return has_step;
}

/* How far down a cell lies along the way that pieces fall. */
static int depth_of(const Model *model, int spot)
{
    int depth = spot / SIDE_MAX;
    for (int start = 0; start < model->end; start++) {
        int at = start, steps = 0;
        for (; at != NOWHERE && at != spot && model->cell[at].piece != PIECE_HOLE; steps++)
            at = below(model, at);
        if (at == spot)
            depth = MAX(depth, start / SIDE_MAX + steps);
    }
    return depth;
}

static bool leads_to(const Model *model, int from, int to, bool seen[static SPOT_COUNT])
{
    if (grid_cell(model, from).piece == PIECE_HOLE || seen[from])
        return false;
    seen[from] = true;
    return from == to || leads_to(model, below(model, from), to, seen) ||
           leads_to(model, grid_step(from, 1, -1), to, seen) ||
           leads_to(model, grid_step(from, 1, 1), to, seen);
}

static bool could_go_round(const Model *model, int from, int to)
{
    const bool could = leads_to(model, to, from, (bool[SPOT_COUNT]){0}) &&
                       depth_of(model, to) <= depth_of(model, from);
    if (could)
        sight(model, "slide refused");
    return could;
}

static bool slide(Model *model, int right)
{
    int sliders[SPOT_COUNT], count = 0;
    for (int spot = 0; model->level->refill && spot < model->end; spot++) {
        const int to = grid_step(spot, 1, right);
        if (is_loose(model, spot) && is_empty(grid_cell(model, to)) &&
            (!exits(model, spot) || model_leads_to_exit(model, to)) &&
            !could_go_round(model, spot, to))
            sliders[count++] = spot;
    }
    for (int i = 0; i < count; i++) {
        sight(model, right > 0 ? "slide right" : "slide left");
        grid_exchange(model, sliders[i], grid_step(sliders[i], 1, right));
    }
    return count > 0 && witness_expect(model, BEAT_FALL);
}

static bool deliver(Model *model)
{
    Fates fates = {0};
    bodies_find(model, &fates.bodies);
    bool delivered = false;
    for (int i = 0; i < fates.bodies.count; i++) {
        const Body body = fates.bodies.items[i];
        if (body.element->exits && is_leaving(model, body.corner)) {
            sight(model, body.id < built_in_element_count ? "cake" : "exits");
            body_remove(model, body);
            tally_score(model, TREASURE_SCORE);
            tally_count(model, element_goal(body.element));
            if (++model->delivered == EXIT_LIMIT)
                sight(model, "exit limit");
            delivered = fates.is_gone[i] = true;
        }
    }
    if (delivered) {
        witness_expect(model, BEAT_DELIVER);
        model_react(model, &fates);
    }
    return delivered;
}

void model_settle(Model *model)
{
    const size_t first_beat = model->beats_read;
    while (fall(model) || slide(model, 1) || slide(model, -1) || deliver(model))
        continue;
    const Beat *landing = witness_accept(model, BEAT_LAND);
    const Board landed = landing ? beat_board(landing) : (Board){0};
    for (int spot = 0; spot < model->end; spot++) {
        if (landing && model->memory[spot].is_new)
            model_land(model, spot, board_get(&landed, (Spot)spot));
        model->memory[spot].is_new = false;
    }
    if (model->beats_read > first_beat)
        witness_compare_beat(model, &model->trace->items[model->beats_read - 1], "after settling");
}
