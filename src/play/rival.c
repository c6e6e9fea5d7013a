#include "play/rival.h"

#include <stdlib.h>

#include "base/memory.h"
#include "bot/bot.h"
#include "play/replay.h"

struct Rival {
    Replay *replay;
    bool is_bot;
    Bot bot;
    Game shown; /* the replay's game, with a timed one's clock run on to the player's */
};

Rival *rival_new(const Record *player)
{
    Rival *rival = memory_new(1, sizeof *rival);
    rival->is_bot = player->rival_kind == RIVAL_BOT;
    rival->bot = bot_of(player->rival_bot, player->attempt.seed);
    rival->replay =
        replay_of_moves(player, player->rival.boosters, attempt_played_moves(&player->rival));
    rival->shown = *replay_game(rival->replay);
    return rival;
}

void rival_free(Rival *rival)
{
    if (!rival)
        return;
    replay_free(rival->replay);
    free(rival);
}

/* The bot chooses each move only when it is wanted, and once, so that undo cannot change it. */
static bool find_next(Rival *rival, Move *next)
{
    Attempt *attempt = &rival->replay->record->attempt;
    if (rival->is_bot && attempt->played == attempt->moves.count &&
        attempt->game.status == STATUS_PLAYING)
        *LIST_APPEND(&attempt->moves) = bot_choose(&rival->bot, &attempt->game);
    return replay_next_move(rival->replay, next);
}

static bool is_ahead(const Game *rival, const Game *player)
{
    return level_is_timed(player->level) ? rival->clock > player->clock
                                         : rival->moves_used > player->moves_used;
}

static bool is_due(const Game *rival, Move next, const Game *player)
{
    if (level_is_timed(player->level))
        return next.clock <= player->clock;
    return rival->moves_used < player->moves_used;
}

/* With no limit a bot might never end, so it then gets no more than this many moves. */
enum { PLAY_OUT_MAX = 1000 };

void rival_follow(Rival *rival, const Game *player)
{
    const Game *game = replay_game(rival->replay);
    const bool has_ended = player->status != STATUS_PLAYING;
    while (!has_ended && is_ahead(game, player) && replay_back(rival->replay))
        continue;

    const int most = rival->is_bot ? player->moves_used + PLAY_OUT_MAX : INT32_MAX;
    Move next;
    while (find_next(rival, &next) &&
           (is_due(game, next, player) || (has_ended && game->moves_used < most)))
        replay_forward(rival->replay, NULL);

    rival->shown = *game;
    const Move wait = {.kind = MOVE_WAIT, .clock = player->clock};
    if (wait.clock > game->clock && game->status == STATUS_PLAYING && !game_needs_booster(game))
        game_play(&rival->shown, wait, NULL);
}

const Game *rival_game(const Rival *rival)
{
    return &rival->shown;
}
