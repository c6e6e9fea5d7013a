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

/* The places that a flower covers, in its own row or in one beside it: those less than 0.88 of a
 * flower away. */
static uint64_t shade_of(Flower flower, bool in_own_row)
{
    return in_own_row ? UINT64_C(0x7F) << flower.x >> 3 : UINT64_C(0x1F) << flower.x >> 2;
}

bool flowers_overlap(Flower a, Flower b)
{
    return abs(a.y - b.y) < FLOWER_HEIGHT && shade_of(a, a.y == b.y) >> b.x & 1;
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
        plan.places.row[1 + flower.y] |= UINT64_C(1) << flower.x;
    }
    return plan;
}

/* The flowers that come close to any place within `spread` bands of `at`. */
static FlowerSet near_to(const PilePlan *plan, Flower at, int spread)
{
    const int col = at.x / FLOWER_WIDTH, last_col = (int)COUNT_OF(plan->near_col) - 1;
    const FlowerSet *left = &plan->near_col[MAX(col - spread, 0)],
                    *right = &plan->near_col[MIN(col + spread, last_col)];
    const FlowerSet *above = &plan->near_row[MAX(at.y - spread, 0)],
                    *below = &plan->near_row[MIN(at.y + spread, FLOWER_Y_MAX)];
    FlowerSet near;
    for (int i = 0; i < FLOWER_WORDS; i++)
        near.word[i] = (left->word[i] | right->word[i]) & (above->word[i] | below->word[i]);
    return near;
}

FlowerSet pile_near(const Level *level, int flower)
{
    return near_to(&level->plan.pile, level->pile.flowers[flower], 0);
}

/* Going down the pile, a flower is free if its place is still lit; it then shades those near it. */
static bool take_light(Places *lit, Flower flower)
{
    uint64_t *row = &lit->row[1 + flower.y];
    const bool is_lit = *row >> flower.x & 1;
    row[-1] &= ~shade_of(flower, false);
    row[0] &= ~shade_of(flower, true);
    row[1] &= ~shade_of(flower, false);
    return is_lit;
}

FlowerSet pile_free(const Level *level, const FlowerSet *left)
{
    FlowerSet free = {0}, rest = *left;
    Places lit = level->plan.pile.places;
    for (int flower; (flower = flowers_take_top(&rest)) >= 0;)
        if (take_light(&lit, level->pile.flowers[flower]))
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

/* The same for only the places that a flower at `gap` would cover, until all of them are dark. */
static void free_under(const Level *level, BloomState *bloom, Flower gap)
{
    const PilePlan *plan = &level->plan.pile;
    Places lit = {0};
    uint64_t *row = &lit.row[1 + gap.y];
    for (int y = -1; y <= 1; y++)
        row[y] = plan->places.row[1 + gap.y + y] & shade_of(gap, y == 0);
    FlowerSet rest = flowers_in_both(near_to(plan, gap, 1), bloom->left);
    for (int flower; (row[-1] | row[0] | row[1]) && (flower = flowers_take_top(&rest)) >= 0;)
        if (take_light(&lit, level->pile.flowers[flower]))
            flowers_add(&bloom->free, flower);
}

Hue pile_lift(Game *game, int flower)
{
    BloomState *bloom = &game->bloom;
    flowers_remove(&bloom->left, flower);
    flowers_remove(&bloom->free, flower);
    free_under(game->level, bloom, game->level->pile.flowers[flower]);

    const Hue hue = bloom->hue[flower];
    bloom->hue[flower] = HUE_NONE;
    return hue;
}
