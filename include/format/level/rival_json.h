/* The level key "rival". */
#pragma once

#include "json/table.h"

extern const JsonTable rival_table;
extern const JsonType rival_type; /* of an Opponent */
