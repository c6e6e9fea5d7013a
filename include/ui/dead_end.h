/* The dialog that says that a game can no longer be won, and offers the ways back. */
#pragma once

#include "play/session.h"
#include "ui/app.h"

/* For a game of which game_is_hopeless holds. */
void dead_end_open(App *app, const Session *session);
