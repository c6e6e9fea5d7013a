#include "cli/run_game.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "cli/board_text.h"
#include "cli/shared.h"
#include "game/action.h"
#include "game/mode.h"
#include "report/compact.h"
#include "report/position.h"

RunGame run_game_open(Record *record, RunOutput output, bool is_recorded)
{
    /* Of a saved game, only the play so far is carried on. */
    record->has_previous = false;
    record->rival_kind = RIVAL_NONE;
    record->attempt.moves.count = record->attempt.played;
    RunGame run = {.record = record, .is_recorded = is_recorded, .output = output};
    history_open(&run.history, &record->attempt);
    return run;
}

void run_game_close(RunGame *run)
{
    free(run->waits.items);
    trace_free(&run->last);
    history_free(&run->history);
    record_free(run->record);
}

static void print_position(const RunGame *run, const Game *game)
{
    const bool used_undo = run->record->attempt.used_undo;
    if (run->output == RUN_COMPACT)
        cli_put_line(compact_text(game));
    else if (run->output == RUN_JSON)
        cli_put_line(position_text(game, &run->last, used_undo));
    else
        board_text_print(game, used_undo);
}

void run_game_print(const RunGame *run)
{
    print_position(run, &run->record->attempt.game);
}

/* A number, and perhaps a clock after it as any move may have. */
static const char *read_action(const Game *game, const char *text, Move *move)
{
    char *rest;
    const unsigned long action = strtoul(text, &rest, 10);
    if (*rest && *rest != '@')
        return "an action is a whole number";
    if (action >= action_count(game->level))
        return "this level has no action of that number";
    if (!action_move(game->level, (unsigned)action, move))
        return "that is off the board";
    char *spelled = text_format("%s%s", move_text(*move, false).text, rest);
    const char *refusal = game_read_move(game, spelled, move);
    free(spelled);
    return refusal;
}

static const char *read_move(const RunGame *run, const char *text, Move *move)
{
    const Game *game = &run->record->attempt.game;
    const bool is_action = run->output == RUN_COMPACT && isdigit((unsigned char)*text);
    return is_action ? read_action(game, text, move) : game_read_move(game, text, move);
}

static Trace *new_trace(RunGame *run)
{
    trace_reset(&run->last);
    return run->output == RUN_JSON ? &run->last : NULL;
}

const char *run_game_play(RunGame *run, const char *text)
{
    Attempt *attempt = &run->record->attempt;
    if (run->is_recorded && attempt->played == RECORD_MOVES_MAX)
        return "this game has as many moves as a record can hold";
    Move move;
    const char *refusal = read_move(run, text, &move);
    if (refusal)
        return refusal;
    const size_t played = attempt->played;
    const Move before = played ? attempt->moves.items[played - 1] : (Move){0};
    history_play(&run->history, attempt, move, new_trace(run));
    if (attempt->played == played)
        *LIST_APPEND(&run->waits) = (DroppedWait){played, before};
    return NULL;
}

const char *run_game_try(RunGame *run, const char *text)
{
    Move move;
    const char *refusal = read_move(run, text, &move);
    if (refusal)
        return refusal;
    Game guessed = run->record->attempt.game;
    guessed.level->mode->redraw_hidden(&guessed, &run->guesses);
    game_play(&guessed, move, new_trace(run));
    print_position(run, &guessed);
    return NULL;
}

const char *run_game_undo(RunGame *run)
{
    Attempt *attempt = &run->record->attempt;
    const size_t played = attempt->played;
    if (!history_back(&run->history, attempt))
        return "there is no move to undo";
    if (run->waits.count && run->waits.items[run->waits.count - 1].played == played)
        history_play(&run->history, attempt, run->waits.items[--run->waits.count].wait, NULL);
    attempt->moves.count = attempt->played;
    attempt->used_undo = true;
    trace_reset(&run->last);
    return NULL;
}

void run_game_reset(RunGame *run, uint64_t seed)
{
    Attempt *attempt = &run->record->attempt;
    attempt_free(attempt);
    attempt_start(attempt, &run->record->level, seed, attempt->boosters);
    history_start(&run->history, attempt);
    run->waits.count = 0;
    trace_reset(&run->last);
}
