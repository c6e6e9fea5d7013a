#include "support/model/parts.h"

static int belt_after(const Model *model, int spot)
{
    const int next = grid_beside(spot, model->cell[spot].belt);
    return grid_cell(model, next).has_belt ? next : NOWHERE;
}

static int belt_before(const Model *model, int spot)
{
    for (int other = 0; other < model->end; other++)
        if (model->cell[other].has_belt && belt_after(model, other) == spot)
            return other;
    return NOWHERE;
}

static int belt_destination(const Model *model, int spot)
{
    if (belt_after(model, spot) != NOWHERE)
        return belt_after(model, spot);
    while (belt_before(model, spot) != NOWHERE)
        spot = belt_before(model, spot);
    return spot;
}

/* A belt carries all that stands on the floor. */
static Cell with_load(Cell cell, Cell load)
{
    cell.stacks[SLOT_COVER] = load.stacks[SLOT_COVER];
    return with_piece(cell, load);
}

bool model_move_belts(Model *model)
{
    const Model before = *model;
    bool moved = false;
    for (int from = 0; from < model->end; from++)
        if (before.cell[from].has_belt) {
            const int to = belt_destination(&before, from);
            sight(model, to == belt_after(&before, from) ? "belt" : "belt wraps");
            model->cell[to] = with_load(model->cell[to], before.cell[from]);
            model->memory[to] = before.memory[from];
            moved = true;
        }
    return moved;
}
