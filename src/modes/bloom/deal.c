/* The deal rehearses a game under the ordinary rules, and colours each flower as it is picked. With
 * no fixed colours a safe pick always exists. With them a rehearsal can come to a dead end; it then
 * goes back a random way and tries again, each time caring less for tightness. */
#include "modes/bloom/deal.h"

#include <limits.h>

#include "modes/bloom/flowers.h"

enum { SEARCH_PICKS = 20000 };

typedef struct {
    Game *game; /* receives the colours and the order of the pots */
    FlowerSet fixed;
    HueCounts supply; /* the colours of the flowers that are not fixed */
    bool is_new;      /* the pots are yet to open */
    Millionths tightness;

    Game rehearsal;
    HueCounts spare; /* what it has left of the supply */
    FlowerSet fresh; /* what its last pick uncovered */
    PickOrder *order;
} Deal;

/* A colour by its share of `total`. */
static Hue draw_hue(const HueCounts *counts, int total, Rng *rng)
{
    int chosen = (int)rng_below(rng, (unsigned)total);
    Hue hue = HUE_RED;
    while ((chosen -= counts->of[hue]) >= 0)
        hue++;
    return hue;
}

void bloom_scatter_hues(BloomState *bloom, const FlowerSet *flowers, HueCounts hues, Rng *rng)
{
    int total = flowers_count(flowers);
    FOR_EACH_FLOWER (flower, flowers) {
        bloom->hue[flower] = (uint8_t)draw_hue(&hues, total--, rng);
        hues.of[bloom->hue[flower]]--;
    }
}

/* In a tight deal the pots of some colours come late, and their flowers lie in the way until then.
 * The other colours stay equal, so that the pots keep their variety. */
static HueCounts draw_urgency(const Level *level, Rng *rng)
{
    enum { LEAST = 4, MOST = 400 };
    const int percent = (int)(level->pile.tightness / (MILLION / 100));
    const int usual = LEAST + (MOST - LEAST) * percent * percent * percent / MILLION;
    const int first = (int)rng_below(rng, (unsigned)level->hue_count);
    HueCounts urgency;
    for (Hue hue = HUE_NONE; hue <= HUE_WHITE; hue++)
        urgency.of[hue] = usual;
    for (int i = 0; i < level->hue_count / 2; i++)
        urgency.of[HUE_RED + (first + i) % level->hue_count] = LEAST + i * (usual - LEAST) / 16;
    return urgency;
}

static void line_up_pots(BloomState *bloom, HueCounts flowers, HueCounts urgency, Rng *rng)
{
    for (int place = 0; place < bloom->pot_count; place++)
        flowers.of[bloom->pots[place].hue] -= BUNCH;
    HueCounts weights = {0};
    int count = 0, total = 0;
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++) {
        count += flowers.of[hue] / BUNCH;
        total += weights.of[hue] = flowers.of[hue] / BUNCH * urgency.of[hue];
    }
    bloom->unopened_count = (uint8_t)count;
    while (count > 0) {
        const Hue hue = draw_hue(&weights, total, rng);
        weights.of[hue] -= urgency.of[hue];
        total -= urgency.of[hue];
        bloom->unopened[--count] = (uint8_t)hue;
    }
}

void bloom_scatter_pots(BloomState *bloom, Rng *rng)
{
    line_up_pots(bloom, packing_unpacked(bloom), (HueCounts){{1, 1, 1, 1, 1, 1, 1, 1}}, rng);
}

HueCounts bloom_fixed_hues(const Pile *pile)
{
    HueCounts counts = {0};
    for (int flower = 0; flower < pile->flower_count; flower++)
        counts.of[pile->flowers[flower].hue]++;
    return counts;
}

/* Choosing a pick */

/* The colours that the next pick can have: how many free flowers could take each. */
static HueCounts hues_on_offer(const Deal *deal)
{
    const FlowerSet *free = &deal->rehearsal.bloom.free;
    const FlowerSet fixed = flowers_in_both(*free, deal->fixed);
    const FlowerSet open = flowers_without(*free, deal->fixed);
    const int open_count = flowers_count(&open);
    HueCounts offer = {0};
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++)
        offer.of[hue] = MIN(deal->spare.of[hue], open_count);
    FOR_EACH_FLOWER (flower, &fixed)
        offer.of[deal->game->bloom.hue[flower]]++;
    return offer;
}

/* The most that the rehearsal aims to hold. With no pots, every three passes through two places. */
static int tray_target(const Deal *deal)
{
    const int least = deal->rehearsal.bloom.pot_count ? 0 : BUNCH - 1;
    const int range = deal->game->level->pile.tray_size - 1 - least;
    return least + (int)(((unsigned)range * deal->tightness + MILLION / 2) / MILLION);
}

static bool has_pair(const HueCounts *held)
{
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++)
        if (held->of[hue] == BUNCH - 1)
            return true;
    return false;
}

/* Whether one more of `hue` leaves the tray at `most` or under, with a way to empty it. */
static bool can_hold(const BloomState *bloom, const HueCounts *held, Hue hue, int most)
{
    const int count = bloom->tray_count + 1;
    return count < most || (count == most && (bloom->pot_count || held->of[hue] || has_pair(held)));
}

/* A colour that keeps the tray at `most` or under, or HUE_NONE. The tighter the deal, the likelier
 * it is one that has to wait there; best of those is one whose three is within reach. */
static Hue choose_hue_within(Deal *deal, int most)
{
    const BloomState *bloom = &deal->rehearsal.bloom;
    Rng *rng = &deal->game->rng;
    const HueCounts offer = hues_on_offer(deal), held = packing_tray_counts(bloom);
    const bool wants_to_hold = rng_chance(rng, deal->tightness);
    HueCounts weights = {0};
    int total = 0;
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++) {
        const bool holds =
            bloom->pot_count ? packing_fullest_pot(bloom, hue) < 0 : held.of[hue] < BUNCH - 1;
        if (!offer.of[hue] || (holds && !can_hold(bloom, &held, hue, most)))
            continue;
        const bool makes_three = holds && held.of[hue] + offer.of[hue] >= BUNCH;
        total += weights.of[hue] = (1 + deal->spare.of[hue] / BUNCH) *
                                   (holds == wants_to_hold ? 256 : 1) * (makes_three ? 16 : 1);
    }
    return total ? draw_hue(&weights, total, rng) : HUE_NONE;
}

static Hue choose_hue(Deal *deal)
{
    const Hue hue = choose_hue_within(deal, tray_target(deal));
    return hue ? hue : choose_hue_within(deal, deal->game->level->pile.tray_size - 1);
}

static FlowerSet flowers_for_hue(const Deal *deal, Hue hue)
{
    const FlowerSet *free = &deal->rehearsal.bloom.free;
    FlowerSet fixed = flowers_in_both(*free, deal->fixed);
    FOR_EACH_FLOWER (flower, &fixed)
        if (deal->game->bloom.hue[flower] != hue)
            flowers_remove(&fixed, flower);
    return flowers_any(&fixed) ? fixed : flowers_without(*free, deal->fixed);
}

static FlowerSet narrowed(FlowerSet flowers, FlowerSet preferred)
{
    preferred = flowers_in_both(flowers, preferred);
    return flowers_any(&preferred) ? preferred : flowers;
}

/* A tight deal digs down in one place, which buries what the open pots want. */
static int choose_flower(Deal *deal, Hue hue)
{
    Rng *rng = &deal->game->rng;
    const PickOrder *order = deal->order;
    FlowerSet flowers = flowers_for_hue(deal, hue);
    if (order->count && rng_chance(rng, deal->tightness)) {
        const int last = order->flowers[order->count - 1];
        flowers = narrowed(narrowed(flowers, deal->fresh), pile_near(deal->game->level, last));
    }
    return flowers_nth(&flowers, (int)rng_below(rng, (unsigned)flowers_count(&flowers)));
}

/* For each colour, about how many covered flowers must be dug out to fill one more pot of it. */
static HueCounts digging_needed(const Deal *deal)
{
    enum { HORIZON = 16 };
    const BloomState *rehearsal = &deal->rehearsal.bloom;
    const HueCounts offer = hues_on_offer(deal), held = packing_tray_counts(rehearsal);
    FlowerSet covered = flowers_without(rehearsal->left, rehearsal->free);
    HueCounts lacking = {0}, digging = {0};
    for (int place = 0; place < rehearsal->pot_count; place++)
        lacking.of[rehearsal->pots[place].hue] += BUNCH - rehearsal->pots[place].filled;
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++)
        lacking.of[hue] += BUNCH - held.of[hue] - offer.of[hue];

    for (int dug = 0, flower; dug < HORIZON && (flower = flowers_top(covered)) >= 0; dug++) {
        flowers_remove(&covered, flower);
        const Hue found = deal->game->level->pile.flowers[flower].hue;
        for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++) {
            digging.of[hue] += lacking.of[hue] > 0;
            lacking.of[hue] -= !found || found == hue;
        }
    }
    return digging;
}

/* Brings forward a pot that will soon fill, since fixed colours cannot be made to suit the pots. */
static void choose_next_pot(Deal *deal)
{
    BloomState *rehearsal = &deal->rehearsal.bloom;
    const HueCounts digging = digging_needed(deal), held = packing_tray_counts(rehearsal);
    const int next = rehearsal->unopened_count - 1;
    int merit[HUE_COUNT], most = INT_MIN, best = next;
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++) {
        merit[hue] = held.of[hue] - digging.of[hue] + (int)rng_below(&deal->game->rng, 4);
        most = MAX(most, merit[hue]);
    }
    for (int i = next; i >= 0 && merit[rehearsal->unopened[best]] < most; i--)
        if (merit[rehearsal->unopened[i]] > merit[rehearsal->unopened[best]])
            best = i;
    if (best == next)
        return;
    uint8_t *dealt = deal->game->bloom.unopened;
    dealt[best] = rehearsal->unopened[next];
    dealt[next] = rehearsal->unopened[best];
    memcpy(rehearsal->unopened, dealt, rehearsal->unopened_count);
}

/* Rehearsing */

static void rehearse_pick(Deal *deal, int flower, Hue hue)
{
    BloomState *rehearsal = &deal->rehearsal.bloom;
    const FlowerSet was_free = rehearsal->free;
    deal->spare.of[hue] -= !flowers_has(&deal->fixed, flower);
    deal->game->bloom.hue[flower] = rehearsal->hue[flower] = (uint8_t)hue;
    deal->order->flowers[deal->order->count++] = (uint16_t)flower;
    packing_pick(&deal->rehearsal, flower, NULL);
    deal->fresh = flowers_without(rehearsal->free, was_free);
}

/* Starts again, and repeats the first `kept` picks. */
static void rewind_to(Deal *deal, int kept)
{
    deal->rehearsal = *deal->game;
    deal->spare = deal->supply;
    deal->order->count = 0;
    for (int pots = deal->is_new ? deal->game->level->pile.pots : 0; pots > 0; pots--) {
        if (!kept && flowers_any(&deal->fixed))
            choose_next_pot(deal);
        packing_add_pot(&deal->rehearsal, NULL);
    }
    for (int i = 0; i < kept; i++) {
        const int flower = deal->order->flowers[i];
        rehearse_pick(deal, flower, deal->game->bloom.hue[flower]);
    }
}

static bool rehearse_to_end(Deal *deal)
{
    for (Hue hue; (hue = choose_hue(deal));) {
        const int flower = choose_flower(deal, hue);
        const int pot = packing_fullest_pot(&deal->rehearsal.bloom, hue);
        if (flowers_any(&deal->fixed) && pot >= 0 && !rng_chance(&deal->game->rng, deal->tightness))
            choose_next_pot(deal);
        rehearse_pick(deal, flower, hue);
    }
    return !flowers_any(&deal->rehearsal.bloom.left);
}

static bool search(Deal *deal)
{
    Game *game = deal->game;
    deal->tightness = game->level->pile.tightness;
    for (int budget = SEARCH_PICKS, kept = 0; budget > 0;) {
        rewind_to(deal, kept);
        if (rehearse_to_end(deal))
            return true;
        const int made = deal->order->count;
        game->deal_retries += deal->is_new ? made + 1 : 0;
        const int back = 4 << rng_below(&game->rng, 7);
        kept = MAX(made - back, 0);
        budget = flowers_any(&deal->fixed) ? budget - made - 1 : 0;
        deal->tightness -= (deal->tightness + 7) / 8;
    }
    const FlowerSet open = flowers_without(game->bloom.left, deal->fixed);
    bloom_scatter_hues(&game->bloom, &open, deal->supply, &game->rng);
    return false;
}

/* Completes the threes of the fixed colours, then evens out the colours that the level deals. */
static HueCounts choose_totals(const Level *level, HueCounts totals, Rng *rng)
{
    int open = totals.of[HUE_NONE];
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++) {
        open -= bloom_short_of_threes(totals.of[hue]);
        totals.of[hue] += bloom_short_of_threes(totals.of[hue]);
    }
    const int first = (int)rng_below(rng, (unsigned)level->hue_count);
    for (; open > 0; open -= BUNCH) {
        int rarest = HUE_RED + first;
        for (int i = 1; i < level->hue_count; i++) {
            const int hue = HUE_RED + (first + i) % level->hue_count;
            rarest = totals.of[hue] < totals.of[rarest] ? hue : rarest;
        }
        totals.of[rarest] += BUNCH;
    }
    return totals;
}

bool bloom_deal(Game *game, PickOrder *order)
{
    const Pile *pile = &game->level->pile;
    BloomState *bloom = &game->bloom;
    Deal deal = {.game = game, .is_new = true, .order = order};
    deal.supply = choose_totals(game->level, bloom_fixed_hues(pile), &game->rng);
    if (pile->pots)
        line_up_pots(bloom, deal.supply, draw_urgency(game->level, &game->rng), &game->rng);
    for (int flower = 0; flower < pile->flower_count; flower++) {
        flowers_add(&bloom->left, flower);
        bloom->hue[flower] = pile->flowers[flower].hue;
        deal.supply.of[bloom->hue[flower]]--;
        if (bloom->hue[flower])
            flowers_add(&deal.fixed, flower);
    }
    bloom->free = pile_free(game->level, &bloom->left);

    const bool can_be_won = search(&deal);
    while (bloom->pot_count < pile->pots)
        packing_add_pot(game, NULL);
    return can_be_won;
}

void bloom_redeal(Game *game)
{
    PickOrder order;
    Deal deal = {.game = game, .order = &order};
    FOR_EACH_FLOWER (flower, &game->bloom.left)
        deal.supply.of[game->bloom.hue[flower]]++;
    search(&deal);
}
