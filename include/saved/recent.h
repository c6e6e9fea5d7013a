/* The order in which the saved games were played. It has a file of its own, because the dates of
 * theirs go wrong when the clock is set back or the folder is copied. */
#pragma once

#include "base/file.h"

/* Sorts the names of saved games, the latest first, and returns how many it knows. The others go
 * last. */
size_t recent_sort(Paths *games);

/* Whether the game is known to be the latest. */
bool recent_is_first(const char *game);

/* Puts `game` before the other sorted `games`. Needs the lock. */
void recent_put_first(const Paths *games, const char *game);
