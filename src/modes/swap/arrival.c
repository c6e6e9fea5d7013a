#include "modes/swap/arrival.h"

#include "game/goals.h"

static void add_layers(Board *board, Plane first, int layers, Cells cells)
{
    for (int layer = 0; layer < layers; layer++)
        board_add(board, first + (unsigned)layer, cells);
}

static void add_fuses(Board *board, int length, Cells cells)
{
    for (unsigned bit = 0; bit < FUSE_BITS; bit++)
        if (length >> bit & 1)
            board_add(board, PLANE_FUSE + bit, cells);
}

static void replace_candies(Board *board, Plane first, int layers, Cells cells)
{
    board_paint(board, cells, HUE_NONE);
    board_remove(board, PLANES_CONTENT, cells);
    add_layers(board, first, layers, cells);
}

void arrival_place(Board *board, const Obstacle *obstacle, Cells cells)
{
    switch (obstacle->type) {
    case OBSTACLE_JELLY:
        add_layers(board, PLANE_JELLY, obstacle->layers, cells);
        break;
    case OBSTACLE_ICE:
        add_layers(board, PLANE_ICE, obstacle->layers, cells);
        break;
    case OBSTACLE_CHAIN:
        add_layers(board, PLANE_CHAIN, obstacle->layers, cells);
        break;
    case OBSTACLE_FUSE:
        add_fuses(board, obstacle->layers, cells);
        break;
    case OBSTACLE_FROSTING:
        replace_candies(board, PLANE_FROSTING, obstacle->layers, cells);
        break;
    case OBSTACLE_CHOCOLATE:
        replace_candies(board, PLANE_CHOCOLATE, 1, cells);
        break;
    case OBSTACLE_DYNAMITE:
        replace_candies(board, PLANE_DYNAMITE, 1, cells);
        break;
    }
}

/* Those of `cells` that bring the obstacle along. */
static Cells draw_bringers(Game *game, const Obstacle *obstacle, Cells cells)
{
    Cells bringers = CELLS_NONE;
    if (obstacle->drop_weight)
        FOR_EACH_SPOT (spot, cells)
            if (rng_chance(&game->rng, obstacle->drop_weight))
                bringers |= cells_of(spot);
    return bringers;
}

static bool travels(ObstacleType type)
{
    return type == OBSTACLE_FUSE || type == OBSTACLE_DYNAMITE;
}

static void send_cakes(Game *game, Cells cells)
{
    Board *board = &game->board;
    const int needed = goals_left_of_type(game, GOAL_CAKE);
    int missing =
        MIN(needed, game->level->cakes_at_once) - (int)cells_count(board->plane[PLANE_CAKE]);
    for (cells &= game->level->plan.cake_routes; missing > 0 && cells_any(cells); missing--) {
        const Cells cake = cells_of(cells_random(cells, &game->rng));
        replace_candies(board, PLANE_CAKE, 1, cake);
        cells &= ~cake;
    }
}

void arrival_enter(Turn *turn, Cells cells)
{
    Game *game = turn->game;
    const Level *level = game->level;
    Board *board = &game->board;
    if (turn->is_rush)
        return;
    if (level_wants(level, GOAL_CAKE))
        send_cakes(game, cells);
    if (!level->plan.drops)
        return;
    for (const Obstacle *each = level->obstacles; each < level->obstacles + level->obstacle_count;
         each++)
        if (travels(each->type))
            arrival_place(board, each, draw_bringers(game, each, cells & board_plain(board)));
    board_add(board, PLANE_NEW_FUSE, cells & board_any_of(board, PLANES_FUSE));
    board_add(board, PLANE_FRESH, cells & board_candies(board));
}

static void thicken_jelly(Board *board, Cells cells)
{
    for (Plane layer = PLANE_JELLY + JELLY_MAX - 1; layer > PLANE_JELLY; layer--)
        board_add(board, layer, cells & board->plane[layer - 1]);
    board_add(board, PLANE_JELLY, cells);
}

void arrival_land(Turn *turn)
{
    Game *game = turn->game;
    const Level *level = game->level;
    Board *board = &game->board;
    const Cells fresh = board->plane[PLANE_FRESH];
    board_put(board, PLANE_FRESH, CELLS_NONE);

    Cells changed = CELLS_NONE;
    for (const Obstacle *each = level->obstacles; each < level->obstacles + level->obstacle_count;
         each++) {
        if (travels(each->type))
            continue;
        const bool is_jelly = each->type == OBSTACLE_JELLY;
        const Cells cells =
            draw_bringers(game, each, is_jelly ? fresh : fresh & ~board_fixed(board));
        if (is_jelly)
            thicken_jelly(board, cells);
        else
            arrival_place(board, each, cells);
        changed |= cells;
    }
    if (cells_any(changed))
        turn_note(turn, BEAT_LAND, changed);
}
