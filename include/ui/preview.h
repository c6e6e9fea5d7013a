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

/* The same for a game as it stands. */
void preview_take_game(Preview *preview, const Game *game, uint64_t key);

static inline bool preview_has(const Preview *preview, uint64_t key)
{
    return preview->game.level && preview->key == key;
}

/* The body of a page that has a list, and beside it a board of nine rows in sprites. */
#define PREVIEW_PAGE ((Size){108, 32})

/* Draws as much as fits of the level's name, terms, board and `note`, which may be empty. */
void preview_draw(const Preview *preview, App *app, Rect rect, const char *note);

/* Nothing, where there are too few rows to make it out. */
void preview_draw_board(const Preview *preview, App *app, Rect rect);

/* Draws as many of a level's scores as fit. */
void preview_draw_scores(App *app, Rect rect, const LevelProgress *past);
