#include "game/trigger.h"

Millionths triggers_multiplier(const Triggers *triggers, const uint32_t counted[])
{
    uint64_t sum = MILLION;
    for (int i = 0; i < triggers->count; i++)
        sum += (uint64_t)triggers->items[i].multiplier *
               trigger_times(&triggers->items[i], counted[i]);
    return (Millionths)MIN(sum, (uint64_t)MULTIPLIER_MAX * MILLION);
}

Planes trigger_sort_planes(Sort sort)
{
    static const Planes planes[] = {
        [SORT_STRIPED] = PLANES_STRIPED,         [SORT_WRAPPED] = PLANE(PLANE_WRAPPED),
        [SORT_FISH] = PLANE(PLANE_FISH),         [SORT_RAINBOW] = PLANE(PLANE_RAINBOW),
        [SORT_DYNAMITE] = PLANE(PLANE_DYNAMITE), [SORT_SPECIAL] = PLANES_FIRING,
    };
    return planes[sort];
}

void trigger_sort_cells(const Board *board, Sort sort, Cells *cells)
{
    *cells = sort == SORT_ANY      ? CELLS_ALL
             : sort < SORT_STRIPED ? board_of_hue(board, (Hue)sort)
                                   : board_any_of(board, trigger_sort_planes(sort));
}
