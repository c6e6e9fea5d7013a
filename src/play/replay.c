#include "play/replay.h"

#include <stdlib.h>

#include "base/memory.h"

Replay *replay_of_moves(const Record *record, Boosters boosters, MoveList moves)
{
    Replay *replay = memory_new(1, sizeof *replay);
    replay->record = record_new(record->pack_id, &record->level, record->attempt.seed, boosters);
    replay->record->attempt.moves = moves;
    history_open(&replay->history, &replay->record->attempt);
    return replay;
}

Replay *replay_of_record(const Record *record)
{
    const Attempt *attempt = &record->attempt;
    return replay_of_moves(record, attempt->boosters, attempt_played_moves(attempt));
}

/* A record drops a wait at its next move, but the replay may have played it by then. */
bool replay_extend(Replay *replay, const Record *later)
{
    Attempt *attempt = &replay->record->attempt;
    const Move *next = later->attempt.moves.items, *end = next + later->attempt.played;
    Game game = attempt->game;
    for (size_t i = 0; i < attempt->moves.count; i++) {
        const Move known = attempt->moves.items[i];
        if (next < end && move_equal(*next, known))
            next++;
        else if (known.kind != MOVE_WAIT || next == end)
            return false;
        if (i >= attempt->played && game.status == STATUS_PLAYING)
            game_play(&game, known, NULL);
    }
    for (; next < end && !game_refusal(&game, *next); next++) {
        game_play(&game, *next, NULL);
        *LIST_APPEND(&attempt->moves) = *next;
    }
    return next == end;
}

void replay_free(Replay *replay)
{
    if (!replay)
        return;
    history_free(&replay->history);
    record_free(replay->record);
    free(replay);
}

const Game *replay_game(const Replay *replay)
{
    return &replay->record->attempt.game;
}

bool replay_next_move(const Replay *replay, Move *move)
{
    return history_next_move(&replay->record->attempt, move);
}

bool replay_forward(Replay *replay, Trace *trace)
{
    return history_forward(&replay->history, &replay->record->attempt, trace);
}

bool replay_back(Replay *replay)
{
    return history_back(&replay->history, &replay->record->attempt);
}

void replay_rewind(Replay *replay)
{
    history_rewind(&replay->history, &replay->record->attempt);
}

void replay_pass_time(Replay *replay, uint32_t milliseconds, Trace *trace)
{
    Game *game = &replay->record->attempt.game;
    if (!level_is_timed(game->level) || game->status != STATUS_PLAYING)
        return;
    const uint32_t clock =
        milliseconds < game_milliseconds_left(game) ? game->clock + milliseconds : UINT32_MAX;
    Move next;
    while (replay_next_move(replay, &next) && next.clock <= clock)
        replay_forward(replay, trace);
    if (replay_next_move(replay, &next) && !game_needs_booster(game))
        game_play(game, (Move){.kind = MOVE_WAIT, .clock = clock}, trace);
}
