/* A level's key "triggers". */
#pragma once

#include "json/table.h"

extern const JsonTable trigger_table;
extern const JsonType triggers_type; /* of a Triggers */
