#include "play/game_code.h"

#include "base/hash.h"
#include "play/code_parts.h"
#include "play/daily.h"
#include "saved/identity.h"

/* The numbers of each kind. A level is known by a hash of its name followed by one of its rules,
 * so that one which has changed can be told from one that is missing. */
enum { GAME_LEVEL, GAME_SEED, GAME_SCORE, GAME_NUMBERS };
enum { DAILY_DEAL, DAILY_SCORE, DAILY_NUMBERS };
enum { NAME_BITS = 20, RULES_BITS = 15 };

static uint64_t name_of(const Pack *pack, const char *level_id)
{
    return code_bits(hash_text(hash_text(HASH_START, pack->id), level_id), NAME_BITS);
}

static uint64_t with_rules(uint64_t name, const Level *level)
{
    return name << RULES_BITS | code_bits(identity_fingerprint(level), RULES_BITS);
}

/* Writing */

ShortCodeText game_code_of_day(const Level *level, Day day, int64_t score)
{
    return short_code_text(&(ShortCode){
        SHORT_CODE_DAILY, {with_rules((uint64_t)day, level), (uint64_t)score}, DAILY_NUMBERS});
}

bool game_code_of(const Pack *pack, const Record *record, ShortCodeText *code)
{
    const Level *level = &record->level;
    const int64_t score = record->attempt.game.score;
    Day day;
    if (!pack || record->has_two_players)
        return false;
    if (strcmp(pack->id, DAILY_PACK_ID) == 0 && daily_has(pack, record, &day)) {
        *code = game_code_of_day(level, day, score);
        return true;
    }
    const ShortCode numbers = {
        SHORT_CODE_GAME,
        {with_rules(name_of(pack, level->id), level), record->attempt.seed, (uint64_t)score},
        GAME_NUMBERS};
    *code = short_code_text(&numbers);
    return identity_pack_has(pack, level);
}

/* Reading */

static bool find_daily(uint64_t deal, InstalledPacks *packs, CodedGame *game, Errors *errors)
{
    const Day day = (Day)MIN(deal >> RULES_BITS, DAY_MAX);
    if (day > day_today())
        return errors_add(errors, "that code is for the daily of %s, and in UTC it is still %s",
                          day_text(day).text, day_text(day_today()).text);
    game->pack = packs->items + (installed_packs_find(packs, DAILY_PACK_ID) - packs->items);
    game->level = daily_level(game->pack, day);
    game->seed = game->level.seed;
    game->is_daily = true;
    game->day = day;
    return with_rules((uint64_t)day, &game->level) == deal ||
           errors_add(errors,
                      "the daily of %s has changed: that code is from another version of sweetfall",
                      day_text(day).text);
}

/* Two levels may share the hash of a name, so the search goes on past one that differs. */
static bool find_level(uint64_t wanted, InstalledPacks *packs, CodedGame *game, Errors *errors)
{
    const uint64_t name = wanted >> RULES_BITS;
    for (Pack *pack = packs->items; pack < packs->items + packs->count; pack++) {
        for (size_t i = 0; i < pack->count; i++) {
            if (name_of(pack, pack_level_id(pack, i)) != name)
                continue;
            game->pack = pack;
            game->level = pack_level(pack, i);
            if (with_rules(name, &game->level) == wanted)
                return true;
        }
    }
    if (!game->pack)
        return errors_add(errors, "that code is for a level that is not installed; ask its sender "
                                  "for the pack, or for the game's record");
    return errors_add(errors,
                      "level %s of %s has changed: that code is for another version of it; ask "
                      "its sender for the game's record",
                      game->level.id, game->pack->id);
}

bool game_code_find(const ShortCode *code, InstalledPacks *packs, CodedGame *game, Errors *errors)
{
    const uint64_t *numbers = code->numbers;
    *game = (CodedGame){.seed = numbers[GAME_SEED],
                        .score = (int64_t)MIN(numbers[code->count - 1], SCORE_MAX)};
    if (code->kind == SHORT_CODE_DAILY && code->count == DAILY_NUMBERS)
        return find_daily(numbers[DAILY_DEAL], packs, game, errors);
    if (code->kind == SHORT_CODE_GAME && code->count == GAME_NUMBERS)
        return find_level(numbers[GAME_LEVEL], packs, game, errors);
    return code_refuse(errors);
}
