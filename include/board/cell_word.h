/* A cell as a short word: what it holds, then a mark for each thing about it. "r=jj" is a red candy
 * with a row's stripes, on two layers of jelly. sweetfall-tools(6) lists the marks. */
#pragma once

#include "board/element.h"

/* Each is in the order of its enum. */
#define PIECE_MARKS "_-.*!BE"
#define HUE_MARKS ".rgbypow"
#define SPECIAL_MARKS " =|#f"
#define BELT_MARKS "<>^v"
#define WALL_MARK '#'

typedef struct {
    char text[32 + SLOT_COUNT * (NAME_SIZE + 4)];
} CellWord;
CellWord cell_word(const Elements *elements, Cell cell);
