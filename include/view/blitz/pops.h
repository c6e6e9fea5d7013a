/* What the last few taps set off. Taps come faster than their effects fade, so these outlive the
 * scene's event. */
#pragma once

#include "view/mode_view.h"

typedef struct {
    BeatKind kind;
    Spot from;
    int points;
    Cells cells;
    Board before;
    bool began_power;
    int64_t began, ends;
} Pop;

/* Starts as {0}. */
typedef struct {
    Pop items[6];
    unsigned count; /* ever added; the oldest make way */
} Pops;

/* Takes in the scene's new event. */
void pops_note(Pops *pops, const Scene *scene);

void pops_draw(const Pops *pops, const Scene *scene, Canvas *canvas, int64_t now);

bool pops_are_on(const Pops *pops, int64_t now);
