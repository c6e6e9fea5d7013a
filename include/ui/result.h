/* How a game ended, and what to do next: a dialog over the play screen. */
#pragma once

#include "play/campaign.h"
#include "play/session.h"
#include "ui/app.h"

/* All of it must outlive the dialog. */
typedef struct {
    const Session *session; /* ended and saved */
    const Pack *pack;       /* or NULL */
    LevelRef next;
    const Game *rival; /* or NULL */
    const char *rival_name;
    BadgeSet badges; /* that the game earned */
} ResultSetup;

void result_open(App *app, const ResultSetup *setup);
