/* `play` for an expedition. */
#pragma once

#include "base/short_code.h"
#include "cli/options.h"
#include "format/pack.h"

/* With --seed or --rank, starts a journey; else lists the journeys. */
ExitStatus play_expedition(const Arguments *arguments, Pack *pack);

ExitStatus play_expedition_code(const Arguments *arguments, const ShortCode *code);
