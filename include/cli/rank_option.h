/* The --rank option, for an expedition. */
#pragma once

#include "cli/options.h"
#include "format/expedition.h"

extern const Option option_rank;

/* Gives 1 if it is not there. If the expedition has no such rank, says so and returns false. */
bool rank_option_read(const Arguments *arguments, const Expedition *expedition, int *rank);
