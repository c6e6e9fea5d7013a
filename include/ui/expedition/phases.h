/* The screen of each phase of a journey, in the file of its name. One closes when its phase is over
 * or the player leaves, and ui/expedition/journey.c then opens the next. */
#pragma once

#include "play/journey_session.h"
#include "ui/app.h"

/* What those screens have in common. It outlives them. */
typedef struct {
    JourneySession *session;
    World world;
    bool goes_on;       /* the screen that is closing was not left by the player */
    bool wants_another; /* a new journey, in place of one that has ended */
} JourneyUi;

static inline const Journey *journey_of(const JourneyUi *ui)
{
    return &ui->session->saved->journey;
}

void fork_open(App *app, JourneyUi *ui);
void board_open(App *app, JourneyUi *ui);
void offer_open(App *app, JourneyUi *ui);
void ending_open(App *app, JourneyUi *ui);
