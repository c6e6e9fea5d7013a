/* What elements do when they are hit or gone, and after a move. */
#include "support/model/parts.h"

/* Placing */

/* Something to place, as set off from one cell. */
typedef struct {
    int from;
    Cell load;
    Body placed; /* its element is NULL for what is none */
    bool is_barred[SPOT_COUNT];
} Placing;

static Slot slot_of(const Placing *placing)
{
    return placing->placed.element ? placing->placed.element->slot : SLOT_PIECE;
}

static bool cell_can_take(const Model *model, const Placing *placing, int spot)
{
    const Cell cell = model->cell[spot];
    if (placing->is_barred[spot])
        return false;
    if (slot_of(placing) == SLOT_FLOOR)
        return cell.piece != PIECE_HOLE && !has_floor(cell);
    if (slot_of(placing) == SLOT_BURIED)
        return can_be_removed(element_at(model, spot, SLOT_FLOOR)) &&
               !cell.stacks[SLOT_BURIED].layers;
    return is_plain(cell);
}

static bool has_room_at(const Model *model, const Placing *placing, int corner)
{
    Body body = placing->placed;
    body.corner = corner;
    if (!body.element || element_area(body.element) == 1)
        return cell_can_take(model, placing, corner);
    unsigned area = 0;
    FOR_EACH_CELL_OF(spot, body)
    area += cell_can_take(model, placing, spot) && !model->cell[spot].has_belt;
    return area == element_area(body.element);
}

static bool has_room(const Model *model, const Placing *placing)
{
    for (int corner = 0; corner < model->end; corner++)
        if (has_room_at(model, placing, corner))
            return true;
    return false;
}

/* A candy keeps its colour unless what is put on it has one. */
static void put_in_cell(Model *model, const Placing *placing, int spot)
{
    Cell *cell = &model->cell[spot], load = placing->load;
    const Slot slot = slot_of(placing);
    if (slot <= SLOT_PIECE) {
        load.hue = load.piece == PIECE_CANDY && !load.hue ? cell->hue : load.hue;
        *cell = with_piece(*cell, load);
        model->memory[spot].is_recent |= load.fuse > 0;
        model->memory[spot].is_new &= load.piece == PIECE_CANDY;
    }
    cell->stacks[slot] = load.stacks[slot];
    if (placing->placed.element && placing->placed.element->spreads)
        tally_count(model, element_goal(placing->placed.element));
}

/* Puts one at `corner`, and returns `cells` without those that it takes. */
static Cells put(Model *model, Placing *placing, int corner, Cells cells)
{
    static const Element one_cell = {.cols = 1, .rows = 1};
    const Element *element = placing->placed.element;
    const Body body = {.element = element ? element : &one_cell, .corner = corner};
    require(model, has_room_at(model, placing, corner), "%s may place nothing on %s",
            spot_name((Spot)placing->from).text, spot_name((Spot)corner).text);
    FOR_EACH_CELL_OF(spot, body)
    {
        put_in_cell(model, placing, spot);
        placing->is_barred[spot] = true;
        cells &= ~cells_of((Spot)spot);
    }
    return cells;
}

static void sight_placing(const Model *model, const Placing *placing)
{
    static const char *const names[SLOT_COUNT] = {"cover placed", "piece placed", "floor placed",
                                                  "buried one placed"};
    const Element *element = placing->placed.element;
    sight(model, !element                    ? "special placed"
                 : element_area(element) > 1 ? "large one placed"
                                             : names[element->slot]);
}

void model_place(Model *model, const Thing *thing, int count, const bool is_barred[], int from)
{
    if (thing->piece == PIECE_HOLE || model->is_rushing || model->delivered >= EXIT_LIMIT)
        return;
    const Elements *elements = &model->level->elements;
    Placing placing = {from, .load = thing_cell(elements, thing)};
    memcpy(placing.is_barred, is_barred, sizeof placing.is_barred);
    if (*thing->element)
        placing.placed.element = element_of(elements, element_named(elements, thing->element));
    if (!has_room(model, &placing))
        return;
    sight_placing(model, &placing);
    sight(model, memchr(is_barred, true, SPOT_COUNT) ? "placed near" : "placed anywhere");
    sight(model, count ? "placed on some" : "placed on all");
    const Beat *beat = witness_expect(model, BEAT_PLACE);
    require(model, beat->from == from, "%s acts before %s", spot_name(beat->from).text,
            spot_name((Spot)from).text);
    int placed = 0;
    for (Cells rest = beat->cells; cells_any(rest); placed++)
        rest = put(model, &placing, cells_first(rest), rest);
    require(model, count && placed >= count ? placed == count : !has_room(model, &placing),
            "%s places %d", spot_name((Spot)from).text, placed);
    witness_compare_beat(model, beat, "after placing");
}

static bool is_in_line(Body body, int spot, int line)
{
    const int down = spot / SIDE_MAX - body.corner / SIDE_MAX;
    const int right = spot % SIDE_MAX - body.corner % SIDE_MAX;
    return (line & LINE_ROW && down >= 0 && down < body.element->rows) ||
           (line & LINE_COLUMN && right >= 0 && right < body.element->cols);
}

static void seek(Model *model, const char *name)
{
    const ElementId id = element_named(&model->level->elements, name);
    for (int spot = 0; spot < model->end; spot++) {
        const Cell cell = model->cell[spot];
        if (id != ELEMENT_NONE && has_element(cell, id)) {
            sight(model, "hit an element");
            model->will_seek_element[id] = true;
        } else if (cell.hue && strcmp(hue_names[cell.hue], name) == 0) {
            sight(model, "hit a colour");
            model->will_seek_hue[cell.hue] = true;
        }
    }
}

bool model_will_strike(const Model *model, int spot)
{
    const Cell cell = model->cell[spot];
    bool is_sought = model->will_seek_hue[cell.hue];
    for (ElementId id = 0; id < element_count(&model->level->elements); id++)
        is_sought |= model->will_seek_element[id] && has_element(cell, id);
    return is_sought || model->will_be_blasted[spot];
}

bool model_has_strikes(const Model *model)
{
    return memchr(model->will_be_blasted, true, sizeof model->will_be_blasted) ||
           memchr(model->will_seek_hue, true, sizeof model->will_seek_hue) ||
           memchr(model->will_seek_element, true, sizeof model->will_seek_element);
}

void model_forget_strikes(Model *model)
{
    memset(model->will_be_blasted, false, sizeof model->will_be_blasted);
    memset(model->will_seek_hue, false, sizeof model->will_seek_hue);
    memset(model->will_seek_element, false, sizeof model->will_seek_element);
}

void model_strike(Model *model, Body body, const Effect *effect)
{
    for (int spot = 0; spot < model->end; spot++) {
        const bool is_near = body_distance(body, spot) <= effect->blast;
        if ((is_near || is_in_line(body, spot, effect->line)) &&
            model->cell[spot].piece != PIECE_HOLE) {
            sight(model, is_near ? "blast" : "line");
            model->will_be_blasted[spot] = true;
        }
    }
    if (*effect->hit)
        seek(model, effect->hit);
}

static void set_off(Model *model, Body body, const Effect *effect, const char *occasion)
{
    if (!effect->is_given)
        return;
    sight(model, occasion);
    model_strike(model, body, effect);
    bool is_barred[SPOT_COUNT];
    for (int spot = 0; spot < SPOT_COUNT; spot++)
        is_barred[spot] =
            (effect->radius != EFFECT_UNSET && body_distance(body, spot) > effect->radius) ||
            (effect->on && model->cell[spot].hue != effect->on);
    model_place(model, &effect->place, effect->count, is_barred, body.corner);
}

void model_react(Model *model, const Fates *fates)
{
    for (int i = 0; i < fates->bodies.count; i++) {
        const Body body = fates->bodies.items[i];
        if (fates->is_hit[i])
            set_off(model, body, &body.element->on_hit, "onHit");
        if (fates->is_gone[i])
            set_off(model, body, &body.element->on_gone, "onGone");
    }
}

void model_trick(Model *model)
{
    static const Element one_cell = {.cols = 1, .rows = 1};
    const Rival *rival = &model->level->rival;
    if (!*rival->trick_from) {
        const Cells from = witness_expect(model, BEAT_TRICK)->cells;
        require(model, cells_count(from) == 1, "the trick acts from several cells");
        set_off(model, (Body){.element = &one_cell, .corner = cells_first(from)}, &rival->trick,
                "trick");
        return;
    }
    const ElementId id = element_named(&model->level->elements, rival->trick_from);
    Bodies bodies;
    bodies_find(model, &bodies);
    if (model_count_of(model, id))
        witness_expect(model, BEAT_TRICK);
    for (const Body *body = bodies.items; body < bodies.items + bodies.count; body++)
        if (body->id == id)
            set_off(model, *body, &rival->trick, "trickFrom");
}

/* Growing */

static bool is_beside_kind(const Model *model, int spot, ElementId id)
{
    for (Direction direction = 0; direction < (Direction)DIRECTION_COUNT; direction++)
        if (has_element(grid_cell(model, grid_beside(spot, direction)), id))
            return true;
    return false;
}

static bool may_grow_into(const Model *model, int spot, ElementId id)
{
    const Element *element = element_of(&model->level->elements, id);
    const Cell cell = model->cell[spot];
    const bool can_take = element->slot == SLOT_FLOOR ? cell.piece != PIECE_HOLE && !has_floor(cell)
                                                      : cell.hue && !is_covered(cell);
    return can_take && (is_beside_kind(model, spot, id) ||
                        (!model_count_of(model, id) && tally_needed(model, element_goal(element))));
}

static void grow(Model *model, ElementId id)
{
    static const char *const names[] = {"cover grows", "piece grows", "floor grows"};
    const Elements *elements = &model->level->elements;
    const Element *element = element_of(elements, id);
    bool can_grow = false;
    for (int spot = 0; !can_grow && spot < model->end; spot++)
        can_grow = may_grow_into(model, spot, id);
    if (!can_grow)
        return;
    const int spot = witness_expect(model, BEAT_SPREAD)->to;
    require(model, may_grow_into(model, spot, id), "%s may not take %s", element->name,
            spot_name((Spot)spot).text);
    sight(model, is_beside_kind(model, spot, id) ? names[element->slot] : "one appears");
    model->cell[spot] = cell_with(elements, model->cell[spot], id, 1);
}

/* After a move */

static bool is_due(const Model *model, ElementId id)
{
    const Effect *effect = &element_of(&model->level->elements, id)->on_move;
    if (effect->every && model->moves_used % effect->every) {
        sight(model, "onMove waits");
        return false;
    }
    if ((effect->unless_hit || effect->grow) && model->was_hit[id]) {
        sight(model, "unlessHit");
        return false;
    }
    return true;
}

bool model_act(Model *model)
{
    const Elements *elements = &model->level->elements;
    Bodies bodies;
    bodies_find(model, &bodies);
    for (ElementId id = 0; id < element_count(elements); id++)
        if (element_of(elements, id)->on_move.grow && is_due(model, id))
            grow(model, id);
    bool acted = false;
    for (const Body *body = bodies.items; body < bodies.items + bodies.count; body++) {
        const Effect *effect = &body->element->on_move;
        const bool acts = effect->blast != EFFECT_UNSET || effect->line || *effect->hit ||
                          effect->place.piece != PIECE_HOLE;
        if (effect->is_given && acts && is_due(model, body->id)) {
            set_off(model, *body, effect, "onMove");
            acted = true;
        }
    }
    return acted;
}
