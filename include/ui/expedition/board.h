/* The screen on which a journey's board is played, as others may look at it. */
#pragma once

#include "play/journey_session.h"
#include "ui/screen.h"

/* The journey on a screen, or NULL if it is no such screen. */
const JourneySession *board_journey(const Screen *screen);
