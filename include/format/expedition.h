/* An expedition: a pack whose levels are boards to be met in stages, with the charms, perils and
 * ranks that change them. format/expedition_json.h reads one. */
#pragma once

#include "format/level/legend.h"
#include "format/pack.h"
#include "json/change.h"

enum { STAGE_MAX = 12, BOARD_MAX = 64, CHARM_MAX = 128, PERIL_MAX = 32, RANK_MAX = 20 };
enum { NEEDS_MAX = 8, EXPEDITION_SIZE_MAX = MEBIBYTE };

/* Something that changes a level's JSON: a stage, a charm, a peril or a rank. Its text is safe to
 * show, and what its kind does not use is zero. */
typedef struct {
    char name[TEXT_SIZE(16)], text[TEXT_SIZE(90)];
    const cJSON *parts[CHANGE_VERB_COUNT]; /* any may be NULL */

    /* Of a stage */
    uint64_t boards; /* a bit for each level of the pack */

    /* Of a charm */
    char family[TEXT_SIZE(12)];
    Thing icon;
    bool is_rare;
    uint8_t needs[NEEDS_MAX]; /* charms, of which one must be held for it to be offered */
    int need_count;
} Change;

typedef struct {
    Change *items;
    int count;
} Changes;

typedef struct {
    Pack pack;
    Changes stages, charms, perils;
    Changes ranks; /* those after the first, each on top of all before it */
    Elements icon_elements;
    uint64_t hash; /* of the pack's JSON, however that is laid out */

    cJSON *root;              /* the part of the pack's JSON that the changes point into */
    cJSON *boards[BOARD_MAX]; /* each level, with every key spelled out */
    PatternLegend legend;     /* that of the defaults, which those go by too */
} Expedition;

static inline int expedition_rank_count(const Expedition *expedition)
{
    return expedition->ranks.count + 1;
}

/* Prepares a board with the changes made to it, in their order. Lists why not, if the outcome is no
 * level or none for an expedition. Several threads may call it at once. */
bool expedition_level(const Expedition *expedition, int board, const Change *const changes[],
                      int count, Level *level, Errors *errors);

/* NULL is allowed. */
void expedition_free(Expedition *expedition);
