#include "ui/backdrop.h"

#include "play/campaign.h"
#include "ui/page.h"
#include "view/scenery.h"

/* From this size on, a card has as much room as a whole page at 80 by 24. */
#define CARD_WINDOW ((Size){100, 30})

enum { MARGIN_COLS = 8, MARGIN_ROWS = 2, PADDING_COLS = 3, PADDING_ROWS = 1, HEADING_ROWS = 3 };

static const Pack *current_pack(App *app)
{
    const InstalledPacks *packs = app_built_in_packs(app);
    const Pack *next = campaign_next(app->progress, packs).pack;
    return next ? next : packs->items;
}

static World usual_world(App *app)
{
    const World *own = app_top(app)->world;
    return own && scenery_is_shown(&app->skin, own) ? *own : pack_world(current_pack(app));
}

void backdrop_draw(App *app, const Pack *pack, Rect kept)
{
    const World world = pack ? pack_world(pack) : usual_world(app);
    scenery_fill(&app->canvas, &app->skin, &world,
                 &(SceneryPlan){.area = page_window(app), .board = kept});
}

Rect backdrop_page(App *app, const Pack *pack, Size body, const char *title, const char *aside)
{
    if (!size_fits(CARD_WINDOW, (Size){app->canvas.width, app->canvas.height}))
        return page_begin(app, title, aside);
    const Rect room = rect_inset(page_window(app), MARGIN_COLS, MARGIN_ROWS);
    const Rect card =
        rect_centred(room, (Size){MIN(body.width + 2 * PADDING_COLS, room.width),
                                  MIN(body.height + HEADING_ROWS + 2 * PADDING_ROWS, room.height)});
    backdrop_draw(app, pack, card);
    page_outline(app, card, STYLE_FAINT);
    return page_begin_in(app, rect_inset(card, PADDING_COLS, PADDING_ROWS), title, aside);
}

const Pack *backdrop_pack_of(App *app, const Record *record)
{
    const bool are_loaded = app->installed_packs.count;
    return installed_packs_find(are_loaded ? &app->installed_packs : app_built_in_packs(app),
                                record->pack_id);
}
