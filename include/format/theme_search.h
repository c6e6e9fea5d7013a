/* Finding a theme among the built-in ones and the user's. */
#pragma once

#include "base/errors.h"
#include "format/theme.h"

/* The name that is `step`, 1 or -1, from `name` in the ring of the built-in themes and the user's.
 * `extra`, a name or a path, is in the ring too. The caller frees it. */
char *theme_beside(const char *name, int step, const char *extra);

/* Loads the built-in theme of that name (see embedded_themes), else the user's from
 * sweetfall/themes under $XDG_DATA_HOME, else the file at that path. On failure lists every fault
 * and leaves the default theme in `theme`. */
bool theme_load(Theme *theme, const char *name_or_path, Errors *errors);
