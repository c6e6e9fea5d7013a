/* Opening the replays that the arcade keeps. */
#pragma once

#include "arcade/store/live_duel.h"
#include "arcade/store/tables.h"
#include "ui/watch.h"

/* One of several boards asks which. A rating's is the player's last rated duel. */
void replays_open_row(App *app, const Table *table, const TableRow *row);

/* For a duel that has ended. */
void replays_open_duel(App *app, const LiveDuel *duel);

/* Gives a watched game its pack's scenery, and no stars if it is a board of an expedition. */
void replays_dress(App *app, Watch *watch);

/* Whether watching it would give away a daily that this visitor has yet to finish. */
bool replays_would_spoil(App *app, const Record *record);
#define REPLAYS_SPOILER "That is a daily that you have yet to finish."
