/* Sets of flowers, and which of a pile's flowers cover which. */
#pragma once

#include "game/game.h"

enum { FLOWER_WORDS = FLOWER_MAX / 64 };

static inline bool flowers_has(const FlowerSet *set, int flower)
{
    return set->word[flower / 64] >> flower % 64 & 1;
}

static inline void flowers_add(FlowerSet *set, int flower)
{
    set->word[flower / 64] |= (uint64_t)1 << flower % 64;
}

static inline void flowers_remove(FlowerSet *set, int flower)
{
    set->word[flower / 64] &= ~((uint64_t)1 << flower % 64);
}

/* Unrolled, so that a set can stay in registers. */
/* NOLINTNEXTLINE(*-parentheses) */
#define FOR_EACH_WORD(i) _Pragma("GCC unroll 6") for (int i = 0; i < FLOWER_WORDS; i++)

static inline FlowerSet flowers_in_both(FlowerSet a, FlowerSet b)
{
    FOR_EACH_WORD (i)
        a.word[i] &= b.word[i];
    return a;
}

static inline FlowerSet flowers_in_either(FlowerSet a, FlowerSet b)
{
    FOR_EACH_WORD (i)
        a.word[i] |= b.word[i];
    return a;
}

static inline FlowerSet flowers_without(FlowerSet a, FlowerSet b)
{
    FOR_EACH_WORD (i)
        a.word[i] &= ~b.word[i];
    return a;
}

static inline bool flowers_any(const FlowerSet *set)
{
    uint64_t any = 0;
    FOR_EACH_WORD (i)
        any |= set->word[i];
    return any;
}

/* The highest flower of a set, or -1 if it is empty. */
static inline int flowers_top(FlowerSet set)
{
    int top = -1;
    FOR_EACH_WORD (i)
        top = set.word[i] ? 64 * i + 63 - __builtin_clzll(set.word[i]) : top;
    return top;
}

/* A way through a set, which starts as {set}. */
typedef struct {
    const FlowerSet *set;
    int words_read;
    uint64_t rest; /* of the last word read */
} FlowerWalk;

/* The next flower, or FLOWER_MAX. */
static inline int flowers_step(FlowerWalk *walk)
{
    while (!walk->rest) {
        if (walk->words_read == FLOWER_WORDS)
            return FLOWER_MAX;
        walk->rest = walk->set->word[walk->words_read++];
    }
    const int flower = 64 * (walk->words_read - 1) + __builtin_ctzll(walk->rest);
    walk->rest &= walk->rest - 1;
    return flower;
}

/* Runs its body for each flower of a set, from the bottom of the pile up. The body may take that
 * flower out of the set, but must leave the later ones alone. */
#define FOR_EACH_FLOWER(flower, flowers)                                                           \
    for (FlowerWalk flower##_walk = {.set = (flowers)}; flower##_walk.set;                         \
         flower##_walk.set = NULL)                                                                 \
        for (int flower; /* NOLINT(*-parentheses) */                                               \
             ((flower) = flowers_step(&flower##_walk)) < FLOWER_MAX;)

int flowers_count(const FlowerSet *set);

/* The `n`th of `set`, from 0; there must be one. */
int flowers_nth(const FlowerSet *set, int n);

/* Whether the later of two flowers covers the earlier. */
bool flowers_overlap(Flower a, Flower b);

/* The least and the greatest x and y of a pile's flowers; with none, the other way round. */
typedef struct {
    int left, top, right, bottom;
} PileBounds;
PileBounds pile_bounds(const Pile *pile);

/* Every flower must lie on the field. */
PilePlan pile_plan(const Pile *pile);

/* All the flowers that overlap `flower`, and a few more that come close. */
FlowerSet pile_near(const Level *level, int flower);

/* Those of `left` that no other of them covers. */
FlowerSet pile_free(const Level *level, const FlowerSet *left);

/* Those of `left` with some part that a player can see. */
FlowerSet pile_showing(const Level *level, const FlowerSet *left);

/* Takes a flower, covered or not, out of the game's pile, and returns its colour. */
Hue pile_lift(Game *game, int flower);
