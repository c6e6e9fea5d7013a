/* What a level has that those before it had not. */
#pragma once

#include "play/campaign.h"
#include "view/mode_view.h"

enum { NOVELTY_MAX = 3 };

typedef struct {
    GlossaryEntry entries[NOVELTY_MAX];
    int count;
} Novelties;

/* Before a level come the earlier ones of its pack and the earlier packs among `built_in`,
 * which may be NULL. A level that is in no pack's list has nothing new. */
Novelties novelties_of(const Game *game, const Skin *skin, const Pack *pack,
                       const InstalledPacks *built_in);
