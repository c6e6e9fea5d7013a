/* The ways into expeditions. */
#pragma once

#include "play/journey_session.h"
#include "ui/app.h"

/* Journeys to go on with, start or look back at. With a `pack`, only its expedition can be started;
 * it must outlive the screen. With NULL, any that is installed. */
void expeditions_open(App *app, const Pack *pack);

/* Goes on with a saved journey, or returns false if it is gone. */
bool journey_open_saved(App *app, uint64_t id);

/* Plays a journey from where it stands, and takes over the session. */
void journey_open(App *app, JourneySession *session);
