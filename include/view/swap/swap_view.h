/* How swap is shown and played. */
#pragma once

#include "view/mode_view.h"

/* The time in the scene's animation as it would be at normal speed. */
int swap_view_time(const Scene *scene, Moment moment);

bool swap_view_input(Scene *scene, Input input, Moment moment, Move *move);

/* The view's own state. */
typedef struct {
    bool is_dragging; /* the mouse went down on the cell under the cursor, and is still down */
    bool was_held;    /* that cell was already held then, so that a second click puts it down */
} SwapPointer;
