/* Going back and forth along an attempt's moves. A position is kept for every so many of them, so a
 * step back replays only a few, however long the game. */
#pragma once

#include "saved/record.h"

/* Starts as {0}, and belongs to one attempt. */
typedef struct {
    Game *items; /* from the attempt's first position that undo can reach, at even intervals */
    size_t count, capacity;
} History;

/* Takes up an attempt that has just been dealt. */
void history_start(History *history, const Attempt *attempt);

/* Takes up one that was read. If its moves no longer lead to its position, anchors
 * it there. Undone moves that are not legal are dropped. */
void history_open(History *history, Attempt *attempt);
void history_free(History *history);

/* Plays a legal move in place of any that were undone. */
void history_play(History *history, Attempt *attempt, Move move, Trace *trace);

bool history_can_back(const Attempt *attempt);

/* These return false if there is no such move. */
bool history_next_move(const Attempt *attempt, Move *move);
bool history_back(const History *history, Attempt *attempt);
bool history_forward(History *history, Attempt *attempt, Trace *trace);

/* Goes back as far as it can. */
void history_rewind(const History *history, Attempt *attempt);
