/* Falling, sliding, new pieces and cakes. */
#include "support/model/parts.h"

enum { CAKE_SCORE = 1000 };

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
    const Named *cell = &model->cell[spot];
    return cell->has_portal ? cell->portal : next_in_column(model, spot, 1);
}

static bool is_portal_end(const Model *model, int spot)
{
    for (int other = 0; other < model->end; other++)
        if (model->cell[other].has_portal && model->cell[other].portal == spot)
            return true;
    return false;
}

static bool needs_feeding(const Model *model, int spot)
{
    return model->level->refill && is_empty(model->cell[spot]) &&
           next_in_column(model, spot, -1) == NOWHERE && !is_portal_end(model, spot);
}

static bool leads_to_exit(const Model *model, int spot)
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

static bool is_cake_on_exit(Named cell)
{
    return cell.piece == PIECE_CAKE && cell.exit;
}

static bool is_loose(Named cell)
{
    return is_movable(cell) && !is_cake_on_exit(cell);
}

static bool is_cake_due(const Model *model)
{
    const int cakes = grid_count(model, PIECE_CAKE);
    return !model->is_rushing && cakes < model->level->cakes_at_once &&
           cakes < tally_needed(model, WANT_CAKE);
}

static bool may_arrive(const Model *model, Named piece, int spot)
{
    if (piece.piece == PIECE_CAKE)
        return is_cake_due(model) && leads_to_exit(model, spot);
    if (piece.piece == PIECE_DYNAMITE)
        return model_drops(model, BRING_DYNAMITE, 1);
    return model_deals_hue(model, piece.hue) && !piece.special &&
           (!piece.fuse || model_drops(model, BRING_FUSE, piece.fuse));
}

/* Takes the engine's new piece for each empty spout. */
static void feed(Model *model, const Beat *beat)
{
    bool fed[SPOT_COUNT] = {0}, could_be_cake = false;
    for (int spot = 0; spot < model->end; spot++) {
        if (!needs_feeding(model, spot))
            continue;
        const Named piece = named_at(&beat->game.board, (Spot)spot);
        require(model, may_arrive(model, piece, spot), "what arrives at %s may not",
                spot_name((Spot)spot).text);
        if (piece.piece == PIECE_CAKE)
            sight(model, "new cake");
        else
            could_be_cake |= leads_to_exit(model, spot);
        model->cell[spot] = with_piece(model->cell[spot], piece);
        model->memory[spot] = (Memory){.is_new = piece.piece == PIECE_CANDY, .is_recent = true};
        fed[spot] = true;
    }
    require(model, !could_be_cake || !is_cake_due(model), "a candy came in place of a cake");
    witness_compare_cells(model, fed, beat->made, "new");
}

/* For each cell, the loose piece that falls into it next: a portal's, the earliest first, before
 * the one above. */
static void find_feeders(const Model *model, int feeder[SPOT_COUNT])
{
    for (int spot = 0; spot < SPOT_COUNT; spot++)
        feeder[spot] = NOWHERE;
    for (int spot = 0; spot < model->end; spot++) {
        const int to = is_loose(model->cell[spot]) ? below(model, spot) : NOWHERE;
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
        moved |= needs_feeding(model, gap);
    }
    if (moved)
        feed(model, witness_expect(model, BEAT_FALL));
    return moved;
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
        if (is_loose(model->cell[spot]) && is_empty(grid_cell(model, to)) &&
            (model->cell[spot].piece != PIECE_CAKE || leads_to_exit(model, to)) &&
            !could_go_round(model, spot, to))
            sliders[count++] = spot;
    }
    for (int i = 0; i < count; i++) {
        sight(model, right > 0 ? "slide right" : "slide left");
        grid_exchange(model, sliders[i], grid_step(sliders[i], 1, right));
    }
    return count > 0 && witness_expect(model, BEAT_FALL);
}

static bool collect_cakes(Model *model)
{
    bool collected = false;
    for (int spot = 0; spot < model->end; spot++)
        if (is_cake_on_exit(model->cell[spot])) {
            grid_remove(model, spot);
            tally_score(model, CAKE_SCORE);
            tally_count(model, WANT_CAKE);
            collected = true;
        }
    return collected && witness_expect(model, BEAT_DELIVER);
}

/* Each of the level's obstacles may come with a new candy: a layer of jelly, or one cover. */
static void land(Model *model, int spot, Named landed)
{
    Named *cell = &model->cell[spot];
    if (landed.jelly > cell->jelly)
        cell->jelly = (uint8_t)MIN(landed.jelly, cell->jelly + model_drops(model, BRING_JELLY, 1));
    if (landed.ice && model_drops(model, BRING_ICE, landed.ice))
        cell->ice = landed.ice;
    else if (landed.chain && model_drops(model, BRING_CHAIN, landed.chain))
        cell->chain = landed.chain;
}

void model_settle(Model *model)
{
    const size_t first_beat = model->beats_read;
    while (fall(model) || slide(model, 1) || slide(model, -1) || collect_cakes(model))
        continue;
    const Beat *landing = witness_accept(model, BEAT_LAND);
    for (int spot = 0; spot < model->end; spot++) {
        if (landing && model->memory[spot].is_new)
            land(model, spot, named_at(&landing->game.board, (Spot)spot));
        model->memory[spot].is_new = false;
    }
    if (model->beats_read > first_beat)
        witness_compare(model, &model->trace->items[model->beats_read - 1].game, "after settling");
}
