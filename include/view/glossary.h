/* The things on a board and in its goals, each with a sample and a name. */
#pragma once

#include "view/mode_view.h"

/* Does nothing once the glossary is full. */
void glossary_add(Glossary *glossary, Cell sample, const char *name, const char *help);

/* All that is on a swap board, or that its level can bring. */
void glossary_of_swap(const Skin *skin, const Game *game, Glossary *glossary);

/* What a goal counts: a cell that shows it, and its name. */
Cell glossary_goal_sample(const Level *level, int goal);
const char *glossary_goal_name(const Skin *skin, const Level *level, int goal);

/* What is to be done to it: "fire", "clear". */
const char *glossary_goal_verb(const Level *level, int goal);
