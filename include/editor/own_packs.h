/* The user's own packs: the files in sweetfall/packs under $XDG_DATA_HOME. */
#pragma once

#include "editor/draft.h"
#include "format/installed_packs.h"

/* Makes the file of a new pack with that title from `draft`, whose id and title it sets. The id is
 * made from the title, and is none that an installed pack has. Returns the path for the caller to
 * free, or else says why not. */
char *own_packs_add(const InstalledPacks *packs, Draft *draft, const char *title, Errors *errors);
