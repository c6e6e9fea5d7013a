/* Who sends each side's moves in a duel. The rules and the session take a move from anyone. */
#pragma once

#include "saved/record.h"

typedef enum {
    SEAT_KEYS,
    SEAT_BOT,
    SEAT_REMOTE, /* a person at another terminal */
} SeatKind;

typedef struct {
    SeatKind kind;
    BotSpec bot;
    char name[RIVAL_NAME_SIZE]; /* safe to show; "" for the one who is looking */
} Seat;

typedef struct {
    Seat of[2]; /* each Side */
} Seats;

/* The player, and the level's rival. */
Seats seats_against_bot(const Level *level);
Seats seats_at_one_keyboard(void);

/* Outside a duel, both are at the keys. */
Seats seats_of(const Record *record);

/* Whose move it is; NULL once the game has ended. In the other modes it is the player's. */
static inline const Seat *seat_to_move(const Seats *seats, const Game *game)
{
    return game->status == STATUS_PLAYING ? &seats->of[game->duel.turn] : NULL;
}

static inline bool seats_await_bot(const Seats *seats, const Game *game)
{
    const Seat *seat = seat_to_move(seats, game);
    return seat && seat->kind == SEAT_BOT;
}

/* Whether the move is for anyone but the keys to make. */
static inline bool seats_await_other(const Seats *seats, const Game *game)
{
    const Seat *seat = seat_to_move(seats, game);
    return seat && seat->kind != SEAT_KEYS;
}
