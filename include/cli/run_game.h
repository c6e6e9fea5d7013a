/* The game that `run` plays, and what a script can do with it. What returns a text returns why it
 * was refused, or NULL. */
#pragma once

#include "game/trace.h"
#include "play/history.h"

typedef enum { RUN_TEXT, RUN_JSON, RUN_COMPACT } RunOutput;

/* A record drops a wait that a move follows, but to a script it was a step, which undo stops at. */
typedef struct {
    size_t played; /* how many moves the record had with it */
    Move wait;
} DroppedWait;

typedef struct {
    Record *record;
    bool is_recorded; /* so that it can have only so many moves */
    RunOutput output;
    History history;
    struct {
        DroppedWait *items;
        size_t count, capacity;
    } waits;
    Trace last;  /* of the last move, for RUN_JSON */
    Rng guesses; /* owes nothing to the game's seed, so no answer can give that away */
} RunGame;

/* Takes over a record, to go on from its position. */
RunGame run_game_open(Record *record, RunOutput output, bool is_recorded);
void run_game_close(RunGame *run);

void run_game_print(const RunGame *run);

/* With RUN_COMPACT, a move may be an action's number. */
const char *run_game_play(RunGame *run, const char *text);

/* Prints where the move leads with a fresh guess at all that is hidden. The game stays as it is. */
const char *run_game_try(RunGame *run, const char *text);

const char *run_game_undo(RunGame *run);
void run_game_reset(RunGame *run, uint64_t seed);
