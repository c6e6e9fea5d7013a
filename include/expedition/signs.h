/* Telling when a charm acts. The rules know nothing of charms, so this goes by what each one has
 * changed in the level, and looks for that in a move's beats. */
#pragma once

#include "expedition/journey.h"
#include "game/trace.h"

typedef struct {
    bool is_left_out;  /* the board could not take it */
    unsigned triggers; /* a bit for each that it added */
    unsigned scored_hues, brought_hues;
    Planes brought; /* by the deal, or among new pieces */
    Planes made;    /* by matches */
    bool makes_wild, widens_blasts;
    int scoring_wave; /* the first in which it changes every candy's points, or 0 */
    int old_limit;    /* the moves that there were before it added more, or 0 */
} Signs;

/* For each charm that a journey has on its last leg, whose level that is. */
void signs_find(const Journey *journey, const Level *level, Signs signs[static STAGE_MAX]);

/* How often the charm is seen to act in a beat of wave number `wave`, which follows `before`. */
int signs_count(const Signs *signs, const Game *before, const Beat *beat, int wave);
