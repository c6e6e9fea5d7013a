/* What tuning turns in a level, as one whole number: its setting. */
#pragma once

#include "game/level.h"

/* What an author lets tuning change. */
typedef enum { VARY_MOVES, VARY_GOALS, VARY_COLORS } Vary;
enum { VARY_COUNT = VARY_COLORS + 1 };
extern const char *const vary_names[VARY_COUNT];

typedef enum {
    KNOB_NONE,
    KNOB_MOVE_LIMIT,   /* the only one that is easier when higher */
    KNOB_TARGET_SCORE, /* in SCORE_STEPs */
    KNOB_TIGHTNESS,
    KNOB_GOALS, /* counts, the target score and scattered obstacles, in percent of the author's */
    KNOB_COLORS,
    KNOB_RIVAL, /* its skill, from the random bot through the casual one to the greedy */
} Knob;
enum { KNOB_COUNT = KNOB_RIVAL + 1, SCORE_STEP = 100 };
extern const char *const knob_keys[KNOB_COUNT]; /* as a file has them; NULL for KNOB_NONE */

/* Why a level is not for tuning in that way, or NULL. */
const char *knob_exemption(const Level *level, Vary vary);

/* KNOB_NONE for such a level. */
Knob knob_for(const Level *level, Vary vary);

typedef struct {
    int64_t lowest, written, highest;
} KnobRange;
KnobRange knob_range(const Level *level, Knob knob);

/* The `written` level at a setting in its range, or as near to that as still works. Both levels are
 * prepared. */
Level knob_turn(const Level *written, Knob knob, int64_t setting);

/* The numbers of a level that differ from those written, as in "moveLimit 14 (was 20)"; or "". */
typedef struct {
    char text[1024];
} KnobChanges;
KnobChanges knob_changes(const Level *written, const Level *tuned);
