#include "modes/swap/drops.h"

#include "board/stacks.h"
#include "game/goals.h"

int drops_missing(const Game *game, Plane plane, int at_once)
{
    const LevelPlan *plan = &game->level->plan;
    Planes alike = 0;
    for (int goal = 0; goal < game->level->goal_count; goal++)
        alike |= plan->goals[goal].planes & PLANE(plane) ? plan->goals[goal].planes : 0;
    const int on_board = (int)board_total(&game->board, alike & plan->exiting);
    if (on_board >= at_once)
        return 0;
    const int needed = goals_left_of(game, plane);
    return MIN(needed, at_once) - on_board;
}

/* The cells that hold such a thing already. */
static Cells cells_with(const Board *board, const Cell *what)
{
    const Planes planes = planes_of_cell(what);
    const Cells cells = planes ? board_any_of(board, planes) : board_candies(board);
    return what->hue ? cells & board_of_hue(board, what->hue) : cells;
}

static bool is_welcome(const Turn *turn, const Drop *drop, Plane exiting)
{
    const Level *level = turn->game->level;
    const int at_once = drop->max ? drop->max : level->cakes_at_once;
    return !turn_has_overflowed(turn) &&
           (!level_wants(level, PLANE(exiting)) || drops_missing(turn->game, exiting, at_once) > 0);
}

static bool drop_into(Turn *turn, const Drop *drop, Spot spot, uint32_t number)
{
    Game *game = turn->game;
    if (drop->every ? number % drop->every != 0 : !rng_chance(&game->rng, drop->chance))
        return false;
    const Cell what = thing_cell(&game->level->elements, &drop->thing);
    const Cells others = cells_with(&game->board, &what) & ~cells_of(spot);
    if (drop->max && cells_count(others) >= drop->max)
        return false;
    FOR_EACH_OF (plane, planes_of_stacks(&what) & game->level->plan.exiting)
        if (!is_welcome(turn, drop, plane))
            return false;
    board_lay(&game->board, cells_of(spot), &what);
    return true;
}

static bool decide(Turn *turn, Spot spot)
{
    Game *game = turn->game;
    const PieceSources *sources = &game->level->sources;
    const int stream = stream_of(board_source_at(&game->board, spot));
    const uint32_t before = game->entered[stream]++;
    if (stream != STREAM_UNNAMED && before < (uint32_t)sources->named[stream].first_count) {
        const Thing *first = &sources->first_kinds[sources->named[stream].first[before]];
        const Cell what = thing_cell(&game->level->elements, first);
        board_lay(&game->board, cells_of(spot), &what);
        return true;
    }
    const Drops *drops = sources_drops(sources, stream);
    for (int i = 0; i < drops->count; i++)
        if (drop_into(turn, &drops->items[i], spot, before + 1))
            return true;
    return false;
}

Cells drops_apply(Turn *turn, Cells cells)
{
    Cells decided = CELLS_NONE;
    FOR_EACH_SPOT (spot, cells & turn->game->level->plan.ruled_sources)
        if (decide(turn, spot))
            decided |= cells_of(spot);
    return decided;
}
