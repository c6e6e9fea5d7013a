/* Showing a journey's charms. */
#pragma once

#include "expedition/journey.h"
#include "ui/app.h"

enum { ACTION_CHARMS = ACTION_OWN, ACTION_PHASES_OWN };

enum { CHARM_ICON_ROOM = 4 };

void charm_draw_icon(App *app, const Journey *journey, const Change *charm, TileSize tiles,
                     Point at);

/* Its small icon and its name, in one row. */
void charm_draw_label(App *app, const Journey *journey, const Change *charm, Rect row,
                      StyleName style);

/* Those that are held, in one row: by name as far as that fits. */
void charms_draw_row(App *app, const Journey *journey, Rect row);

/* The page that says what each does, and the peril and the ranks too. */
void charms_open(App *app, const Journey *journey);
