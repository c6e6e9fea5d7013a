/* The list of the installed packs of one game, or of all. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "play/campaign.h"
#include "ui/backdrop.h"
#include "ui/list.h"
#include "ui/page.h"
#include "ui/phrases.h"
#include "ui/preview.h"
#include "ui/screens.h"
#include "ui/world_art.h"
#include "view/widgets.h"

enum { ITEM_ROWS = 3, LIST_WIDTH = 36, DETAIL_ROWS = 0 };
#define PACKS_PAGE ((Size){98, 24})

typedef struct {
    const Pack *pack;
    Standing standing;
} Entry;

typedef struct {
    GameKind kind;
    Entry *items;
    size_t count, capacity;
    List list;
    Preview preview;
} Packs;

/* The daily pack's levels are only ever played as a day's challenge. */
static bool is_listed(const Pack *pack, GameKind kind)
{
    return kind ? campaign_kind_of(pack) == kind : strcmp(pack->id, DAILY_PACK_ID) != 0;
}

static void update_list(App *app, void *self)
{
    Packs *packs = self;
    const InstalledPacks *installed = app_installed_packs(app);
    packs->preview = (Preview){0};
    packs->count = 0;

    for (const Pack *pack = installed->items; pack < installed->items + installed->count; pack++)
        if (is_listed(pack, packs->kind))
            *LIST_APPEND(packs) = (Entry){pack, campaign_standing(app->progress, pack)};
    packs->list.count = (int)packs->count;
}

static void draw_entry(App *app, const void *entries, ListItem item)
{
    const Entry *entry = (const Entry *)entries + item.index;
    const Standing standing = entry->standing;
    Rect row = list_mark(app, item), under = rect_row(row, 1);
    if (standing.winnable) {
        page_text(app, rect_cut_right(&row, 14), ALIGN_RIGHT, list_style(item, STYLE_STAR), "%s",
                  phrase_stars(standing).text);
        page_text(app, rect_cut_right(&under, 16), ALIGN_RIGHT, STYLE_DIM, "%zu of %zu won",
                  standing.won, standing.winnable);
        widget_bar(&app->canvas, &app->skin, under, STYLE_GOOD, (int64_t)standing.won,
                   (int64_t)standing.winnable);
    } else {
        page_text(app, under, ALIGN_LEFT, STYLE_DIM, "played for the score");
    }
    page_text(app, row, ALIGN_LEFT, list_style(item, STYLE_STRONG), "%s", entry->pack->title);
}

/* Returns whether the pack has a picture, and there was room for it. */
static bool draw_picture(App *app, const Entry *entry, Rect rect, const char *note)
{
    const World world = pack_world(entry->pack);
    const Size size = world_art_size(app, &world.picture);
    const int most = STARS_MAX * (int)entry->standing.winnable;
    const Rect under = rect_cut_bottom(&rect, 2);
    if (!most || !size.width || !size_fits(size, (Size){rect.width, rect.height}))
        return false;
    world_art_picture(app, rect, &world, entry->standing.stars, most);
    page_text(app, under, ALIGN_CENTRE, STYLE_DIM, "%s",
              entry->standing.stars < most ? "Stars fill in the picture" : "Every star is won");
    page_text(app, rect_row(under, 1), ALIGN_CENTRE, STYLE_STAR, "%s", note);
    return true;
}

static void draw(App *app, void *self)
{
    static const char *const titles[] = {[KIND_ANY] = "Levels",
                                         [KIND_SWAP] = "Swap",
                                         [KIND_BLITZ] = "Blitz",
                                         [KIND_BLOOM] = "Bloom",
                                         [KIND_PUZZLES] = "Puzzles"};
    Packs *packs = self;
    const Entry *entry = packs->count ? &packs->items[packs->list.selected] : NULL;
    Rect body = backdrop_page(app, entry ? entry->pack : NULL, PACKS_PAGE, titles[packs->kind], "");
    list_draw(&packs->list, app, page_split(&body, LIST_WIDTH, DETAIL_ROWS), ITEM_ROWS, draw_entry,
              packs->items);
    if (!entry)
        return;
    const Pack *pack = entry->pack;
    Phrase note = {0};
    if (*pack->author)
        phrase_add(&note, "by %s", pack->author);
    if (draw_picture(app, entry, body, note.text))
        return;
    const Level level = pack_level(pack, entry->standing.next);
    preview_take(&packs->preview, &level, (uint64_t)packs->list.selected);
    preview_draw(&packs->preview, app, body, note.text);
}

static void act(App *app, void *self, Intent intent)
{
    Packs *packs = self;
    if (list_act(&packs->list, intent) || intent.action == ACTION_PICK)
        levels_open(app, packs->items[packs->list.selected].pack);
    else if (intent.action == ACTION_BACK)
        app_pop(app);
}

static void close_packs(App *app, void *self)
{
    (void)app;
    free(((Packs *)self)->items);
}

void packs_open(App *app, GameKind kind)
{
    static const Binding keys[] = {
        BIND_CURSOR("↑↓", "choose"), BIND_PAGES, BIND_SELECT("open"), BIND_BACK("back"), {0},
    };
    static const ScreenType type = {
        .keys = keys, .draw = draw, .act = act, .resume = update_list, .close = close_packs};
    Packs packs = {.kind = kind};
    update_list(app, &packs);
    if (packs.count == 1) {
        levels_open(app, packs.items[0].pack);
        close_packs(app, &packs);
    } else {
        *(Packs *)app_push(app, &type, sizeof packs) = packs;
    }
}
