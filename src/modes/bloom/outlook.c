#include "modes/bloom/outlook.h"

#include "base/bits.h"
#include "modes/bloom/deal.h"
#include "modes/bloom/flowers.h"

enum {
    WORTH_OF_PICKED = 1000,
    COST_OF_HELD = 1500,
    COST_OF_HELD_HUE = 500,    /* like colours leave the tray together */
    COST_OF_CROWDING = 100,    /* times the square of what the tray holds */
    WORTH_OF_FITTING = 700,    /* a free flower that a pot or a three in the tray has room for */
    WORTH_OF_FINISHABLE = 300, /* such a pot or three that free flowers can complete */
    WORTH_OF_FREE = 60,
    COST_OF_TOPMOST = 1500, /* picking from the top leaves no deep stack for the end */
};

/* What the free flowers can do for a three that has `filled`. Uses them up. */
static int worth_of_three(int filled, int *free)
{
    const int fitting = MIN(*free, BUNCH - filled);
    *free -= fitting;
    return fitting * WORTH_OF_FITTING + (filled + fitting == BUNCH) * WORTH_OF_FINISHABLE;
}

static int worth_of_pots(const BloomState *bloom, HueCounts free)
{
    int worth = 0;
    for (int place = 0; place < bloom->pot_count; place++) {
        const Pot pot = bloom->pots[place];
        worth += worth_of_three(pot.filled, &free.of[pot.hue]) + pot.filled * pot.filled * 10;
    }
    return worth;
}

/* With no pots, flowers that free ones can make up to three are as good as gone. */
static int cost_of_tray(const Game *game, const HueCounts *free)
{
    const BloomState *bloom = &game->bloom;
    const HueCounts held = packing_tray_counts(bloom);
    const int room = game->level->pile.tray_size - bloom->tray_count;
    int stuck = 0, hues = 0;
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++) {
        const int lacking = BUNCH - held.of[hue];
        if (held.of[hue] && (bloom->pot_count || lacking > MIN(free->of[hue], room))) {
            stuck += held.of[hue];
            hues++;
        }
    }
    return stuck * (COST_OF_HELD + stuck * COST_OF_CROWDING) + hues * COST_OF_HELD_HUE +
           bloom->tray_count * WORTH_OF_FITTING / 2;
}

/* Adds up the places of a word's bits: within each pair, each four, each byte, and then all. */
static int sum_in_word(uint64_t word, int first_place)
{
    static const uint64_t masks[] = {EVERY_BYTE(0x55), EVERY_BYTE(0x33), EVERY_BYTE(0x0f)};
    uint64_t counts = word, sums = 0;
#pragma GCC unroll 3
    for (int step = 0; step < 3; step++) {
        const int width = 1 << step;
        const uint64_t mask = masks[step], upper = counts >> width & mask;
        sums = (sums & mask) + (sums >> width & mask) + (upper << step);
        counts = (counts & mask) + upper;
    }
    const int count = (int)(counts * EVERY_BYTE(1) >> 56);
    const int bytes = (int)(counts * 0x0001020304050607 >> 56);
    return (int)(sums * EVERY_BYTE(1) >> 56) + 8 * bytes + count * first_place;
}

static int sum_of_places(const FlowerSet *flowers)
{
    int sum = 0;
    for (int i = 0; i < FLOWER_WORDS; i++)
        if (flowers->word[i])
            sum += sum_in_word(flowers->word[i], 64 * i);
    return sum;
}

/* Counted in the bytes of a word, as the field has no room for 256 free flowers. */
static HueCounts free_hues(const BloomState *bloom)
{
    uint64_t bytes = 0;
    FOR_EACH_FLOWER (flower, &bloom->free)
        bytes += UINT64_C(1) << 8 * bloom->hue[flower];
    HueCounts counts;
    for (Hue hue = HUE_NONE; hue <= HUE_WHITE; hue++)
        counts.of[hue] = (uint8_t)(bytes >> 8 * hue);
    return counts;
}

int64_t bloom_evaluate(const Game *game)
{
    const BloomState *bloom = &game->bloom;
    const HueCounts free = free_hues(bloom);
    const int count = game->level->pile.flower_count;
    const int picked = count - flowers_count(&bloom->left);
    return picked * WORTH_OF_PICKED + (int)game->move_count * WORTH_OF_FREE +
           worth_of_pots(bloom, free) - cost_of_tray(game, &free) -
           sum_of_places(&bloom->left) * COST_OF_TOPMOST / count;
}

/* Colours for `count` hidden flowers: those that the threes in sight lack, then any threes. */
static HueCounts guess_hues(const Game *game, int count, Rng *rng)
{
    const BloomState *bloom = &game->bloom;
    const HueCounts seen = packing_unpacked(bloom);
    HueCounts wanted = {0}, guess = {0};
    for (int place = 0; place < bloom->pot_count; place++)
        wanted.of[bloom->pots[place].hue] += BUNCH;
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++) {
        guess.of[hue] = MAX(wanted.of[hue] - seen.of[hue], bloom_short_of_threes(seen.of[hue]));
        count -= guess.of[hue];
    }
    for (; count > 0; count -= BUNCH)
        guess.of[HUE_RED + rng_below(rng, (unsigned)game->level->hue_count)] += BUNCH;
    return guess;
}

void bloom_redraw_hidden(Game *game, Rng *rng)
{
    BloomState *bloom = &game->bloom;
    const FlowerSet hidden = flowers_without(flowers_without(bloom->left, bloom->free),
                                             pile_showing(game->level, &bloom->left));
    FOR_EACH_FLOWER (flower, &hidden)
        bloom->hue[flower] = HUE_NONE;
    bloom_scatter_hues(bloom, &hidden, guess_hues(game, flowers_count(&hidden), rng), rng);
    if (bloom->pot_count)
        bloom_scatter_pots(bloom, rng);
    game->rng = (Rng){rng_next(rng)};
}
