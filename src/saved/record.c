#include "saved/record.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "format/position_json.h"

void attempt_start(Attempt *attempt, const Level *level, uint64_t seed, Boosters boosters)
{
    *attempt = (Attempt){.seed = seed, .boosters = boosters};
    game_start(&attempt->game, level, seed, boosters);
}

void attempt_free(Attempt *attempt)
{
    free(attempt->moves.items);
    attempt->moves = (MoveList){0};
}

MoveList move_list_copy(const MoveList *line, size_t count)
{
    MoveList copy = {0};
    for (size_t i = 0; i < count; i++)
        *LIST_APPEND(&copy) = line->items[i];
    return copy;
}

MoveList attempt_played_moves(const Attempt *attempt)
{
    return move_list_copy(&attempt->moves, attempt->played);
}

void attempt_play(Attempt *attempt, Move move, Trace *trace)
{
    MoveList *moves = &attempt->moves;
    moves->count = attempt->played;
    if (moves->count > attempt->anchor_at && moves->items[moves->count - 1].kind == MOVE_WAIT)
        moves->count--;
    *LIST_APPEND(moves) = move;
    attempt->played = moves->count;
    game_play(&attempt->game, move, trace);
}

Record *record_new(const char *pack_id, const Level *level, uint64_t seed, Boosters boosters)
{
    Record *record = memory_new(1, sizeof *record);
    snprintf(record->pack_id, sizeof record->pack_id, "%s", pack_id);
    stpcpy(record->pack_key.text, record->pack_id);
    record->level = *level;
    attempt_start(&record->attempt, &record->level, seed, boosters);
    return record;
}

/* Finishes a copy made by assignment: duplicates its moves, and points its games at the level. */
static void detach(Attempt *attempt, const Level *level)
{
    attempt->moves = move_list_copy(&attempt->moves, attempt->moves.count);
    attempt->game.level = attempt->game.level ? level : NULL;
    attempt->anchor.level = attempt->anchor.level ? level : NULL;
}

Record *record_copy(const Record *record)
{
    Record *copy = memory_new(1, sizeof *copy);
    *copy = *record;
    detach(&copy->attempt, &copy->level);
    detach(&copy->previous, &copy->level);
    detach(&copy->rival, &copy->level);
    return copy;
}

void record_free(Record *record)
{
    if (!record)
        return;
    attempt_free(&record->attempt);
    attempt_free(&record->previous);
    attempt_free(&record->rival);
    free(record);
}

void record_set_rival(Record *record, const Record *friend)
{
    const Attempt *played = &friend->attempt;
    record->rival_kind = RIVAL_FRIEND;
    record->rival = (Attempt){.seed = played->seed,
                              .boosters = played->boosters,
                              .moves = attempt_played_moves(played),
                              .played = played->played,
                              .game = played->game};
    record->rival.game.level = &record->level;
}

bool record_verify(const Record *record, Errors *errors)
{
    const Attempt *attempt = &record->attempt;
    const Game *claimed = &attempt->game;
    Game game;
    game_start(&game, &record->level, attempt->seed, attempt->boosters);
    for (size_t i = 0; i < attempt->played; i++) {
        const Move move = attempt->moves.items[i];
        const char *refusal = game_refusal(&game, move);
        if (refusal)
            return errors_add(errors, "move %zu (%s) is illegal: %s", i + 1,
                              move_text(move, level_is_timed(game.level)).text, refusal);
        game_play(&game, move, NULL);
    }
    if (game.status != claimed->status || game.score != claimed->score)
        return errors_add(
            errors,
            "its moves lead to \"%s\" with %" PRId64 " points, but it says \"%s\" with %" PRId64,
            status_names[game.status], game.score, status_names[claimed->status], claimed->score);
    return position_equal(&game, claimed) ||
           errors_add(errors, "its moves do not lead to its position");
}
