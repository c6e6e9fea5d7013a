/* Counting for a level's triggers, and letting them act. Private to the swap rules. */
#pragma once

#include "modes/swap/effects.h"

/* Call while the `cleared` pieces, which have just scored `points`, are still on the board. Scores
 * what the multiplier adds, and notes the pieces in `due`. */
void triggers_note_clearing(Turn *turn, Cells cleared, int64_t points, DueEffects *due);

/* At the end of a wave in which matches left specials in `made`. */
void triggers_after_wave(Turn *turn, const DueEffects *due, Cells made);

/* After a swap to `to`. Returns whether any acted. */
bool triggers_after_move(Turn *turn, Spot to);
