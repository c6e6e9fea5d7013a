/* The one loop: advance by the clock, draw, do a slice of work, sleep until a frame or a key. */
#pragma once

#include "ui/app.h"

/* Runs until the last screen closes, the line hangs up or a signal ends the program. */
void loop_run(App *app);
