/* How a duel stands, in words. A seat with no name is "you". */
#pragma once

#include "game/game.h"
#include "play/seat.h"
#include "view/skin.h"

/* A name, which may be cut short, and what follows it, which may not. */
typedef struct {
    const char *name;
    char rest[48];
} Sentence;

/* "Frost (bot)" */
Sentence standing_name(const Seat *seat);

/* "Your turn", "Frost's turn", or at the end "Frost wins" or "A draw". */
Sentence standing_turn(const Seats *seats, const Game *game);

/* "You lead by 4", "Frost leads on goals", "All square" */
Sentence standing_lead(const Seats *seats, const Game *game);

/* What a rival that is a bot has to say just now, or "". */
const char *standing_speech(const Seats *seats, const Game *game);

/* The rows that the longest of such lines takes at that width. */
int standing_speech_rows(const Level *level, int width);

/* Returns the column after it. */
int standing_draw(Canvas *canvas, Rect row, Style style, Sentence sentence);
