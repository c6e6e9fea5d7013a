#include "modes/swap/arrival.h"

#include "board/stacks.h"
#include "game/goals.h"

/* Those of `cells` that bring the obstacle along. */
static Cells draw_bringers(Game *game, const Obstacle *obstacle, Cells cells)
{
    Cells bringers = CELLS_NONE;
    FOR_EACH_SPOT (spot, cells)
        if (rng_chance(&game->rng, obstacle->drop_weight))
            bringers |= cells_of(spot);
    return bringers;
}

static bool comes_on_landing(const Cell *obstacle)
{
    return obstacle->stacks[SLOT_FLOOR].layers || obstacle->stacks[SLOT_COVER].layers;
}

/* Sends in more of an element that exits, while its goal wants them. */
static void send_for_exit(Game *game, Plane plane, Cells cells)
{
    Board *board = &game->board;
    const int needed = goals_left_of(game, plane);
    int missing = MIN(needed, game->level->cakes_at_once) - (int)cells_count(board->plane[plane]);
    for (cells &= game->level->plan.exit_routes; missing > 0 && cells_any(cells); missing--) {
        const Cells cell = cells_of(cells_random(cells, &game->rng));
        const Cell piece = cell_with(CELL_CANDY, element_of_plane(plane), 1);
        board_lay(board, cell, &piece);
        cells &= ~cell;
    }
}

void arrival_enter(Turn *turn, Cells cells)
{
    Game *game = turn->game;
    const Level *level = game->level;
    Board *board = &game->board;
    if (turn->is_rush)
        return;
    FOR_EACH_OF (plane, level->plan.exiting & level->plan.wanted)
        send_for_exit(game, plane, cells);
    if (!level->plan.drops)
        return;
    for (int i = 0; i < level->obstacle_count; i++) {
        const Cell *what = &level->plan.obstacles[i];
        if (level->obstacles[i].drop_weight && !comes_on_landing(what))
            board_lay(board, draw_bringers(game, &level->obstacles[i], cells & board_plain(board)),
                      what);
    }
    board_add(board, PLANE_NEW_FUSE, cells & board_any_of(board, PLANES_FUSE));
    board_add(board, PLANE_FRESH, cells & board_candies(board));
}

/* Adds a layer where there is that floor or none, up to its most. */
static void thicken_floor(Board *board, ElementId id, Cells cells)
{
    FOR_EACH_SPOT (spot, cells) {
        const Stack floor = board_get(board, spot).stacks[SLOT_FLOOR];
        if ((floor.layers && floor.id != id) || floor.layers == element_table[id].layers)
            continue;
        const Cell thicker = cell_with(CELL_CANDY, id, floor.layers + 1);
        board_lay(board, cells_of(spot), &thicker);
    }
}

void arrival_land(Turn *turn)
{
    Game *game = turn->game;
    const Level *level = game->level;
    Board *board = &game->board;
    const Cells fresh = board->plane[PLANE_FRESH];
    board_put(board, PLANE_FRESH, CELLS_NONE);

    Cells changed = CELLS_NONE;
    for (int i = 0; i < level->obstacle_count; i++) {
        const Cell *what = &level->plan.obstacles[i];
        const Stack floor = what->stacks[SLOT_FLOOR];
        if (!level->obstacles[i].drop_weight || !comes_on_landing(what))
            continue;
        const Cells cells = draw_bringers(game, &level->obstacles[i],
                                          floor.layers ? fresh : fresh & ~board_fixed(board));
        if (floor.layers)
            thicken_floor(board, floor.id, cells);
        else
            board_lay(board, cells, what);
        changed |= cells;
    }
    if (cells_any(changed))
        turn_note(turn, BEAT_LAND, changed);
}
