#include "board/cell_word.h"

#include <stdio.h>
#include <string.h>

static char *put_marks(char *end, char mark, int count)
{
    return (char *)memset(end, mark, (size_t)count) + count;
}

static char *put_layers(char *end, Cell cell, Slot slot)
{
    const Element *element = element_in(cell, slot);
    return element ? put_marks(end, element->symbols[0], cell.stacks[slot].layers) : end;
}

CellWord cell_word(Cell cell)
{
    CellWord word = {{PIECE_MARKS[cell.piece]}};
    if (cell.hue)
        word.text[0] = HUE_MARKS[cell.hue];
    if (element_in(cell, SLOT_PIECE))
        word.text[0] = element_in(cell, SLOT_PIECE)->symbols[cell.stacks[SLOT_PIECE].layers - 1];
    char *end = put_marks(word.text + 1, SPECIAL_MARKS[cell.special], cell.special != SPECIAL_NONE);
    if (cell.fuse)
        end += sprintf(end, "t%d", cell.fuse);
    end = put_layers(end, cell, SLOT_COVER);
    end = put_layers(end, cell, SLOT_FLOOR);
    end = put_marks(end, 'x', cell.exit);
    end = put_marks(end, ']', cell.rope_right);
    end = put_marks(end, ',', cell.rope_down);
    end = put_marks(end, BELT_MARKS[cell.belt], cell.has_belt);
    if (cell.has_portal)
        sprintf(end, "(%s)", spot_name(cell.portal).text);
    return word;
}
