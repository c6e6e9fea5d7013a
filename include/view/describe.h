/* Cells, elements and sources in words. */
#pragma once

#include "view/mode_view.h"

/* "c4  row-striped cherry, in ice, on jelly ×2" */
Description describe_cell(const Skin *skin, const Level *level, const Board *board, Spot spot);

/* Its author's help, or else sentences made from its properties. */
Description describe_element(const Skin *skin, const Level *level, const Element *element);

/* When the rival of a duel plays its trick, and what that does; empty if it has none. */
Description describe_trick(const Skin *skin, const Level *level);

/* When one of the level's triggers acts, and what it does. */
Description describe_trigger(const Skin *skin, const Level *level, const Trigger *trigger);

/* What enters by a stream, besides plain candies; empty if nothing does. */
Description describe_stream(const Skin *skin, const Level *level, int stream);
