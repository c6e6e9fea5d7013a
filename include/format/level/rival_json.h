/* The level key "rival". */
#pragma once

#include "json/table.h"

extern const JsonTable rival_table; /* of a Rival */
