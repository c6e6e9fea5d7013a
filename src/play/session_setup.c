#include "play/session_setup.h"

#include "play/booster_stock.h"
#include "saved/identity.h"
#include "saved/saves.h"

Record *session_setup_new_record(const SessionSetup *setup, uint64_t seed)
{
    const Level *level = setup->level;
    seed = setup->has_seed ? setup->seed : level->has_seed ? level->seed : seed;
    const Boosters boosters =
        setup->is_counted ? (Boosters){0} : booster_stock_at_start(setup->progress, level);
    Record *record = record_new(setup->pack_id, level, seed, boosters);
    record->is_counted = setup->is_counted;
    record->par = setup->par;
    record->has_two_players = setup->has_two_players;
    if (setup->pack_key)
        snprintf(record->pack_key.text, sizeof record->pack_key.text, "%s", setup->pack_key);
    record->is_aside = setup->has_seed || setup->rival_bot.kind;
    record->rival_kind = setup->rival_bot.kind ? RIVAL_BOT : RIVAL_NONE;
    record->rival_bot = setup->rival_bot;
    if (setup->rival)
        record_set_rival(record, setup->rival);
    return record;
}

static bool is_as_asked(const Record *saved, const SessionSetup *setup)
{
    Record *asked = session_setup_new_record(setup, saved->attempt.seed);
    const bool is_same = identity_same_game(saved, asked);
    record_free(asked);
    return is_same;
}

/* The title tells it from a game of a file that once borrowed the pack's id. */
static bool is_from_before_upgrade(const Record *saved, const SessionSetup *setup)
{
    SessionSetup then = *setup;
    then.level = &saved->level;
    return setup->is_of_campaign && saved->attempt.played &&
           saved->attempt.game.status == STATUS_PLAYING &&
           strcmp(saved->level.title, setup->level->title) == 0 && !setup->has_seed &&
           !setup->rival && is_as_asked(saved, &then);
}

/* If no seed is asked for, an ordinary game of the level is preferred to one begun with --seed. */
Record *session_setup_find_saved(const SessionSetup *setup, bool *has_outdated_game)
{
    Paths names =
        saves_list_level(setup->pack_key ? setup->pack_key : setup->pack_id, setup->level->id);
    Record *found = NULL;
    for (size_t i = 0; i < names.count && (!found || (found->is_aside && !setup->has_seed)); i++) {
        Record *saved = saves_load(names.items[i], progress_notices(setup->progress));
        if (saved && (!found || !saved->is_aside) &&
            (is_as_asked(saved, setup) || is_from_before_upgrade(saved, setup))) {
            record_free(found);
            found = saved;
            continue;
        }
        *has_outdated_game |=
            saved && saved->attempt.played && !identity_same_level(&saved->level, setup->level);
        record_free(saved);
    }
    file_free_paths(&names);
    return found;
}
