#include "board/cell.h"

#include <stddef.h>

const char *const hue_names[HUE_COUNT] = {NULL,     "red",    "green",  "blue",
                                          "yellow", "purple", "orange", "white"};
const char *const piece_names[PIECE_COUNT] = {"hole", "empty",     "candy", "rainbow", "dynamite",
                                              "cake", "chocolate", "bomb",  "ember"};
const char *const special_names[SPECIAL_COUNT] = {NULL, "row", "column", "wrapped", "fish"};

bool cell_equal(Cell a, Cell b)
{
    return a.piece == b.piece && a.hue == b.hue && a.special == b.special && a.fuse == b.fuse &&
           a.ice == b.ice && a.chain == b.chain && a.frosting == b.frosting && a.jelly == b.jelly &&
           a.exit == b.exit && a.rope_right == b.rope_right && a.rope_down == b.rope_down &&
           a.has_portal == b.has_portal && (!a.has_portal || a.portal == b.portal) &&
           a.has_belt == b.has_belt && (!a.has_belt || a.belt == b.belt);
}

Hue hue_of_initial(wchar_t initial)
{
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++)
        if ((wchar_t)hue_names[hue][0] == initial)
            return hue;
    return HUE_NONE;
}
