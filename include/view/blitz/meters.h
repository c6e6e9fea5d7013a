/* The time and the streak, shown where a player's eyes are. `game` is the position at the moment
 * that is drawn. */
#pragma once

#include "game/game.h"
#include "view/blitz/tap_lock.h"
#include "view/grid.h"

enum { METER_TICK = 100 };

/* A bar on each side of the board that drains with the time, glows in power play, and blinks a
 * warning at the end. */
void meters_draw_sides(Brush brush, Grid grid, const Game *game);

/* Returns how many rows of `rect` it took. */
int meters_draw_streak(Canvas *canvas, const Skin *skin, Rect rect, const Game *game);

/* The same for a lock that is on, in the streak's place. */
int meters_draw_lock(Canvas *canvas, const Skin *skin, Rect rect, const TapLock *lock,
                     const Game *game);

/* Whether the meters change with every METER_TICK of the game's clock. */
bool meters_are_lively(const Skin *skin, const Game *game);
