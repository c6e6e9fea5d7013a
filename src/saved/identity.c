#include "saved/identity.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/embedded.h"
#include "base/hash.h"
#include "base/text.h"
#include "format/installed_packs.h"
#include "format/level_json.h"
#include "format/position_json.h"
#include "modes/modes.h"
#include "saved/saves.h"
#include "json/name.h"
#include "json/parse.h"

/* Levels */

/* The level as it is written, less the keys that do not bear on play. */
static cJSON *rules_of(const Level *level)
{
    static const char *const idle_keys[] = {"levelId", "title",   "tip",        "intro",  "outro",
                                            "guide",   "winRate", "winRateBot", "botPace"};
    cJSON *json = level_to_json(level);
    for (size_t i = 0; i < COUNT_OF(idle_keys); i++)
        cJSON_DeleteItemFromObjectCaseSensitive(json, idle_keys[i]);
    const cJSON *elements = cJSON_GetObjectItemCaseSensitive(json, "elements");
    for (cJSON *element = elements ? elements->child : NULL; element; element = element->next) {
        cJSON_DeleteItemFromObjectCaseSensitive(element, "look");
        cJSON_DeleteItemFromObjectCaseSensitive(element, "help");
    }
    cJSON *rival = cJSON_GetObjectItemCaseSensitive(json, "rival");
    cJSON_DeleteItemFromObjectCaseSensitive(rival, "name");
    cJSON_DeleteItemFromObjectCaseSensitive(rival, "lines");
    cJSON_DeleteItemFromObjectCaseSensitive(rival, "portrait");
    if (rival && !rival->child)
        cJSON_DeleteItemFromObjectCaseSensitive(json, "rival");
    return json;
}

bool identity_same_level(const Level *one, const Level *other)
{
    char *first = json_line(rules_of(one)), *second = json_line(rules_of(other));
    const bool same = strcmp(first, second) == 0;
    free(first);
    free(second);
    return same;
}

static uint64_t sum_of_members(const Level *level)
{
    cJSON *rules = rules_of(level);
    uint64_t sum = 0;
    for (const cJSON *member = rules->child; member; member = member->next)
        sum += json_hash(HASH_START, member);
    cJSON_Delete(rules);
    return sum;
}

/* A key that is at its default is in both sums, and so in neither. */
uint64_t identity_fingerprint(const Level *level)
{
    const Level usual = mode_default_level(level->mode->id);
    return hash_text(sum_of_members(level) - sum_of_members(&usual), mode_names[level->mode->id]);
}

bool identity_pack_has(const Pack *pack, const Level *level)
{
    const size_t index = pack_find(pack, level->id);
    if (index == pack->count)
        return false;
    const Level own = pack_level(pack, index);
    return strcmp(own.id, level->id) == 0 && identity_same_level(&own, level);
}

/* Games */

bool identity_same_game(const Record *one, const Record *other)
{
    return one->attempt.seed == other->attempt.seed && one->rival_kind == other->rival_kind &&
           bot_spec_equal(one->rival_bot, other->rival_bot) &&
           (one->rival_kind != RIVAL_FRIEND ||
            position_equal(&one->rival.game, &other->rival.game)) &&
           one->has_two_players == other->has_two_players &&
           identity_same_level(&one->level, &other->level);
}

/* Keys */

/* The id is there for people who look at the files. */
static PackKey key_of(const char *id, uint64_t number)
{
    PackKey key;
    snprintf(key.text, sizeof key.text, "%.64s~%016" PRIx64, id, number);
    text_defuse(key.text);
    return key;
}

static bool is_made_here(const char *key)
{
    const char *mark = strrchr(key, '~');
    return mark && strspn(mark + 1, "0123456789abcdef") == 16;
}

PackKey identity_key_apart(const char *pack_id, const Level *level)
{
    return key_of("race", hash_text(identity_fingerprint(level), pack_id));
}

static bool is_taken(const Progress *progress, const char *key)
{
    for (size_t i = 0; i < progress_seen_pack_count(progress); i++)
        if (strcmp(progress_seen_pack(progress, i)->key.text, key) == 0)
            return true;
    return false;
}

/* Not by chance: two windows must agree on it, and a pack must find it again if the note is lost.
 */
static PackKey new_key(const SeenPack *seen, const Progress *progress)
{
    uint64_t number = hash_text(hash_text(HASH_START, seen->place), seen->id);
    while (is_taken(progress, key_of(seen->id, number).text))
        number++;
    return key_of(seen->id, number);
}

/* What the records that are kept under a key say of a pack */

typedef enum {
    KIN_UNKNOWN,  /* none is of a level with an id that the pack has */
    KIN_STRANGER, /* their levels have other rules, and another mode or title */
    KIN_DOUBTFUL, /* other rules, and a title on one side only */
    KIN_POSSIBLE, /* other rules, and no titles to go by */
    KIN_CERTAIN,
} Kinship;

static Kinship kinship_of_levels(const Level *one, const Level *other)
{
    const bool has_same_title = strcmp(one->title, other->title) == 0;
    if ((has_same_title && *one->title) || identity_same_level(one, other))
        return KIN_CERTAIN;
    if (one->mode != other->mode || (*one->title && *other->title))
        return KIN_STRANGER;
    return has_same_title ? KIN_POSSIBLE : KIN_DOUBTFUL;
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
static Kinship kinship_by_wins(const Pack *pack, const char *key, const Progress *progress)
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
    Paths games = saves_list();
    for (size_t i = 0; games.count && i < pack->count && best != KIN_CERTAIN; i++) {
        Paths own = saves_of_level(&games, key, pack_level_id(pack, i));
        const Kinship kinship =
            kinship_of(own.count ? saves_load(own.items[0], NULL) : NULL, pack, i);
        best = MAX(best, kinship);
        file_free_paths(&own);
    }
    file_free_paths(&games);
    return best;
}

static Kinship kinship(const Pack *pack, const char *key, const Progress *progress)
{
    const Kinship by_wins = kinship_by_wins(pack, key, progress);
    return by_wins != KIN_UNKNOWN ? by_wins : kinship_by_games(pack, key);
}

/* Packs that have been seen */

/* Whether a file in the place of a pack with no id is no edit of it: of the levels that were
 * played, it has only the ids. */
static bool has_replaced(const Pack *pack, const SeenPack *old, const Progress *progress)
{
    const char *key = old->key.text;
    if (old->has_id || old->levels == pack->levels_hash)
        return false;
    const Kinship by_wins = kinship_by_wins(pack, key, progress);
    return by_wins <= KIN_STRANGER && MAX(by_wins, kinship_by_games(pack, key)) == KIN_STRANGER;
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

/* Of the pack as it was played, or as it has been edited since. */
static bool is_copy(const Pack *pack, const SeenPack *old, const Progress *progress)
{
    Pack there;
    if (old->levels == pack->levels_hash)
        return true;
    if (!seen_pack_load(old, &there))
        return false;
    const bool is_same = there.levels_hash == pack->levels_hash && strcmp(there.id, old->id) == 0;
    pack_free(&there);
    return is_same && !has_replaced(pack, old, progress);
}

typedef enum { MATCH_NONE, MATCH_LIKENESS, MATCH_LEVELS, MATCH_PLACE } Match;

/* The id may differ because the file was given a packId, or is opened through a link. */
static Match match_in_place(const SeenPack *old, const Pack *pack, const Progress *progress)
{
    if (strcmp(old->id, pack->id) == 0)
        return has_replaced(pack, old, progress) ? MATCH_NONE : MATCH_PLACE;
    if (old->has_id && pack->has_id)
        return MATCH_NONE;
    if (old->levels == pack->levels_hash)
        return MATCH_LEVELS;
    return kinship(pack, old->key.text, progress) >= KIN_POSSIBLE ? MATCH_LIKENESS : MATCH_NONE;
}

static Match match(const SeenPack *old, const SeenPack *now, const Pack *pack,
                   const Progress *progress)
{
    const char *key = old->key.text;
    const bool has_same_id = strcmp(old->id, now->id) == 0;
    if (!*key)
        return MATCH_NONE;
    if (strcmp(old->place, now->place) == 0)
        return match_in_place(old, pack, progress);
    if (has_same_id && (old->has_id || now->has_id || pack->is_installed) &&
        is_copy(pack, old, progress))
        return MATCH_LEVELS;
    if (!old->has_id && !now->has_id)
        return old->levels == now->levels && is_gone(progress, key) ? MATCH_LEVELS : MATCH_NONE;
    const bool is_alike = has_same_id && old->has_id && now->has_id &&
                          seen_pack_is_of_file(old) == seen_pack_is_of_file(now) &&
                          is_gone(progress, key) &&
                          (old->title == now->title || kinship(pack, key, progress) == KIN_CERTAIN);
    return is_alike ? MATCH_LIKENESS : MATCH_NONE;
}

/* Gives the key of the best one, if there is any. */
static Match best_match(const SeenPack *now, const Pack *pack, const Progress *progress,
                        const char **key)
{
    Match best = MATCH_NONE;
    for (size_t i = 0; i < progress_seen_pack_count(progress); i++) {
        const SeenPack *old = progress_seen_pack(progress, i);
        const Match how = match(old, now, pack, progress);
        *key = how > best ? old->key.text : *key;
        best = MAX(best, how);
    }
    return best;
}

/* Keys of format 1, which were bare ids */

static bool shares_a_level_id(const Pack *pack, const Pack *built_in)
{
    for (size_t i = 0; i < built_in->count; i++)
        if (pack_find(pack, pack_level_id(built_in, i)) < pack->count)
            return true;
    return false;
}

/* Spares the first frame the reading of every built-in pack. */
static bool may_be_built_in(const char *id)
{
    char *quoted = text_format("\"%s\"", id);
    const Embedded *file = embedded_packs;
    while (file->name && !strstr(file->name, id) && !strstr(file->text, quoted))
        file++;
    free(quoted);
    return file->name;
}

/* A file that merely has a built-in pack's name keeps the progress of its own levels. The daily's
 * levels take dates for ids, so its name is never safe. */
static bool would_touch_built_in(const Pack *pack, const char *key)
{
    if (is_made_here(key) || !may_be_built_in(key))
        return false;
    InstalledPacks packs = installed_packs_load_built_in();
    const Pack *built_in = installed_packs_find(&packs, key);
    const bool would = built_in && strcmp(built_in->id, key) == 0 &&
                       (strcmp(key, DAILY_PACK_ID) == 0 || shares_a_level_id(pack, built_in));
    installed_packs_free(&packs);
    return would;
}

static bool yields_to_installed(const Pack *pack)
{
    if (pack->is_installed)
        return false;
    InstalledPacks packs = installed_packs_load();
    const Pack *installed = installed_packs_find(&packs, pack->id);
    const bool yields =
        installed && !installed->built_in && installed->levels_hash != pack->levels_hash;
    installed_packs_free(&packs);
    return yields;
}

static bool owns_bare_id(const Pack *pack, const Progress *progress)
{
    const Kinship needed = pack->has_id || pack->is_installed ? KIN_POSSIBLE : KIN_CERTAIN;
    return !is_made_here(pack->id) && !is_taken(progress, pack->id) &&
           kinship(pack, pack->id, progress) >= needed && !yields_to_installed(pack);
}

void identity_recognise(Pack *pack, const Progress *progress)
{
    if (pack->built_in)
        return;
    SeenPack *now = seen_pack_of(pack);
    const char *known = NULL;
    if (best_match(now, pack, progress, &known) < MATCH_LEVELS && owns_bare_id(pack, progress))
        known = pack->id;
    if (known && (pack->is_installed || !would_touch_built_in(pack, known)))
        snprintf(pack->key.text, sizeof pack->key.text, "%s", known);
    else
        pack->key = new_key(now, progress);
    free(now);
}

/* A pack whose note is about to be overwritten may yet turn up elsewhere. */
static void keep_displaced(const SeenPack *now, Progress *progress)
{
    for (size_t i = 0; i < progress_seen_pack_count(progress); i++) {
        const SeenPack *old = progress_seen_pack(progress, i);
        if (strcmp(old->place, now->place) == 0 && strcmp(old->id, now->id) == 0 &&
            *old->key.text && strcmp(old->key.text, now->key.text) != 0) {
            progress_add_seen_pack(progress, seen_pack_displaced(old));
            return;
        }
    }
}

/* If the pack has moved, its old place is forgotten, so that a new file there does not get its
 * progress. */
void identity_remember(const Pack *pack, Progress *progress)
{
    if (pack->built_in || !*pack->key.text)
        return;
    SeenPack *now = seen_pack_of(pack);
    keep_displaced(now, progress);
    for (size_t i = 0; i < progress_seen_pack_count(progress); i++) {
        const SeenPack *old = progress_seen_pack(progress, i);
        if (strcmp(old->key.text, now->key.text) == 0 && strcmp(old->place, now->place) != 0 &&
            !seen_pack_file_exists(old))
            progress_forget_seen_pack(progress, i);
    }
    progress_add_seen_pack(progress, now);
}
