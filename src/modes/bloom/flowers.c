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

/* How far along x a flower overlaps others, in its own row and in one beside it: it covers those
 * less than 0.88 of a flower away. */
enum { REACH_IN_ROW = 3, REACH_BESIDE = 2 };

bool flowers_overlap(Flower a, Flower b)
{
    return abs(a.y - b.y) < FLOWER_HEIGHT &&
           abs(a.x - b.x) <= (a.y == b.y ? REACH_IN_ROW : REACH_BESIDE);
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
        flowers_add(&plan.left_of[pile->flowers[n].x + 1], n);
        flowers_add(&plan.above[pile->flowers[n].y + 1], n);
    }
    for (size_t x = 1; x < COUNT_OF(plan.left_of); x++)
        plan.left_of[x] = flowers_in_either(plan.left_of[x], plan.left_of[x - 1]);
    for (size_t y = 1; y < COUNT_OF(plan.above); y++)
        plan.above[y] = flowers_in_either(plan.above[y], plan.above[y - 1]);
    return plan;
}

static ALWAYS_INLINE FlowerSet lying_in(const PilePlan *plan, PileBounds box)
{
    return flowers_in_both(flowers_without(plan->left_of[MIN(box.right, FLOWER_X_MAX) + 1],
                                           plan->left_of[MAX(box.left, 0)]),
                           flowers_without(plan->above[MIN(box.bottom, FLOWER_Y_MAX) + 1],
                                           plan->above[MAX(box.top, 0)]));
}

FlowerSet pile_near(const Level *level, int flower)
{
    const Flower at = level->pile.flowers[flower];
    const int left = at.x - at.x % FLOWER_WIDTH, right = left + FLOWER_WIDTH - 1;
    return lying_in(&level->plan.pile,
                    (PileBounds){left - REACH_IN_ROW, at.y - 1, right + REACH_IN_ROW, at.y + 1});
}

/* Those above it and below it, and the flower itself. */
static ALWAYS_INLINE FlowerSet overlapping(const Level *level, int flower)
{
    const int x = level->pile.flowers[flower].x, y = level->pile.flowers[flower].y;
    const PilePlan *plan = &level->plan.pile;
    return flowers_in_either(
        lying_in(plan, (PileBounds){x - REACH_IN_ROW, y, x + REACH_IN_ROW, y}),
        lying_in(plan, (PileBounds){x - REACH_BESIDE, y - 1, x + REACH_BESIDE, y + 1}));
}

/* Adds to `free` those of `candidates` that none of `left` covers. */
static ALWAYS_INLINE void find_free(const Level *level, const FlowerSet *left, FlowerSet candidates,
                                    FlowerSet *free)
{
    for (int flower; (flower = flowers_top(candidates)) >= 0;) {
        const FlowerSet stack = flowers_in_both(overlapping(level, flower), *left);
        if (flowers_top(stack) == flower)
            flowers_add(free, flower);
        candidates = flowers_without(candidates, stack);
    }
}

FlowerSet pile_free(const Level *level, const FlowerSet *left)
{
    FlowerSet free = {0};
    find_free(level, left, *left, &free);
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
    flowers_remove(&bloom->left, flower);
    flowers_remove(&bloom->free, flower);
    const FlowerSet stack = flowers_in_both(overlapping(game->level, flower), bloom->left);
    find_free(game->level, &bloom->left, stack, &bloom->free);

    const Hue hue = bloom->hue[flower];
    bloom->hue[flower] = HUE_NONE;
    return hue;
}
