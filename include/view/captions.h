/* What the play screen says besides the game. */
#pragma once

#include "play/seat.h"

/* Any text may be NULL. */
typedef struct {
    const char *title;  /* "Orchard 12 · Jam Jar" */
    const char *name;   /* "Jam Jar", for where the title does not fit */
    const char *notice; /* takes the place of the level's tip */
    bool notice_is_bad;
    const char *rival_name;
    const Game *rival;
    const Seats *seats;                /* of a duel; else the player meets the level's rival */
    int64_t best_score, score_to_beat; /* 0 for none, like the next */
    int par;
    int turn_seconds;  /* that are left of a duel's turn; 0 if it has no clock */
    bool used_undo;    /* which may cost a star */
    bool has_no_stars; /* the game earns none */
    bool hides_cursor; /* as in a replay */
} StageCaptions;
