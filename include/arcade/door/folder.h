/* The arcade's folder, which is the working directory from folder_enter on:
 *
 *     arcade.db          all that is shared
 *     closed             there while the host lets no one in
 *     backup/arcade.db   the last backup
 *     players/ID/        a player's own saves, as sweetfall keeps them
 *     guests/VISIT/      the same for a guest, while the visit lasts
 *     wakeups/VISIT      see arcade/store/wakeup.h
 *     sweetfall/packs/   the host's packs, and sweetfall/themes/ */
#pragma once

#include "arcade/store/players.h"

#define PUBLIC_FOLDER "/var/lib/sweetfall-arcade" /* as sweetfall-arcade-setup makes it */

/* For the caller to free: `public` for one who may write there, and else a folder of their own. */
char *folder_usual(const char *public);

/* Makes what is missing of it. Root becomes the folder's owner, so that it leaves no file there
 * that the players' account could not write. */
bool folder_enter(const char *path, Errors *errors);

/* Whether an arcade has been opened there. */
bool folder_holds_arcade(const char *path, Errors *errors);

/* Cuts each path into the folder, or to an installed pack or theme, down to the file's name. */
void folder_hide_paths(char *text);

bool folder_has_room(int megabytes);

/* Has the game save there from now on, and no more than `megabytes`. */
void folder_use_saves_of(PlayerId player, VisitId visit, int megabytes);

/* Removes the saves of guests who have gone. */
void folder_sweep_guests(void);
