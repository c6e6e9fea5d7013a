/* What a duel knows beyond its board. */
#pragma once

#include "game/level.h"

/* A level is won or lost by the player; at one keyboard, the rival is the second person. */
typedef enum { SIDE_PLAYER, SIDE_RIVAL } Side;
extern const char *const side_names[2];

/* What each side has of its own. */
typedef struct {
    int64_t score;
    Boosters boosters;
    uint32_t tally[GOAL_MAX];
} SideState;

/* The game's own score, boosters and tally are those of the side whose turn it is. All zero in the
 * other modes, where it is always the player's turn. */
typedef struct {
    Side first; /* who opened */
    Side turn;  /* the player's, once the duel has ended */
    int turns_done;
    int moves_left;       /* in this turn */
    bool has_earned_move; /* in this turn */
    SideState waiting;    /* of the other side */
} DuelState;

static inline Side side_other(Side side)
{
    return side == SIDE_PLAYER ? SIDE_RIVAL : SIDE_PLAYER;
}
