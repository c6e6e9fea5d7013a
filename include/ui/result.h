/* How a game ended, and what to do next: a dialog over the play screen. */
#pragma once

#include "ui/app.h"
#include "ui/result_setup.h"

void result_open(App *app, const ResultSetup *setup);
