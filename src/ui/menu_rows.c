#include "ui/menu_rows.h"

#include <string.h>

#include "base/text.h"
#include "play/daily.h"
#include "ui/daily_page.h"
#include "ui/expedition/screens.h"
#include "ui/friends_code.h"
#include "ui/help.h"
#include "ui/play.h"
#include "ui/play_keys.h"
#include "ui/screens.h"
#include "view/widgets.h"

/* Going on. Another running game may have changed things since the menu was filled. */

static void continue_game(App *app)
{
    JourneyHead journey;
    if (journeys_latest(&journey, app->notices) && journey_open_saved(app, journey.id))
        return;
    Session *session = session_continue(app->progress);
    if (session)
        saved_games_play(app, session);
}

static bool describe_saved_game(App *app, const MenuSaves *saves, Phrase *detail)
{
    (void)app;
    if (saves->journey)
        phrase_add(detail, "%s, board %d", saves->journey->title, saves->journey->stage);
    else if (saves->latest)
        *detail = phrase_game_name(saves->latest);
    return saves->journey || saves->latest;
}

static void play_next(App *app)
{
    const LevelRef next = campaign_next(app->progress, app_built_in_packs(app));
    if (next.pack)
        play_open_level_ref(app, next);
}

/* Whatever its rules, since the campaign takes up a game from before an upgrade. */
static bool is_game_of(const Record *record, LevelRef ref)
{
    const Level level = pack_level(ref.pack, ref.index);
    return strcmp(ref.pack->key.text, record->pack_key.text) == 0 &&
           strcmp(level.id, record->level.id) == 0 && strcmp(level.title, record->level.title) == 0;
}

/* It is left out where Continue leads to the same level. */
static bool describe_next_level(App *app, const MenuSaves *saves, Phrase *detail)
{
    const LevelRef next = campaign_next(app->progress, &app->built_in_packs);
    if (!next.pack) /* before the packs load, a new player is sure to have one */
        return !saves->latest && !saves->journey && !app->built_in_packs.count;
    *detail = phrase_level_ref_name(next);
    return !saves->latest || !is_game_of(saves->latest, next);
}

static bool count_saved_games(App *app, const MenuSaves *saves, Phrase *detail)
{
    (void)app;
    phrase_add(detail, "%s", widget_numeral((int64_t)saves->games.count).text);
    return saves->games.count > 0;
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
    static bool describe_##name(App *app, const MenuSaves *saves, Phrase *detail)                  \
    {                                                                                              \
        (void)saves;                                                                               \
        return count_stars(app, kind, detail);                                                     \
    }

GAME_ROW_FUNCTIONS(swap, KIND_SWAP)
GAME_ROW_FUNCTIONS(blitz, KIND_BLITZ)
GAME_ROW_FUNCTIONS(bloom, KIND_BLOOM)
GAME_ROW_FUNCTIONS(puzzles, KIND_PUZZLES)

/* The rest */

static bool describe_daily(App *app, const MenuSaves *saves, Phrase *detail)
{
    const DailyState state = daily_state(app->progress, &saves->games, day_today());
    const int streak = daily_streak(app->progress);
    if (daily_is_at_stake(state))
        phrase_add(detail, "%s", state == DAILY_OPEN ? "new" : "begun");
    if (streak)
        phrase_add(detail, "%d day%s", streak, TEXT_PLURAL(streak));
    return true;
}

static bool count_badges(App *app, const MenuSaves *saves, Phrase *detail)
{
    (void)saves;
    const int count = __builtin_popcount(progress_badges(app->progress));
    if (count)
        phrase_add(detail, "%d", count);
    return true;
}

static void open_expeditions(App *app)
{
    expeditions_open(app, NULL);
}

static bool describe_expeditions(App *app, const MenuSaves *saves, Phrase *detail)
{
    (void)app;
    (void)saves;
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
    {MENU_GAMES, "Blitz", open_blitz, describe_blitz, "tap gems against time"},
    {MENU_GAMES, "Bloom", open_bloom, describe_bloom, "pick flowers into pots"},
    {MENU_GAMES, "Puzzles", open_puzzles, describe_puzzles, "nothing is left to luck"},

    {MENU_WAYS, "Daily", daily_page_open, describe_daily,
     "One deal for everyone today, and one attempt that counts."},
    {MENU_WAYS, "Expeditions", open_expeditions, describe_expeditions,
     "Nine boards, one life, and charms that bend the rules."},
    {MENU_WAYS, "Endless games", open_endless,
     .blurb = "No goals: play for the score, or just to play."},
    {MENU_WAYS, "Duels", duels_open, .blurb = "Take turns on one board, with a bot or a friend."},
    {MENU_WAYS, "Races", races_open,
     .blurb = "Outscore a bot, on a board each from the same deal."},
    {MENU_WAYS, "Enter a code", friends_code_ask,
     .blurb = "Play a friend's deal, with their score to beat."},
    {MENU_WAYS, "Saved games", saved_games_open, count_saved_games,
     "Go on with any game in progress, or discard it."},

    {MENU_RECORDS, "Scores", scores_open,
     .blurb = "Your best games of each level, to watch or share."},
    {MENU_RECORDS, "Bouquets", collection_open, .blurb = "The prizes that you have won in bloom."},
    {MENU_RECORDS, "Badges", badge_case_open, count_badges,
     "Feats to chase, and how near you are."},
    {MENU_RECORDS, "Lifetime", lifetime_open, .blurb = "Your totals and your bests."},

    {MENU_LAST, "Settings", settings_screen_open, .blurb = "Themes, speed, keys and more."},
    {MENU_LAST, "How to play", .open = open_help},
    {MENU_LAST, "Quit", .open = app_pop},
    {0},
};
