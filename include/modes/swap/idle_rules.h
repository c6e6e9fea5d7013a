/* The rules of a level that are valid, and yet can never act. */
#pragma once

#include "game/level.h"

/* Adds a line for each such trigger, and for such a trick. A level of any mode will do. */
void idle_rules_note(const Level *level, Errors *notes);
