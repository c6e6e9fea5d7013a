/* A world's sky and layers, filled in behind what a screen has drawn. Nothing in it moves. */
#pragma once

#include "format/world.h"
#include "view/grid.h"
#include "view/layout.h"

enum { SCENERY_CARD_MAX = 6 };

/* Where scenery goes. A rect that is not needed is empty. */
typedef struct {
    Rect area;
    Rect board; /* is left as it is, but for the holes of any `shape` */
    const Board *shape;
    Grid grid;                    /* of the shape */
    Rect cards[SCENERY_CARD_MAX]; /* hold words, so they get one plain colour; a panel is first */
    bool pads_cards;              /* by half a row, above and below */
    bool is_cramped;              /* there is no room for landmarks */
} SceneryPlan;

/* It takes 256 colours, a theme with a background of its own, and a player who wants it. */
bool scenery_is_shown(const Skin *skin, const World *world);

/* The plan for a play screen that has been drawn. It leaves the last card to the caller. */
SceneryPlan scenery_plan_of(const Layout *layout, const Canvas *canvas, const Skin *skin);

/* Fills in whatever still has the theme's background. No word is left harder to read than on that,
 * unless it is still at CONTRAST_AMPLE. */
void scenery_fill(Canvas *canvas, const Skin *skin, const World *world, const SceneryPlan *plan);

/* One of the world's colours, as scenery shows it: paler in a light theme. */
Color scenery_color(const Skin *skin, Tint tint);
