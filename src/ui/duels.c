/* The ladder of rivals, and below them the duel at one keyboard. */
#include "game/duel.h"
#include "modes/modes.h"
#include "ui/backdrop.h"
#include "ui/list.h"
#include "ui/page.h"
#include "ui/phrases.h"
#include "ui/play.h"
#include "ui/preview.h"
#include "ui/screens.h"
#include "view/duel/portrait.h"

enum { LIST_WIDTH = 34, DETAIL_ROWS = 7, BOT_NAME_WIDTH = 12, BOARD_ROWS_MIN = 12 };

typedef struct {
    const Pack *pack;
    Standing standing;
    List list;
    Preview preview;
} Duels;

static Level level_for_two(void)
{
    Level level = mode_default_level(MODE_DUEL);
    stpcpy(level.id, "two-players");
    stpcpy(level.title, DUELS_TITLE_FOR_TWO);
    level_prepare(&level, &(Errors){0});
    return level;
}

static bool is_for_two(const Duels *duels, int index)
{
    return (size_t)index == duels->pack->count;
}

/* After a win, the selection moves up the ladder. */
static void update_list(App *app, void *self)
{
    Duels *duels = self;
    const size_t won = duels->standing.won;
    duels->standing = campaign_standing(app->progress, duels->pack);
    if (duels->standing.won != won)
        duels->list.selected = (int)duels->standing.next;
}

static void draw_rung(App *app, const void *context, ListItem item)
{
    const Duels *duels = context;
    Rect row = list_mark(app, item);
    if (is_for_two(duels, item.index)) {
        page_text(app, row, ALIGN_LEFT, list_style(item, STYLE_TEXT), "%s", level_for_two().title);
        return;
    }
    const Level level = pack_level(duels->pack, (size_t)item.index);
    list_draw_stars(app, item, rect_cut_right(&row, 4),
                    progress_of_level(app->progress, duels->pack->key.text, level.id)->stars);
    page_text(app, rect_cut_right(&row, BOT_NAME_WIDTH), ALIGN_LEFT, list_style(item, STYLE_DIM),
              "%s", phrase_bot(level_rival_bot(&level)).text);
    page_text(app, row, ALIGN_LEFT, list_style(item, STYLE_TEXT), "%s", level.rival.name);
}

/* The portrait goes above the words or, where that leaves them or the board no room,
 * beside them. */
static void draw_rival(App *app, const Preview *preview, Rect rect)
{
    const Level *level = &preview->level;
    const Size size = portrait_size(&level->rival.portrait, &app->skin);
    const bool has_board = rect.height >= BOARD_ROWS_MIN + 2 * size.height;
    Rect words = has_board ? rect_cut_top(&rect, size.height + 1) : rect;
    const bool is_above = words.height > 2 * size.height;
    const Align align = is_above ? ALIGN_CENTRE : ALIGN_LEFT;
    portrait_draw(&level->rival.portrait, &app->skin, &app->canvas,
                  is_above ? rect_cut_top(&words, size.height + 2)
                           : rect_cut_left(&words, size.width + 2));
    page_paragraph(app, &words, align, STYLE_STAR, level->rival.lines.start);
    rect_cut_top(&words, page_measure(app, words.width, level->tip) < words.height);
    page_paragraph(app, &words, align, STYLE_TEXT, level->tip);
    if (has_board)
        preview_draw_board(preview, app, rect);
}

/* The rules go beneath it, if they fit. */
static void draw_list(App *app, Duels *duels, Rect rect)
{
    const char *rule = mode_view_get(MODE_DUEL)->rule;
    list_draw(&duels->list, app, rect_cut_top(&rect, duels->list.count + 1), 1, draw_rung, duels);
    if (page_measure(app, rect.width, rule) <= rect.height)
        page_paragraph(app, &rect, ALIGN_LEFT, STYLE_DIM, rule);
}

static void draw_for_two(App *app, const Preview *preview, Rect rect)
{
    page_text(app, rect_cut_top(&rect, 1), ALIGN_CENTRE, STYLE_TITLE, "You and a friend");
    page_paragraph(app, &rect, ALIGN_CENTRE, STYLE_TEXT, "Take turns at the keys, for no stars.");
    if (rect.height >= BOARD_ROWS_MIN)
        preview_draw_board(preview, app, rect);
}

static void draw(App *app, void *self)
{
    Duels *duels = self;
    const Pack *pack = duels->pack;
    const int selected = duels->list.selected;
    Rect body =
        backdrop_page(app, pack, PREVIEW_PAGE, pack->title, phrase_stars(duels->standing).text);
    draw_list(app, duels, page_split(&body, LIST_WIDTH, DETAIL_ROWS));
    app_hotspot(app, body, (Intent){.action = ACTION_SELECT});
    const bool has_two = is_for_two(duels, selected);
    const Level level = has_two ? level_for_two() : pack_level(pack, (size_t)selected);
    preview_take(&duels->preview, &level, (uint64_t)selected);
    (has_two ? draw_for_two : draw_rival)(app, &duels->preview, body);
}

static void play_for_two(App *app, const Pack *pack)
{
    const Level level = level_for_two();
    const SessionSetup setup = {
        .pack_id = pack->id, .level = &level, .has_two_players = true, .progress = app->progress};
    play_open(app, &(PlaySetup){.session = session_resume_or_start(&setup), .pack = pack});
}

static void act(App *app, void *self, Intent intent)
{
    Duels *duels = self;
    if (intent.action == ACTION_BACK)
        app_pop(app);
    else if (!list_act(&duels->list, intent))
        return;
    else if (is_for_two(duels, duels->list.selected))
        play_for_two(app, duels->pack);
    else
        play_open_level_ref(app, (LevelRef){duels->pack, (size_t)duels->list.selected});
}

void duels_open(App *app)
{
    static const Binding keys[] = {
        BIND_CURSOR("↑↓", "choose"), BIND_PAGES, BIND_SELECT("duel"), BIND_BACK("back"), {0},
    };
    static const ScreenType type = {.keys = keys, .draw = draw, .act = act, .resume = update_list};
    const Pack *pack = app_find_pack(app, DUELS_PACK_ID);
    Duels *duels = app_push(app, &type, sizeof *duels);
    *duels = (Duels){pack, .list.count = (int)pack->count + 1};
    update_list(app, duels);
}
