/* Where a cell is. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { SIDE_MIN = 3, SIDE_MAX = 16, SPOT_COUNT = SIDE_MAX * SIDE_MAX };

/* Spots compare in reading order. */
typedef uint8_t Spot;

typedef enum { DIRECTION_LEFT, DIRECTION_RIGHT, DIRECTION_UP, DIRECTION_DOWN } Direction;
enum { DIRECTION_COUNT = 4 };
extern const char *const direction_names[DIRECTION_COUNT];

static inline Spot spot_at(int row, int col)
{
    return (Spot)(row * SIDE_MAX + col);
}

static inline int spot_row(Spot spot)
{
    return spot / SIDE_MAX;
}

static inline int spot_col(Spot spot)
{
    return spot % SIDE_MAX;
}

/* How far a step that way goes: -1, 0 or 1. */
static inline int direction_across(Direction direction)
{
    return (direction == DIRECTION_RIGHT) - (direction == DIRECTION_LEFT);
}

static inline int direction_down(Direction direction)
{
    return (direction == DIRECTION_DOWN) - (direction == DIRECTION_UP);
}

static inline Direction direction_opposite(Direction direction)
{
    return (Direction)(direction ^ 1);
}

/* The one that goes most nearly so far across and down. */
Direction direction_towards(int across, int down);

/* Moves `spot` one cell; returns false, and leaves it, at the edge of the largest board. */
bool spot_step(Spot *spot, Direction direction);

bool spot_is_beside(Spot a, Spot b);

/* "a1" is the top left. */
typedef struct {
    char text[16];
} SpotName;
SpotName spot_name(Spot spot);

/* Reads a name in either case from the start of `text`. Returns what follows it, or NULL. */
const char *spot_parse(const char *text, Spot *spot);
