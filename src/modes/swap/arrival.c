#include "modes/swap/arrival.h"

#include "board/stacks.h"
#include "game/goals.h"
#include "modes/swap/drops.h"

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

/* Sends in more of the elements that exit, while their goals want them. */
static void send_for_goals(Game *game, Cells cells)
{
    const Level *level = game->level;
    for (cells &= level->plan.exit_routes; cells_any(cells);) {
        Planes missing = 0;
        FOR_EACH_OF (plane, level->plan.sent)
            missing |= (Planes)(drops_missing(game, plane, level->cakes_at_once) > 0) << plane;
        if (!missing)
            return;
        const unsigned kinds = bits_count(missing);
        const Plane plane = bits_nth(missing, kinds > 1 ? rng_below(&game->rng, kinds) : 0);
        const Cells cell = cells_of(cells_random(cells, &game->rng));
        const Cell piece = cell_with(&level->elements, CELL_CANDY, element_of_plane(plane), 1);
        board_lay(&game->board, cell, &piece);
        cells &= ~cell;
    }
}

static void bring_falling_obstacles(Game *game, Cells cells)
{
    const Level *level = game->level;
    Board *board = &game->board;
    for (int i = 0; i < level->obstacle_count; i++) {
        const Cell *what = &level->plan.obstacles[i];
        if (level->obstacles[i].drop_weight && !comes_on_landing(what))
            board_lay(board, draw_bringers(game, &level->obstacles[i], cells & board_plain(board)),
                      what);
    }
}

void arrival_enter(Turn *turn, Cells cells)
{
    Game *game = turn->game;
    const LevelPlan *plan = &game->level->plan;
    Board *board = &game->board;
    if (turn->is_rush)
        return;
    const Cells random =
        cells_any(cells & plan->ruled_sources) ? cells & ~drops_apply(turn, cells) : cells;
    if (plan->sent && !turn_has_overflowed(turn))
        send_for_goals(game, random);
    if (plan->has_dropping_obstacles) {
        bring_falling_obstacles(game, random);
        board_add(board, PLANE_FRESH, random & board_candies(board));
    }
    if (board_uses(board, PLANES_FUSE))
        board_add(board, PLANE_NEW_FUSE, cells & board_any_of(board, PLANES_FUSE));
}

/* Adds a layer where there is that floor or none, up to its most. */
static void thicken_floor(Game *game, ElementId id, Cells cells)
{
    const Elements *elements = &game->level->elements;
    Board *board = &game->board;
    FOR_EACH_SPOT (spot, cells) {
        const Stack floor = board_get(board, spot).stacks[SLOT_FLOOR];
        if ((floor.layers && floor.id != id) || floor.layers == element_of(elements, id)->layers)
            continue;
        const Cell thicker = cell_with(elements, CELL_CANDY, id, floor.layers + 1);
        board_lay(board, cells_of(spot), &thicker);
        if (element_of(elements, id)->spreads)
            goals_credit(game, plane_of_element(id), 1);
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
            thicken_floor(game, floor.id, cells);
        else
            board_lay(board, cells, what);
        changed |= cells;
    }
    if (cells_any(changed))
        turn_note(turn, BEAT_LAND, changed);
}
