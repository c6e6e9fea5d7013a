/* Where picked flowers go: the pots and the tray. */
#pragma once

#include "game/trace.h"

enum { BUNCH_SCORE = 300 };

/* A number for each Hue. */
typedef struct {
    int of[HUE_COUNT];
} HueCounts;

/* The place of the fullest open pot of `hue`, or of any colour for HUE_NONE; else -1. */
int packing_fullest_pot(const BloomState *bloom, Hue hue);

HueCounts packing_tray_counts(const BloomState *bloom);

/* The colours of all that is in the pile, the tray and the pots. */
HueCounts packing_unpacked(const BloomState *bloom);

int packing_packed_count(const Game *game);

/* Takes a flower from the pile to a pot or the tray, with all the packing that follows. */
void packing_pick(Game *game, int flower, Trace *trace);

/* Stands the next unopened pot in a new place. */
void packing_add_pot(Game *game, Trace *trace);

/* Scores the `count` flowers from tray place `first` on as a three, and closes the gap. */
void packing_vanish(Game *game, int first, int count, Trace *trace);

/* Adds a bloom beat, unless `trace` is NULL. */
void packing_note(Trace *trace, BeatKind kind, const Game *game, int from, int to, int count);
