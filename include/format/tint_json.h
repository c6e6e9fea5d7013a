/* A colour as a theme writes it. */
#pragma once

#include "format/theme.h"
#include "json/table.h"

/* Reads 0 to 255, "#rrggbb" (for the nearest of those) or "default", alone or as the first of a
 * pair whose second names one of the eight colours. Alone, only "default" sets the basic one. */
bool tint_read(const JsonAt *at, Tint *tint);

/* For a member that is a Tint. One that has no basic colour yet gets the nearest. */
extern const JsonType tint_type;
