#include "play/journey_code.h"

#include "base/hash.h"
#include "format/expedition_json.h"
#include "play/code_parts.h"

/* An expedition is known by a hash of its id followed by one of all it holds, so that one which
 * has changed can be told from one that is missing. */
enum { CODE_PACK, CODE_SEED, CODE_SCORE, CODE_NUMBERS, CODE_RANK = CODE_NUMBERS };
enum { NAME_BITS = 10, CONTENT_BITS = 15 };

static uint64_t name_of(const Pack *pack)
{
    return code_bits(hash_text(HASH_START, pack->id), NAME_BITS);
}

static uint64_t number_of(const Expedition *expedition)
{
    return name_of(&expedition->pack) << CONTENT_BITS | code_bits(expedition->hash, CONTENT_BITS);
}

/* The first rank goes without saying. */
ShortCodeText journey_code(const Journey *journey)
{
    return short_code_text(&(ShortCode){SHORT_CODE_EXPEDITION,
                                        {number_of(journey->expedition), journey->seed,
                                         (uint64_t)journey_score(journey), (uint64_t)journey->rank},
                                        CODE_NUMBERS + (journey->rank > 1)});
}

/* Sets `has_name` if the pack is the one that is wanted, in whatever version. */
static Expedition *open_if_wanted(const Pack *pack, uint64_t wanted, bool *has_name)
{
    if (!pack->expedition || name_of(pack) != wanted >> CONTENT_BITS)
        return NULL;
    *has_name = true;
    Expedition *expedition = expedition_of_pack(pack, pack->id, &(Errors){0});
    if (number_of(expedition) == wanted)
        return expedition;
    expedition_free(expedition);
    return NULL;
}

bool journey_code_find(const ShortCode *code, const InstalledPacks *packs, CodedJourney *coded,
                       Errors *errors)
{
    const uint64_t *numbers = code->numbers;
    const uint64_t rank = code->count > CODE_RANK ? numbers[CODE_RANK] : 1;
    if (code->count < CODE_NUMBERS || code->count > CODE_RANK + 1 || !rank || rank > RANK_MAX)
        return code_refuse(errors);
    bool has_name = false;
    Pack built_in = installed_packs_load_expedition();
    *coded =
        (CodedJourney){open_if_wanted(&built_in, numbers[CODE_PACK], &has_name), NULL,
                       numbers[CODE_SEED], (int)rank, (int64_t)MIN(numbers[CODE_SCORE], SCORE_MAX)};
    pack_free(&built_in);
    for (size_t i = 0; !coded->expedition && i < packs->count; i++) {
        coded->pack = &packs->items[i];
        coded->expedition = open_if_wanted(coded->pack, numbers[CODE_PACK], &has_name);
    }
    if (coded->expedition && coded->rank <= expedition_rank_count(coded->expedition))
        return true;
    expedition_free(coded->expedition);
    return errors_add(errors, has_name ? "that code is for another version of the expedition"
                                       : "that code is for an expedition that is not installed; "
                                         "ask its sender for the pack");
}
