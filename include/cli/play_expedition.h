/* `play` for an expedition. */
#pragma once

#include "cli/options.h"
#include "format/pack.h"

/* With --seed or --rank, starts a journey; else lists the journeys. */
ExitStatus play_expedition(const Arguments *arguments, Pack *pack);
