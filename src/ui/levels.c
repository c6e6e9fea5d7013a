/* The levels of a pack, as a map or as a list. */
#include "ui/map.h"
#include "ui/page.h"
#include "ui/phrases.h"
#include "ui/play.h"
#include "ui/preview.h"
#include "ui/screens.h"
#include "view/widgets.h"

enum { LIST_WIDTH = 40, DETAIL_ROWS = 4 };

typedef struct {
    const Pack *pack;
    Standing standing;
    List list; /* holds the selection for the map too */
    Map map;
    bool shows_map;
    Preview preview;
} Levels;

static bool is_locked(const Levels *levels, int index)
{
    return (size_t)index >= levels->standing.open;
}

static const LevelProgress *past_of(const App *app, const Levels *levels, int index)
{
    return progress_of_level(app->progress, levels->pack->key.text,
                             pack_level_id(levels->pack, (size_t)index));
}

/* After a win, the selection moves on to what is next. */
static void update_list(App *app, void *self)
{
    Levels *levels = self;
    const size_t won = levels->standing.won;
    levels->standing = campaign_standing(app->progress, levels->pack);
    if (levels->standing.won != won)
        levels->list.selected = (int)levels->standing.next;
}

static void draw_level(App *app, const void *context, ListItem item)
{
    const Levels *levels = context;
    const Level level = pack_level(levels->pack, (size_t)item.index);
    const LevelProgress *past = past_of(app, levels, item.index);
    const bool locked = is_locked(levels, item.index);
    Rect row = list_mark(app, item);
    const int digits = snprintf(NULL, 0, "%d", levels->list.count);
    page_text(app, rect_cut_left(&row, digits + 2), ALIGN_LEFT, list_style(item, STYLE_DIM), "%*d",
              digits, item.index + 1);

    if (locked) {
        page_text(app, rect_cut_right(&row, 7), ALIGN_RIGHT, list_style(item, STYLE_FAINT),
                  "locked");
    } else if (level_has_goal(&level)) {
        list_draw_stars(app, item, rect_cut_right(&row, 4), past->stars);
    }
    if (past->score_count) {
        const Numeral best = widget_numeral(past->scores[0].score);
        page_text(app, rect_cut_right(&row, canvas_text_width(best.text) + 1), ALIGN_RIGHT,
                  list_style(item, STYLE_DIM), "%s", best.text);
    }
    page_text(app, row, ALIGN_LEFT, list_style(item, locked ? STYLE_FAINT : STYLE_TEXT), "%s",
              phrase_level_name(&level).text);
}

static Phrase note_on(const App *app, const Levels *levels, int index)
{
    const LevelProgress *past = past_of(app, levels, index);
    Phrase note = {0};
    if (is_locked(levels, index))
        phrase_add(&note, "Locked: win an earlier level first");
    else if (past->score_count)
        phrase_add(&note, "Best %s", widget_numeral(past->scores[0].score).text);
    return note;
}

static void draw(App *app, void *self)
{
    Levels *levels = self;
    const Pack *pack = levels->pack;
    const int selected = levels->list.selected;
    Phrase stars = {0};
    if (levels->standing.winnable)
        phrase_add(&stars, "★ %d/%zu", levels->standing.stars, 3 * levels->standing.winnable);

    Rect body = page_begin(app, pack->title, stars.text);
    const Rect left = page_split(&body, LIST_WIDTH, DETAIL_ROWS);
    if (levels->shows_map)
        map_draw(&levels->map, app, left, pack, levels->standing, selected);
    else
        list_draw(&levels->list, app, left, 1, draw_level, levels);
    const Level level = pack_level(pack, (size_t)selected);
    preview_take(&levels->preview, &level, (uint64_t)selected);
    preview_draw(&levels->preview, app, body, note_on(app, levels, selected).text);
    app_hotspot(app, body, (Intent){.action = ACTION_SELECT});
}

static void act(App *app, void *self, Intent intent)
{
    Levels *levels = self;
    List *list = &levels->list;
    bool is_chosen = false;
    if (intent.action == ACTION_BACK)
        app_pop(app);
    else if (intent.action == ACTION_SWITCH_VIEW)
        levels->shows_map = !levels->shows_map;
    else if (intent.action == ACTION_PICK_LEVEL)
        is_chosen = list_act(list, (Intent){ACTION_PICK, intent.value});
    else if (levels->shows_map && intent.action != ACTION_SELECT)
        list->selected = map_step(&levels->map, intent, list->selected, list->count);
    else
        is_chosen = list_act(list, intent);

    if (is_chosen && !is_locked(levels, list->selected))
        play_open_level_ref(app, (LevelRef){levels->pack, (size_t)list->selected});
}

static const char *verb(const void *self, const Binding *binding)
{
    const Levels *levels = self;
    if (binding->action == ACTION_SELECT && is_locked(levels, levels->list.selected))
        return NULL;
    return binding->action == ACTION_SWITCH_VIEW && levels->shows_map ? "list" : binding->verb;
}

void levels_open(App *app, const Pack *pack)
{
    static const Binding keys[] = {
        BIND_CURSOR("←↑↓→", "choose"),
        BIND_PAGES,
        BIND_SELECT("play"),
        {ACTION_SWITCH_VIEW, {KEYS_FOR(VIEW)}, .verb = "map", .rank = 1},
        BIND_BACK("back"),
        {0},
    };
    static const ScreenType type = {
        .keys = keys, .draw = draw, .act = act, .resume = update_list, .verb = verb};
    Levels *levels = app_push(app, &type, sizeof *levels);
    levels->pack = pack;
    levels->list.count = (int)pack->count;
    levels->shows_map = campaign_includes(pack);
    update_list(app, levels);
}
