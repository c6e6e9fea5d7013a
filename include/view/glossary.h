/* What is on a board, in words. */
#pragma once

#include "view/look.h"

/* "c4  striped cherry (row), in ice, on jelly ×2" */
Description describe_cell(const Skin *skin, const Level *level, const Board *board, Spot spot);

/* Does nothing once the glossary is full. */
void glossary_add(Glossary *glossary, Cell sample, const char *name, const char *help);

/* All that is on a swap board, or that its level can bring. */
void glossary_of_swap(const Game *game, Glossary *glossary);

/* What a goal counts: a cell that shows it, and its name. */
Cell glossary_goal_sample(const Level *level, int goal);
const char *glossary_goal_name(const Skin *skin, const Level *level, int goal);
