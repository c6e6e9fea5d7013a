/* Where the parts of the play screen go in a window. */
#pragma once

#include "view/look.h"

/* A part that has no room has no height. */
typedef struct {
    TileSize tiles;
    Rect header;
    Rect panel; /* beside the field or, as a strip, above it */
    bool is_strip;
    Rect field;
    Rect around_field; /* the field and the margin into which effects may fly */
    Rect beside;       /* what is left on the right of the field */
    Rect status, tip;
} Layout;

/* Takes the largest tiles that fit, or the smallest if none does. The last row stays free. */
Layout layout_of(const Look *look, const Level *level, const Skin *skin, Size window,
                 bool has_rival);

/* The smallest window with room for everything. */
Size layout_needs(const Look *look, const Level *level);
