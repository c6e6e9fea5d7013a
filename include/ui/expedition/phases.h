/* The screen of each phase of a journey, in the file of its name. One closes when its phase is over
 * or the player leaves, and ui/expedition/journey.c then opens the next. */
#pragma once

#include "play/journey_session.h"
#include "ui/app.h"

/* It outlives the screens. */
typedef struct {
    JourneySession *session;
    World world;
    bool goes_on;       /* the screen that is closing was not left by the player */
    bool wants_another; /* a new journey, in place of one that has ended */
} Trip;

static inline const Journey *trip_journey(const Trip *trip)
{
    return &trip->session->saved->journey;
}

void fork_open(App *app, Trip *trip);
void board_open(App *app, Trip *trip);
void offer_open(App *app, Trip *trip);
void ending_open(App *app, Trip *trip);
