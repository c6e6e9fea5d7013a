/* What a duel shows in place of the usual counters. These are parts of its ModeView. */
#pragma once

#include "view/panel.h"

BoosterButtons scoreboard_draw(const Readout *readout, Canvas *canvas, Rect rect);
const char *scoreboard_speech(const Readout *readout, Rect panel);
