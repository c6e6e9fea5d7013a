/* The player's way through the packs: what is open, and what comes next.
 * Stars, score lists, boosters and bouquets are in saved/progress.h. */
#pragma once

#include "format/installed_packs.h"
#include "saved/progress.h"
#include "saved/record.h"

/* How many levels a player may leave unwon and still go on. */
enum { CAMPAIGN_SKIP = 2 };

/* Whether the pack is built in, is not the daily, endless or duels one, and has goals to win. */
bool campaign_includes(const Pack *pack);

/* The four games under which the menu lists packs. */
typedef enum { KIND_ANY, KIND_SWAP, KIND_BLITZ, KIND_BLOOM, KIND_PUZZLES } GameKind;

/* By its first level; KIND_ANY for an expedition, and a built-in pack that is not of
 * the campaign. */
GameKind campaign_kind_of(const Pack *pack);

/* Where the player stands in a pack, worked out in one pass over it. */
typedef struct {
    size_t open; /* the levels from here on are locked; only a campaign pack has any */
    size_t next; /* the one to offer: the first unwon after the last win, else the first unwon */
    size_t won;  /* how many have stars */
    size_t winnable; /* how many have a goal; each is worth three stars */
    int stars;
} Standing;
Standing campaign_standing(const Progress *progress, const Pack *pack);

/* A level of a pack; with no pack, none. */
typedef struct {
    const Pack *pack;
    size_t index;
} LevelRef;

/* The open level that follows the one with that id. */
LevelRef campaign_level_after(const Progress *progress, const Pack *pack, const char *level_id);

/* The level to offer a player who has no saved game: the next of the first campaign pack that is
 * not all won. */
LevelRef campaign_next(const Progress *progress, const InstalledPacks *packs);

/* Whether the pack has the record's very level. A day's challenge counts only on that
 * day's deal. */
bool campaign_pack_has(const Pack *pack, const Record *record);
