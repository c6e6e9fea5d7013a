/* What elements do when they are hit or gone, and after a move. Private to the swap rules. */
#pragma once

#include "modes/swap/turn.h"

/* The things whose effects have yet to act, by their top left cells. Only `planes` needs a first
 * value, as it says which of the rest have one. */
typedef struct {
    Planes planes;
    Cells hit[ELEMENT_MAX], gone[ELEMENT_MAX];
    Cells cleared[TRIGGER_MAX]; /* for each trigger, the wave's pieces of its sort */
} DueEffects;

static inline void effects_note(DueEffects *due, Plane plane, Cells hit, Cells gone)
{
    due->planes |= PLANE(plane);
    due->hit[element_of_plane(plane)] = hit;
    due->gone[element_of_plane(plane)] = gone;
}

/* Has an effect act from each of some cells, and place what they all place in one go. */
void effects_act_together(Turn *turn, const Effect *effect, Cells origins);

/* Has them act in reading order. Their blasts wait in the turn for the next wave. */
void effects_react(Turn *turn, const DueEffects *due);

/* Lets elements grow, and then has each thing act. Returns whether any did that. */
bool effects_after_move(Turn *turn);

/* Has the rival's trick act from each of its things, or else from a cell chosen at random. */
void effects_play_trick(Turn *turn);
