/* A theme: the colours, names, glyphs and sprites that the game is drawn with. A flat value. */
#pragma once

#include <stddef.h>

#include "base/palette.h"
#include "board/cell.h"
#include "board/figure.h"

typedef enum {
    /* The interface */
    TINT_BACKGROUND,
    TINT_PANEL, /* behind a box or a button */
    TINT_TEXT,
    TINT_STRONG,
    TINT_DIM,
    TINT_FAINT, /* rules, empty bars, stars not yet earned */
    TINT_ACCENT,
    TINT_GOOD,
    TINT_WARNING,
    TINT_BAD,
    TINT_STAR,

    /* The board */
    TINT_FLOOR,
    TINT_FLOOR_ALTERNATE,
    TINT_CURSOR,
    TINT_HELD,
    TINT_HINT,
    TINT_FLASH,
    TINT_SHINE, /* stripes, wrappers, cream */
    TINT_INK,   /* marks on a bright piece */

    /* What is on it; the layers of one kind follow each other. */
    TINT_JELLY,
    TINT_ICE = TINT_JELLY + 3,
    TINT_ICE_DARK,
    TINT_CHAIN,
    TINT_CHAIN_DARK,
    TINT_FROSTING,
    TINT_FROSTING_DARK,
    TINT_CHOCOLATE,
    TINT_CHOCOLATE_DARK,
    TINT_CAKE,
    TINT_DYNAMITE,
    TINT_FIRE,
    TINT_ROPE,
    TINT_PORTAL,
    TINT_BELT,
    TINT_EXIT,
} TintName;
enum { TINT_COUNT = TINT_EXIT + 1 };

typedef struct {
    Tint tints[TINT_COUNT];
    Figure candies[HUE_COUNT]; /* HUE_NONE is a candy whose colour is yet to be dealt */
    bool tiny_chips;           /* tiny candies too are solid, as on a light floor they need to be */
} Theme;

#define THEME_DEFAULT "candy"
