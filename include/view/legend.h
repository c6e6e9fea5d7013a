/* What is on a board, in words. */
#pragma once

#include "view/look.h"

/* "c4  striped cherry (row), in ice, on jelly ×2" */
Description legend_describe(const Skin *skin, const Level *level, const Board *board, Spot spot);

/* Does nothing once the legend is full. */
void legend_add(Legend *legend, Cell sample, const char *name, const char *help);

/* All that is on a swap board, or that its level can bring. */
void legend_of_swap(const Game *game, Legend *legend);

/* What a goal counts: a cell that shows it, and its name. */
Cell legend_goal_sample(const Level *level, int goal);
const char *legend_goal_name(const Skin *skin, const Level *level, int goal);
