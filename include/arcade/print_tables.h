/* The tables as plain text. */
#pragma once

#include "arcade/store/database.h"

/* The top of the first few of each kind; or with `kind`, the start of a kind's name, all of that
 * kind in full. False if there is no such kind. */
bool print_tables(Database *db, const char *kind);
