/* The names in a LevelForm: which it may use, and what they come to mean in its Level. */
#pragma once

#include "format/level/form.h"

/* Starts the vocabulary of a pack's defaults with the names in them that its `levels` define. */
void form_names_of_defaults(const cJSON *defaults, const cJSON *levels, Vocabulary *vocabulary);

/* Gives the level its table of elements: those that the form defines, and those of the library that
 * it names. */
bool form_names_gather(const LevelForm *form, const JsonAt *at, Level *level);
