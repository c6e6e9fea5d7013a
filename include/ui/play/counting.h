/* Adding play to the lifetime figures, and giving the badges that it earns. */
#pragma once

#include "ui/play/state.h"

/* For a move that has just been made from `before`, while its trace is still the view's. */
void play_count_move(Play *play, const Game *before, Move move);

/* Call after saving. Counts a game that has ended and, once a move has been shown, gives any badge
 * that is due. Returns whether there was one. */
bool play_count_up(App *app, Play *play);

/* Saves the figures that have gathered, which is not worth doing at every move. */
void play_save_count(App *app, Play *play);
