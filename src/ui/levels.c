/* The levels of a pack, as a map or as a list. */
#include "game/rank.h"
#include "ui/backdrop.h"
#include "ui/map.h"
#include "ui/page.h"
#include "ui/phrases.h"
#include "ui/play.h"
#include "ui/preview.h"
#include "ui/screens.h"
#include "ui/world_art.h"
#include "view/scenery.h"
#include "view/widgets.h"

enum { LIST_WIDTH = 40, DETAIL_ROWS = 4 };
enum { UNDER_MAP_ROWS = 8, GUTTER = 2, TERMS_WIDTH_MIN = 34, THUMBNAIL_WIDTH = 28 };

typedef struct {
    const Pack *pack;
    Standing standing;
    int rank;  /* the highest reached, in a pack with nothing to win; else 0 */
    List list; /* holds the selection for the map too */
    World world;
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

static int highest_rank(const App *app, const Levels *levels)
{
    int highest = 0;
    for (int i = 0; i < levels->list.count; i++) {
        const LevelProgress *past = past_of(app, levels, i);
        if (past->score_count)
            highest = MAX(highest, rank_of(past->scores[0].score).number);
    }
    return highest;
}

/* After a win, the selection moves on to what is next. */
static void update_list(App *app, void *self)
{
    Levels *levels = self;
    const size_t won = levels->standing.won;
    levels->standing = campaign_standing(app->progress, levels->pack);
    levels->rank = levels->standing.winnable ? 0 : highest_rank(app, levels);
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
        page_text(app, rect_cut_right(&row, 7), ALIGN_RIGHT, list_style(item, STYLE_DIM), "locked");
    } else if (level_has_goal(&level)) {
        list_draw_stars(app, item, rect_cut_right(&row, 4), past->stars);
    }
    if (past->score_count) {
        const Numeral best = widget_numeral(past->scores[0].score);
        page_text(app, rect_cut_right(&row, canvas_text_width(best.text) + 1), ALIGN_RIGHT,
                  list_style(item, STYLE_DIM), "%s", best.text);
    }
    page_text(app, row, ALIGN_LEFT, list_style(item, locked ? STYLE_DIM : STYLE_TEXT), "%s",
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

static void draw_terms(App *app, const Levels *levels, Rect rect)
{
    const int selected = levels->list.selected;
    const Level *level = &levels->preview.level;
    const char *line = world_art_line(&levels->world, (LevelRef){levels->pack, (size_t)selected});
    Phrase terms = phrase_limits(level);
    const Phrase goals = phrase_goals(level, &app->skin), note = note_on(app, levels, selected);
    if (*goals.text)
        phrase_add(&terms, "%s", goals.text);
    page_text(app, rect_cut_top(&rect, 1), ALIGN_LEFT, STYLE_TITLE, "%s",
              phrase_level_name(level).text);
    page_parts(app, &rect, ALIGN_LEFT, STYLE_TEXT, terms.text);
    page_paragraph(app, &rect, ALIGN_LEFT, STYLE_STAR, note.text);
    const int spare = rect.height - world_art_speech_rows(app, rect.width, &levels->world, line);
    rect_cut_top(&rect, spare > 0);
    if (spare >= 0)
        world_art_speech(app, &rect, &levels->world, line);
}

/* The terms have the first claim to the room, then the picture, the portrait and the board. */
static void draw_under_map(App *app, const Levels *levels, Rect rect)
{
    const World *world = &levels->world;
    const int picture = world_art_size(app, &world->picture).width;
    if (picture && levels->standing.winnable && rect.width >= TERMS_WIDTH_MIN + GUTTER + picture) {
        world_art_picture(app, rect_cut_right(&rect, picture), world, levels->standing.stars,
                          STARS_MAX * (int)levels->standing.winnable);
        rect_cut_right(&rect, GUTTER);
    }
    world_art_portrait(app, &rect, world);
    if (rect.width >= TERMS_WIDTH_MIN + THUMBNAIL_WIDTH) {
        preview_draw_board(&levels->preview, app, rect_cut_right(&rect, THUMBNAIL_WIDTH));
        rect_cut_right(&rect, GUTTER);
    }
    draw_terms(app, levels, rect);
}

/* The map reaches from edge to edge, and up to the heading. */
static void draw_map(App *app, Levels *levels, Rect body)
{
    const int rows = UNDER_MAP_ROWS + (body.height > 3 * UNDER_MAP_ROWS);
    const Rect under = rect_cut_bottom(&body, MIN(rows, body.height / 2));
    const int reach = app->canvas.height >= PAGE_ROOMY_HEIGHT;
    draw_under_map(app, levels, under);
    app_hotspot(app, under, (Intent){.action = ACTION_SELECT});
    const Rect rect = {0, body.y - reach - 1, app->canvas.width, body.height + 1};
    canvas_fill(&app->canvas, rect, L' ', app_style(app, STYLE_SCREEN));
    map_draw(&(Map){levels->pack, &levels->world, levels->standing, &levels->list}, app, rect);
}

/* A short list leaves room for the character, and for a picture that goes by ranks. */
static void draw_list(App *app, Levels *levels, Rect rect)
{
    const LevelRef selected = {levels->pack, (size_t)levels->list.selected};
    list_draw(&levels->list, app, rect_cut_top(&rect, levels->list.count), 1, draw_level, levels);
    rect_cut_top(&rect, 1);
    if (!levels->standing.winnable)
        world_art_tally(app, &rect, &levels->world, levels->rank, RANK_COUNT, "ranks reached");
    world_art_character(app, rect, &levels->world, world_art_line(&levels->world, selected));
}

static void draw(App *app, void *self)
{
    Levels *levels = self;
    const Pack *pack = levels->pack;
    const int selected = levels->list.selected;
    const Phrase stars = phrase_stars(levels->standing);
    const Level level = pack_level(pack, (size_t)selected);
    preview_take(&levels->preview, &level, (uint64_t)selected);
    if (levels->shows_map) {
        const bool has_view = scenery_is_shown(&app->skin, &levels->world);
        draw_map(app, levels,
                 (has_view ? page_begin_tall : page_begin)(app, pack->title, stars.text));
        return;
    }
    Rect body = backdrop_page(app, pack, PREVIEW_PAGE, pack->title, stars.text);
    const int detail_rows = MAX(DETAIL_ROWS, body.height - levels->list.count - 1);
    draw_list(app, levels, page_split(&body, LIST_WIDTH, detail_rows));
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
    else
        is_chosen = (levels->shows_map ? list_act_across : list_act)(list, intent);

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
    levels->world = pack_world(pack);
    update_list(app, levels);
    levels->shows_map = campaign_includes(pack) || (pack->world && levels->standing.winnable);
}
