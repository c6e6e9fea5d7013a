/* The arcade's folder, which is the working directory from folder_enter on:
 *
 *     arcade.db          all that is shared
 *     players/ID/        a player's own saves, as sweetfall keeps them
 *     guests/VISIT/      the same for a guest, while the visit lasts
 *     wakeups/VISIT      see arcade/store/wakeup.h
 *     sweetfall/packs/   the host's packs, and sweetfall/themes/ */
#pragma once

#include "arcade/store/players.h"

/* Makes what is missing of it. Root becomes the folder's owner, so that it leaves no file there
 * that the players' account could not write. `path` may be NULL, for the usual one. */
bool folder_enter(const char *path, Errors *errors);

/* Whether an arcade has been opened there. `path` is as above. */
bool folder_holds_arcade(const char *path, Errors *errors);

/* Cuts each path into the folder, or to an installed pack or theme, down to the file's name. */
void folder_hide_paths(char *text);

bool folder_has_room(int megabytes);

/* Has the game save there from now on, and no more than `megabytes`. */
void folder_use_saves_of(PlayerId player, VisitId visit, int megabytes);

/* Removes the saves of guests who have gone. */
void folder_sweep_guests(void);
