/* From a game that has ended here to its row in a table. */
#pragma once

#include "ui/app.h"

/* Starts listening to the app's progress. A guest's games are not entered. */
void entries_begin(App *app);

/* Sends what is waiting, and tells the player of a place. What fails is tried again after the next
 * key. Returns whether there is anything new to show. */
bool entries_send(App *app);

/* Tries for the last time, and says if anything was lost. */
void entries_finish(App *app, Errors *errors);
