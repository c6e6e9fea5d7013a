#include "play/campaign.h"

#include "modes/modes.h"
#include "play/daily.h"
#include "saved/identity.h"

bool campaign_includes(const Pack *pack)
{
    if (!pack->built_in || pack->expedition || !strcmp(pack->id, DAILY_PACK_ID) ||
        !strcmp(pack->id, ENDLESS_PACK_ID) || !strcmp(pack->id, DUELS_PACK_ID))
        return false;
    for (size_t i = 0; i < pack->count; i++)
        if (pack->entries[i].has_goal)
            return true;
    return false;
}

GameKind campaign_kind_of(const Pack *pack)
{
    if (pack->expedition || (pack->built_in && !campaign_includes(pack)))
        return KIND_ANY;
    const Level first = pack_level(pack, 0);
    if (first.mode == mode_get(MODE_BLITZ))
        return KIND_BLITZ;
    if (first.mode == mode_get(MODE_BLOOM))
        return KIND_BLOOM;
    return level_is_puzzle(&first) ? KIND_PUZZLES : KIND_SWAP;
}

Standing campaign_standing(const Progress *progress, const Pack *pack)
{
    const size_t none = pack->count;
    size_t first_unwon = none, after_last_win = none, unwon = 0;
    Standing standing = {0};
    for (size_t i = 0; i < pack->count; i++) {
        const int stars =
            progress_of_level(progress, pack->key.text, pack_level_id(pack, i))->stars;
        /* A level that was won, by `play --level` too, opens the way up to itself. */
        if (unwon <= CAMPAIGN_SKIP || stars)
            standing.open = i + 1;
        if (!pack->entries[i].has_goal)
            continue;
        standing.winnable++;
        standing.won += stars > 0;
        standing.stars += stars;
        unwon += stars == 0;
        after_last_win = stars ? none : MIN(after_last_win, i);
        first_unwon = stars ? first_unwon : MIN(first_unwon, i);
    }
    if (!campaign_includes(pack))
        standing.open = pack->count;
    standing.next = after_last_win < standing.open ? after_last_win
                    : first_unwon < none           ? first_unwon
                                                   : 0;
    return standing;
}

LevelRef campaign_level_after(const Progress *progress, const Pack *pack, const char *level_id)
{
    const size_t next = pack_find(pack, level_id) + 1;
    return next < campaign_standing(progress, pack).open ? (LevelRef){pack, next} : (LevelRef){0};
}

LevelRef campaign_next(const Progress *progress, const InstalledPacks *packs)
{
    for (size_t i = 0; i < packs->count; i++) {
        const Pack *pack = &packs->items[i];
        if (!campaign_includes(pack))
            continue;
        const Standing standing = campaign_standing(progress, pack);
        if (standing.won < standing.winnable)
            return (LevelRef){pack, standing.next};
    }
    return (LevelRef){0};
}

bool campaign_pack_has(const Pack *pack, const Record *record)
{
    return identity_pack_has(pack, &record->level) ||
           (strcmp(pack->id, DAILY_PACK_ID) == 0 && daily_has(pack, record, &(Day){0}));
}
