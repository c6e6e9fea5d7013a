/* The screen on which a game is played. */
#pragma once

#include "play/campaign.h"
#include "play/session.h"
#include "ui/app.h"

typedef struct {
    Session *session;   /* the screen's, from now on */
    const Pack *pack;   /* for the title and the next level, or NULL; it outlives the screen */
    const World *world; /* to be copied, for a level that has no pack; or NULL */
    const char *notice; /* shown until the first key, or NULL */
} PlaySetup;

void play_open(App *app, const PlaySetup *setup);

/* Takes up the level's saved game, unless the level has changed since, or else starts one. */
void play_open_level(App *app, const Pack *pack, const Level *level);
void play_open_level_ref(App *app, LevelRef ref);
