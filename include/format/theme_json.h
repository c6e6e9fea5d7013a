/* A theme as JSON, which changes only what it names. theme_search.h has the calls that find one. */
#pragma once

#include "base/errors.h"
#include "format/theme.h"

/* Returns false, and changes nothing, if no built-in theme has that name. */
bool theme_apply_built_in(Theme *theme, const char *name);

/* On any fault lists them all, and changes nothing. */
bool theme_apply_file(Theme *theme, const char *path, Errors *errors);

/* Says that there is no such theme, and which there are. Returns false. */
bool theme_refuse_name(const char *name, Errors *errors);
