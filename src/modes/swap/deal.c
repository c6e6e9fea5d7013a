#include "modes/swap/deal.h"

#include "board/gravity.h"
#include "board/stacks.h"
#include "modes/swap/match.h"
#include "modes/swap/room.h"

/* How often each kind of search may look at the board before it gives up. */
enum { DEAL_EFFORT = 20000, SHUFFLE_EFFORT = 2000 };

/* Gives `cells` random colours until none of them is in a match, or `effort` is spent. */
static bool color_without_lines(Game *game, Cells cells, int *effort)
{
    enum { PATIENCE = 1000 };
    Cells redrawn = cells;
    for (int round = 0; round < PATIENCE && --*effort > 0; round++) {
        gravity_fill(&game->board, redrawn, &game->level->plan.odds, &game->rng);
        const Cells matched = match_standing(game) & cells;
        if (!cells_any(matched))
            return true;
        /* With few colours, redrawing whole lines would make new ones as fast as it broke them. */
        redrawn = matched & cells_coin_flips(&game->rng) & cells_coin_flips(&game->rng);
    }
    return false;
}

static bool has_move(Game *game)
{
    match_list_swaps(game);
    return game->move_count > 0;
}

/* The turns in which obstacles are scattered. Floors go first, since only they cannot use a cell
 * that has one, then what needs several cells, and last what needs a floor over it. */
typedef enum { SCATTER_FLOORS, SCATTER_LARGE, SCATTER_SMALL, SCATTER_BURIED } ScatterTurn;

static ScatterTurn scatter_turn_of(const Level *level, const Cell *what)
{
    const Element *element = only_element(level, what);
    if (!element)
        return SCATTER_SMALL;
    if (element->slot == SLOT_FLOOR || element->slot == SLOT_BURIED)
        return element->slot == SLOT_FLOOR ? SCATTER_FLOORS : SCATTER_BURIED;
    return element_area(element) > 1 ? SCATTER_LARGE : SCATTER_SMALL;
}

/* Returns whether there was room for all. */
static bool scatter(Game *game, int index, Cells *room)
{
    const Cell *what = &game->level->plan.obstacles[index];
    const Element *element = only_element(game->level, what);
    const int count = game->level->obstacles[index].count;
    const Cells cells = room_draw(game, what, room, count);
    board_lay(&game->board, cells, what);
    return cells_count(cells) == (unsigned)count * (element ? element_area(element) : 1);
}

static bool scatter_obstacles(Game *game)
{
    const Level *level = game->level;
    const Board *board = &game->board;
    const Cells random = deal_scatter_room(board);
    const Cells floored = random & board_any_of(board, board->in_slot[SLOT_FLOOR]);
    Cells room = random & ~floored;
    for (ScatterTurn turn = SCATTER_FLOORS; turn <= SCATTER_BURIED; turn++) {
        room |= turn == SCATTER_LARGE ? floored : CELLS_NONE;
        for (int i = 0; i < level->obstacle_count; i++) {
            if (scatter_turn_of(level, &level->plan.obstacles[i]) != turn)
                continue;
            if (turn == SCATTER_BURIED)
                room = room_for(game, &level->plan.obstacles[i]);
            if (!scatter(game, i, &room))
                return false;
        }
    }
    return true;
}

/* What a deal costs apart from its colours, in looks at the board. */
static int cost_of_laying_out(const Level *level)
{
    int scattered = 0;
    for (int i = 0; i < level->obstacle_count; i++)
        scattered += level->obstacles[i].count;
    return 4 + scattered / 8;
}

bool deal_board(Game *game)
{
    Board *board = &game->board;
    for (int effort = DEAL_EFFORT; effort > 0;) {
        deal_first_board(game->level, board);
        const bool has_chance = board_uses(board, PLANE(PLANE_UNDEALT));
        const bool has_room = scatter_obstacles(game);
        const Cells undealt = board->plane[PLANE_UNDEALT];
        board_put(board, PLANE_UNDEALT, CELLS_NONE);
        if (has_room && color_without_lines(game, undealt, &effort) && has_move(game))
            return true;
        effort = has_chance ? effort - cost_of_laying_out(game->level) : 0;
        game->deal_retries = DEAL_EFFORT - effort;
    }
    return false;
}

static void exchange(Board *board, Spot source[], Spot a, Spot b)
{
    board_exchange(board, a, b);
    const Spot held = source[a];
    source[a] = source[b];
    source[b] = held;
}

/* Moves candies out of their lines, keeping each exchange that leaves no more of them in lines. */
static bool untangle(Game *game, Cells cells, Spot source[], int *effort)
{
    Cells matched = match_standing(game) & cells;
    while (cells_any(matched) && --*effort > 0) {
        const Spot a = cells_random(matched, &game->rng), b = cells_random(cells, &game->rng);
        exchange(&game->board, source, a, b);
        const Cells after = match_standing(game) & cells;
        if (cells_count(after) <= cells_count(matched))
            matched = after;
        else
            exchange(&game->board, source, a, b);
    }
    return !cells_any(matched);
}

static bool permute(Game *game, Cells cells, Spot source[])
{
    for (int effort = SHUFFLE_EFFORT; effort > 0; effort -= 1 + (int)cells_count(cells) / 4) {
        Cells rest = cells;
        FOR_EACH_SPOT (spot, cells) {
            exchange(&game->board, source, spot, cells_random(rest, &game->rng));
            rest &= ~cells_of(spot);
        }
        if (untangle(game, cells, source, &effort) && has_move(game))
            return true;
    }
    return false;
}

static bool recolor(Game *game, Cells cells)
{
    for (int effort = SHUFFLE_EFFORT; effort > 0;)
        if (color_without_lines(game, cells, &effort) && has_move(game))
            return true;
    return false;
}

bool deal_shuffle(Turn *turn)
{
    Game *game = turn->game;
    Board *board = &game->board;
    const Board before = *board;
    const Cells empty = game->level->refill ? board_empty(board) : CELLS_NONE;
    gravity_fill(board, empty, &game->level->plan.odds, &game->rng);

    Spot source[SPOT_COUNT];
    for (int spot = 0; spot < SPOT_COUNT; spot++)
        source[spot] = (Spot)spot;
    const Cells plain = board_plain(board);
    if (!permute(game, plain, source) && !recolor(game, plain)) {
        *board = before;
        return has_move(game);
    }
    game->counts.shuffles++;
    Beat *beat = turn_note(turn, BEAT_SHUFFLE, plain);
    if (beat)
        memcpy(beat->source, source, sizeof source);
    return true;
}

void deal_new_hues(Turn *turn)
{
    const Cells candies = board_candies(&turn->game->board);
    for (int effort = DEAL_EFFORT; effort > 0;)
        if (color_without_lines(turn->game, candies, &effort))
            break;
    turn_note(turn, BEAT_SHUFFLE, candies);
}
