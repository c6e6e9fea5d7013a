#include "bot/bot.h"

#include "bot/casual.h"
#include "bot/duel_boosters.h"
#include "bot/greedy.h"
#include "bot/lookahead.h"
#include "bot/search.h"
#include "game/mode.h"

Bot bot_of(BotSpec spec, uint64_t seed)
{
    /* Not the stream of the game with this seed, which would give away its refills. */
    return (Bot){.spec = spec, .rng = rng_seeded(~seed)};
}

Bot bot_new(BotKind kind, uint64_t seed)
{
    return bot_of(bot_spec(kind), seed);
}

Bot bot_for_measuring(BotSpec spec, const Level *level, uint64_t seed)
{
    Bot bot = bot_of(spec, seed);
    /* A puzzle has one answer, and in a pile the bot's guesses at hidden flowers vary its play. */
    bot.varies_opening = level->has_seed && !level_is_puzzle(level) && !level->mode->known_win;
    return bot;
}

static unsigned random_choose(Bot *bot, const Game *game)
{
    return rng_below(&bot->rng, game->move_count);
}

Move bot_choose_now(Bot *bot, const Game *game)
{
    const BotKind kind = bot->spec.kind;
    bot->choices = game->move_count;
    return game_move(game, kind == BOT_RANDOM   ? random_choose(bot, game)
                           : kind == BOT_CASUAL ? casual_choose(bot, game)
                           : kind == BOT_GREEDY ? greedy_choose(bot, game)
                                                : search_choose(bot, game));
}

static Move choose_after_thinking(Bot *bot, const Game *game)
{
    Game later = *game;
    return lookahead_think(&later) ? bot_choose_now(bot, &later) : lookahead_wait(game);
}

Move bot_choose(Bot *bot, const Game *game)
{
    bot->choices = 0;
    Move booster;
    if (game->level->mode->has_rival && duel_boosters_choose(bot, game, &booster))
        return booster;
    if (level_is_timed(game->level))
        return choose_after_thinking(bot, game);
    return game->move_count ? bot_choose_now(bot, game) : lookahead_wait(game);
}

Bot bot_for_reply(BotSpec spec, const Game *game, uint64_t seed)
{
    const uint64_t played = (uint64_t)game->moves_used + (uint64_t)game->boosters_used;
    Bot bot = bot_of(spec, seed + (played << 32));
    bot.gaze = cells_random(game->board.open, &bot.rng);
    return bot;
}
