/* What a program that seats the player among other people adds to the one loop. None may
 * be NULL. */
#pragma once

#include "ui/screen.h"

typedef struct {
    /* The descriptor given to term_listen is ready, and must be read. */
    void (*hear)(App *app);

    /* Like a screen's, but called whichever is on top: `draw` after its own, the rest before. */
    int64_t (*advance)(App *app);
    void (*draw)(App *app);
    bool (*take)(App *app, TermEvent event);
    bool (*work)(App *app);

    /* Takes out of a notice, in place, what is none of the player's business. */
    void (*edit_notice)(char *notice);

    const char *play_command; /* what a friend types before a code, to play it here */

    int animation_gap;  /* the least milliseconds to a frame that only time asks for */
    bool has_dismissed; /* the player, which ends the loop */
} Host;
