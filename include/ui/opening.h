/* The card with which a level opens: its goals, what is new in it, and its intro. It leaves by
 * itself, or at any input. */
#pragma once

#include "ui/app.h"
#include "ui/novelties.h"

/* {0} shows nothing. */
typedef struct {
    Novelties novelties;
    int64_t began;
    int length;
} Opening;

/* There is no card with animation off. */
Opening opening_begin(App *app, const Game *game, const Pack *pack);

static inline bool opening_is_on(const Opening *opening, const App *app)
{
    return app->now - opening->began < opening->length;
}

/* Enter and a click are how people close a card, so they must not reach the board that it hides.
 * Any other key still does what it always does. */
static inline bool opening_takes(const Opening *opening, const App *app, TermEvent event)
{
    return opening_is_on(opening, app) &&
           (event.kind == TERM_PRESS || (event.kind == TERM_KEY && event.key == KB_ENTER));
}

int64_t opening_next_frame(const Opening *opening, const App *app);

/* Draws it over the middle of `field`, while it is on. */
void opening_draw(const Opening *opening, App *app, const Level *level, const World *world,
                  Rect field);
