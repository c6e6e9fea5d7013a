/* What came of a bot's expeditions, for people. */
#pragma once

#include "expedition/trials.h"

void trials_report(const Expedition *expedition, const TrialPlan *plan, const TrialResult *result);
