/* Playing what a friend's code stands for, whether it is typed in the menu or in the shell. */
#pragma once

#include "play/game_code.h"
#include "play/journey_code.h"
#include "ui/app.h"

/* A journey if that has an expedition, and else a game. */
typedef struct {
    CodedGame game;
    CodedJourney journey;
} FriendsCode;

/* Finds it among the packs, which must outlive its screens, or says why it cannot be played. What
 * is found is for the caller to free. */
bool friends_code_find(const ShortCode *code, InstalledPacks *packs, FriendsCode *found,
                       Errors *errors);

/* The same among the app's own packs, for a code that its host allows. */
bool friends_code_find_in_app(App *app, const ShortCode *code, FriendsCode *found, Errors *errors);

void friends_code_free(FriendsCode *found);

void friends_code_play(App *app, const FriendsCode *found);

/* Asks for a code, and plays it. */
void friends_code_ask(App *app);
