/* Where the parts of the play screen go in a window. */
#pragma once

#include "view/mode_view.h"

/* A strip has three rows, and up to so many where the window can spare them. */
enum { TALL_STRIP_HEIGHT = 6 };

/* A part that has no room has no height. */
typedef struct {
    TileSize tiles;
    Rect header;
    Rect panel; /* beside the field or, as a strip, above it */
    bool is_strip;
    Rect field;         /* as much of it as is on show */
    const Board *shape; /* the level's, where the field is a board and all of it is on show */
    bool scrolls;       /* for that is not all of it */
    Rect around_field;  /* the field and the margin into which effects may fly */
    Rect rival;         /* the board of a race's rival, if it fits on the right of the field */
    Rect portrait;      /* of a duel's rival, where there is a strip */
    Rect status, tip;   /* beneath the field or, where that needs every row, beneath the panel */
    bool has_text_at_side;
} Layout;

/* Takes the largest tiles that fit, or else the smallest, which scroll. The last row stays free. */
Layout layout_of(const ModeView *mode_view, const Level *level, const Skin *skin, Size window,
                 bool has_rival);

/* Under a strip, moves the field aside if the portrait then fits with little cut off its sides, or
 * else narrows the strip. */
void layout_add_portrait(Layout *layout, Size portrait);
