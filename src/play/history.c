#include "play/history.h"

#include <stdlib.h>

#include "base/memory.h"
#include "format/position_json.h"

enum { INTERVAL = 128 };

/* Notes `game`, the position after `played` moves, if it is the next one due. */
static void note(History *history, const Attempt *attempt, size_t played, const Game *game)
{
    if (played - attempt->anchor_at == history->count * INTERVAL)
        *LIST_APPEND(history) = *game;
}

/* Plays on from move `from` up to move `to`, and returns how far the moves were legal. */
static size_t replay(History *history, const Attempt *attempt, Game *game, size_t from, size_t to)
{
    note(history, attempt, from, game);
    while (from < to && !game_refusal(game, attempt->moves.items[from])) {
        game_play(game, attempt->moves.items[from++], NULL);
        note(history, attempt, from, game);
    }
    return from;
}

void history_start(History *history, const Attempt *attempt)
{
    history->count = 0;
    note(history, attempt, 0, &attempt->game);
}

void history_open(History *history, Attempt *attempt)
{
    Game game = attempt->anchor;
    if (!game.level)
        game_start(&game, attempt->game.level, attempt->seed, attempt->boosters);
    history->count = 0;
    const size_t played = attempt->played;
    if (replay(history, attempt, &game, attempt->anchor_at, played) < played ||
        !position_equal(&game, &attempt->game)) {
        attempt->anchor_at = played;
        attempt->anchor = game = attempt->game;
        attempt->fair = false;
        history->count = 0;
    }
    attempt->moves.count = replay(history, attempt, &game, played, attempt->moves.count);
}

void history_free(History *history)
{
    free(history->items);
    *history = (History){0};
}

void history_play(History *history, Attempt *attempt, Move move, Trace *trace)
{
    attempt_play(attempt, move, trace);
    const size_t still_true = (attempt->played - 1 - attempt->anchor_at) / INTERVAL + 1;
    history->count = MIN(history->count, still_true);
    note(history, attempt, attempt->played, &attempt->game);
}

bool history_can_back(const Attempt *attempt)
{
    return attempt->played > attempt->anchor_at;
}

static void go_to(const History *history, Attempt *attempt, size_t played)
{
    const size_t steps = played - attempt->anchor_at;
    attempt->game = history->items[steps / INTERVAL];
    for (size_t i = played - steps % INTERVAL; i < played; i++)
        game_play(&attempt->game, attempt->moves.items[i], NULL);
    attempt->played = played;
}

bool history_next_move(const Attempt *attempt, Move *move)
{
    const bool has_next = attempt->played < attempt->moves.count;
    if (has_next)
        *move = attempt->moves.items[attempt->played];
    return has_next;
}

bool history_back(const History *history, Attempt *attempt)
{
    const bool can = history_can_back(attempt);
    if (can)
        go_to(history, attempt, attempt->played - 1);
    return can;
}

bool history_forward(History *history, Attempt *attempt, Trace *trace)
{
    const bool can = attempt->played < attempt->moves.count;
    if (can)
        game_play(&attempt->game, attempt->moves.items[attempt->played++], trace);
    note(history, attempt, attempt->played, &attempt->game);
    return can;
}

void history_rewind(const History *history, Attempt *attempt)
{
    go_to(history, attempt, attempt->anchor_at);
}
