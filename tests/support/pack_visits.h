/* Playing packs as a player does, inside a scratch_test. Each visit is a run of its own, with only
 * the disk in common. A pack is a scratch file, an installed id, or JSON as from a pipe. */
#pragma once

#include "support/games.h"

#define LEVEL(id, moves) "{'levelId': '" id "', 'targetScore': 1, 'moveLimit': " #moves "}"
#define PACK(head, levels) "{" head "'levels': [" levels "]}"
#define MINE(levels) PACK("'packId': 'mine', ", levels)
#define DRAWN(corner) "'startingPattern': ['" corner "....', '.....', '.....', '.....', '..J..']"
#define BARE(keys, moves) "{" keys ", 'targetScore': 1, 'moveLimit': " #moves "}"

/* Writes a scratch file as for quoted, and moves one. */
const char *put(const char *name, const char *text);
void move(const char *from, const char *to);

/* Wins the pack's first level, and gives the stars that it has. */
void win(const char *name);
int stars(const char *name);
