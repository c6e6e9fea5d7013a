/* The help: how to play, the keys, and the pieces. */
#pragma once

#include "ui/app.h"
#include "view/stage.h"

/* Tells of the game on `stage`, which must outlive the screen, or with NULL of all the games. */
void help_open(App *app, const Binding *keys, const Stage *stage);

/* A table of these ends with {0}. */
typedef struct {
    const char *heading, *text;
} HelpTopic;

/* Tells of something that is no game. The texts must outlive the screen. */
void help_open_topics(App *app, const char *title, const HelpTopic *topics, const Binding *keys);
