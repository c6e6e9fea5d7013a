/* What a wave's hits do to each thing, and what they uncover and spread. */
#include "support/model/parts.h"

static Hues hues_beside(const Wave *wave, int spot)
{
    Hues hues = 0;
    for (Direction direction = 0; direction < (Direction)DIRECTION_COUNT; direction++)
        if (grid_beside(spot, direction) != NOWHERE)
            hues |= wave->matches.hues[grid_beside(spot, direction)];
    return hues;
}

static unsigned ways_reached(const Wave *wave, int spot, Hue hue)
{
    const Hues counted = hue ? 1U << hue : ~0U;
    return (wave->matches.hues[spot] & counted ? HIT_MATCH : 0) |
           (hues_beside(wave, spot) & counted ? HIT_BESIDE : 0) |
           (wave->blasted[spot] ? HIT_BLAST : 0);
}

static unsigned ways_hit(const Wave *wave, const Element *element, int spot)
{
    return element->hit_by & ways_reached(wave, spot, element->hit_by_hue);
}

bool wave_hits(const Model *model, const Wave *wave, int spot)
{
    if (wave->matches.match[spot] || wave->blasted[spot])
        return true;
    for (Slot slot = SLOT_COVER; slot <= SLOT_PIECE; slot++)
        if (element_at(model, spot, slot))
            return ways_hit(wave, element_at(model, spot, slot), spot);
    return model->cell[spot].piece == PIECE_DYNAMITE && hues_beside(wave, spot);
}

static bool is_shielded(const Model *model, int spot, Slot slot)
{
    const Element *piece = element_at(model, spot, SLOT_PIECE);
    return (slot > SLOT_COVER && is_covered(model->cell[spot])) ||
           (slot > SLOT_PIECE && piece && !piece->exits);
}

static void sight_hit(const Model *model, const Element *element, unsigned ways)
{
    static const char *const names[SLOT_BURIED][3] = {
        [SLOT_COVER] = {"cover matched", "cover beside a match", "cover blasted"},
        [SLOT_PIECE] = {NULL, "piece beside a match", "piece blasted"},
        [SLOT_FLOOR] = {"floor matched", NULL, "floor blasted"},
    };
    for (int bit = 0; bit < 3; bit++)
        if (ways >> bit & 1)
            sight(model, names[element->slot][bit]);
    if (element->hit_by_hue && ways & (HIT_MATCH | HIT_BESIDE))
        sight(model, "hitByColor");
}

static bool is_body_hit(const Model *model, const Wave *wave, Body body)
{
    const Element *element = body.element;
    int hit_cells = 0;
    FOR_EACH_CELL_OF(spot, body)
    {
        const unsigned ways = ways_hit(wave, element, spot);
        if (ways && is_shielded(model, spot, element->slot)) {
            sight(model, element->slot == SLOT_PIECE ? "piece shielded" : "floor shielded");
        } else if (ways) {
            sight_hit(model, element, ways);
            hit_cells++;
        } else if (element->hit_by & ways_reached(wave, spot, HUE_NONE)) {
            sight(model, "wrong colour");
        }
    }
    if (hit_cells > 1)
        sight(model, "hit in several cells");
    return hit_cells > 0;
}

/* Returns whether it is gone. */
static bool wear(Model *model, Body body)
{
    const Element *element = body.element;
    model->was_hit[body.id] = true;
    if (element->endless) {
        sight(model, "endless");
        tally_count(model, element_goal(element));
        return false;
    }
    const bool is_gone = model->cell[body.corner].stacks[element->slot].layers == 1;
    FOR_EACH_CELL_OF(spot, body)
    model->cell[spot].stacks[element->slot].layers--;
    if (is_gone)
        body_remove(model, body);
    if (body.id < built_in_element_count)
        sight(model, element->name);
    if (*element->counts_as && tally_needed(model, element->counts_as))
        sight(model, "countsAs");
    tally_score(model, LAYER_SCORE);
    if (is_gone || element->counts_layers)
        tally_count(model, element_goal(element));
    return is_gone;
}

static void cut_rope(Model *model, const bool hit[], bool *rope, int other_side)
{
    if (*rope && other_side != NOWHERE && hit[other_side]) {
        *rope = false;
        sight(model, "rope");
        tally_score(model, LAYER_SCORE);
        tally_count(model, "rope");
    }
}

/* Returns whether it was a candy or a rainbow. */
static bool clear_piece(Model *model, int spot)
{
    const Cell cell = model->cell[spot];
    if (is_empty(cell) || is_shielded(model, spot, SLOT_PIECE) || cell.stacks[SLOT_PIECE].layers)
        return false;
    grid_remove(model, spot);
    if (cell.piece == PIECE_EMBER)
        return false;
    tally_score(model, tally_candy_score(model, cell.hue));
    model->counts.cleared += !model->is_rushing;
    if (cell.hue) {
        sight(model, hue_names[cell.hue]);
        tally_count(model, hue_names[cell.hue]);
    }
    tally_count(model, tally_goal_of_special(cell));
    return cell.piece != PIECE_DYNAMITE;
}

void model_apply_hits(Model *model, const Wave *wave, Fates *fates, bool cleared[])
{
    bool hit[SPOT_COUNT] = {0};
    for (int spot = 0; spot < model->end; spot++)
        hit[spot] = wave_hits(model, wave, spot);
    bodies_find(model, &fates->bodies);
    for (int i = 0; i < fates->bodies.count; i++)
        fates->is_hit[i] = is_body_hit(model, wave, fates->bodies.items[i]);

    for (int spot = 0; spot < model->end; spot++)
        if (hit[spot]) {
            cut_rope(model, hit, &model->cell[spot].rope_right, grid_step(spot, 0, 1));
            cut_rope(model, hit, &model->cell[spot].rope_down, grid_step(spot, 1, 0));
            cleared[spot] = clear_piece(model, spot);
        }
    for (int i = 0; i < fates->bodies.count; i++)
        fates->is_gone[i] = fates->is_hit[i] && wear(model, fates->bodies.items[i]);
    for (int spot = 0; spot < model->end; spot++)
        if (wave->leaves_ember[spot] && is_empty(model->cell[spot])) {
            model->cell[spot].piece = PIECE_EMBER;
            model->memory[spot].is_wide = wave->ember_is_wide[spot];
        }
}

static bool lies_bare(const Model *model, Body body)
{
    FOR_EACH_CELL_OF(spot, body)
    if (has_floor(model->cell[spot]))
        return false;
    return true;
}

void model_unearth(Model *model, Fates *fates)
{
    bool found = false;
    for (int i = 0; i < fates->bodies.count; i++) {
        const Body body = fates->bodies.items[i];
        if (body.element->slot != SLOT_BURIED || !lies_bare(model, body))
            continue;
        sight(model, element_area(body.element) > 1 ? "large one dug up" : "dug up");
        body_remove(model, body);
        tally_score(model, TREASURE_SCORE);
        tally_count(model, element_goal(body.element));
        found = fates->is_gone[i] = true;
    }
    if (found)
        witness_compare_beat(model, witness_expect(model, BEAT_UNEARTH), "after digging");
}

static void mark_group(const bool cleared[], bool group[], int spot)
{
    if (spot == NOWHERE || !cleared[spot] || group[spot])
        return;
    group[spot] = true;
    for (Direction direction = 0; direction < (Direction)DIRECTION_COUNT; direction++)
        mark_group(cleared, group, grid_beside(spot, direction));
}

static void spread_floor(Model *model, const bool cleared[], ElementId id)
{
    bool reached[SPOT_COUNT] = {0}, gained = false;
    for (int spot = 0; spot < model->end; spot++)
        if (has_element(model->cell[spot], id))
            mark_group(cleared, reached, spot);
    for (int spot = 0; spot < model->end; spot++)
        if (reached[spot] && !has_floor(model->cell[spot])) {
            model->cell[spot].stacks[SLOT_FLOOR] = (Stack){id, 1};
            tally_score(model, LAYER_SCORE);
            tally_count(model, element_goal(element_of(&model->level->elements, id)));
            gained = true;
        }
    if (gained) {
        sight(model, "spreads");
        witness_compare_beat(model, witness_expect(model, BEAT_FLOOD), "after spreading");
    }
}

void model_spread_floors(Model *model, const bool cleared[])
{
    for (ElementId id = 0; id < element_count(&model->level->elements); id++)
        if (element_of(&model->level->elements, id)->spreads)
            spread_floor(model, cleared, id);
}
