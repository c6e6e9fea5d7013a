/* The random levels that the generator chooses among. */
#pragma once

#include "game/mode.h"

/* Elements that a level can use with no definition, besides those that are built in. */
typedef struct {
    const Element *items;
    size_t count;
} ReadyElements;

typedef struct {
    ModeId mode;
    ReadyElements ready;
    int ease; /* from 0 to SKETCH_EASE_MAX, for a pile, which tuning cannot take far */
} SketchPlan;
enum { SKETCH_EASE_MAX = 7 };

/* A sketch with a move limit has the most that anyone wants to play. */
enum { SKETCH_MOVES = 45 };

/* A shaped and titled level, yet to be prepared, that may not work. */
Level sketch_at_random(const SketchPlan *plan, Rng *rng);
