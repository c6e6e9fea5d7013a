/* What each screen supplies to the one loop. Times are in milliseconds, like App's `now`. */
#pragma once

#include "format/world.h"
#include "ui/keys.h"
#include "view/mode_view.h"

typedef struct App App;

/* How long a slice of work that can stop at any time should go on. */
enum { SLICE_MICROSECONDS = 1500 };

/* Each function is given the screen's own state as `self`. Only the top screen is called, except
 * that the one beneath an overlay is drawn too. */
typedef struct {
    const Binding *keys;
    bool takes_text; /* gets keys just as they are typed, and pastes, which no other screen sees */

    /* Draws on the app's canvas, all but the foot. */
    void (*draw)(App *app, void *self);

    /* Carries out what a key, the foot or a hotspot stands for. */
    void (*act)(App *app, void *self, Intent intent);

    /* The rest may be NULL. */

    /* Sees each key first, and each use of the mouse that hit no hotspot: for typing into a form,
     * or pointing at a board. Returns whether it took the event. */
    bool (*take)(App *app, void *self, TermEvent event);

    /* Catches up with the time, and returns when it next has something to show, or FRAME_NEVER. */
    int64_t (*advance)(App *app, void *self);

    /* Does a slice of what is slow, after the frame is drawn and before the next key is read.
     * Returning true asks for another frame and another slice. */
    bool (*work)(App *app, void *self);

    /* The player cannot see: the game is suspended, the link has stalled or the window is tiny. */
    void (*away)(App *app, void *self);

    /* The screen that was on top of this one has closed. */
    void (*resume)(App *app, void *self);

    /* What the foot says of a binding just now; NULL leaves it out. */
    const char *(*verb)(const void *self, const Binding *binding);

    /* Lets go of what the state holds. The state itself is then freed. */
    void (*close)(App *app, void *self);
} ScreenType;

typedef struct {
    const ScreenType *type;
    void *self;
    bool is_overlay;
    bool has_veil; /* over what lies beneath it */

    /* For its backdrop, or NULL. A screen may set this to a world in its state, and those that open
     * on top of it start with the same. */
    const World *world;
} Screen;

#define SCREEN_LEAST ((Size){36, 14})
