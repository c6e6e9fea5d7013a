#include "board/cell_word.h"

#include <stdio.h>
#include <string.h>

static char *put_marks(char *end, char mark, int count)
{
    return (char *)memset(end, mark, (size_t)count) + count;
}

/* An element of a level's own is spelled out, as in "{sand:2}". */
static char *put_stack(char *end, const Elements *elements, Cell cell, Slot slot)
{
    const Element *element = element_in(elements, cell, slot);
    const int layers = cell.stacks[slot].layers;
    if (!element)
        return end;
    if (!*element->symbols)
        return end + sprintf(end, layers > 1 ? "{%s:%d}" : "{%s}", element->name, layers);
    return slot == SLOT_PIECE ? put_marks(end, element->symbols[layers - 1], 1)
                              : put_marks(end, element->symbols[0], layers);
}

static char piece_mark(Cell cell)
{
    return cell.is_wall ? WALL_MARK : cell.hue ? HUE_MARKS[cell.hue] : PIECE_MARKS[cell.piece];
}

CellWord cell_word(const Elements *elements, Cell cell)
{
    CellWord word = {""};
    char *end = cell.stacks[SLOT_PIECE].layers ? put_stack(word.text, elements, cell, SLOT_PIECE)
                                               : put_marks(word.text, piece_mark(cell), 1);
    end = put_marks(end, SPECIAL_MARKS[cell.special], cell.special != SPECIAL_NONE);
    if (cell.fuse)
        end += sprintf(end, "t%d", cell.fuse);
    end = put_stack(end, elements, cell, SLOT_COVER);
    end = put_stack(end, elements, cell, SLOT_FLOOR);
    end = put_stack(end, elements, cell, SLOT_BURIED);
    end = put_marks(end, 'x', cell.exit);
    end = put_marks(end, ']', cell.rope_right);
    end = put_marks(end, ',', cell.rope_down);
    end = put_marks(end, BELT_MARKS[cell.belt], cell.has_belt);
    if (cell.has_portal)
        sprintf(end, "(%s)", spot_name(cell.portal).text);
    return word;
}
