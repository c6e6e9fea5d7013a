/* Everything is weighed by roughly the effort it takes: clearing one wanted candy is 1000. */
#include "modes/swap/evaluate.h"

#include "board/stacks.h"
#include "game/goals.h"
#include "modes/swap/match.h"

enum {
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

/* Levels with elements of their own */

enum {
    LAYER_ON_TOP = 1000,
    RIM_LAYER = 1000,
    BLASTED_LAYER = 5000,
    ENDLESS_HIT = 4000, /* as much as a layer, which also clears the way */
    UNSUPPLIED_LAYER = 9000,
};

static bool has_own_elements(const Level *level)
{
    return level->plan.in_play >> plane_of_element(built_in_element_count);
}

/* The layers that those of `planes` have in `cells`; a large thing's count in each of its cells. */
static int layers_in(const Board *board, Planes planes, Cells cells)
{
    unsigned layers = 0;
    for (Slot slot = SLOT_COVER; slot <= SLOT_FLOOR; slot++)
        layers += board_layers(board, slot, planes, cells);
    return (int)layers;
}

/* The cells with a side on a hole or the edge, which fewer matches reach. */
static Cells rim_of(Cells open)
{
    return ~(east(open) & west(open) & north(open) & south(open));
}

/* Where the work for a goal lies: on its things, over those that are buried, or where its floor has
 * yet to spread. */
static Cells work_cells(const Game *game, Planes planes)
{
    const Cells cells = board_any_of(&game->board, planes);
    return planes & game->level->plan.spreading ? game->board.open & ~cells : cells;
}

/* The elements that put one of `planes` on the board when they are hit or gone. */
static Planes suppliers_of(const Game *game, Planes planes)
{
    const Level *level = game->level;
    Planes suppliers = 0;
    FOR_EACH_PLANE (plane, &game->board, level->plan.reacting) {
        const Element *element = level_element(level, plane);
        const Cell on_hit = thing_cell(&level->elements, &element->on_hit.place);
        const Cell on_gone = thing_cell(&level->elements, &element->on_gone.place);
        if ((planes_of_cell(&on_hit) | planes_of_cell(&on_gone)) & planes)
            suppliers |= PLANE(plane);
    }
    return suppliers;
}

/* What an effect has yet to supply costs more than it will once it is there to be cleared. */
static int64_t cost_of_shortage(const Game *game, Planes planes, int left)
{
    const Board *board = &game->board;
    int64_t each = UNSUPPLIED_LAYER;
    FOR_EACH_OF (plane, planes & game->level->plan.placed) {
        const Element *element = level_element(game->level, plane);
        left -= goal_amount(game->level, board, plane, CELLS_ALL);
        each =
            MAX(each, (int64_t)UNSUPPLIED_LAYER * (element->counts_layers ? 1 : element->layers));
    }
    const Planes suppliers = suppliers_of(game, planes) & game->level->plan.removable;
    return left <= 0
               ? 0
               : left * each + (int64_t)LAYER_IN_THE_WAY * layers_in(board, suppliers, CELLS_ALL);
}

/* Those of `planes` that no match harms. */
static Planes only_blasted(const Game *game, Planes planes)
{
    Planes found = 0;
    FOR_EACH_PLANE (plane, &game->board, planes & PLANES_ELEMENT)
        found |= level_element(game->level, plane)->hit_by == HIT_BLAST ? PLANE(plane) : 0;
    return found;
}

/* What makes a goal of elements harder than its count says. Sets `needs_blasts` if it does. */
static int64_t hardship(const Game *game, int goal, bool *needs_blasts)
{
    const LevelPlan *plan = &game->level->plan;
    const Board *board = &game->board;
    const Planes planes = plan->goals[goal].planes, *slot = board->in_slot;
    const int left = goal_left(game, goal);
    if (plan->goals[goal].kind != GOAL_ELEMENT || !left)
        return 0;
    const bool is_beneath = planes & (slot[SLOT_FLOOR] | slot[SLOT_BURIED]);
    const Planes on_top = plan->removable & (is_beneath ? slot[SLOT_COVER] | slot[SLOT_PIECE]
                                                        : slot[SLOT_COVER] & ~planes);
    const Planes to_remove =
        plan->removable & (planes & slot[SLOT_BURIED] ? slot[SLOT_FLOOR] : planes);
    const Cells cells = work_cells(game, planes), on_rim = cells & rim_of(board->open);
    const int rim = planes & plan->spreading ? (int)cells_count(on_rim)
                                             : layers_in(board, to_remove & ~plan->large, on_rim);
    const int blasted = layers_in(board, only_blasted(game, to_remove | on_top), cells);
    *needs_blasts |= blasted > 0;

    int64_t work = (int64_t)LAYER_ON_TOP * layers_in(board, on_top, cells) +
                   (int64_t)RIM_LAYER * rim + (int64_t)BLASTED_LAYER * blasted;
    if (planes & plan->breakable & ~plan->removable)
        work += (int64_t)ENDLESS_HIT * left;
    if (planes & plan->placed && game->level->goals[goal].count)
        work += cost_of_shortage(game, planes, left);
    return work;
}

/* Specials are worth double while something is left that only they can do. */
static int64_t worth_by_properties(const Game *game)
{
    bool needs_blasts = false;
    int64_t work = 0;
    for (int goal = 0; goal < game->level->goal_count; goal++)
        work += hardship(game, goal, &needs_blasts);
    return (needs_blasts ? specials_in_store(game) : 0) - work;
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
    if (has_own_elements(level))
        worth += worth_by_properties(game);
    if (board->used)
        worth += specials_in_store(game) - BLOCKER * blocking_layers(game);
    return board_uses(board, PLANES_FUSE) ? worth - fuse_danger(board) : worth;
}
