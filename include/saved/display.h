/* The choices about how the game is shown that settings keep and options name. */
#pragma once

/* From the smallest to the largest. TILES_AUTO is a choice only: nothing is drawn at it. */
typedef enum {
    TILES_AUTO,
    TILES_TINY,
    TILES_SMALL,
    TILES_COMPACT,
    TILES_MEDIUM,
    TILES_LARGE,
    TILES_HUGE,
    TILES_GIANT
} TileSize;
enum { TILE_SIZE_COUNT = TILES_GIANT + 1 };
extern const char *const tile_size_names[TILE_SIZE_COUNT];

typedef enum { SPEED_OFF, SPEED_FAST, SPEED_NORMAL, SPEED_SLOW } Speed;
enum { SPEED_COUNT = SPEED_SLOW + 1 };
extern const char *const speed_names[SPEED_COUNT];
