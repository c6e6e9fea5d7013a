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
    PIECE_EMPTY,
    PIECE_CANDY,
    PIECE_RAINBOW,
    PIECE_DYNAMITE,
    PIECE_BOMB,  /* blitz */
    PIECE_EMBER, /* what a wrapped candy leaves; never there between moves */
    PIECE_BLOCK, /* an element that stays in its cell */
    PIECE_LOOSE, /* an element that moves */
} Piece;
enum { PIECE_COUNT = PIECE_LOOSE + 1 };

typedef enum { SPECIAL_NONE, SPECIAL_ROW, SPECIAL_COLUMN, SPECIAL_WRAPPED, SPECIAL_FISH } Special;
enum { SPECIAL_COUNT = SPECIAL_FISH + 1 };

/* The words that files use; NULL for HUE_NONE, SPECIAL_NONE and the pieces that are elements. */
extern const char *const hue_names[HUE_COUNT];
extern const char *const piece_names[PIECE_COUNT];
extern const char *const special_names[SPECIAL_COUNT];

/* The places in a cell that can each hold one element, from the top down; see element.h. */
typedef enum { SLOT_COVER, SLOT_PIECE, SLOT_FLOOR, SLOT_BURIED, SLOT_LAST = SLOT_BURIED } Slot;
enum { SLOT_COUNT = SLOT_LAST + 1 };
extern const char *const slot_names[SLOT_COUNT];

typedef uint8_t ElementId;
enum { ELEMENT_MAX = 25, LAYER_MAX = 9, FUSE_MAX = 99 };

/* So many layers of one element; {0} is none. */
typedef struct {
    ElementId id;
    uint8_t layers;
} Stack;

/* Whether new pieces enter at a cell. The sources that a level names count on from SOURCE_NAMED. */
enum { SOURCE_USUAL, SOURCE_OFF, SOURCE_ON, SOURCE_NAMED, SOURCE_NAME_MAX = 16 };

/* {0} is a hole. */
typedef struct {
    Piece piece;
    Hue hue; /* of a candy; HUE_NONE in a level's pattern leaves it to the deal */
    Special special;
    uint8_t fuse;
    Stack stacks[SLOT_COUNT];

    /* These stay when pieces move. */
    bool is_wall; /* a hole that stops a fall */
    uint8_t source;
    bool exit, rope_right, rope_down, has_portal, has_belt;
    Spot portal; /* where a piece that falls out of this cell goes on */
    Direction belt;
} Cell;

#define CELL_CANDY ((Cell){.piece = PIECE_CANDY})
#define CELL_EMPTY ((Cell){.piece = PIECE_EMPTY})

bool cell_equal(Cell a, Cell b);

/* `cell` with another piece, bare and uncovered, on the same floor. A hole has no floor. */
Cell cell_with_piece(Cell cell, Piece piece);

static inline bool cell_is_filled(Cell cell)
{
    return cell.piece != PIECE_HOLE && cell.piece != PIECE_EMPTY;
}

/* The colour whose name starts with that character, or HUE_NONE. */
Hue hue_of_initial(wchar_t initial);
