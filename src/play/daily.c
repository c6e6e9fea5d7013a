#include "play/daily.h"
#include "bot/fair.h"

#include <stdlib.h>

#include "base/hash.h"
#include "format/installed_packs.h"
#include "saved/identity.h"
#include "saved/saves.h"
#include "saved/seen_deals.h"

/* The deal */

size_t daily_board(const Pack *daily, Day day)
{
    return (size_t)(day + day_of_week(0)) % daily->count;
}

Level daily_level(const Pack *daily, Day day)
{
    enum { SEED_RANGE = 1000000000, TRIES = 8 };
    const DayText date = day_text(day);
    Level level = pack_level(daily, daily_board(daily, day));
    Rng rng = rng_seeded(hash_text(HASH_START, date.text));
    MoveList line = {0};
    for (int tries = 0; tries < TRIES; tries++) {
        level.seed = rng_below(&rng, SEED_RANGE);
        if (!level_has_goal(&level) || fair_deal(&level, &level.seed, &line))
            break;
    }
    free(line.items);
    level.has_seed = true;
    level.id_is_number = false;
    stpcpy(level.id, date.text);
    return level;
}

bool daily_has(const Pack *daily, const Record *record, Day *day)
{
    if (!day_parse(record->level.id, day))
        return false;
    const Level level = daily_level(daily, *day);
    return level.seed == record->attempt.seed && identity_same_level(&level, &record->level);
}

/* Par */

static int compare_counts(const void *first, const void *second)
{
    return *(const int *)first - *(const int *)second;
}

/* The first is the one that proved the deal fair. */
static Bot bot_for_par(const Level *level, int number)
{
    const BotSpec spec = bot_spec(number % 2 ? BOT_CASUAL : BOT_GREEDY);
    return number ? bot_for_measuring(spec, level, (uint64_t)number) : bot_of(spec, level->seed);
}

BotsDay daily_ask_bots(const Level *level)
{
    enum { GAMES = 20 };
    BotsDay bots = {.games = GAMES};
    int lengths[GAMES];
    for (int number = 0; number < GAMES; number++) {
        Bot bot = bot_for_par(level, number);
        MoveList line = {0};
        const bool has_won = solve_by_bot(&bot, level, level->seed, INT64_MAX, &line);
        const bool is_best = has_won && (!bots.wins || line.count < bots.best.count);
        if (has_won)
            lengths[bots.wins++] = (int)line.count;
        free(is_best ? bots.best.items : line.items);
        bots.best = is_best ? line : bots.best;
    }
    qsort(lengths, (size_t)bots.wins, sizeof *lengths, compare_counts);
    bots.par = bots.wins ? lengths[bots.wins / 2] : level->move_limit;
    return bots;
}

Replay *daily_bots_way(const Level *level)
{
    Record *deal = record_new(DAILY_PACK_ID, level, level->seed, (Boosters){0});
    Replay *replay = replay_of_moves(deal, (Boosters){0}, daily_ask_bots(level).best);
    record_free(deal);
    return replay;
}

/* The attempt. It is a saved game from when the board is first seen until it ends, and the progress
 * remembers that it began. */

DailyState daily_state(const Progress *progress, const Paths *games, Day day)
{
    const DailyResult *result = progress_of_day(progress, day);
    const Day today = day_today();
    if (result && result->has_ended)
        return DAILY_FINISHED;
    if (saves_exist(games, DAILY_PACK_ID, day_text(day).text))
        return DAILY_BEGUN;
    if (result)
        return DAILY_GIVEN_UP;
    return day < today ? DAILY_MISSED : day == today ? DAILY_OPEN : DAILY_TO_COME;
}

/* Takes in what other running games have saved, and lists the games of the daily. Those come first,
 * since an attempt's result is saved before its game goes. */
static Paths catch_up(Progress *progress)
{
    progress_retry(progress);
    const Paths games = saves_list_for_pack(DAILY_PACK_ID);
    progress_refresh(progress);
    return games;
}

DailyState daily_state_now(Progress *progress, Day day)
{
    Paths games = catch_up(progress);
    const DailyState state = daily_state(progress, &games, day);
    file_free_paths(&games);
    return state;
}

static bool has_deal(const Pack *daily, Day day, uint64_t deal)
{
    const Level level = daily_level(daily, day);
    return seen_deals_key(&level, level.seed) == deal;
}

bool daily_is_rehearsed_by(Progress *progress, const Pack *daily, const Level *level, uint64_t seed,
                           Day *day)
{
    const uint64_t deal = seen_deals_key(level, seed);
    Paths games = catch_up(progress);
    const size_t days = progress_day_count(progress);
    bool is_rehearsed = false;
    for (size_t i = 0; i <= days && !is_rehearsed; i++) {
        *day = i < days ? progress_day(progress, i)->day : day_today();
        is_rehearsed =
            daily_is_at_stake(daily_state(progress, &games, *day)) && has_deal(daily, *day, deal);
    }
    file_free_paths(&games);
    return is_rehearsed;
}

Level daily_level_shown(const Pack *daily, const Paths *games, Day day, Errors *notices)
{
    const char *name = saves_find(games, DAILY_PACK_ID, day_text(day).text);
    Record *begun = name ? saves_load(name, notices) : NULL;
    const Level level = begun ? begun->level : daily_level(daily, day);
    record_free(begun);
    return level;
}

/* Whatever its board, since the pack may have changed after it began. */
static Session *resume_attempt(Progress *progress, Day day)
{
    Paths own = saves_list_level(DAILY_PACK_ID, day_text(day).text);
    Session *session = own.count ? session_open(progress, own.items[0]) : NULL;
    file_free_paths(&own);
    return session;
}

Session *daily_open(Progress *progress, const Pack *daily, Day day)
{
    const DailyState state = daily_state_now(progress, day);
    if (state == DAILY_TO_COME)
        return NULL;
    if (state == DAILY_BEGUN)
        return resume_attempt(progress, day);

    const Level level = daily_level(daily, day);
    const BotsDay bots = daily_ask_bots(&level);
    free(bots.best.items);
    const SessionSetup setup = {.pack_id = DAILY_PACK_ID,
                                .pack_key = state == DAILY_OPEN ? NULL : DAILY_PRACTICE_KEY,
                                .level = &level,
                                .progress = progress,
                                .is_counted = state == DAILY_OPEN,
                                .par = bots.par};
    return session_resume_or_start(&setup);
}

/* Streaks */

int daily_streak(const Progress *progress)
{
    const Day today = day_today();
    return MAX(progress_streak_to(progress, today), progress_streak_to(progress, today - 1));
}
