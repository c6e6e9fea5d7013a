/* Everything is weighed by roughly the effort it takes: clearing one wanted candy is 1000. */
#include "modes/swap/evaluate.h"

#include "game/goals.h"

enum {
    WANTED_POINT = 4,
    LEGAL_MOVE = 60,
    BLOCKER = 2000,
    CAKE_ROW = 2000,
    FUSE = 1500,
    SHORT_FUSE = 6000,
    LAST_MOVES = 3
};

static int64_t goal_weight(GoalType type)
{
    static const int16_t weights[GOAL_TYPE_COUNT] = {
        [GOAL_STRIPED] = 8000, [GOAL_WRAPPED] = 12000, [GOAL_RAINBOW] = 24000,  [GOAL_FISH] = 6000,
        [GOAL_CAKE] = 4000,    [GOAL_EMPTY] = 1000,    [GOAL_JELLY] = 2000,     [GOAL_ICE] = 2000,
        [GOAL_CHAIN] = 2000,   [GOAL_FROSTING] = 1500, [GOAL_CHOCOLATE] = 2500, [GOAL_ROPE] = 3000,
    };
    return type < GOAL_STRIPED ? 1000 : weights[type];
}

/* The rows that the cakes still wanted have to fall; one yet to come, or astray, has them all. */
static int cake_rows(const Game *game, int wanted)
{
    const Board *board = &game->board;
    int rows = 0;
    FOR_EACH_SPOT (spot, board->plane[PLANE_CAKE] & game->level->plan.cake_routes)
        if (wanted > 0) {
            wanted--;
            rows += board->rows - spot_row(spot);
        }
    return rows + wanted * (board->rows + 1);
}

static int64_t work_left(const Game *game, Goal goal)
{
    const int left = goal_left(game, goal);
    int64_t work = left * goal_weight(goal.type);
    if (goal.type == GOAL_CAKE)
        return work + (int64_t)CAKE_ROW * cake_rows(game, left);
    /* A special that is made is half-way to being fired. */
    if (goal.type >= GOAL_STRIPED && goal.type <= GOAL_FISH) {
        const int made = (int)board_total(&game->board, goal_planes(goal.type));
        work -= MIN(made, left) * goal_weight(goal.type) / 2;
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
    FOR_EACH_PLANE (plane, &game->board, PLANES(PLANE_ROW, PLANE_DYNAMITE))
        worth += weights[plane] * (int64_t)cells_count(game->board.plane[plane]);
    const int moves = game->level->move_limit ? game_moves_left(game) : LAST_MOVES;
    return worth * MIN(moves, LAST_MOVES) / LAST_MOVES;
}

static int64_t fuse_danger(const Board *board)
{
    const Cells fuses = board_any_of(board, PLANES_FUSE);
    const Cells four_or_more =
        board_any_of(board, PLANES(PLANE_FUSE + 2, PLANE_FUSE + FUSE_BITS - 1));
    return FUSE * cells_count(fuses) + SHORT_FUSE * cells_count(fuses & ~four_or_more);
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
        worth -= work_left(game, level->goals[i]);
    if (board->used)
        worth += specials_in_store(game) -
                 BLOCKER * board_total(board, PLANES(PLANE_ICE, PLANE_CHOCOLATE));
    return board_uses(board, PLANES_FUSE) ? worth - fuse_danger(board) : worth;
}
