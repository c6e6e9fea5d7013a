/* A bot's move in a duel, made as a person would make it: the cursor walks to the candy, and picks
 * it up. */
#pragma once

#include "play/session.h"
#include "ui/game_view.h"
#include "ui/phrases.h"

/* Starts as {0}, and is set to that again whenever the game changes. */
typedef struct {
    enum { BOT_TO_THINK, BOT_REACHING, BOT_HOLDING } phase;
    Move move;
    int64_t next_step;
} BotTurn;

/* Chooses the move, which is slow. Returns false if no bot has one to choose. */
bool bot_turn_think(BotTurn *turn, const Session *session);

/* Moves the cursor on. Returns when to call again or, if that is now, to play the move. */
int64_t bot_turn_advance(BotTurn *turn, GameView *view, App *app);

/* "Frost used the hammer.", or that a trick followed; empty for a swap, which is plain to see. */
Phrase bot_turn_notice(const Seat *seat, Move move, const Trace *trace);
