/* What `play`, `sim` and `check` do for an expedition. */
#pragma once

#include "cli/options.h"
#include "expedition/trials.h"

extern const Option option_rank;

/* Gives --rank, or 1. Says so if the expedition has no such rank. */
bool cli_rank(const Arguments *arguments, const Expedition *expedition, int *rank);

/* Plays the journeys, and prints what came of them. */
void cli_simulate_expedition(const Expedition *expedition, TrialPlan plan, bool as_json);

/* Adds a warning for each change that a board of a pack's expedition cannot take, and one if the
 * bot never gets through. */
void cli_playtest_expedition(const Pack *pack, const char *name, BotSpec bot, Errors *warnings);
