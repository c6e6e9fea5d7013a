/* A simulation's result for scripts. */
#pragma once

#include "bot/compare.h"

/* What `sim --json` prints for a level, on one line with no newline, for the caller to free.
 * `comparison` may be NULL. */
char *sim_json_text(const Level *level, const SimPlan *plan, const SimResult *result,
                    const Comparison *comparison, double seconds);
