/* The score lists of every level that has one. */
#include <stdlib.h>

#include "base/memory.h"
#include "play/campaign.h"
#include "play/daily.h"
#include "saved/saves.h"
#include "ui/backdrop.h"
#include "ui/big_star.h"
#include "ui/list.h"
#include "ui/page.h"
#include "ui/phrases.h"
#include "ui/preview.h"
#include "ui/screens.h"
#include "ui/share.h"
#include "view/widgets.h"

enum { LIST_WIDTH = 34, DAYS_LISTED = 366 };

/* A level of a pack or, with a date, that day's challenge from it. */
typedef struct {
    LevelRef ref;
    DayText date; /* empty for a level of a pack */
} Entry;

typedef struct {
    Entry *items;
    size_t count, capacity;
    List list;
    Preview preview;
} Scores;

static const char *id_of(const Entry *entry)
{
    return *entry->date.text ? entry->date.text : pack_level_id(entry->ref.pack, entry->ref.index);
}

static const LevelProgress *past_of(const App *app, const Entry *entry)
{
    return progress_of_level(app->progress, entry->ref.pack->key.text, id_of(entry));
}

static Phrase name_of(const Entry *entry)
{
    Phrase date = {0};
    phrase_add(&date, "Daily %s", entry->date.text);
    return *entry->date.text ? date : phrase_level_ref_name(entry->ref);
}

static Phrase title_of(const Entry *entry)
{
    if (*entry->date.text)
        return name_of(entry);
    const Level level = pack_level(entry->ref.pack, entry->ref.index);
    return phrase_level_title(entry->ref.pack, &level);
}

static void add_if_scored(const App *app, Scores *scores, Entry entry)
{
    if (past_of(app, &entry)->score_count)
        *LIST_APPEND(scores) = entry;
}

static void gather(App *app, Scores *scores)
{
    const InstalledPacks *packs = app_installed_packs(app);
    for (const Pack *pack = packs->items; pack < packs->items + packs->count; pack++)
        for (size_t i = 0; i < pack->count; i++)
            add_if_scored(app, scores, (Entry){.ref = {pack, i}});

    const Pack *daily = installed_packs_find(packs, DAILY_PACK_ID);
    const Day today = day_today();
    for (Day day = today; daily && day > today - DAYS_LISTED; day--)
        add_if_scored(app, scores, (Entry){{daily, daily_board(daily, day)}, day_text(day)});
    scores->list.count = (int)scores->count;
}

static void draw_entry(App *app, const void *entries, ListItem item)
{
    const Entry *entry = (const Entry *)entries + item.index;
    const LevelProgress *past = past_of(app, entry);
    const Numeral best = widget_numeral(past->scores[0].score);
    Rect row = list_mark(app, item);
    const Rect stars = rect_cut_right(&row, 4);
    if (past->stars)
        list_draw_stars(app, item, stars, past->stars);
    page_text(app, rect_cut_right(&row, canvas_text_width(best.text) + 1), ALIGN_RIGHT,
              list_style(item, STYLE_DIM), "%s", best.text);
    page_text(app, row, ALIGN_LEFT, list_style(item, STYLE_TEXT), "%s", name_of(entry).text);
}

static void draw_details(App *app, Scores *scores, Rect rect)
{
    const Entry *entry = &scores->items[scores->list.selected];
    const int gap = rect.height > 1 + SCORE_LIST_MAX;
    page_text(app, rect_cut_top(&rect, 1 + gap), ALIGN_LEFT, STYLE_TITLE, "%s",
              title_of(entry).text);
    preview_draw_scores(app, rect_cut_top(&rect, SCORE_LIST_MAX + gap), past_of(app, entry));
    const Level level = pack_level(entry->ref.pack, entry->ref.index);
    preview_take(&scores->preview, &level, (uint64_t)scores->list.selected);
    preview_draw_board(&scores->preview, app, rect);
}

static void draw_none(App *app)
{
    enum { WIDTH = 60, WORDS_ROWS = 4 };
    const Size size = {WIDTH, STAR_ROWS + WORDS_ROWS};
    Rect body = backdrop_page(app, NULL, size, "Scores", "");
    body = rect_centred(body, (Size){body.width, MIN(body.height, size.height)});
    const Rect stars = rect_cut_top(&body, STAR_ROWS);
    for (int star = 0; star < STARS_MAX; star++)
        big_star_draw(app, big_star_place(stars, star, 1), STAR_UNLIT);
    page_say(app, body,
             "No scores yet. Win a level, or play an endless game, and its five best are kept "
             "here.");
}

static void draw(App *app, void *self)
{
    Scores *scores = self;
    if (scores->count == 0) {
        draw_none(app);
        return;
    }
    const Pack *pack = scores->items[scores->list.selected].ref.pack;
    Rect body = backdrop_page(app, pack, PREVIEW_PAGE, "Scores", "");
    list_draw(&scores->list, app, page_split(&body, LIST_WIDTH, 1 + SCORE_LIST_MAX), 1, draw_entry,
              scores->items);
    draw_details(app, scores, body);
}

static void watch_best(App *app, const char *path)
{
    Record *record = record_load(path, app->notices);
    if (record)
        watch_open(app, replay_of_record(record), "Your best");
    record_free(record);
}

static void share_best(App *app, const char *path)
{
    Record *record = record_load(path, app->notices);
    if (record)
        share_open(app, record, path);
    record_free(record);
}

static void open_best(App *app, const Entry *entry, void (*open)(App *app, const char *path))
{
    char *path = saves_best_path(entry->ref.pack->key.text, id_of(entry));
    if (path)
        open(app, path);
    else
        errors_add(app->notices, "The record of %s is gone", name_of(entry).text);
    free(path);
}

static void act(App *app, void *self, Intent intent)
{
    Scores *scores = self;
    if (list_act(&scores->list, intent))
        open_best(app, &scores->items[scores->list.selected], watch_best);
    else if (intent.action == ACTION_SHARE && scores->count)
        open_best(app, &scores->items[scores->list.selected], share_best);
    else if (intent.action == ACTION_BACK)
        app_pop(app);
}

static const char *verb(const void *self, const Binding *binding)
{
    return ((const Scores *)self)->count || binding->action == ACTION_BACK ? binding->verb : NULL;
}

static void close_scores(App *app, void *self)
{
    (void)app;
    free(((Scores *)self)->items);
}

void scores_open(App *app)
{
    static const Binding keys[] = {
        BIND_CURSOR("↑↓", "choose"), BIND_PAGES,
        BIND_SELECT("watch"),        {ACTION_SHARE, {KEYS_FOR(VIEW)}, .verb = "share", .rank = 1},
        BIND_BACK("back"),           {0},
    };
    static const ScreenType type = {
        .keys = keys, .draw = draw, .act = act, .verb = verb, .close = close_scores};
    gather(app, app_push(app, &type, sizeof(Scores)));
}
