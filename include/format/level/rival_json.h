/* The level key "rival". */
#pragma once

#include "json/table.h"

extern const JsonTable rival_table, lines_table;
extern const JsonType rival_type, lines_type; /* of an Opponent, and of OpponentLines */
