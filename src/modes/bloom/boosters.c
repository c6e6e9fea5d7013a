#include "modes/bloom/boosters.h"

#include "game/mode.h"
#include "modes/bloom/deal.h"
#include "modes/bloom/flowers.h"
#include "modes/bloom/packing.h"

const char *bloom_booster_refusal(const Game *game, Booster booster)
{
    const BloomState *bloom = &game->bloom;
    if (booster == BOOSTER_SWEEP)
        return bloom->tray_count ? NULL : "the tray is empty";
    if (booster == BOOSTER_SHUFFLE)
        return bloom->tray_count < game->level->pile.tray_size
                   ? NULL
                   : "a shuffle makes no room in the tray";
    if (!bloom->pot_count)
        return "that booster needs a game with pots";
    if (booster == BOOSTER_POT && !bloom->unopened_count)
        return "every pot is already open";
    if (booster == BOOSTER_POT && bloom->pot_count == POT_PLACES)
        return "there is no room for another pot";
    return NULL;
}

bool bloom_booster_at_hand(const Game *game)
{
    const Mode *mode = game->level->mode;
    for (int i = 0; i < mode->booster_count; i++) {
        const Booster booster = mode->boosters[i];
        if (game->boosters.count[booster] && !bloom_booster_refusal(game, booster))
            return true;
    }
    return false;
}

/* Boosters take from the top, where the player can see it happen. The pile always has the flowers
 * that a pot or a three in the tray still lacks. */
static int topmost_of_hue(const Game *game, Hue hue)
{
    int flower = game->level->pile.flower_count - 1;
    while (game->bloom.hue[flower] != hue)
        flower--;
    return flower;
}

static void pack(Game *game, Trace *trace)
{
    const Pot pot = game->bloom.pots[packing_fullest_pot(&game->bloom, HUE_NONE)];
    for (int filled = pot.filled; filled < BUNCH; filled++)
        packing_pick(game, topmost_of_hue(game, pot.hue), trace);
}

static void cancel_unopened(BloomState *bloom, Hue hue)
{
    uint8_t *pot = bloom->unopened + bloom->unopened_count - 1;
    while (*pot != hue)
        pot--;
    uint8_t *next = bloom->unopened + --bloom->unopened_count;
    memmove(pot, pot + 1, (size_t)(next - pot));
    *next = HUE_NONE;
}

static void sweep_first_three(Game *game, Trace *trace)
{
    BloomState *bloom = &game->bloom;
    const Hue hue = bloom->tray[0];
    const int held = MIN(packing_tray_counts(bloom).of[hue], BUNCH);
    for (int gathered = held; gathered < BUNCH; gathered++) {
        const int flower = topmost_of_hue(game, hue);
        pile_lift(game, flower);
        packing_note(trace, BEAT_GATHER, game, 0, 0, flower);
    }
    if (bloom->pot_count)
        cancel_unopened(bloom, hue);
    packing_vanish(game, 0, held, trace);
}

static void shuffle(Game *game, Trace *trace)
{
    bloom_redeal(game);
    game->counts.shuffles++;
    packing_note(trace, BEAT_MIX, game, 0, 0, 0);
}

void bloom_booster_use(Game *game, Booster booster, Trace *trace)
{
    if (booster == BOOSTER_PACK)
        pack(game, trace);
    if (booster == BOOSTER_SHUFFLE)
        shuffle(game, trace);
    if (booster == BOOSTER_POT)
        packing_add_pot(game, trace);
    while (booster == BOOSTER_SWEEP && game->bloom.tray_count)
        sweep_first_three(game, trace);
}
