/* The tables as plain text. */
#pragma once

#include "arcade/store/database.h"

/* The top of each, and of the dailies only the last week's; or with `kind`, the start of a kind's
 * name, all the rows of those. False if there is no such kind. */
bool print_tables(Database *db, const char *kind);
