/* Meeting whoever has called: who they are, whether they may come in, and what they ask for. */
#pragma once

#include "arcade/run.h"

/* Runs a visit, prints the tables, or tells them how to play. `vouched_name` is that of --player,
 * or NULL. Returns whether they got what they asked for. */
bool reception_meet(Database *db, Arrival *arrival, const char *vouched_name, Errors *errors);
