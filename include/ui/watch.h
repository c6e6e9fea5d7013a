/* The screen on which a replay is watched, for another screen to be built on. That one's state
 * starts with a Watch. ui/screens.h opens it as it is. */
#pragma once

#include "format/world.h"
#include "play/replay.h"
#include "ui/game_view.h"
#include "ui/phrases.h"

typedef struct {
    Replay *replay;
    GameView view;
    bool is_paused;

    /* These may be changed. */
    Phrase title;
    Phrase remark; /* if any, takes the place of the count of moves */
    Seats seats;
    World world;
    int turn_seconds;
    bool has_no_stars; /* the game earns none */
} Watch;

extern const ScreenType watch_screen;

/* Sets up a Watch that is zero, as watch_open does. */
void watch_begin(App *app, Watch *watch, Replay *replay, const char *heading);

bool watch_has_more(const Watch *watch);

/* Shows the next move. False if there is none. */
bool watch_step(App *app, Watch *watch);
