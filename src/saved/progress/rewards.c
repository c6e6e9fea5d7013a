#include "saved/progress/rewards.h"

#include "format/installed_packs.h"
#include "modes/modes.h"

enum { STARS_PER_BOOSTER = 4 };

static bool is_held_by_a_file(const Book *book, const char *key)
{
    for (size_t i = 0; i < book->seen_packs.count; i++)
        if (strcmp(((const SeenPack *)book->seen_packs.items[i])->key.text, key) == 0)
            return true;
    return false;
}

/* A key that was made for a file has a ~ in it. One of format 1 is a bare id, which a file may
 * share with a built-in pack; only then are those loaded, into `packs`. */
static bool is_built_in(const Book *book, const LevelEntry *entry, InstalledPacks *packs)
{
    if (strchr(entry->pack_key, '~'))
        return false;
    if (!is_held_by_a_file(book, entry->pack_key))
        return true;
    if (!packs->count)
        *packs = installed_packs_load_built_in();
    const Pack *pack = installed_packs_find(packs, entry->pack_key);
    return pack && strcmp(pack->id, entry->pack_key) == 0 &&
           pack_find(pack, entry->level_id) < pack->count;
}

int rewards_stars(const Book *book)
{
    InstalledPacks packs = {0};
    int stars = 0;
    for (size_t i = 0; i < book->levels.count; i++) {
        const LevelEntry *entry = book->levels.items[i];
        stars += is_built_in(book, entry, &packs) ? entry->progress.stars : 0;
    }
    installed_packs_free(&packs);
    return stars;
}

/* The boosters of the mode that was played come in turn; a mode with none earns swap's. */
static Booster reward(const Book *book, const Mode *mode)
{
    mode = mode->booster_count ? mode : mode_get(MODE_SWAP);
    Booster rarest = mode->boosters[0];
    for (int i = 1; i < mode->booster_count; i++)
        if (book->earned[mode->boosters[i]] < book->earned[rarest])
            rarest = mode->boosters[i];
    return rarest;
}

static Boosters grant(Book *book, const Mode *mode, int64_t count)
{
    Boosters granted = {0};
    for (; count > 0; count--) {
        const Booster booster = reward(book, mode);
        book->earned[booster]++;
        granted.count[booster]++;
    }
    return granted;
}

Boosters rewards_earn(Book *book, const Mode *mode, int stars_before)
{
    return grant(book, mode,
                 rewards_stars(book) / STARS_PER_BOOSTER - stars_before / STARS_PER_BOOSTER);
}

void rewards_make_good(Book *book, const Mode *mode)
{
    grant(book, mode, rewards_stars(book) / STARS_PER_BOOSTER - rewards_total(book));
}

int64_t rewards_total(const Book *book)
{
    int64_t total = 0;
    for (int i = 0; i < BOOSTER_COUNT; i++)
        total += book->earned[i];
    return total;
}
