#include "saved/identity/kinship.h"

#include "base/hash.h"
#include "saved/identity.h"
#include "saved/saves.h"

static bool share_a_trait(LevelTraits one, LevelTraits other)
{
    return one.design == other.design || (one.title && one.title == other.title);
}

/* Records */

static Kinship kinship_of_levels(const Level *one, const Level *other)
{
    if (share_a_trait(identity_traits(one), identity_traits(other)) ||
        (*one->tip && strcmp(one->tip, other->tip) == 0))
        return KIN_CERTAIN;
    if (one->mode != other->mode || (*one->title && *other->title))
        return KIN_STRANGER;
    return *one->title || *other->title ? KIN_DOUBTFUL : KIN_POSSIBLE;
}

/* Takes over the record, which may be NULL. */
static Kinship kinship_of(Record *record, const Pack *pack, size_t index)
{
    if (!record)
        return KIN_UNKNOWN;
    const Level level = pack_level(pack, index);
    const Kinship kinship = kinship_of_levels(&record->level, &level);
    record_free(record);
    return kinship;
}

static bool has_progress(const Progress *progress, const char *key, const char *level_id)
{
    const LevelProgress *past = progress_of_level(progress, key, level_id);
    return past->stars || past->score_count;
}

/* A level with stars but no record of them might be anyone's. */
Kinship kinship_by_wins(const Pack *pack, const char *key, const Progress *progress)
{
    Kinship best = KIN_UNKNOWN;
    bool has_any = false;
    for (size_t i = 0; i < pack->count && best != KIN_CERTAIN; i++) {
        const char *id = pack_level_id(pack, i);
        if (!has_progress(progress, key, id))
            continue;
        const Kinship kinship = kinship_of(saves_load_best(key, id, NULL), pack, i);
        best = MAX(best, kinship);
        has_any = true;
    }
    return has_any && best == KIN_UNKNOWN ? KIN_CERTAIN : best;
}

static Kinship kinship_by_games(const Pack *pack, const char *key)
{
    Kinship best = KIN_UNKNOWN;
    Paths games = saves_list_for_pack(key);
    for (size_t i = 0; i < pack->count && best != KIN_CERTAIN; i++) {
        const char *game = saves_find(&games, key, pack_level_id(pack, i));
        const Kinship kinship = kinship_of(game ? saves_load(game, NULL) : NULL, pack, i);
        best = MAX(best, kinship);
    }
    file_free_paths(&games);
    return best;
}

Kinship kinship_by_records(const Pack *pack, const char *key, const Progress *progress)
{
    const Kinship by_wins = kinship_by_wins(pack, key, progress);
    if (by_wins == KIN_CERTAIN)
        return by_wins;
    const Kinship by_games = kinship_by_games(pack, key);
    return by_wins == KIN_UNKNOWN || by_games == KIN_CERTAIN ? by_games : by_wins;
}

/* Notes */

/* From both ends, so that some are still there when levels have been added at either. */
static size_t sample_index(const Pack *pack, size_t number)
{
    const size_t depth = MIN(number / 2, pack->count - 1);
    return number % 2 ? pack->count - 1 - depth : depth;
}

static LevelTraits sample_of(const Pack *pack, size_t number)
{
    const Level level = pack_level(pack, sample_index(pack, number));
    return identity_traits(&level);
}

/* A short pack has the same level for several, which is worked out once. */
void kinship_take_samples(const Pack *pack, SeenPack *seen)
{
    for (size_t i = 0; i < SEEN_SAMPLE_COUNT; i++) {
        size_t first = 0;
        while (sample_index(pack, first) != sample_index(pack, i))
            first++;
        seen->samples[i] = first < i ? seen->samples[first] : sample_of(pack, i);
    }
}

static bool shares_a_sample(const Pack *pack, const SeenPack *seen)
{
    for (size_t i = 0; i < SEEN_SAMPLE_COUNT; i++) {
        const LevelTraits sample = sample_of(pack, i);
        for (size_t k = 0; k < SEEN_SAMPLE_COUNT; k++)
            if (share_a_trait(sample, seen->samples[k]))
                return true;
    }
    return false;
}

/* A pack with no title has its id for one, which says nothing. */
static bool shares_its_title(const Pack *pack, const SeenPack *seen)
{
    return strcmp(pack->title, pack->id) != 0 && hash_text(HASH_START, pack->title) == seen->title;
}

Kinship kinship_with_seen(const Pack *pack, const SeenPack *seen, const Progress *progress)
{
    return shares_its_title(pack, seen) || shares_a_sample(pack, seen)
               ? KIN_CERTAIN
               : kinship_by_records(pack, seen->key.text, progress);
}
