/* Blitz's board. `game` is the position at the moment that is drawn. */
#pragma once

#include "view/grid_scene.h"

enum { SPARKLE_TIME = 200 };

/* In play: the gems where they are in their fall, with what a tap at `aim` would clear lit. */
void gems_draw(const Scene *scene, Canvas *canvas, const Game *game, Spot aim, Moment moment);

/* The opening rain and the closing scatter. */
void gems_draw_rain(const Scene *scene, Canvas *canvas, double progress);
void gems_draw_scatter(const Scene *scene, Canvas *canvas, double progress);

/* Whether gems sparkle, which changes every SPARKLE_TIME of the game's clock. */
bool gems_sparkle(const Skin *skin);
