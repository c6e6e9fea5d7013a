/* Opening the screens, each of which is in the file of its name. ui/menu.h, ui/play.h,
 * ui/result.h and ui/help.h have more to say, and the editor's are in ui/editor/screens.h. */
#pragma once

#include "play/campaign.h"
#include "play/session.h"
#include "ui/choices.h"

/* Those that the title screen leads to */

void packs_open(App *app, GameKind kind); /* or the levels, if there is only one pack */
void duels_open(App *app);
#define DUELS_TITLE_FOR_TWO "Two at one keyboard"
void races_open(App *app);
void scores_open(App *app);
void collection_open(App *app); /* the bouquets that the player has won */
void badge_case_open(App *app);
void lifetime_open(App *app);
void settings_screen_open(App *app);
void keys_screen_open(App *app);

/* The levels of a pack, as a map or as a list. The pack must outlive the screen. */
void levels_open(App *app, const Pack *pack);

/* Every game in progress, to go on with or to discard. */
void saved_games_open(App *app);

/* Plays on from a saved game, in its pack if that is installed. */
void saved_games_play(App *app, Session *session);

/* Shows a replay, and takes it over. `heading` goes before the level's name. Later scores on its
 * deal are marked. */
void watch_open(App *app, Replay *replay, const char *heading);
extern const Binding watch_keys[];

/* Dialogs */

void pause_open(App *app, const Session *session, const char *title);

/* Offers the boosters that could save a game of which game_needs_booster holds. */
void booster_offer_open(App *app, const Session *session);
void booster_offer_add(Choices *choices, const Game *game); /* to another dialog */

/* Offers the ways back from a game of which game_is_hopeless holds. */
void dead_end_open(App *app, const Session *session);
