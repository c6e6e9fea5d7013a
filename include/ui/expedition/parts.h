/* What the screens of a journey share. */
#pragma once

#include "ui/expedition/charms.h"
#include "ui/expedition/phases.h"
#include "ui/list.h"
#include "view/scenery.h"

/* clang-format off */
#define BIND_CHARMS {ACTION_CHARMS, {'c', KB_TAB}, "charms", 2, .help = "read your charms"}
#define BIND_RULES {ACTION_HELP, {KEYS_FOR(HELP)}, .verb = "help", .rank = 4}
/* clang-format on */

/* Closes the top screen, for that of the phase which the journey has come to. */
void phase_go_on(App *app, JourneyUi *ui);

/* Call before changing the journey. If another window has changed it, goes on from there and
 * returns true: the screen is then closed. */
bool phase_catches_up(App *app, JourneyUi *ui);

/* Carries out going back, the help and the list of charms. Returns whether it was one of those. */
bool phase_act(App *app, JourneyUi *ui, Intent intent, const Binding *keys);

/* The rules of expeditions. */
void expedition_help_open(App *app, const Binding *keys);

/* The heading of a page, with the trail of the stages beneath it. Returns the room that is left. */
Rect phase_page(App *app, const JourneyUi *ui, const char *title);

/* Puts the world behind `area`, but for the `cards`. */
void cards_scenery(App *app, const World *world, Rect area, const Rect cards[], int count);

/* A card to choose, with words in its upper and lower edge. Returns its inside. */
Rect card_draw(App *app, ListItem item, const char *heading, const char *foot,
               StyleName foot_style);
