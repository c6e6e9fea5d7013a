/* The elements on the board, each as one thing however many cells it has. */
#include <stdlib.h>

#include "support/model/parts.h"

const Element *element_at(const Model *model, int spot, Slot slot)
{
    if (spot == NOWHERE || !model->cell[spot].stacks[slot].layers)
        return NULL;
    return element_of(&model->level->elements, model->cell[spot].stacks[slot].id);
}

bool can_be_removed(const Element *element)
{
    return element && element->hit_by && !element->endless;
}

static int by_corner_and_id(const void *a, const void *b)
{
    const Body *first = a, *second = b;
    return first->corner != second->corner ? first->corner - second->corner
                                           : first->id - second->id;
}

void bodies_find(const Model *model, Bodies *bodies)
{
    bool is_taken[SPOT_COUNT][SLOT_COUNT] = {0};
    bodies->count = 0;
    for (int corner = 0; corner < model->end; corner++)
        for (Slot slot = 0; slot <= SLOT_LAST; slot++) {
            const Stack stack = model->cell[corner].stacks[slot];
            if (!stack.layers || is_taken[corner][slot])
                continue;
            const Body body = {stack.id, element_at(model, corner, slot), corner};
            unsigned area = 0;
            FOR_EACH_CELL_OF(spot, body)
            {
                const Stack here = model->cell[spot].stacks[slot];
                area += !is_taken[spot][slot] && here.id == stack.id && here.layers == stack.layers;
                is_taken[spot][slot] = true;
            }
            if (area != element_area(body.element))
                require(model, false, "the %s at %s is not whole", body.element->name,
                        spot_name((Spot)corner).text);
            bodies->items[bodies->count++] = body;
        }
    qsort(bodies->items, (size_t)bodies->count, sizeof(Body), by_corner_and_id);
}

static int distance_to_span(int place, int first, int length)
{
    return MAX(0, MAX(first - place, place - (first + length - 1)));
}

int body_distance(Body body, int spot)
{
    return MAX(distance_to_span(spot / SIDE_MAX, body.corner / SIDE_MAX, body.element->rows),
               distance_to_span(spot % SIDE_MAX, body.corner % SIDE_MAX, body.element->cols));
}

void body_remove(Model *model, Body body)
{
    FOR_EACH_CELL_OF(spot, body)
    {
        model->cell[spot].stacks[body.element->slot] = (Stack){0};
        if (body.element->slot == SLOT_PIECE)
            grid_remove(model, spot);
    }
}

int model_count_of(const Model *model, ElementId id)
{
    int count = 0;
    for (int spot = 0; spot < model->end; spot++)
        count += has_element(model->cell[spot], id);
    return count;
}
