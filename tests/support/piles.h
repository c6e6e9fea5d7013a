/* Bloom levels and positions for tests. Colours are written by their initials: "rgb". */
#pragma once

#include "game/mode.h"

/* A level of `count` flowers, laid like bricks in layers `cols` wide and `rows` high. */
Level piles_stacked(int cols, int rows, int count);

/* A level of `count` flowers thrown anywhere into a field of a random size. */
Level piles_thrown(int count, Rng *rng);

/* A level of free flowers, side by side, with these colours fixed; '.' leaves one open. */
Level piles_in_a_row(const char *hues);

/* Starts such a level with its pots in this order, the open ones first. */
Game piles_start(Level *level, const char *pots);

/* The pots and then the tray, such as "r2 g0 | b b y"; a missing pot is "-". */
typedef struct {
    char text[64];
} Bench;
Bench piles_bench(const Game *game);
#define assert_bench(game, expected) assert_string_equal(piles_bench(game).text, expected)
