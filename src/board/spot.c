#include "board/spot.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/text.h"

const char *const direction_names[DIRECTION_COUNT] = {"left", "right", "up", "down"};

static bool is_on_largest_board(long row, long col)
{
    return row >= 0 && row < SIDE_MAX && col >= 0 && col < SIDE_MAX;
}

Direction direction_towards(int across, int down)
{
    if (abs(across) > abs(down))
        return across < 0 ? DIRECTION_LEFT : DIRECTION_RIGHT;
    return down < 0 ? DIRECTION_UP : DIRECTION_DOWN;
}

bool spot_step(Spot *spot, Direction direction)
{
    const int row = spot_row(*spot) + direction_down(direction);
    const int col = spot_col(*spot) + direction_across(direction);
    if (!is_on_largest_board(row, col))
        return false;
    *spot = spot_at(row, col);
    return true;
}

bool spot_is_beside(Spot a, Spot b)
{
    return abs(spot_row(a) - spot_row(b)) + abs(spot_col(a) - spot_col(b)) == 1;
}

SpotName spot_name(Spot spot)
{
    SpotName name = {{(char)('a' + spot_col(spot))}};
    text_put_digits(name.text + 1, (uint64_t)spot_row(spot) + 1);
    return name;
}

const char *spot_parse(const char *text, Spot *spot)
{
    if (!text[0] || !isdigit((unsigned char)text[1]))
        return NULL;
    char *end;
    const long row = strtol(text + 1, &end, 10) - 1;
    const int col = tolower((unsigned char)text[0]) - 'a';
    if (!is_on_largest_board(row, col))
        return NULL;
    *spot = spot_at((int)row, col);
    return end;
}
