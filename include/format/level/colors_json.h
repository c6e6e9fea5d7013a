/* The level keys "colors" and "colorScores". */
#pragma once

#include "json/table.h"

extern const JsonType hue_weights_type; /* of a uint16_t for each Hue; all 0 leaves the key out */
extern const JsonType hue_scores_type;  /* of a Millionths for each */
