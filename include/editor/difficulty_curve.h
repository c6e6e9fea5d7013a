/* How each bot fares on each level of a pack that is being edited, found a move at a time. */
#pragma once

#include "bot/compare.h"
#include "editor/draft.h"

/* The draft must outlive it, and its levels must play as they do now. */
typedef struct DifficultyCurve DifficultyCurve;
DifficultyCurve *difficulty_curve_new(const Draft *draft);
void difficulty_curve_free(DifficultyCurve *curve);

/* Deals or plays one move, for one of the `count` levels from `first` on. Returns false once those
 * are all known. */
bool difficulty_curve_step(DifficultyCurve *curve, size_t first, size_t count);

/* NULL until it is known. No bot has played a level that has a fault or no goal. */
const Comparison *difficulty_curve_at(const DifficultyCurve *curve, size_t index);
