#include "play/racer.h"

#include <stdlib.h>

#include "base/memory.h"
#include "bot/bot.h"
#include "play/replay.h"

struct Racer {
    Replay *replay;
    bool is_bot;
    Bot bot;
    Game shown; /* the replay's game, with a timed one's clock run on to the player's */
};

Racer *racer_new(const Record *player)
{
    Racer *racer = memory_new(1, sizeof *racer);
    racer->is_bot = player->rival_kind == RIVAL_BOT;
    racer->bot = bot_of(player->rival_bot, player->attempt.seed);
    racer->replay =
        replay_of_moves(player, player->rival.boosters, attempt_played_moves(&player->rival));
    racer->shown = *replay_game(racer->replay);
    return racer;
}

void racer_free(Racer *racer)
{
    if (!racer)
        return;
    replay_free(racer->replay);
    free(racer);
}

/* The bot chooses each move only when it is wanted, and once, so that undo cannot change it. */
static bool find_next(Racer *racer, Move *next)
{
    Attempt *attempt = &racer->replay->record->attempt;
    if (racer->is_bot && attempt->played == attempt->moves.count &&
        attempt->game.status == STATUS_PLAYING)
        *LIST_APPEND(&attempt->moves) = bot_choose(&racer->bot, &attempt->game);
    return replay_next_move(racer->replay, next);
}

static bool is_ahead(const Game *racer, const Game *player)
{
    return level_is_timed(player->level) ? racer->clock > player->clock
                                         : racer->moves_used > player->moves_used;
}

static bool is_due(const Game *racer, Move next, const Game *player)
{
    if (level_is_timed(player->level))
        return next.clock <= player->clock;
    return racer->moves_used < player->moves_used;
}

/* With no limit a bot might never end, so it then gets no more than this many moves. */
enum { PLAY_OUT_MAX = 1000 };

void racer_follow(Racer *racer, const Game *player)
{
    const Game *game = replay_game(racer->replay);
    const bool has_ended = player->status != STATUS_PLAYING;
    while (!has_ended && is_ahead(game, player) && replay_back(racer->replay))
        continue;

    const int most = racer->is_bot ? player->moves_used + PLAY_OUT_MAX : INT32_MAX;
    Move next;
    while (find_next(racer, &next) &&
           (is_due(game, next, player) || (has_ended && game->moves_used < most)))
        replay_forward(racer->replay, NULL);

    racer->shown = *game;
    const Move wait = {.kind = MOVE_WAIT, .clock = player->clock};
    if (wait.clock > game->clock && game->status == STATUS_PLAYING && !game_needs_booster(game))
        game_play(&racer->shown, wait, NULL);
}

const Game *racer_game(const Racer *racer)
{
    return &racer->shown;
}
