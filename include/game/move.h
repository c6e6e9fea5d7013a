/* What a player can do, and how it is written. */
#pragma once

#include <stddef.h>

#include "board/spot.h"

typedef enum {
    BOOSTER_HAMMER,
    BOOSTER_SWITCH,
    BOOSTER_SHUFFLE,
    BOOSTER_MOVES,
    BOOSTER_PACK,
    BOOSTER_SWEEP,
    BOOSTER_POT,
} Booster;
enum { BOOSTER_COUNT = BOOSTER_POT + 1, BOOSTER_STOCK_MAX = 99 };
extern const char *const booster_names[BOOSTER_COUNT];

/* How many of each booster. */
typedef struct {
    uint8_t count[BOOSTER_COUNT];
} Boosters;

typedef enum {
    MOVE_SWAP,    /* c4-d4 */
    MOVE_TAP,     /* c4 */
    MOVE_PICK,    /* 17 */
    MOVE_WAIT,    /* lets the clock run, or turns down the boosters that could save the game */
    MOVE_BOOSTER, /* hammer:c4, switch:c4-d4, shuffle */
} MoveKind;

/* What a kind of move does not use is zero. */
typedef struct {
    uint8_t kind;    /* MoveKind */
    uint8_t booster; /* Booster */
    union {
        struct {
            Spot from, to; /* a tap and a hammer name only `from` */
        };
        uint16_t flower; /* its place in the level's pile, from 0 */
    };
    uint32_t clock; /* timed games: the game's clock in milliseconds */
} Move;

/* Starts as {0}; the owner frees `items`. */
typedef struct {
    Move *items;
    size_t count, capacity;
} MoveList;

static inline bool move_equal(Move a, Move b)
{
    return a.kind == b.kind && a.booster == b.booster && a.flower == b.flower && a.clock == b.clock;
}

/* The clock of a move that was written without one. */
#define MOVE_UNSTAMPED UINT32_MAX

/* How many cells a booster is aimed at: 0, 1 or 2. */
int booster_cell_count(Booster booster);

typedef struct {
    char text[32];
} MoveText;
MoveText move_text(Move move, bool timed);

/* Reads a whole move, in any letter case. See game_read_move for one that is to be played. */
bool move_parse(const char *text, Move *move);
