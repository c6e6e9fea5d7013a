/* A live duel, kept up to date for a screen that shows it. */
#pragma once

#include "arcade/store/live_duel.h"
#include "ui/app.h"

/* Starts as {0}, which follows none. */
typedef struct {
    LiveDuel duel;
    unsigned news;
    int64_t next_look; /* for what is due, on the app's clock */
} FollowedDuel;

/* Reads the duel with that id. If it cannot be read, the one before it stays. */
bool followed_duel_read(FollowedDuel *followed, App *app, DuelId id);

/* Has the referee settle what is due, and reads it again if there is news. Returns when the screen
 * must next call. */
int64_t followed_duel_advance(FollowedDuel *followed, App *app);

void followed_duel_end(FollowedDuel *followed);
