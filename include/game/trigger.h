/* Triggers: a level's own rules of the form "each so many of these, do that".
 * sweetfall-levels(5) says what each key does. */
#pragma once

#include "base/rng.h"
#include "board/board.h"
#include "board/element.h"

enum { TRIGGER_MAX = 16, TRIGGER_COUNT_MAX = 1000000000, MULTIPLIER_MAX = 1000 };

typedef enum { WHEN_CLEAR, WHEN_MAKE, WHEN_HIT, WHEN_WAVE, WHEN_MOVE } When;

/* The pieces that count. The values after SORT_ANY are those of the hues. */
typedef enum {
    SORT_ANY,
    SORT_STRIPED = HUE_COUNT,
    SORT_WRAPPED,
    SORT_FISH,
    SORT_RAINBOW,
    SORT_DYNAMITE,
    SORT_SPECIAL,
} Sort;

/* What is not given is zero. */
typedef struct {
    uint8_t when, of;  /* a When and a Sort */
    uint8_t from_wave; /* earlier waves of a move do not count */
    uint8_t per_move;  /* once it has acted so often in a move, it rests until the next */
    uint16_t least;    /* a wave with so many counts as one, and any other as none */
    uint16_t max;      /* the most times that it acts in a game */
    uint16_t moves;
    int points;
    Millionths multiplier;
    Effect effect; /* which may do nothing, and whose `every` is the trigger's */
} Trigger;

typedef struct {
    Trigger items[TRIGGER_MAX];
    int count;
} Triggers;

static inline bool trigger_does_anything(const Trigger *trigger)
{
    return trigger->points || trigger->multiplier || trigger->moves ||
           effect_does_anything(&trigger->effect);
}

static inline unsigned trigger_every(const Trigger *trigger)
{
    return MAX(trigger->effect.every, 1u);
}

/* How often it has acted once it has counted so many. */
static inline unsigned trigger_times(const Trigger *trigger, uint32_t counted)
{
    const unsigned times = counted / trigger_every(trigger);
    return trigger->max ? MIN(times, trigger->max) : times;
}

/* What multiplies the points of candies, given what each trigger has counted: MILLION at first. */
Millionths triggers_multiplier(const Triggers *triggers, const uint32_t counted[]);

/* The planes of a sort of special; none for a colour or SORT_ANY. */
Planes trigger_sort_planes(Sort sort);

/* The cells of `board` that hold a piece of that sort; for SORT_ANY, all. */
void trigger_sort_cells(const Board *board, Sort sort, Cells *cells);
