/* The list of journeys under way, of expeditions to start, and of journeys that have ended. */
#include <stdlib.h>

#include "base/memory.h"
#include "format/expedition_json.h"
#include "saved/identity.h"
#include "ui/ask.h"
#include "ui/backdrop.h"
#include "ui/expedition/parts.h"
#include "ui/expedition/screens.h"
#include "ui/page.h"
#include "ui/phrases.h"
#include "ui/world_art.h"
#include "view/widgets.h"

enum { ACTION_ASK_DISCARD = ACTION_PHASES_OWN, ACTION_DISCARD };
enum { LIST_WIDTH = 36, DETAIL_ROWS = 7 };
#define PLAIN_PAGE ((Size){90, 18})

typedef struct {
    Pack built_in;
    struct {
        const Pack **items;
        size_t count, capacity;
    } packs;
    JourneyHeads heads;
    int under_way;       /* how many of the heads; the packs are listed after those */
    uint64_t to_discard; /* the journey that has been asked about */
    List list;

    /* The pack that is selected, or was last */
    const Pack *pack;
    Expedition *expedition;
    World world;
    int rank;
} ExpeditionsPage;

static const Pack *pack_at(const ExpeditionsPage *page, int row)
{
    const int index = row - page->under_way;
    return index >= 0 && index < (int)page->packs.count ? page->packs.items[index] : NULL;
}

static const JourneyHead *head_at(const ExpeditionsPage *page, int row)
{
    if (pack_at(page, row))
        return NULL;
    return &page->heads.items[row < page->under_way ? row : row - (int)page->packs.count];
}

static void read_pack(App *app, ExpeditionsPage *page, const Pack *pack)
{
    expedition_free(page->expedition);
    page->pack = pack;
    page->expedition = expedition_of_pack(pack, pack->id, app->notices);
    page->world = pack_world(pack);
    page->rank = rank_highest_open(app->progress, page->expedition);
}

static void fill(App *app, ExpeditionsPage *page)
{
    progress_retry(app->progress);
    free(page->heads.items);
    page->heads = journeys_list(app->notices);
    page->under_way = 0;
    while ((size_t)page->under_way < page->heads.count &&
           journey_head_is_under_way(&page->heads.items[page->under_way]))
        page->under_way++;
    page->list = (List){.count = (int)(page->heads.count + page->packs.count)};
    read_pack(app, page, page->packs.items[0]);
}

/* Only a journey changes the list: the help or a question leaves the selection where it was. */
static void resume(App *app, void *self)
{
    ExpeditionsPage *page = self;
    if (!page->expedition)
        fill(app, page);
}

/* Drawing */

static void draw_row(App *app, const void *context, ListItem item)
{
    const ExpeditionsPage *page = context;
    const JourneyHead *head = head_at(page, item.index);
    Rect row = list_mark(app, item);
    if (!head) {
        page_text(app, row, ALIGN_LEFT, list_style(item, STYLE_STRONG), "Set out for %s",
                  pack_at(page, item.index)->title);
        return;
    }
    const Numeral score = widget_numeral(head->score);
    page_text(app, rect_cut_right(&row, canvas_text_width(score.text) + 1), ALIGN_RIGHT,
              list_style(item, head->phase == JOURNEY_LOST ? STYLE_DIM : STYLE_STAR), "%s",
              score.text);
    if (head->phase == JOURNEY_WON)
        page_text(app, row, ALIGN_LEFT, list_style(item, STYLE_GOOD), "Won at rank %d", head->rank);
    else if (head->phase == JOURNEY_LOST)
        page_text(app, row, ALIGN_LEFT, list_style(item, STYLE_DIM), "Lost on board %d",
                  head->stage);
    else
        page_text(app, row, ALIGN_LEFT, list_style(item, STYLE_STRONG), "Go on from board %d",
                  head->stage);
}

static void draw_journey(App *app, const JourneyHead *head, Rect *rect)
{
    page_text(app, rect_cut_top(rect, 1), ALIGN_LEFT, STYLE_TITLE, "%s", head->title);
    page_text(app, rect_cut_top(rect, 1), ALIGN_LEFT, STYLE_TEXT, "Rank %d · seed %llu", head->rank,
              (unsigned long long)head->seed);
    page_paragraph(app, rect, ALIGN_LEFT, STYLE_DIM,
                   journey_head_is_under_way(head)
                       ? "It is saved after every move."
                       : "See its charms and its code, and watch its boards.");
}

static void draw_expedition(App *app, const ExpeditionsPage *page, Rect *rect)
{
    const Expedition *expedition = page->expedition;
    const int open = rank_highest_open(app->progress, expedition);
    const LevelProgress *past = rank_progress(app->progress, expedition, page->rank);
    const Rect row = rect_cut_top(rect, 1);
    page_text(app, row, ALIGN_LEFT, STYLE_TITLE, "%sRank %d of %d%s", page->rank > 1 ? "◂ " : "",
              page->rank, expedition_rank_count(expedition), page->rank < open ? " ▸" : "");
    app_hotspot(app, (Rect){row.x, row.y, 6, 1}, (Intent){ACTION_CURSOR, DIRECTION_LEFT});
    app_hotspot(app, (Rect){row.x + 6, row.y, 10, 1}, (Intent){ACTION_CURSOR, DIRECTION_RIGHT});
    if (past->score_count)
        page_text(app, rect_cut_top(rect, 1), ALIGN_LEFT, STYLE_STAR, "%sbest %s",
                  past->stars ? "★ won · " : "", widget_numeral(past->scores[0].score).text);
    Phrase words = {0};
    phrase_add(&words,
               "%d boards, each asking for more than the last. Every win brings one of %d "
               "charms that bend the rules. One loss ends it all.",
               expedition->stages.count, expedition->charms.count);
    for (int i = page->rank - 1; i-- > 0;)
        page_paragraph(app, rect, ALIGN_LEFT, i == page->rank - 2 ? STYLE_TEXT : STYLE_DIM,
                       expedition->ranks.items[i].text);
    rect_cut_top(rect, page->rank > 1);
    if (page->rank == 1 || page_measure(app, rect->width, words.text) <= rect->height)
        page_paragraph(app, rect, ALIGN_LEFT, page->rank == 1 ? STYLE_TEXT : STYLE_DIM, words.text);
}

/* Returns the rows that it took. The character speaks beneath, if there is room. */
static int draw_details(App *app, const ExpeditionsPage *page, Rect rect)
{
    const JourneyHead *head = head_at(page, page->list.selected);
    const int rows = rect.height;
    if (head)
        draw_journey(app, head, &rect);
    else
        draw_expedition(app, page, &rect);
    if (page->world.character.line_count && rect.height > WORLD_ART_PORTRAIT_ROWS) {
        rect_cut_top(&rect, 1);
        world_art_character(
            app, rect_cut_top(&rect, WORLD_ART_PORTRAIT_ROWS), &page->world,
            page->world.character.lines[(page->rank - 1) % page->world.character.line_count]);
    }
    return rows - rect.height;
}

/* It fills in with the ranks that are won. Returns the rows that it took. */
static int draw_picture(App *app, const ExpeditionsPage *page, Rect rect)
{
    const int count = expedition_rank_count(page->expedition), rows = rect.height;
    int won = 0;
    for (int rank = 1; rank <= count; rank++)
        won += rank_progress(app->progress, page->expedition, rank)->stars > 0;
    world_art_tally(app, &rect, &page->world, won, count, "ranks won");
    return rows - rect.height;
}

static void draw_view_beneath(App *app, const ExpeditionsPage *page, int top)
{
    enum { ROWS_MIN = 5 };
    Rect area = page_window(app);
    rect_cut_top(&area, top);
    if (area.height >= ROWS_MIN)
        cards_scenery(app, &page->world, area, NULL, 0);
}

static void draw(App *app, void *self)
{
    ExpeditionsPage *page = self;
    const bool has_view = scenery_is_shown(&app->skin, &page->world);
    const Rect body = has_view ? page_begin_tall(app, "Expeditions", "")
                               : backdrop_page(app, page->pack, PLAIN_PAGE, "Expeditions", "");
    Rect details = body;
    rect_cut_top(&details, (body.height - PLAIN_PAGE.height) / 4);
    Rect list =
        page_split(&details, LIST_WIDTH, MAX(DETAIL_ROWS, details.height - page->list.count - 1));
    const bool has_cards = list.y == details.y && has_view;
    Rect under_list = list;
    rect_cut_top(&under_list, page->list.count + 1 + has_cards);
    list.height = MIN(list.height, page->list.count + 2 * has_cards);
    list_draw(&page->list, app, rect_inset(list, 0, has_cards), 1, draw_row, page);
    list.height += draw_picture(app, page, under_list);
    details.height = draw_details(app, page, rect_inset(details, has_cards, has_cards)) + 2;
    if (has_cards)
        cards_scenery(app, &page->world, (Rect){0, body.y - 1, 0, app->canvas.height - body.y},
                      (Rect[]){list, details}, 2);
    else if (list.y != details.y)
        draw_view_beneath(app, page, details.y + details.height - 1);
}

/* Choosing */

static const Binding keys[] = {
    BIND_CURSOR("←↑↓→", "choose"),
    BIND_PAGES,
    BIND_SELECT("select"),
    {ACTION_ASK_DISCARD, {'x', KB_DELETE}, .verb = "discard", .rank = 3},
    BIND_RULES,
    BIND_BACK("back"),
    {0},
};

bool journey_open_saved(App *app, uint64_t id)
{
    SavedJourney *saved = journeys_load(id, app->notices);
    if (saved)
        journey_open(app, journey_session_open(app->progress, saved));
    return saved;
}

/* The list holds no expedition while a journey has one, as each takes half a megabyte. */
static void choose(App *app, ExpeditionsPage *page)
{
    const JourneyHead *head = head_at(page, page->list.selected);
    Expedition *expedition = page->expedition;
    page->expedition = NULL;
    if (!head) {
        identity_remember(page->pack, app->progress);
        journey_open(
            app, journey_session_start(app->progress, expedition, journey_new_seed(), page->rank));
        return;
    }
    expedition_free(expedition);
    if (!journey_open_saved(app, head->id))
        fill(app, page);
}

static void act(App *app, void *self, Intent intent)
{
    ExpeditionsPage *page = self;
    const JourneyHead *head = head_at(page, page->list.selected);
    const int across =
        intent.action == ACTION_CURSOR ? direction_across((Direction)intent.value) : 0;
    if (intent.action == ACTION_BACK) {
        app_pop(app);
    } else if (intent.action == ACTION_HELP) {
        expedition_help_open(app, keys);
    } else if (intent.action == ACTION_ASK_DISCARD && head) {
        page->to_discard = head->id;
        ask_to_confirm(app, "Discard this expedition?", "It cannot be had back.", "Keep it",
                       "Discard it", ACTION_DISCARD);
    } else if (intent.action == ACTION_DISCARD) {
        journeys_discard(page->to_discard, app->notices);
        fill(app, page);
    } else if (across) {
        const int open = rank_highest_open(app->progress, page->expedition);
        page->rank = CLAMP(page->rank + (head ? 0 : across), 1, open);
    } else if (list_act(&page->list, intent)) {
        choose(app, page);
    } else {
        const Pack *pack = pack_at(page, page->list.selected);
        if (pack && pack != page->pack)
            read_pack(app, page, pack);
    }
}

static const char *verb(const void *self, const Binding *binding)
{
    const ExpeditionsPage *page = self;
    return binding->action == ACTION_ASK_DISCARD && !head_at(page, page->list.selected)
               ? NULL
               : binding->verb;
}

static void close_page(App *app, void *self)
{
    (void)app;
    ExpeditionsPage *page = self;
    expedition_free(page->expedition);
    free(page->heads.items);
    free((void *)page->packs.items);
    pack_free(&page->built_in);
}

static void list_installed(App *app, ExpeditionsPage *page)
{
    page->built_in = installed_packs_load_expedition();
    *LIST_APPEND(&page->packs) = &page->built_in; /* NOLINT(bugprone-sizeof-expression) */
    const InstalledPacks *installed = app_installed_packs(app);
    for (const Pack *pack = installed->items; pack < installed->items + installed->count; pack++)
        if (pack->expedition)
            *LIST_APPEND(&page->packs) = pack; /* NOLINT(bugprone-sizeof-expression) */
}

void expeditions_open(App *app, const Pack *pack)
{
    static const ScreenType type = {.keys = keys,
                                    .draw = draw,
                                    .act = act,
                                    .resume = resume,
                                    .verb = verb,
                                    .close = close_page};
    if (!pack)
        app_installed_packs(app); /* which may draw, and so comes before this screen */
    ExpeditionsPage *page = app_push(app, &type, sizeof *page);
    app_top(app)->world = &page->world;
    if (pack)
        *LIST_APPEND(&page->packs) = pack; /* NOLINT(bugprone-sizeof-expression) */
    else
        list_installed(app, page);
    fill(app, page);
}
