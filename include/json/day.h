/* A Day as "2027-01-31". */
#pragma once

#include "json/table.h"

extern const JsonType json_day_type;
