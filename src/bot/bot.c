#include "bot/bot.h"

#include <stdlib.h>

#include "bot/ponder.h"
#include "bot/solve.h"
#include "game/mode.h"

#define HINT_WORK (15 * WORK_PER_MILLISECOND)

const char *const bot_names[BOT_KIND_COUNT] = {"random", "greedy", "search"};

Bot bot_new(BotKind kind, uint64_t seed)
{
    /* Not the stream of the game with this seed, which would give away its refills. */
    return (Bot){.kind = kind, .rng = rng_seeded(~seed)};
}

static Move choose_now(Bot *bot, const Game *game)
{
    bot->choices = game->move_count;
    if (bot->kind == BOT_RANDOM)
        return game_move(game, rng_below(&bot->rng, game->move_count));
    return game_move(game,
                     bot->kind == BOT_GREEDY ? ponder_greedy(bot, game) : ponder_search(bot, game));
}

static Move choose_after_thinking(Bot *bot, const Game *game)
{
    Game later = *game;
    return ponder_think(&later) ? choose_now(bot, &later) : ponder_wait(game);
}

Move bot_choose(Bot *bot, const Game *game)
{
    bot->choices = 0;
    if (level_is_timed(game->level))
        return choose_after_thinking(bot, game);
    return game->move_count ? choose_now(bot, game) : ponder_wait(game);
}

static bool puzzle_hint(const Game *game, Move *move)
{
    Line line = {0};
    const bool solved = solve_position(game, HINT_WORK, &line) >= SOLVE_FOUND;
    if (solved) {
        *move = line.items[0];
        move->clock = game->clock;
    }
    free(line.items);
    return solved;
}

bool bot_hint(const Game *game, Move *move)
{
    if (!game->move_count)
        return false;
    if (level_is_puzzle(game->level) && puzzle_hint(game, move))
        return true;
    Bot bot = bot_new(BOT_SEARCH, (uint64_t)game->moves_used);
    *move = choose_now(&bot, game);
    return true;
}
