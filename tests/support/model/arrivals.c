/* What may enter at a source, and what a new candy may bring along. */
#include "support/model/parts.h"

/* Whether `piece` is the one written, where a candy with no colour takes any that is dealt. */
static bool is_as_written(const Model *model, Cell piece, Cell written)
{
    if (written.piece == PIECE_CANDY && !written.hue && model_deals_hue(model, piece.hue))
        written.hue = piece.hue;
    return written.piece == piece.piece && (written.hue || written.piece != PIECE_CANDY) &&
           cell_equal(with_piece(piece, written), piece);
}

static const Element *element_of_piece(const Model *model, Cell piece)
{
    return element_in(&model->level->elements, piece, SLOT_PIECE);
}

/* What exits */

/* Whether one more of an element that exits is wanted on the board. */
static bool is_wanted(const Model *model, const Element *element, int at_once)
{
    int on_their_way = 0;
    for (int spot = 0; spot < model->end; spot++) {
        const Element *piece = element_at(model, spot, SLOT_PIECE);
        on_their_way +=
            piece && piece->exits && strcmp(element_goal(piece), element_goal(element)) == 0;
    }
    return !model->is_rushing && on_their_way < at_once &&
           on_their_way < tally_needed(model, element_goal(element));
}

static const NamedSource *named_source_at(const Model *model, int spot)
{
    const int source = model->cell[spot].source;
    return source >= SOURCE_NAMED ? &model->level->sources.named[source - SOURCE_NAMED] : NULL;
}

static const Drops *drops_at(const Model *model, int spot)
{
    const NamedSource *named = named_source_at(model, spot);
    return named && named->drops.is_given ? &named->drops : &model->level->sources.drops;
}

static bool has_rule(const Model *model, const Element *element)
{
    for (int spot = 0; spot < model->end; spot++)
        for (int i = 0; i < drops_at(model, spot)->count; i++)
            if (strcmp(drops_at(model, spot)->items[i].thing.element, element->name) == 0 &&
                model_is_source(model, spot))
                return true;
    return false;
}

static bool has_goal(const Model *model, const Element *element)
{
    for (int i = 0; i < model->level->goal_count; i++)
        if (strcmp(model->level->goals[i].name, element_goal(element)) == 0)
            return true;
    return false;
}

static bool is_sent_for_goal(const Model *model, const Element *element)
{
    return element && element->exits && model->delivered < EXIT_LIMIT &&
           !has_rule(model, element) && is_wanted(model, element, model->level->cakes_at_once);
}

/* Drop rules */

/* How many on the board are of the kind that a rule drops. */
static int count_like(const Model *model, Cell dropped)
{
    int count = 0;
    for (int spot = 0; spot < model->end; spot++) {
        const Cell cell = model->cell[spot];
        count += cell.piece == dropped.piece &&
                 cell.stacks[SLOT_PIECE].id == dropped.stacks[SLOT_PIECE].id &&
                 (!dropped.hue || cell.hue == dropped.hue) &&
                 (!dropped.special || cell.special == dropped.special) &&
                 (!dropped.fuse || cell.fuse);
    }
    return count;
}

static bool may_apply(const Model *model, const Drop *drop, int number)
{
    const Cell dropped = thing_cell(&model->level->elements, &drop->thing);
    const Element *element = element_of_piece(model, dropped);
    if (drop->every ? number % drop->every != 0 : !drop->chance)
        return false;
    if (drop->max && count_like(model, dropped) >= drop->max) {
        sight(model, "drop at its max");
        return false;
    }
    if (!element || !element->exits)
        return true;
    /* NOLINTNEXTLINE(*.NullDereference): it takes a spot with no named source for no level */
    const int most = drop->max ? drop->max : model->level->cakes_at_once;
    return model->delivered < EXIT_LIMIT &&
           (!has_goal(model, element) || is_wanted(model, element, most));
}

/* The `unsure` pieces of this step may or may not count towards its max. */
static bool must_apply(const Model *model, const Drop *drop, int unsure)
{
    const Cell dropped = thing_cell(&model->level->elements, &drop->thing);
    return (drop->every || drop->chance == MILLION) &&
           (!drop->max || count_like(model, dropped) + unsure < drop->max);
}

/* Whether a rule may have sent `piece`, the stream's so-manyth. Fails if one had to and did not. */
static bool is_dropped(const Model *model, int number, int spot, Cell piece, int unsure)
{
    const Drops *drops = drops_at(model, spot);
    for (const Drop *drop = drops->items; drop < drops->items + drops->count; drop++) {
        if (!may_apply(model, drop, number))
            continue;
        if (is_as_written(model, piece, thing_cell(&model->level->elements, &drop->thing))) {
            const Element *element = element_of_piece(model, piece);
            sight(model, drop->every ? "drop every" : "drop by chance");
            if (element)
                sight(model, element->exits ? "cake by a rule" : "element dropped");
            if (drops != &model->level->sources.drops)
                sight(model, "a source's own drops");
            return true;
        }
        require(model, !must_apply(model, drop, unsure), "drops[%d] sends nothing to %s",
                (int)(drop - drops->items), spot_name((Spot)spot).text);
    }
    return false;
}

/* Obstacles with a dropWeight */

static bool is_brought_as_piece(const Model *model, Cell piece)
{
    const Level *level = model->level;
    for (int i = 0; !model->is_rushing && i < level->obstacle_count; i++)
        if (level->obstacles[i].drop_weight &&
            is_as_written(model, piece, obstacle_cell(&level->elements, &level->obstacles[i]))) {
            sight(model, piece.fuse                      ? "new fuse"
                         : piece.piece == PIECE_DYNAMITE ? "new dynamite"
                                                         : "new element");
            return true;
        }
    return false;
}

/* How many of them bring that element; with so many layers, unless it is a floor. */
static int count_bringing(const Model *model, Slot slot, Stack stack)
{
    const Level *level = model->level;
    int count = 0;
    for (int i = 0; !model->is_rushing && i < level->obstacle_count; i++) {
        const Stack brought = obstacle_cell(&level->elements, &level->obstacles[i]).stacks[slot];
        count += level->obstacles[i].drop_weight && brought.layers && brought.id == stack.id &&
                 (slot == SLOT_FLOOR || brought.layers == stack.layers);
    }
    return count;
}

void model_land(Model *model, int spot, Cell landed)
{
    Cell *cell = &model->cell[spot];
    Stack *floor = &cell->stacks[SLOT_FLOOR];
    const Stack laid = landed.stacks[SLOT_FLOOR], cover = landed.stacks[SLOT_COVER];
    if (laid.layers > floor->layers && (!floor->layers || floor->id == laid.id) &&
        laid.layers <= element_of(&model->level->elements, laid.id)->layers &&
        laid.layers <= floor->layers + count_bringing(model, SLOT_FLOOR, laid)) {
        sight(model, "new floor");
        *floor = laid;
        if (element_at(model, spot, SLOT_FLOOR)->spreads)
            tally_count(model, element_goal(element_at(model, spot, SLOT_FLOOR)));
    }
    if (!is_covered(*cell) && cover.layers && count_bringing(model, SLOT_COVER, cover)) {
        sight(model, "new cover");
        cell->stacks[SLOT_COVER] = cover;
    }
}

/* Sources */

/* Whether a source's first pieces or its rules account for `piece`. */
static bool is_ruled(Model *model, int spot, Cell piece, int unsure)
{
    const NamedSource *named = named_source_at(model, spot);
    const int number = ++model->entered[stream_of(model->cell[spot].source)];
    if (!named || number > named->first_count)
        return is_dropped(model, number, spot, piece, unsure);
    const Thing *first = &model->level->sources.first_kinds[named->first[number - 1]];
    require(model, is_as_written(model, piece, thing_cell(&model->level->elements, first)),
            "%s is not piece %d of %s", spot_name((Spot)spot).text, number, named->name);
    sight(model, "first");
    return true;
}

static bool needs_no_rule(const Model *model, Cell piece)
{
    return is_as_written(model, piece, CELL_CANDY) || is_brought_as_piece(model, piece);
}

static void take(Model *model, int spot, Cell piece)
{
    model->cell[spot] = with_piece(model->cell[spot], piece);
    model->memory[spot] = (Memory){.is_new = piece.piece == PIECE_CANDY, .is_recent = true};
    if (grid_cell(model, grid_step(spot, -1, 0)).piece != PIECE_HOLE)
        sight(model, "inner source");
}

/* Takes what only a rule can have sent, and marks all that one may have. */
static void take_ruled(Model *model, const Board *board, const bool fed[], bool ruled[])
{
    int unsure = -1;
    for (int spot = 0; spot < model->end; spot++)
        unsure += fed[spot];
    for (int spot = 0; spot < model->end; spot++) {
        if (!fed[spot])
            continue;
        const Cell piece = board_get(board, (Spot)spot);
        ruled[spot] = is_ruled(model, spot, piece, unsure);
        if (ruled[spot] && !needs_no_rule(model, piece)) {
            take(model, spot, piece);
            unsure--;
        }
    }
}

void model_take_arrivals(Model *model, const Board *board, const bool fed[])
{
    bool ruled[SPOT_COUNT] = {0}, could_be_sent = false;
    if (!model->is_rushing)
        take_ruled(model, board, fed, ruled);
    for (int spot = 0; spot < model->end; spot++) {
        if (!fed[spot] || !is_empty(model->cell[spot]))
            continue;
        const Cell piece = board_get(board, (Spot)spot);
        const bool leads_out = model_leads_to_exit(model, spot);
        if (leads_out && is_sent_for_goal(model, element_of_piece(model, piece))) {
            sight(model, "new cake");
        } else {
            require(model, needs_no_rule(model, piece), "what arrives at %s may not",
                    spot_name((Spot)spot).text);
            could_be_sent |= leads_out && !ruled[spot];
        }
        take(model, spot, piece);
    }
    for (ElementId id = 0; could_be_sent && id < element_count(&model->level->elements); id++)
        require(model, !is_sent_for_goal(model, element_of(&model->level->elements, id)),
                "a candy came in place of a cake");
}
