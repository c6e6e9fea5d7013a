/* New levels from a seed. */
#pragma once

#include "bot/sketch.h"

typedef struct {
    ModeId mode;
    BotSpec bot; /* {0} for the greedy one */
    ReadyElements ready;
} GeneratePlan;

/* A shaped, titled and prepared level with no id, that the bot wins about `win_rate` of the time.
 * Returns the share that it measured. The same on every machine. */
double generate_level(Level *level, const GeneratePlan *plan, uint64_t seed, Millionths win_rate);
