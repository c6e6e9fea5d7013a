/* The list of journeys under way, of expeditions to start, and of journeys that have ended. */
#include <stdlib.h>

#include "base/memory.h"
#include "format/expedition_json.h"
#include "saved/identity.h"
#include "ui/ask.h"
#include "ui/expedition/parts.h"
#include "ui/expedition/screens.h"
#include "ui/page.h"
#include "ui/phrases.h"
#include "view/widgets.h"

enum { ACTION_ASK_DISCARD = ACTION_PHASES_OWN, ACTION_DISCARD };
enum { LIST_WIDTH = 40, DETAIL_ROWS = 7 };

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
} Hub;

static const Pack *pack_at(const Hub *hub, int row)
{
    const int index = row - hub->under_way;
    return index >= 0 && index < (int)hub->packs.count ? hub->packs.items[index] : NULL;
}

static const JourneyHead *head_at(const Hub *hub, int row)
{
    if (pack_at(hub, row))
        return NULL;
    return &hub->heads.items[row < hub->under_way ? row : row - (int)hub->packs.count];
}

static void read_pack(App *app, Hub *hub, const Pack *pack)
{
    expedition_free(hub->expedition);
    hub->pack = pack;
    hub->expedition = expedition_of_pack(pack, pack->id, app->notices);
    hub->world = pack_world(pack);
    hub->rank = rank_highest_open(app->progress, hub->expedition);
}

static void fill(App *app, void *self)
{
    Hub *hub = self;
    progress_retry(app->progress);
    free(hub->heads.items);
    hub->heads = journeys_list(app->notices);
    hub->under_way = 0;
    while ((size_t)hub->under_way < hub->heads.count &&
           journey_head_is_under_way(&hub->heads.items[hub->under_way]))
        hub->under_way++;
    hub->list = (List){.count = (int)(hub->heads.count + hub->packs.count)};
    read_pack(app, hub, hub->packs.items[0]);
}

/* Drawing */

static void draw_row(App *app, const void *context, ListItem item)
{
    const Hub *hub = context;
    const JourneyHead *head = head_at(hub, item.index);
    Rect row = list_mark(app, item);
    if (!head) {
        page_text(app, row, ALIGN_LEFT, list_style(item, STYLE_STRONG), "Set out for %s",
                  pack_at(hub, item.index)->title);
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

static void draw_journey(App *app, const JourneyHead *head, Rect rect)
{
    page_text(app, rect_cut_top(&rect, 1), ALIGN_LEFT, STYLE_TITLE, "%s", head->title);
    page_text(app, rect_cut_top(&rect, 1), ALIGN_LEFT, STYLE_TEXT, "Rank %d · seed %llu",
              head->rank, (unsigned long long)head->seed);
    page_paragraph(app, &rect, ALIGN_LEFT, STYLE_DIM,
                   journey_head_is_under_way(head)
                       ? "It is saved after every move."
                       : "See its charms and its code, and watch its boards.");
}

static void draw_expedition(App *app, const Hub *hub, Rect rect)
{
    const Expedition *expedition = hub->expedition;
    const int open = rank_highest_open(app->progress, expedition);
    const LevelProgress *past = rank_progress(app->progress, expedition, hub->rank);
    const Rect row = rect_cut_top(&rect, 1);
    page_text(app, row, ALIGN_LEFT, STYLE_TITLE, "%sRank %d of %d%s", hub->rank > 1 ? "◂ " : "",
              hub->rank, expedition_rank_count(expedition), hub->rank < open ? " ▸" : "");
    app_hotspot(app, (Rect){row.x, row.y, 6, 1}, (Intent){ACTION_CURSOR, DIRECTION_LEFT});
    app_hotspot(app, (Rect){row.x + 6, row.y, 10, 1}, (Intent){ACTION_CURSOR, DIRECTION_RIGHT});
    if (past->score_count)
        page_text(app, rect_cut_top(&rect, 1), ALIGN_LEFT, STYLE_STAR, "%sbest %s",
                  past->stars ? "★ won · " : "", widget_numeral(past->scores[0].score).text);
    Phrase words = {0};
    phrase_add(&words,
               "%d boards, each asking for more than the last. Every win brings one of %d "
               "charms that bend the rules. One loss ends it all.",
               expedition->stages.count, expedition->charms.count);
    if (hub->rank == 1)
        page_paragraph(app, &rect, ALIGN_LEFT, STYLE_TEXT, words.text);
    for (int i = hub->rank - 1; i-- > 0;)
        page_paragraph(app, &rect, ALIGN_LEFT, i == hub->rank - 2 ? STYLE_TEXT : STYLE_DIM,
                       expedition->ranks.items[i].text);
}

static void draw(App *app, void *self)
{
    enum { CARD_ROWS = 9 };
    Hub *hub = self;
    const Rect body = page_begin(app, "Expeditions", "");
    Rect details = body, list = page_split(&details, LIST_WIDTH - 4, DETAIL_ROWS);
    const bool has_view = list.y == details.y && scenery_is_shown(&app->skin, &hub->world);
    if (has_view) {
        list.height = MIN(list.height, hub->list.count + 2);
        details.height = MIN(details.height, MAX(CARD_ROWS, hub->rank * 2 + 2));
    }
    list_draw(&hub->list, app, rect_inset(list, 0, has_view), 1, draw_row, hub);
    const JourneyHead *head = head_at(hub, hub->list.selected);
    if (head)
        draw_journey(app, head, rect_inset(details, has_view, has_view));
    else
        draw_expedition(app, hub, rect_inset(details, has_view, has_view));
    if (has_view)
        cards_scenery(app, &hub->world, (Rect){0, body.y - 1, 0, app->canvas.height - body.y},
                      (Rect[]){list, details}, 2);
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

/* The list holds no expedition while a journey has one, as each takes half a megabyte. */
static void choose(App *app, Hub *hub)
{
    const JourneyHead *head = head_at(hub, hub->list.selected);
    Expedition *expedition = hub->expedition;
    hub->expedition = NULL;
    if (!head) {
        identity_remember(hub->pack, app->progress);
        journey_open(
            app, journey_session_start(app->progress, expedition, journey_new_seed(), hub->rank));
        return;
    }
    expedition_free(expedition);
    SavedJourney *saved = journeys_load(head->id, app->notices);
    if (saved)
        journey_open(app, journey_session_open(app->progress, saved));
    else
        fill(app, hub);
}

static void act(App *app, void *self, Intent intent)
{
    Hub *hub = self;
    const JourneyHead *head = head_at(hub, hub->list.selected);
    const int across =
        intent.action == ACTION_CURSOR ? direction_across((Direction)intent.value) : 0;
    if (intent.action == ACTION_BACK) {
        app_pop(app);
    } else if (intent.action == ACTION_HELP) {
        expedition_help_open(app, keys);
    } else if (intent.action == ACTION_ASK_DISCARD && head) {
        hub->to_discard = head->id;
        ask_to_confirm(app, "Discard this expedition?", "It cannot be had back.", "Keep it",
                       "Discard it", ACTION_DISCARD);
    } else if (intent.action == ACTION_DISCARD) {
        journeys_discard(hub->to_discard, app->notices);
        fill(app, hub);
    } else if (across) {
        const int open = rank_highest_open(app->progress, hub->expedition);
        hub->rank = CLAMP(hub->rank + (head ? 0 : across), 1, open);
    } else if (list_act(&hub->list, intent)) {
        choose(app, hub);
    } else {
        const Pack *pack = pack_at(hub, hub->list.selected);
        if (pack && pack != hub->pack)
            read_pack(app, hub, pack);
    }
}

static const char *verb(const void *self, const Binding *binding)
{
    const Hub *hub = self;
    return binding->action == ACTION_ASK_DISCARD && !head_at(hub, hub->list.selected)
               ? NULL
               : binding->verb;
}

static void close_hub(App *app, void *self)
{
    (void)app;
    Hub *hub = self;
    expedition_free(hub->expedition);
    free(hub->heads.items);
    free((void *)hub->packs.items);
    pack_free(&hub->built_in);
}

static void list_installed(App *app, Hub *hub)
{
    hub->built_in = installed_packs_load_expedition();
    *LIST_APPEND(&hub->packs) = &hub->built_in; /* NOLINT(bugprone-sizeof-expression) */
    const InstalledPacks *installed = app_installed_packs(app);
    for (const Pack *pack = installed->items; pack < installed->items + installed->count; pack++)
        if (pack->expedition)
            *LIST_APPEND(&hub->packs) = pack; /* NOLINT(bugprone-sizeof-expression) */
}

void expeditions_open(App *app, const Pack *pack)
{
    static const ScreenType type = {
        .keys = keys, .draw = draw, .act = act, .resume = fill, .verb = verb, .close = close_hub};
    if (!pack)
        app_installed_packs(app); /* which may draw, and so comes before this screen */
    Hub *hub = app_push(app, &type, sizeof *hub);
    if (pack)
        *LIST_APPEND(&hub->packs) = pack; /* NOLINT(bugprone-sizeof-expression) */
    else
        list_installed(app, hub);
    fill(app, hub);
}
