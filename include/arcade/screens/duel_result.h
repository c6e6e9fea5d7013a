/* How a live duel ended, and the offer of a rematch: a dialog over the duel's screen. */
#pragma once

#include "arcade/store/live_duel.h"
#include "ui/app.h"

/* Besides ACTION_WATCH and ACTION_LEAVE, the duel's screen takes these. */
enum {
    ACTION_CHOOSE_SAYING = ACTION_OWN,
    ACTION_SAY, /* its value is a place in `sayings` */
    ACTION_REMATCH,
};

/* `duel` is kept up to date by the screen beneath, and `side` is this visitor's. */
void duel_result_open(App *app, const LiveDuel *duel, Side side);
