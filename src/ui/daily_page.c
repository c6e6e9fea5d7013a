#include "ui/daily_page.h"

#include <stdlib.h>

#include "base/text.h"
#include "play/daily.h"
#include "saved/saves.h"
#include "ui/ask.h"
#include "ui/backdrop.h"
#include "ui/calendar.h"
#include "ui/daily_words.h"
#include "ui/help.h"
#include "ui/page.h"
#include "ui/play.h"
#include "ui/preview.h"
#include "ui/screens.h"
#include "ui/share.h"
#include "ui/world_art.h"
#include "view/widgets.h"

enum { ACTION_WATCH_OWN = ACTION_OWN };

typedef struct {
    World world;
    Calendar calendar;
    bool is_unseen; /* the date has changed since the last frame */

    /* Of the selected day */
    DailyState state;
    Preview preview;
    BotsDay bots;
} DailyPage;

static void look_up_day(App *app, DailyPage *page)
{
    const Day day = page->calendar.selected;
    page->state = daily_state(app->progress, &page->calendar.games, day);
    if (preview_has(&page->preview, (uint64_t)day))
        return;
    const Level level = daily_level_shown(app_find_pack(app, DAILY_PACK_ID), &page->calendar.games,
                                          day, app->notices);
    preview_take(&page->preview, &level, (uint64_t)day);
    free(page->bots.best.items);
    page->bots = daily_ask_bots(&level);
}

/* Takes in what has been played, here or in another window. */
static void refresh(App *app, void *self)
{
    DailyPage *page = self;
    file_free_paths(&page->calendar.games);
    page->calendar.games = saves_list();
    progress_refresh(app->progress);
    look_up_day(app, page);
}

/* Drawing */

static void draw_result(App *app, Rect *rect, const DailyResult *result)
{
    page_parts(app, rect, ALIGN_CENTRE, result->stars ? STYLE_GOOD : STYLE_WARNING,
               daily_words_verdict(result).text);
    page_text(app, rect_cut_top(rect, 1), ALIGN_CENTRE, STYLE_TEXT, "%s points",
              widget_numeral(result->score).text);
    page_parts(app, rect, ALIGN_CENTRE, STYLE_STAR, daily_words_waves(result, &app->skin).text);
}

static void draw_standing(App *app, const DailyPage *page, Rect *rect)
{
    static const char *const words[DAILY_MISSED + 1] = {
        [DAILY_TO_COME] = "",
        [DAILY_OPEN] = "One attempt counts, with no undo, hint or booster.",
        [DAILY_BEGUN] = "Your attempt is waiting for you.",
        [DAILY_GIVEN_UP] = "You gave this one up.",
        [DAILY_MISSED] = "Missed, but open for practice.",
    };
    const Day day = page->calendar.selected;
    if (page->state == DAILY_FINISHED)
        draw_result(app, rect, progress_of_day(app->progress, day));
    else
        page_parts(app, rect, ALIGN_CENTRE, daily_is_at_stake(page->state) ? STYLE_GOOD : STYLE_DIM,
                   words[page->state]);

    const LevelProgress *practice =
        progress_of_level(app->progress, DAILY_PRACTICE_KEY, day_text(day).text);
    if (practice->score_count)
        page_text(app, rect_cut_top(rect, 1), ALIGN_CENTRE, STYLE_DIM, "Best in practice: %s",
                  widget_numeral(practice->scores[0].score).text);
}

/* It fills in with the days of the month that were played to the end. */
static void draw_picture(App *app, const DailyPage *page, Rect rect)
{
    const Day first = day_month_start(page->calendar.selected, 0);
    const Day end = day_month_start(first, 1);
    int played = 0;
    for (Day day = first; day < end; day++)
        played += daily_state(app->progress, &page->calendar.games, day) == DAILY_FINISHED;
    world_art_tally(app, &rect, &page->world, played, end - first, "days played");
}

/* A picture that has no other place takes that of a board that has been played. */
static void draw_details(App *app, const DailyPage *page, Rect rect, bool picture_has_place)
{
    enum { GOALS_NEED = 8 };
    const Level *level = &page->preview.level;
    const BotsDay *bots = &page->bots;
    const bool has_goals = rect.height >= GOALS_NEED;
    page_text(app, rect_cut_top(&rect, 1), ALIGN_CENTRE, STYLE_TITLE, "%s",
              phrase_level_name(level).text);
    if (has_goals)
        page_parts(app, &rect, ALIGN_CENTRE, STYLE_TEXT, phrase_goals(level, &app->skin).text);
    page_text(app, rect_cut_top(&rect, 1), ALIGN_CENTRE, STYLE_DIM,
              "%d moves · par %d · bots won %d/%d", level->move_limit, bots->par, bots->wins,
              bots->games);
    draw_standing(app, page, &rect);
    rect_cut_top(&rect, 1);
    if (!picture_has_place && page->state == DAILY_FINISHED && rect.height >= WORLD_ART_TALLY_ROWS)
        draw_picture(app, page, rect);
    else
        preview_draw_board(&page->preview, app, rect);
}

/* The hour is the player's own, as the date is not. */
static Phrase aside_of(const App *app, const DailyPage *page)
{
    enum { HOUR_WINDOW = 76 };
    const time_t midnight = (time_t)(((int64_t)page->calendar.today + 1) * SECONDS_A_DAY);
    struct tm local;
    Phrase aside = {0};
    if (app->canvas.width >= HOUR_WINDOW && localtime_r(&midnight, &local))
        phrase_add(&aside, "A new one every day at %02d:%02d", local.tm_hour, local.tm_min);
    const int days = daily_streak(app->progress);
    if (days)
        phrase_add(&aside, "Streak: %d day%s", days, TEXT_PLURAL(days));
    return aside;
}

/* It has a line for each day in turn. */
static void draw_character(App *app, const DailyPage *page, Rect rect)
{
    const World *world = &page->world;
    if (!world->character.line_count)
        return;
    const char *line =
        world->character.lines[page->calendar.selected % world->character.line_count];
    world_art_character(app, rect, world, line);
}

static void draw(App *app, void *self)
{
    enum { GUTTER = 3, DETAILS_WIDTH = 34 };
    DailyPage *page = self;
    page->is_unseen = false;
    Rect body = backdrop_page(app, NULL, PREVIEW_PAGE, "Daily", aside_of(app, page).text);
    const Size least = calendar_size(false);
    Rect month;
    bool picture_has_place = false;
    if (body.width >= least.width + GUTTER + DETAILS_WIDTH) {
        month = rect_cut_left(&body, least.width);
        rect_cut_left(&body, GUTTER);
        Rect below = month;
        rect_cut_top(&below, calendar_size(true).height);
        picture_has_place = below.height > WORLD_ART_TALLY_ROWS + WORLD_ART_PORTRAIT_ROWS;
        if (picture_has_place) {
            draw_picture(app, page, rect_cut_bottom(&below, WORLD_ART_TALLY_ROWS));
            rect_cut_bottom(&below, 1);
        }
        draw_character(app, page, below);
    } else {
        month = rect_centred(rect_cut_top(&body, least.height), least);
    }
    calendar_draw(&page->calendar, app, month);
    draw_details(app, page, body, picture_has_place);
}

/* What to do with a day that is no longer at stake */

static void ask(App *app, const DailyPage *page)
{
    const Day day = page->calendar.selected;
    Choices *choices = ask_open(app, phrase_level_name(&page->preview.level).text,
                                day_format(day, "%A, %Y-%m-%d").text, ACTION_PAUSE);
    Record *own = saves_load_daily(day, app->notices);
    choices_offer(choices, ACTION_PRACTISE, "Practise", "");
    if (page->bots.wins)
        choices_offer(choices, ACTION_WATCH, "Watch the bot's way", "");
    if (own)
        choices_offer(choices, ACTION_WATCH_OWN, "Watch your attempt", "");
    if (page->state == DAILY_FINISHED)
        choices_offer(choices, ACTION_SHARE, "Share your result", "");
    record_free(own);
}

static void watch_attempt(App *app, Day day)
{
    Record *record = saves_load_daily(day, app->notices);
    if (record)
        watch_open(app, replay_of_record(record), "Your attempt");
    record_free(record);
}

/* A key that was pressed before the new date was seen begins no attempt. */
static void choose(App *app, DailyPage *page)
{
    refresh(app, page);
    if (page->is_unseen)
        return;
    if (daily_is_at_stake(page->state))
        daily_page_play(app, page->calendar.selected, 0);
    else
        ask(app, page);
}

static const Binding keys[] = {
    BIND_CURSOR("←↑↓→", "day"),
    {ACTION_PAGE, {KB_PAGE_UP, KB_PAGE_DOWN}, .help = "month", .span = 2},
    {ACTION_EDGE, {KB_HOME, KB_END}, .span = 2},
    BIND_SELECT("open"),
    {ACTION_HELP, {KEYS_FOR(HELP)}, .verb = "help", .rank = 1},
    BIND_BACK("back"),
    {0},
};

static const HelpTopic topics[] = {
    {"The daily", "Everyone gets the same deal. Your first attempt counts, with no undo, hint or "
                  "booster. After it you can practise, and watch the bot."},
    {"Par", "The moves that the bots usually take to win the deal. Fewer is better."},
    {"The streak", "The days in a row on which you finished the daily, won or lost."},
    {"The calendar", "★ is a win and × a loss. ▸ waits for you, and ✓ was won in practice."},
    {"The bars", "One for each move, as high as its cascade was long."},
    {0},
};

static void act(App *app, void *self, Intent intent)
{
    DailyPage *page = self;
    const Day day = page->calendar.selected;
    if (calendar_act(&page->calendar, intent))
        choose(app, page);
    else if (intent.action == ACTION_PRACTISE)
        daily_page_play(app, day, 0);
    else if (intent.action == ACTION_WATCH)
        watch_open(app, daily_bots_way(&page->preview.level), "The bot's way");
    else if (intent.action == ACTION_WATCH_OWN)
        watch_attempt(app, day);
    else if (intent.action == ACTION_SHARE)
        share_open_day(app, day);
    else if (intent.action == ACTION_HELP)
        help_open_topics(app, "Daily", topics, keys);
    else if (intent.action == ACTION_BACK)
        app_pop(app);
    else
        look_up_day(app, page);
}

/* A selection that was on today stays on today, unless an attempt is waiting there. */
static void turn_to_today(App *app, DailyPage *page)
{
    Calendar *calendar = &page->calendar;
    const bool follows = calendar->selected == calendar->today && page->state != DAILY_BEGUN;
    calendar->today = day_today();
    calendar->selected = follows ? calendar->today : MIN(calendar->selected, calendar->today);
    page->is_unseen = true;
    refresh(app, page);
}

static int64_t advance(App *app, void *self)
{
    DailyPage *page = self;
    if (day_today() != page->calendar.today)
        turn_to_today(app, page);
    return app->now + 1000 * (int64_t)day_seconds_left();
}

static const char *verb(const void *self, const Binding *binding)
{
    const DailyState state = ((const DailyPage *)self)->state;
    if (binding->action != ACTION_SELECT || !daily_is_at_stake(state))
        return binding->verb;
    return state == DAILY_OPEN ? "play" : "continue";
}

static void close_page(App *app, void *self)
{
    (void)app;
    DailyPage *page = self;
    file_free_paths(&page->calendar.games);
    free(page->bots.best.items);
}

/* Opening */

static void open_on(App *app, Day day)
{
    static const ScreenType type = {.keys = keys,
                                    .draw = draw,
                                    .act = act,
                                    .advance = advance,
                                    .resume = refresh,
                                    .verb = verb,
                                    .close = close_page};
    DailyPage *page = app_push(app, &type, sizeof *page);
    page->world = pack_world(app_find_pack(app, DAILY_PACK_ID));
    app_top(app)->world = &page->world;
    page->calendar = (Calendar){.selected = day, .today = day_today()};
    refresh(app, page);
}

/* An attempt that midnight has overtaken comes before today's. */
void daily_page_open(App *app)
{
    const Day today = day_today();
    open_on(app, today - (daily_state_now(app->progress, today - 1) == DAILY_BEGUN));
}

void daily_page_play(App *app, Day day, int64_t score_to_beat)
{
    const Pack *pack = app_find_pack(app, DAILY_PACK_ID);
    Session *session = daily_open(app->progress, pack, day);
    if (!session)
        return;
    if (score_to_beat)
        session_set_score_to_beat(session, score_to_beat);
    play_open(app, &(PlaySetup){.session = session, .pack = pack});
}

bool daily_page_forbids(App *app, const Level *level, uint64_t seed)
{
    Day day;
    if (!daily_is_rehearsed_by(app->progress, app_find_pack(app, DAILY_PACK_ID), level, seed, &day))
        return false;
    errors_add(app->notices, "That is the daily of %s: play your one attempt first.",
               day_text(day).text);
    open_on(app, day);
    return true;
}
