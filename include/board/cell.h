/* What one cell holds, spelled out: the form in which files, screens and tests see the board. */
#pragma once

#include <stddef.h>

#include "board/spot.h"

/* The colour of a candy, gem or flower. A level deals the first few. */
typedef enum {
    HUE_NONE,
    HUE_RED,
    HUE_GREEN,
    HUE_BLUE,
    HUE_YELLOW,
    HUE_PURPLE,
    HUE_ORANGE,
    HUE_WHITE,
} Hue;
enum { HUE_COUNT = HUE_WHITE + 1 };

typedef enum {
    PIECE_HOLE,
    PIECE_EMPTY, /* also what frosting stands on */
    PIECE_CANDY,
    PIECE_RAINBOW,
    PIECE_DYNAMITE,
    PIECE_CAKE,
    PIECE_CHOCOLATE,
    PIECE_BOMB,  /* blitz */
    PIECE_EMBER, /* what a wrapped candy leaves; never there between moves */
} Piece;
enum { PIECE_COUNT = PIECE_EMBER + 1 };

typedef enum { SPECIAL_NONE, SPECIAL_ROW, SPECIAL_COLUMN, SPECIAL_WRAPPED, SPECIAL_FISH } Special;
enum { SPECIAL_COUNT = SPECIAL_FISH + 1 };

/* The words that files use; NULL for HUE_NONE and SPECIAL_NONE. */
extern const char *const hue_names[HUE_COUNT];
extern const char *const piece_names[PIECE_COUNT];
extern const char *const special_names[SPECIAL_COUNT];

enum { ICE_MAX = 2, CHAIN_MAX = 2, FROSTING_MAX = 5, JELLY_MAX = 3, FUSE_MAX = 99 };

/* {0} is a hole. */
typedef struct {
    Piece piece;
    Hue hue; /* of a candy; HUE_NONE in a level's pattern leaves it to the deal */
    Special special;
    uint8_t fuse, ice, chain, frosting;

    /* The floor, which stays when pieces move. */
    uint8_t jelly;
    bool exit, rope_right, rope_down, has_portal, has_belt;
    Spot portal; /* where a piece that falls out of this cell goes on */
    Direction belt;
} Cell;

bool cell_equal(Cell a, Cell b);

/* The colour whose name starts with that character, or HUE_NONE. */
Hue hue_of_initial(wchar_t initial);
