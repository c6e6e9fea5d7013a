/* What the result of a game is told from. */
#pragma once

#include "play/campaign.h"
#include "play/session.h"

/* All of it must outlive the dialog. */
typedef struct {
    const Session *session; /* ended and saved */
    const Pack *pack;       /* or NULL */
    LevelRef next;
    const Game *rival; /* or NULL */
    const char *rival_name;
    BadgeSet badges; /* that the game earned */
} ResultSetup;
