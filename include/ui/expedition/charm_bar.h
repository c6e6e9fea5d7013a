/* A journey's charms on its board: each lights up as it acts, and says how near it is to acting. */
#pragma once

#include "expedition/signs.h"
#include "ui/game_view.h"
#include "ui/phrases.h"

typedef struct {
    const Journey *journey;
    const Change *charms[STAGE_MAX];
    Signs signs[STAGE_MAX];
    int count;

    /* As far as the last move's animation has got */
    Game shown;
    int times[STAGE_MAX];
    const Beat *latest[STAGE_MAX]; /* in which each acted, if that is of the wave on show */
} CharmBar;

/* For the journey's last leg, whose level that is. */
CharmBar charm_bar_of(const Journey *journey, const Level *level);

/* Call before drawing a frame. */
void charm_bar_follow(CharmBar *bar, const GameView *view, const App *app);

/* The width that its column needs for the longest name, and a gap: at least CHARM_BAR_WIDTH. */
enum { CHARM_BAR_WIDTH = 17 };
int charm_bar_width(const CharmBar *bar);

/* In a column. Returns the part of `rect` that it took. */
Rect charm_bar_draw(const CharmBar *bar, App *app, Rect rect);

/* Over the board, the name of each that is acting, at the cell where it does. */
void charm_bar_draw_labels(const CharmBar *bar, App *app, const Stage *stage);

/* Those that have acted in the move, for a window with no column: "Zebra · Stomp". */
Phrase charm_bar_words(const CharmBar *bar);
