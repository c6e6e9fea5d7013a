/* Setting what earns a level's stars, from a bot's games. */
#pragma once

#include "bot/sim.h"

/* Gives stars to the bot's better wins, and to more of them the easier the level is. The level
 * keeps the kind of marks that `written` has. If it has none, a swap level's are the moves or
 * seconds left, and another's are scores. */
void star_marks_set(Level *level, const Level *written, const SimResult *result);

/* Sets star scores from the scores of wins, among which are only those of `least` or more. */
void star_marks_set_scores(Level *level, const Histogram *scores, int64_t least);
