/* The help that a player had in a game, which the score list shows. */
#pragma once

#include <stdbool.h>

typedef struct {
    bool undo, boosters, hints;
} Marks;
