/* The place in which a pack's levels are played. A flat value; what its author left out is zero. */
#pragma once

#include "base/text.h"
#include "board/image.h"

enum { SKY_BAND_MAX = 8, LAYER_COUNT_MAX = 8, MAP_PROP_MAX = 4, MAP_HEIGHT_MAX = 16 };
enum { MAP_PROP_SIDE = 8, CHARACTER_SIDE = 12, CHARACTER_LINE_MAX = 4, PERCENT = 100 };
enum { CHARACTER_LINE_LENGTH = 72, CHARACTER_LINE_SIZE = TEXT_SIZE(CHARACTER_LINE_LENGTH) };

typedef enum {
    SPREAD_ONCE,    /* a landmark */
    SPREAD_ACROSS,  /* side by side over the whole width */
    SPREAD_GROUND,  /* the same, and its last row goes on down to the foot */
    SPREAD_SCATTER, /* here and there, between the top and `y` */
} Spread;

/* `x` and `y` run from 0, against the left or the top, to PERCENT, against the other side. */
typedef struct {
    Image image;
    Spread spread;
    int x, y;
} SceneryLayer;

typedef struct {
    struct {
        Tint sky[SKY_BAND_MAX]; /* from the top down */
        int sky_count;
        Tint panel; /* behind words */
        Tint accent, road;
    } palette;

    SceneryLayer layers[LAYER_COUNT_MAX]; /* from the back */
    int layer_count;

    struct {
        int heights[MAP_HEIGHT_MAX]; /* of each stop in turn, up to PERCENT; they repeat */
        int height_count;
        Image props[MAP_PROP_MAX]; /* these stand by the road in turn */
        int prop_count;
    } map;

    struct {
        char name[TEXT_SIZE(24)]; /* safe to show, like the lines */
        Image portrait;
        char lines[CHARACTER_LINE_MAX][CHARACTER_LINE_SIZE]; /* each for its share of the levels */
        int line_count;
        char farewell[CHARACTER_LINE_SIZE];
    } character;

    Image picture; /* fills in as stars are won */
} World;
