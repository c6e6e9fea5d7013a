/* What the lists show of the level that is selected. */
#pragma once

#include "ui/app.h"

/* Starts as {0}, and keeps the last level's deal. */
typedef struct {
    uint64_t key;
    Level level;
    Game game;
} Preview;

/* Takes a copy of the level and deals it, unless the last one had the same `key`. */
void preview_take(Preview *preview, const Level *level, uint64_t key);

/* Draws as much as fits of the level's name, terms, board and `note`, which may be empty. */
void preview_draw(const Preview *preview, App *app, Rect rect, const char *note);

void preview_draw_board(const Preview *preview, App *app, Rect rect);

/* Draws as many of a level's scores as fit. */
void preview_draw_scores(App *app, Rect rect, const LevelProgress *past);
