#include "modes/bloom/flowers.h"

#include <stdlib.h>

#include "base/bits.h"

int flowers_count(const FlowerSet *set)
{
    int count = 0;
    for (int i = 0; i < FLOWER_WORDS; i++)
        if (set->word[i])
            count += (int)bits_count(set->word[i]);
    return count;
}

int flowers_nth(const FlowerSet *set, int n)
{
    int i = 0;
    for (; n >= (int)bits_count(set->word[i]); i++)
        n -= (int)bits_count(set->word[i]);
    return 64 * i + (int)bits_nth(set->word[i], (unsigned)n);
}

bool flowers_overlap(Flower a, Flower b)
{
    enum { UNIT = 100, REACH = 88 };
    const int across = (a.x - b.x) * (UNIT / FLOWER_WIDTH);
    const int down = (a.y - b.y) * (UNIT / FLOWER_HEIGHT);
    return across * across + down * down < REACH * REACH;
}

PileBounds pile_bounds(const Pile *pile)
{
    PileBounds bounds = {.left = FLOWER_X_MAX, .top = FLOWER_Y_MAX};
    for (int n = 0; n < pile->flower_count; n++) {
        const Flower flower = pile->flowers[n];
        bounds = (PileBounds){MIN(bounds.left, flower.x), MIN(bounds.top, flower.y),
                              MAX(bounds.right, flower.x), MAX(bounds.bottom, flower.y)};
    }
    return bounds;
}

PilePlan pile_plan(const Pile *pile)
{
    PilePlan plan = {0};
    for (int n = 0; n < pile->flower_count; n++) {
        const Flower flower = pile->flowers[n];
        const int left = MAX(flower.x - (FLOWER_WIDTH - 1), 0);
        const int right = MIN(flower.x + (FLOWER_WIDTH - 1), FLOWER_X_MAX);
        for (int col = left / FLOWER_WIDTH; col <= right / FLOWER_WIDTH; col++)
            flowers_add(&plan.near_col[col], n);
        for (int row = 0; row <= FLOWER_Y_MAX; row++)
            if (abs(row - flower.y) < FLOWER_HEIGHT)
                flowers_add(&plan.near_row[row], n);
    }
    return plan;
}

static uint64_t near_in_word(const PilePlan *plan, Flower at, int word)
{
    return plan->near_col[at.x / FLOWER_WIDTH].word[word] & plan->near_row[at.y].word[word];
}

FlowerSet pile_near(const Level *level, int flower)
{
    FlowerSet near;
    for (int i = 0; i < FLOWER_WORDS; i++)
        near.word[i] = near_in_word(&level->plan.pile, level->pile.flowers[flower], i);
    return near;
}

static bool is_covered(const Level *level, const FlowerSet *left, int flower)
{
    const Flower *flowers = level->pile.flowers, at = flowers[flower];
    const PilePlan *plan = &level->plan.pile;
    uint64_t later = UINT64_MAX << flower % 64 << 1;
    for (int i = flower / 64; 64 * i < level->pile.flower_count; i++, later = UINT64_MAX) {
        uint64_t near = left->word[i] & later & near_in_word(plan, at, i);
        for (; near; near &= near - 1)
            if (flowers_overlap(at, flowers[64 * i + __builtin_ctzll(near)]))
                return true;
    }
    return false;
}

FlowerSet pile_free(const Level *level, const FlowerSet *left)
{
    FlowerSet free = {0};
    FOR_EACH_FLOWER (flower, left)
        if (!is_covered(level, left, flower))
            flowers_add(&free, flower);
    return free;
}

/* Each flower counts as its whole box here, so whatever shows does so at every size of tile. */
FlowerSet pile_showing(const Level *level, const FlowerSet *left)
{
    FlowerSet showing = {0};
    uint64_t taken[FLOWER_Y_MAX + FLOWER_HEIGHT] = {0};
    for (int n = level->pile.flower_count - 1; n >= 0; n--) {
        if (!flowers_has(left, n))
            continue;
        const Flower flower = level->pile.flowers[n];
        const uint64_t span = (((uint64_t)1 << FLOWER_WIDTH) - 1) << flower.x;
        for (int row = flower.y; row < flower.y + FLOWER_HEIGHT; row++) {
            if (span & ~taken[row])
                flowers_add(&showing, n);
            taken[row] |= span;
        }
    }
    return showing;
}

Hue pile_lift(Game *game, int flower)
{
    BloomState *bloom = &game->bloom;
    const Level *level = game->level;
    const Flower *flowers = level->pile.flowers;
    flowers_remove(&bloom->left, flower);
    flowers_remove(&bloom->free, flower);

    const FlowerSet near = flowers_in_both(pile_near(level, flower), bloom->left);
    for (int under = flowers_next(&near, 0), next; under < flower; under = next) {
        /* In a deep pile the next one mostly covers it, which spares a search. */
        next = flowers_next(&near, under + 1);
        if ((next < FLOWER_MAX && flowers_overlap(flowers[under], flowers[next])) ||
            !flowers_overlap(flowers[under], flowers[flower]))
            continue;
        if (!is_covered(level, &bloom->left, under))
            flowers_add(&bloom->free, under);
    }

    const Hue hue = bloom->hue[flower];
    bloom->hue[flower] = HUE_NONE;
    return hue;
}
