/* A dialog that interrupts a game: a heading, a few words, and choices. The answer goes to the play
 * screen beneath it, except that ACTION_PAUSE only closes the dialog. */
#pragma once

#include "play/session.h"
#include "ui/choices.h"
#include "ui/phrases.h"

typedef struct {
    Phrase heading, text;
    Choices choices;
    const Record *record;
    bool hides_game;
} Question;

/* The `draw` and `act` of a screen whose state is a Question. */
void question_draw(App *app, void *self);
void question_act(App *app, void *self, Intent intent);

/* Returns an empty question. It hides a timed game, which could else be studied for free. */
Question *question_push(App *app, const ScreenType *type, const Session *session);
