/* A simulation's result for scripts. */
#pragma once

#include "bot/sim.h"

/* What `sim --json` prints for a level, on one line with no newline, for the caller to free. */
char *sim_json_text(const Level *level, const SimResult *result, double seconds);
