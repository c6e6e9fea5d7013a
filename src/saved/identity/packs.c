/* Knowing a pack again, by the notes of those that have been seen. */
#include <stdlib.h>

#include "saved/identity.h"
#include "saved/identity/kinship.h"
#include "saved/identity/pack_key.h"

/* What has become of a pack that was seen */

/* Whether a file in the place of a pack with no id is no edit of it. */
static bool has_replaced(const Pack *pack, const SeenPack *old, const Progress *progress)
{
    return !old->has_id && old->levels != pack->levels_hash &&
           kinship_with_seen(pack, old, progress) == KIN_STRANGER;
}

static bool is_in_its_place(const SeenPack *seen, const Progress *progress)
{
    Pack there;
    if (seen->has_id || !seen_pack_load(seen, &there))
        return seen_pack_file_exists(seen);
    const bool is_replaced = has_replaced(&there, seen, progress);
    pack_free(&there);
    return !is_replaced;
}

static bool is_gone(const Progress *progress, const char *key)
{
    for (size_t i = 0; i < progress_seen_pack_count(progress); i++) {
        const SeenPack *seen = progress_seen_pack(progress, i);
        if (strcmp(seen->key.text, key) == 0 && is_in_its_place(seen, progress))
            return false;
    }
    return true;
}

/* The ways in which a pack can be one that was seen */

typedef struct {
    const Pack *pack;
    const SeenPack *old;
    const Progress *progress;
    bool same_place, same_id, same_levels, same_source;
    int given_ids; /* how many of the two have a packId */
} Pair;

/* The file was given a packId, has lost it, or is opened through a link. */
static bool has_changed_id(const Pair *pair)
{
    return pair->same_place && !pair->same_id && pair->given_ids < 2;
}

/* Of the other as it was played, or as it has been edited since. */
static bool is_copy(const Pair *pair)
{
    Pack there;
    if (pair->same_levels)
        return true;
    if (!seen_pack_load(pair->old, &there))
        return false;
    const bool is_same =
        there.levels_hash == pair->pack->levels_hash && strcmp(there.id, pair->old->id) == 0;
    pack_free(&there);
    return is_same && !has_replaced(pair->pack, pair->old, pair->progress);
}

static bool has_its_levels(const Pair *pair)
{
    if (pair->same_place)
        return has_changed_id(pair) && pair->same_levels;
    if (pair->same_id && (pair->given_ids || pair->pack->is_installed) && is_copy(pair))
        return true;
    return !pair->given_ids && pair->same_levels && is_gone(pair->progress, pair->old->key.text);
}

static bool takes_after_it(const Pair *pair)
{
    if (pair->same_place)
        return has_changed_id(pair) &&
               kinship_with_seen(pair->pack, pair->old, pair->progress) >= KIN_POSSIBLE;
    return pair->same_id && pair->given_ids == 2 && pair->same_source &&
           is_gone(pair->progress, pair->old->key.text) &&
           kinship_with_seen(pair->pack, pair->old, pair->progress) == KIN_CERTAIN;
}

/* The key of the first pack that was seen of which `holds` is true, or NULL. */
static const char *find_key(bool holds(const Pair *pair), const Pack *pack, const SeenPack *now,
                            const Progress *progress)
{
    for (size_t i = 0; i < progress_seen_pack_count(progress); i++) {
        const SeenPack *old = progress_seen_pack(progress, i);
        const Pair pair = {
            .pack = pack,
            .old = old,
            .progress = progress,
            .same_place = strcmp(old->place, now->place) == 0,
            .same_id = strcmp(old->id, now->id) == 0,
            .same_levels = old->levels == now->levels,
            .same_source = seen_pack_is_of_file(old) == seen_pack_is_of_file(now),
            .given_ids = old->has_id + now->has_id,
        };
        if (*old->key.text && holds(&pair))
            return old->key.text;
    }
    return NULL;
}

/* The key of the pack that was seen in its place, if it is still that one; or NULL. */
static const char *key_in_place(const Pack *pack, const SeenPack *now, const Progress *progress)
{
    const SeenPack *old = progress_find_seen_pack(progress, now);
    return old && *old->key.text && !has_replaced(pack, old, progress) ? old->key.text : NULL;
}

void identity_recognise(Pack *pack, const Progress *progress)
{
    if (pack->built_in)
        return;
    SeenPack *now = seen_pack_of(pack);
    const char *key = key_in_place(pack, now, progress);
    if (!key)
        key = find_key(has_its_levels, pack, now, progress);
    if (!key && pack_key_is_its_id(pack, progress))
        key = pack->id;
    if (!key)
        key = find_key(takes_after_it, pack, now, progress);
    if (!key)
        key = pack_key_given_up(pack, progress);
    if (key && (pack->is_installed || !pack_key_touches_built_in(pack, key)))
        snprintf(pack->key.text, sizeof pack->key.text, "%s", key);
    else
        pack->key = pack_key_make(now, progress);
    free(now);
}

/* Taking notes */

/* So that a new file in the place that the pack has left does not get its progress. */
static void forget_old_places(const SeenPack *now, Progress *progress)
{
    for (size_t i = 0; i < progress_seen_pack_count(progress); i++) {
        const SeenPack *old = progress_seen_pack(progress, i);
        if (strcmp(old->key.text, now->key.text) == 0 && strcmp(old->place, now->place) != 0 &&
            !seen_pack_file_exists(old))
            progress_forget_seen_pack(progress, i);
    }
}

void identity_remember(const Pack *pack, Progress *progress)
{
    if (pack->built_in || !*pack->key.text)
        return;
    SeenPack *now = seen_pack_of(pack);
    const SeenPack *old = progress_find_seen_pack(progress, now);
    const bool is_noted = old && seen_pack_equal(old, now);
    /* A pack whose note is about to be overwritten may yet turn up elsewhere. */
    if (old && *old->key.text && strcmp(old->key.text, now->key.text) != 0)
        progress_add_seen_pack(progress, seen_pack_displaced(old));
    forget_old_places(now, progress);
    if (is_noted) {
        free(now);
        return;
    }
    kinship_take_samples(pack, now);
    progress_add_seen_pack(progress, now);
}
