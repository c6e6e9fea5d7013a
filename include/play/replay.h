/* A game's moves, to be stepped through from the deal. Nothing is saved. A Trace may be NULL; it is
 * added to, and its games stay valid for as long as the replay. */
#pragma once

#include "play/history.h"

typedef struct {
    Record *record; /* its moves beyond those played are the ones to come */
    History history;
} Replay;

/* As many of the record's moves as are legal. The record is copied. */
Replay *replay_of_record(const Record *record);

/* The same for other moves on the record's deal, begun with `boosters`. Takes over `moves`. */
Replay *replay_of_moves(const Record *record, Boosters boosters, MoveList moves);

/* For a game that is still being played: adds the moves that a later record of it has. False if
 * that has gone another way, as after an undo. */
bool replay_extend(Replay *replay, const Record *later);

/* NULL is allowed. */
void replay_free(Replay *replay);

/* The address stays the same throughout. */
const Game *replay_game(const Replay *replay);

/* These return false if there is no such move. */
bool replay_next_move(const Replay *replay, Move *move);
bool replay_forward(Replay *replay, Trace *trace);
bool replay_back(Replay *replay);

void replay_rewind(Replay *replay);

/* Lets time run in a timed game, and plays the moves that fall due. */
void replay_pass_time(Replay *replay, uint32_t milliseconds, Trace *trace);
