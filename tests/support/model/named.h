/* The model knows each obstacle by name, so it also shows that the table's rows mean what they did.
 */
#pragma once

#include "game/level.h"

#define PIECE_CAKE PIECE_LOOSE
#define PIECE_CHOCOLATE PIECE_BLOCK

/* A Cell. Frosting stands on PIECE_EMPTY. */
typedef struct {
    Piece piece;
    Hue hue;
    Special special;
    uint8_t fuse, ice, chain, frosting, jelly;
    bool exit, rope_right, rope_down, has_portal, has_belt;
    Spot portal;
    Direction belt;
} Named;

Named named_at(const Board *board, Spot spot);
Cell named_to_cell(Named named);
bool named_equal(Named a, Named b);

typedef enum {
    WANT_STRIPED = HUE_COUNT,
    WANT_WRAPPED,
    WANT_RAINBOW,
    WANT_FISH,
    WANT_CAKE,
    WANT_EMPTY,
    WANT_JELLY,
    WANT_ICE,
    WANT_CHAIN,
    WANT_FROSTING,
    WANT_CHOCOLATE,
    WANT_ROPE,
} NamedGoal;
enum { WANT_TYPE_COUNT = WANT_ROPE + 1 };
extern const char *const goal_names[WANT_TYPE_COUNT];
NamedGoal named_goal(Goal goal);

typedef enum {
    BRING_JELLY,
    BRING_ICE,
    BRING_CHAIN,
    BRING_FROSTING,
    BRING_CHOCOLATE,
    BRING_DYNAMITE,
    BRING_FUSE,
} NamedObstacle;
enum { BRING_TYPE_COUNT = BRING_FUSE + 1 };
NamedObstacle named_obstacle(const Obstacle *obstacle);
