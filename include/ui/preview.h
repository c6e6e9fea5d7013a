/* What the lists show of the level that is selected. */
#pragma once

#include "ui/app.h"

/* Starts as {0}, and keeps the last level's deal. */
typedef struct {
    Game game;
} Preview;

/* Draws as much as fits of a level's name, terms, board and `note`, which may be empty. */
void preview_draw(Preview *preview, App *app, Rect rect, const Level *level, const char *note);

/* Draws as many of a level's scores as fit. */
void preview_draw_scores(App *app, Rect rect, const LevelProgress *past);
