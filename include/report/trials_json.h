/* What `sim --json` prints for an expedition. */
#pragma once

#include "expedition/trials.h"

/* One line, for the caller to free. */
char *trials_json_text(const Expedition *expedition, const TrialPlan *plan,
                       const TrialResult *result);
