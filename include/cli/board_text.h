/* A position as plain text, for a person who plays through `run`. */
#pragma once

#include "game/game.h"

/* Prints the board or the pile, and under it how the game stands. */
void board_text_print(const Game *game, bool used_undo);
