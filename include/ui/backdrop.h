/* A world's scenery around a page or a box that would be lost in a large window. */
#pragma once

#include "ui/app.h"

/* In all of these, a `pack` of NULL stands for the top screen's world or, if it has no scenery,
 * that which the campaign has come to. */

/* Fills the window, but for `kept`. */
void backdrop_draw(App *app, const Pack *pack, Rect kept);

/* Like page_begin. In a large window the page is a card, whose body is at most `body`. */
Rect backdrop_page(App *app, const Pack *pack, Size body, const char *title, const char *aside);

/* The pack that a game is from, if that is built in or has been loaded; or NULL. */
const Pack *backdrop_pack_of(App *app, const Record *record);
