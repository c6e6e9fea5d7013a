#include "board/cell.h"

#include <string.h>

const char *const hue_names[HUE_COUNT] = {NULL,     "red",    "green",  "blue",
                                          "yellow", "purple", "orange", "white"};
const char *const piece_names[PIECE_COUNT] = {"hole",     "empty", "candy", "rainbow",
                                              "dynamite", "bomb",  "ember"};
const char *const special_names[SPECIAL_COUNT] = {NULL, "row", "column", "wrapped", "fish"};
const char *const slot_names[SLOT_COUNT] = {"cover", "piece", "floor", "buried"};

bool cell_equal(Cell a, Cell b)
{
    return a.piece == b.piece && a.hue == b.hue && a.special == b.special && a.fuse == b.fuse &&
           memcmp(a.stacks, b.stacks, sizeof a.stacks) == 0 && a.is_wall == b.is_wall &&
           a.source == b.source && a.exit == b.exit && a.rope_right == b.rope_right &&
           a.rope_down == b.rope_down && a.has_portal == b.has_portal &&
           (!a.has_portal || a.portal == b.portal) && a.has_belt == b.has_belt &&
           (!a.has_belt || a.belt == b.belt);
}

Cell cell_with_piece(Cell cell, Piece piece)
{
    if (piece == PIECE_HOLE)
        return (Cell){0};
    cell.piece = piece;
    cell.is_wall = false;
    cell.hue = HUE_NONE;
    cell.special = SPECIAL_NONE;
    cell.fuse = 0;
    cell.stacks[SLOT_PIECE] = cell.stacks[SLOT_COVER] = (Stack){0};
    return cell;
}

Hue hue_of_initial(wchar_t initial)
{
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++)
        if ((wchar_t)hue_names[hue][0] == initial)
            return hue;
    return HUE_NONE;
}
