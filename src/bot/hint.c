#include "bot/hint.h"

#include <stdlib.h>

#include "bot/solve.h"

#define HINT_WORK (15 * WORK_PER_MILLISECOND)

static bool puzzle_hint(const Game *game, Move *move)
{
    MoveList line = {0};
    const bool solved = solve_position(game, HINT_WORK, &line) >= SOLVE_FOUND;
    if (solved) {
        *move = line.items[0];
        move->clock = game->clock;
    }
    free(line.items);
    return solved;
}

bool hint_move(const Game *game, Move *move)
{
    if (!game->move_count)
        return false;
    if (level_is_puzzle(game->level) && puzzle_hint(game, move))
        return true;
    Bot bot = bot_new(BOT_SEARCH, (uint64_t)game->moves_used);
    *move = bot_choose_now(&bot, game);
    return true;
}
