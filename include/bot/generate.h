/* New levels from a seed. */
#pragma once

#include "game/mode.h"

/* A shaped, titled and prepared level with no id, that the bot ({0} for greedy) wins about
 * `win_rate` of the time. Returns the share that it measured. The same on every machine. */
double generate_level(Level *level, ModeId mode, uint64_t seed, Millionths win_rate, BotSpec bot);
