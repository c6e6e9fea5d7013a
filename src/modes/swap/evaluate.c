/* Everything is weighed by roughly the effort it takes: clearing one wanted candy is 1000. */
#include "modes/swap/evaluate.h"

#include "board/stacks.h"
#include "game/goals.h"

enum {
    WANTED_POINT = 4,
    LEGAL_MOVE = 60,
    BLOCKER = 2000,
    EXIT_ROW = 2000,
    LAYER_IN_THE_WAY = 1500,
    FUSE = 1500,
    SHORT_FUSE = 6000,
    LAST_MOVES = 3
};

static int64_t element_weight(const Element *element)
{
    if (element->exits || element->slot == SLOT_BURIED)
        return 4000;
    return element->on_move.grow ? 2500 : element->slot == SLOT_PIECE ? 1500 : 2000;
}

static int64_t goal_weight(const Level *level, const GoalType *type)
{
    static const int16_t specials[] = {
        [PLANE_ROW] = 8000, [PLANE_WRAPPED] = 12000, [PLANE_FISH] = 6000, [PLANE_RAINBOW] = 24000};
    if (type->kind == GOAL_ELEMENT)
        return element_weight(element_of(&level->elements, type->element));
    if (type->kind == GOAL_SPECIAL)
        return specials[__builtin_ctzll(type->planes)];
    return type->kind == GOAL_ROPE ? 3000 : 1000;
}

/* The rows that those still wanted have to fall; one yet to come, or astray, has them all. */
static int rows_to_exits(const Game *game, Planes planes, int wanted)
{
    const Board *board = &game->board;
    int rows = 0;
    FOR_EACH_SPOT (spot, board_any_of(board, planes) & game->level->plan.exit_routes)
        if (wanted > 0) {
            wanted--;
            rows += board->rows - spot_row(spot);
        }
    return rows + wanted * (board->rows + 1);
}

/* The layers that must go before those on the board count: their own, or the floors over them. */
static int layers_in_the_way(const Game *game, Planes planes)
{
    const Board *board = &game->board;
    unsigned layers = 0;
    FOR_EACH_PLANE (plane, board, planes) {
        const Element *element = level_element(game->level, plane);
        if (element->slot == SLOT_BURIED)
            layers += board_layers(board, SLOT_FLOOR, PLANES_ELEMENT, board->plane[plane]);
        else if (!element->counts_layers && element->layers > 1)
            layers += board_extra_layers(board, element->slot, board->plane[plane]) /
                      element_area(element);
    }
    return (int)layers;
}

static int64_t work_left(const Game *game, int goal)
{
    const GoalType *type = &game->level->plan.goals[goal];
    const int left = goal_left(game, goal);
    int64_t work = left * goal_weight(game->level, type);
    if (type->planes & game->level->plan.exiting)
        return work + (int64_t)EXIT_ROW * rows_to_exits(game, type->planes, left);
    if (type->kind == GOAL_ELEMENT && left > 0)
        work += (int64_t)LAYER_IN_THE_WAY * layers_in_the_way(game, type->planes);
    /* A special that is made is half-way to being fired. */
    if (type->kind == GOAL_SPECIAL) {
        const int made = (int)board_total(&game->board, type->planes);
        work -= MIN(made, left) * goal_weight(game->level, type) / 2;
    }
    return work;
}

static int64_t specials_in_store(const Game *game)
{
    static const int16_t weights[PLANE_DYNAMITE + 1] = {
        [PLANE_ROW] = 2000,  [PLANE_COLUMN] = 2000,  [PLANE_WRAPPED] = 3000,
        [PLANE_FISH] = 2000, [PLANE_RAINBOW] = 7000, [PLANE_DYNAMITE] = 1500,
    };
    int64_t worth = 0;
    FOR_EACH_PLANE (plane, &game->board, PLANES_FIRING)
        worth += weights[plane] * (int64_t)cells_count(game->board.plane[plane]);
    const int moves = game->level->move_limit ? game_moves_left(game) : LAST_MOVES;
    return worth * MIN(moves, LAST_MOVES) / LAST_MOVES;
}

static int64_t fuse_danger(const Board *board)
{
    const Cells fuses = board_any_of(board, PLANES_FUSE);
    const Cells four_or_more = board_any_of(board, PLANES_FROM(PLANE_FUSE + 2, FUSE_BITS - 2));
    return FUSE * cells_count(fuses) + SHORT_FUSE * cells_count(fuses & ~four_or_more);
}

static unsigned blocking_layers(const Game *game)
{
    const Planes blockers = game->level->plan.removable;
    return board_layers(&game->board, SLOT_COVER, blockers, CELLS_ALL) +
           board_layers(&game->board, SLOT_PIECE, blockers, CELLS_ALL);
}

int64_t evaluate_game(const Game *game)
{
    const Level *level = game->level;
    const Board *board = &game->board;
    /* Points always count a little, since big clears stir the board; wanted ones count more. */
    const int64_t wanted_score =
        level->goal_count ? MIN(game->score, level->target_score) : game->score;
    int64_t worth = WANTED_POINT * wanted_score + game->score + LEGAL_MOVE * game->move_count;
    for (int i = 0; i < level->goal_count; i++)
        worth -= work_left(game, i);
    if (board->used)
        worth += specials_in_store(game) - BLOCKER * blocking_layers(game);
    return board_uses(board, PLANES_FUSE) ? worth - fuse_danger(board) : worth;
}
