#include "board/cell_word.h"

#include <stdio.h>
#include <string.h>

static char *put_marks(char *end, char mark, int count)
{
    return (char *)memset(end, mark, (size_t)count) + count;
}

CellWord cell_word(Cell cell)
{
    CellWord word = {{PIECE_MARKS[cell.piece]}};
    if (cell.hue)
        word.text[0] = HUE_MARKS[cell.hue];
    if (cell.frosting)
        word.text[0] = (char)('0' + cell.frosting);
    char *end = put_marks(word.text + 1, SPECIAL_MARKS[cell.special], cell.special != SPECIAL_NONE);
    if (cell.fuse)
        end += sprintf(end, "t%d", cell.fuse);
    end = put_marks(end, 'i', cell.ice);
    end = put_marks(end, 'k', cell.chain);
    end = put_marks(end, 'j', cell.jelly);
    end = put_marks(end, 'x', cell.exit);
    end = put_marks(end, ']', cell.rope_right);
    end = put_marks(end, ',', cell.rope_down);
    end = put_marks(end, BELT_MARKS[cell.belt], cell.has_belt);
    if (cell.has_portal)
        sprintf(end, "(%s)", spot_name(cell.portal).text);
    return word;
}
