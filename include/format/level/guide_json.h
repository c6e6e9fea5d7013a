/* The level key "guide": [{"move": "c4-d4", "say": "Make three."}]. */
#pragma once

#include "json/table.h"

extern const JsonType guide_type; /* for a member that is a Guide */
extern const JsonTable guide_step_table;
