/* One move in the playing, and the steps that it takes. Private to the swap rules. */
#pragma once

#include "game/trace.h"

/* What effects will hit in the next wave. All is zero unless there are `origins`. */
typedef struct {
    Cells origins;
    Cells area;         /* of blasts */
    Cells across, down; /* the cells whose rows and columns are hit */
    Planes elements;    /* these and the colours are hit wherever they are by then */
    uint8_t hues;       /* as bits */
    Spot seeker;        /* whence that comes */
} Strikes;

typedef struct {
    Game *game;
    Trace *trace;
    int wave; /* how many have begun */
    Planes hit_elements;
    unsigned delivered; /* to exits */
    bool is_rush;
    uint8_t triggered[TRIGGER_MAX]; /* how often each has acted, where that is limited */
    Strikes blasts;
} Turn;

/* Things that leave by exits could bring on others for ever, with no wave between them. So once a
 * move has delivered a boardful, no effect places anything and nothing that exits is dropped. */
static inline bool turn_has_overflowed(const Turn *turn)
{
    return turn->delivered >= SPOT_COUNT;
}

/* Returns the beat to fill in, or NULL if nobody is watching. */
static inline Beat *turn_note(const Turn *turn, BeatKind kind, Cells cells)
{
    if (__builtin_expect(!turn->trace, true))
        return NULL;
    const Cells noted = cells;
    return trace_add(turn->trace, kind, turn->game, &noted);
}

static inline void turn_grant_moves(const Turn *turn, int count)
{
    turn->game->moves_granted += count;
    Beat *beat = turn_note(turn, BEAT_GRANT, CELLS_NONE);
    if (beat)
        beat->count = count;
}

/* What sets off the first wave, besides any match. */
typedef struct {
    Cells swapped; /* where a special would best appear */
    Cells struck;  /* by the hammer or the sugar rush */
    bool is_pair;
    Spot from, to; /* of the pair */
} Spark;

/* wave.c: plays waves until the board is at rest. */
void wave_cascade(Turn *turn, const Spark *spark);

/* settle.c: lets pieces fall, slide and arrive, and leave by the exits. */
void settle_board(Turn *turn);

/* upkeep.c: what follows the waves of a move that is no booster. */
void upkeep_move_belts(Turn *turn);
bool upkeep_burn_fuses(Turn *turn); /* returns whether one ran out */

/* rush.c */
void rush_play(Turn *turn);
