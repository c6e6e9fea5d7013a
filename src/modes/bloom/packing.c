#include "modes/bloom/packing.h"

#include "modes/bloom/flowers.h"

void packing_note(Trace *trace, BeatKind kind, const Game *game, int from, int to, int count)
{
    if (!trace)
        return;
    Beat *beat = trace_add(trace, kind, game, &CELLS_NONE);
    beat->from = (Spot)from;
    beat->to = (Spot)to;
    beat->count = count;
}

int packing_fullest_pot(const BloomState *bloom, Hue hue)
{
    int fullest = -1;
    for (int place = 0; place < bloom->pot_count; place++) {
        const Pot pot = bloom->pots[place];
        const bool fits = pot.hue && (!hue || pot.hue == hue);
        if (fits && (fullest < 0 || pot.filled > bloom->pots[fullest].filled))
            fullest = place;
    }
    return fullest;
}

HueCounts packing_tray_counts(const BloomState *bloom)
{
    HueCounts counts = {0};
    for (int place = 0; place < bloom->tray_count; place++)
        counts.of[bloom->tray[place]]++;
    return counts;
}

HueCounts packing_unpacked(const BloomState *bloom)
{
    HueCounts counts = packing_tray_counts(bloom);
    for (int place = 0; place < bloom->pot_count; place++)
        counts.of[bloom->pots[place].hue] += bloom->pots[place].filled;
    FOR_EACH_FLOWER (flower, &bloom->left)
        counts.of[bloom->hue[flower]]++;
    return counts;
}

int packing_packed_count(const Game *game)
{
    const BloomState *bloom = &game->bloom;
    int unpacked = flowers_count(&bloom->left) + bloom->tray_count;
    for (int place = 0; place < bloom->pot_count; place++)
        unpacked += bloom->pots[place].filled;
    return game->level->pile.flower_count - unpacked;
}

/* The tray */

/* The place of the last flower of `hue`, or -1. */
static int tray_find(const BloomState *bloom, Hue hue)
{
    int place = bloom->tray_count - 1;
    while (place >= 0 && bloom->tray[place] != hue)
        place--;
    return place;
}

static int tray_insert(BloomState *bloom, Hue hue)
{
    const int like = tray_find(bloom, hue);
    const int place = like < 0 ? bloom->tray_count : like + 1;
    for (int i = bloom->tray_count++; i > place; i--)
        bloom->tray[i] = bloom->tray[i - 1];
    bloom->tray[place] = (uint8_t)hue;
    return place;
}

static void tray_remove(BloomState *bloom, int first, int count)
{
    for (int i = first; i < bloom->tray_count; i++)
        bloom->tray[i] = i + count < bloom->tray_count ? bloom->tray[i + count] : HUE_NONE;
    bloom->tray_count = (uint8_t)(bloom->tray_count - count);
}

static void score_bunch(Game *game)
{
    game_score(game, BUNCH_SCORE);
    game->counts.waves++;
    game->counts.cleared += BUNCH;
}

void packing_vanish(Game *game, int first, int count, Trace *trace)
{
    tray_remove(&game->bloom, first, count);
    score_bunch(game);
    packing_note(trace, BEAT_VANISH, game, first, 0, count);
}

/* The pots */

static Pot take_unopened(BloomState *bloom)
{
    if (!bloom->unopened_count)
        return (Pot){HUE_NONE, 0};
    const Pot pot = {.hue = bloom->unopened[--bloom->unopened_count]};
    bloom->unopened[bloom->unopened_count] = HUE_NONE;
    return pot;
}

static void pour_from_tray(Game *game, int place, Trace *trace)
{
    BloomState *bloom = &game->bloom;
    Pot *pot = &bloom->pots[place];
    for (int held; pot->filled < BUNCH && (held = tray_find(bloom, pot->hue)) >= 0;) {
        tray_remove(bloom, held, 1);
        pot->filled++;
        packing_note(trace, BEAT_POUR, game, held, place, 0);
    }
}

static void pack_while_full(Game *game, int place, Trace *trace)
{
    BloomState *bloom = &game->bloom;
    while (bloom->pots[place].filled == BUNCH) {
        bloom->pots[place] = take_unopened(bloom);
        score_bunch(game);
        packing_note(trace, BEAT_PACK, game, place, 0, 0);
        pour_from_tray(game, place, trace);
    }
}

void packing_add_pot(Game *game, Trace *trace)
{
    BloomState *bloom = &game->bloom;
    const int place = bloom->pot_count++;
    bloom->pots[place] = take_unopened(bloom);
    packing_note(trace, BEAT_OPEN, game, 0, place, 0);
    pour_from_tray(game, place, trace);
    pack_while_full(game, place, trace);
}

static void hold(Game *game, int flower, Hue hue, Trace *trace)
{
    const int place = tray_insert(&game->bloom, hue), first = place - (BUNCH - 1);
    packing_note(trace, BEAT_HOLD, game, 0, place, flower);
    if (!game->bloom.pot_count && first >= 0 && game->bloom.tray[first] == hue)
        packing_vanish(game, first, BUNCH, trace);
}

void packing_pick(Game *game, int flower, Trace *trace)
{
    const Hue hue = pile_lift(game, flower);
    const int place = packing_fullest_pot(&game->bloom, hue);
    if (place < 0) {
        hold(game, flower, hue, trace);
        return;
    }
    game->bloom.pots[place].filled++;
    packing_note(trace, BEAT_PLANT, game, 0, place, flower);
    pack_while_full(game, place, trace);
}
