/* Before-and-after tests of the swap rules, as rows of a table. */
#pragma once

#include "support/sketch.h"

/* The level is the default one, but with no refill, so that nothing is left to chance. Where a
 * scene turns it on, only red, green and blue are dealt. The boosters in `moves` are in hand; as a
 * level must have a move, a scene of boosters alone may keep a spare pair, "o= o=", at its side. */
typedef struct {
    const char *name;
    const char *sketch;
    const char *moves;
    int64_t score;
    const char *outcome; /* if given: "playing", "won", or the name of an Ending */
    int goal_left;

    Goal goal;
    int move_limit, blast_radius;
    bool refill, fish, no_specials, four_makes_dynamite;
    Obstacle obstacle; /* if it has layers */

    const char *keys; /* more of the level, as the inside of a JSON object with ' for " */
    struct {
        const char *off, *on, *named; /* cells such as "a1 c1"; the name is the first in `keys` */
    } sources;
} Scene;

/* Runs each scene as a test, on the engine and the model alike. Returns how many failed. */
int scenes_run(const Scene scenes[], size_t count);
