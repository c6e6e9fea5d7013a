/* What an author can invent, made up at random for random_level. */
#pragma once

#include "game/level.h"

/* Gives a level elements, drop rules, named sources and colours of its own; nothing on
 * its board. */
void invent(Level *level, Rng *rng);

/* Adds one to a level that has room for it. */
void invent_trigger(Level *level, Rng *rng);

Effect random_effect(const Elements *elements, Rng *rng);
