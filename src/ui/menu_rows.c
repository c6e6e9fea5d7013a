#include "ui/menu_rows.h"

#include <string.h>

#include "base/text.h"
#include "play/daily.h"
#include "saved/identity.h"
#include "saved/journeys.h"
#include "saved/saves.h"
#include "ui/daily_page.h"
#include "ui/expedition/screens.h"
#include "ui/help.h"
#include "ui/play.h"
#include "ui/play_keys.h"
#include "ui/screens.h"
#include "view/widgets.h"

/* Going on. Another running game may have changed things since the menu was filled. */

static void continue_game(App *app)
{
    Session *session = session_continue(app->progress);
    if (session)
        saved_games_play(app, session);
}

static bool describe_saved_game(App *app, Phrase *detail)
{
    Record *saved = saves_load_latest(app->notices);
    const bool exists = saved;
    if (exists)
        *detail = phrase_game_name(saved);
    record_free(saved);
    return exists;
}

static void play_next(App *app)
{
    const LevelRef next = campaign_next(app->progress, app_built_in_packs(app));
    if (next.pack)
        play_open_level_ref(app, next);
}

static bool is_game_of(const Record *record, LevelRef ref)
{
    return strcmp(ref.pack->key.text, record->pack_key.text) == 0 &&
           strcmp(pack_level_id(ref.pack, ref.index), record->level.id) == 0 &&
           identity_pack_has(ref.pack, &record->level);
}

/* It is left out where Continue leads to the same level. */
static bool describe_next_level(App *app, Phrase *detail)
{
    const LevelRef next = campaign_next(app->progress, &app->built_in_packs);
    Record *saved = saves_load_latest(app->notices);
    const bool is_offered =
        next.pack ? !saved || !is_game_of(saved, next) : !saved && !app->built_in_packs.count;
    record_free(saved);
    if (next.pack)
        *detail = phrase_level_ref_name(next);
    return is_offered;
}

static bool count_saved_games(App *app, Phrase *detail)
{
    (void)app;
    Paths games = saves_list();
    const size_t count = games.count;
    file_free_paths(&games);
    phrase_add(detail, "%s", widget_numeral((int64_t)count).text);
    return count > 0;
}

/* The four games */

static bool count_stars(const App *app, GameKind kind, Phrase *detail)
{
    const InstalledPacks *packs = &app->installed_packs;
    int stars = 0;
    for (const Pack *pack = packs->items; pack < packs->items + packs->count; pack++)
        if (campaign_kind_of(pack) == kind)
            stars += campaign_standing(app->progress, pack).stars;
    if (stars)
        phrase_add(detail, "★ %s", widget_numeral(stars).text);
    return true;
}

#define GAME_ROW_FUNCTIONS(name, kind)                                                             \
    static void open_##name(App *app)                                                              \
    {                                                                                              \
        packs_open(app, kind);                                                                     \
    }                                                                                              \
    static bool describe_##name(App *app, Phrase *detail)                                          \
    {                                                                                              \
        return count_stars(app, kind, detail);                                                     \
    }

GAME_ROW_FUNCTIONS(swap, KIND_SWAP)
GAME_ROW_FUNCTIONS(blitz, KIND_BLITZ)
GAME_ROW_FUNCTIONS(bloom, KIND_BLOOM)
GAME_ROW_FUNCTIONS(puzzles, KIND_PUZZLES)

/* The rest */

static bool describe_daily(App *app, Phrase *detail)
{
    Paths games = saves_list();
    const DailyState state = daily_state(app->progress, &games, day_today());
    const int streak = daily_streak(app->progress);
    file_free_paths(&games);
    if (daily_is_at_stake(state))
        phrase_add(detail, "%s", state == DAILY_OPEN ? "new" : "begun");
    if (streak)
        phrase_add(detail, "%d day%s", streak, TEXT_PLURAL(streak));
    return true;
}

static bool count_badges(App *app, Phrase *detail)
{
    const int count = __builtin_popcount(progress_badges(app->progress));
    if (count)
        phrase_add(detail, "%d", count);
    return true;
}

static void open_expeditions(App *app)
{
    expeditions_open(app, NULL);
}

static bool describe_expeditions(App *app, Phrase *detail)
{
    (void)app;
    const size_t count = journeys_count_under_way();
    if (count)
        phrase_add(detail, "%zu under way", count);
    return true;
}

static void open_endless(App *app)
{
    levels_open(app, app_find_pack(app, ENDLESS_PACK_ID));
}

static void open_help(App *app)
{
    help_open(app, play_keys, NULL);
}

const MenuRow menu_rows[] = {
    {MENU_NEXT, "Continue", .open = continue_game, .describe = describe_saved_game},
    {MENU_NEXT, "Play", .open = play_next, .describe = describe_next_level},

    {MENU_GAMES, "Swap", open_swap, describe_swap, "line up candies"},
    {MENU_GAMES, "Blitz", open_blitz, describe_blitz, "tap gems against the clock"},
    {MENU_GAMES, "Bloom", open_bloom, describe_bloom, "pick flowers into pots"},
    {MENU_GAMES, "Puzzles", open_puzzles, describe_puzzles, "nothing is left to luck"},

    {MENU_WAYS, "Daily", .open = daily_page_open, .describe = describe_daily},
    {MENU_WAYS, "Expeditions", .open = open_expeditions, .describe = describe_expeditions},
    {MENU_WAYS, "Endless games", .open = open_endless},
    {MENU_WAYS, "Duels", .open = duels_open},
    {MENU_WAYS, "Races", .open = races_open},
    {MENU_WAYS, "Saved games", .open = saved_games_open, .describe = count_saved_games},

    {MENU_RECORDS, "Scores", .open = scores_open},
    {MENU_RECORDS, "Bouquets", .open = collection_open},
    {MENU_RECORDS, "Badges", .open = badge_case_open, .describe = count_badges},
    {MENU_RECORDS, "Lifetime", .open = lifetime_open},

    {MENU_LAST, "Settings", .open = settings_screen_open},
    {MENU_LAST, "How to play", .open = open_help},
    {MENU_LAST, "Quit", .open = app_pop},
    {0},
};
