/* The rules of a level that are valid, and yet can never act. */
#pragma once

#include "game/level.h"

/* Why one of a prepared level's triggers can never act, or NULL. */
const char *idle_rules_bar_to_acting(const Level *level, const Trigger *trigger);

/* Adds a line for each such trigger, and for such a trick. A level of any mode will do. */
void idle_rules_note(const Level *level, Errors *notes);
