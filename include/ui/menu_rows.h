/* What the title screen offers. */
#pragma once

#include "saved/journeys.h"
#include "ui/app.h"
#include "ui/phrases.h"

/* The first two span the menu. Beneath them the third is a column, and the rest are another. */
typedef enum { MENU_NEXT, MENU_GAMES, MENU_WAYS, MENU_RECORDS, MENU_LAST, MENU_PARTS } MenuPart;

/* What the rows go by, read once for all of them. */
typedef struct {
    Paths games; /* in progress */

    /* What was played last. One of them is NULL, or both. */
    Record *latest;
    const JourneyHead *journey;
} MenuSaves;

typedef struct {
    MenuPart part;
    const char *label;
    void (*open)(App *app);

    /* If not NULL: says what goes at the row's right, and returns whether the row is on offer. It
     * is asked before any pack is loaded, so that the first frame need not wait, and
     * again after. */
    bool (*describe)(App *app, const MenuSaves *saves, Phrase *detail);

    /* What it is, in a few words; or NULL. A game's stands beside it, and any other beneath the
     * menu while it is selected. */
    const char *blurb;
} MenuRow;

/* Those that every program has. Ends with {0}. */
extern const MenuRow menu_rows[];
