/* Changing the game from the play screen, and showing the change. */
#pragma once

#include "ui/play/state.h"

/* Shows the session's game from its opening, or nothing while it has no deal. */
void play_reset_view(App *app, Play *play);

/* Gives the board a key or a click, and makes the move that it may come to. */
void play_give_input(App *app, Play *play, Input input);

/* Says why, if the move is refused. */
void play_make_move(App *app, Play *play, Move move);
void play_make_bots_move(App *app, Play *play);

void play_undo(App *app, Play *play);
void play_redo(App *app, Play *play);
void play_start_again(App *app, Play *play, void (*restart)(Session *session));

/* Saves the time that is left, too. */
void play_stop_clock(Play *play);
