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

/* With a pack, only on the levels that it has. */
static int stars_under(const Book *book, const char *key, const Pack *pack)
{
    int stars = 0;
    for (size_t i = 0; i < book->levels.count; i++) {
        const LevelEntry *entry = book->levels.items[i];
        if (strcmp(entry->pack_key, key) == 0 &&
            (!pack || pack_find(pack, entry->level_id) < pack->count))
            stars += entry->progress.stars;
    }
    return stars;
}

/* A file may have kept a key of format 1 that is a built-in pack's too. Only then is it read. */
static int stars_in(const Book *book, const Embedded *file)
{
    const char *key = installed_packs_built_in_id(file);
    if (!is_held_by_a_file(book, key))
        return stars_under(book, key, NULL);
    Pack pack = installed_packs_load_embedded(file);
    const int stars = stars_under(book, key, &pack);
    pack_free(&pack);
    return stars;
}

int rewards_stars(const Book *book)
{
    int stars = is_held_by_a_file(book, EXPEDITION_PACK_ID)
                    ? 0
                    : stars_under(book, EXPEDITION_PACK_ID, NULL);
    for (const Embedded *file = embedded_packs; file->name; file++)
        stars += stars_in(book, file);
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
