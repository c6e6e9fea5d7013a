#include "ui/collection.h"

#include "ui/list.h"
#include "ui/page.h"
#include "ui/phrases.h"

enum { PICTURE_WIDTH = BOUQUET_SIDE_MAX + 2 };

typedef struct {
    List rows;
    int columns;
} Collection;

static void draw_picture(App *app, Rect rect, const Bouquet *bouquet)
{
    const int left = rect.x + (rect.width - bouquet->cols) / 2;
    const int top = 2 * (rect.y + rect.height) - bouquet->rows;
    for (int row = 0; row < bouquet->rows; row++)
        for (int col = 0; col < bouquet->cols; col++)
            if (bouquet->hue[row][col])
                canvas_pixel(&app->canvas, left + col, top + row,
                             skin_hue(&app->skin, bouquet->hue[row][col], SHADE_BASE));
}

static void draw_shelf(App *app, const void *context, ListItem item)
{
    const int columns = ((const Collection *)context)->columns, width = item.rect.width / columns;
    const size_t first = (size_t)item.index * (size_t)columns;
    const size_t end = MIN(first + (size_t)columns, progress_bouquet_count(app->progress));
    for (size_t i = first; i < end; i++) {
        const Bouquet *bouquet = progress_bouquet(app->progress, i);
        Rect place = rect_cut_left(&item.rect, width);
        Rect label = rect_cut_bottom(&place, 2);
        canvas_fill(&app->canvas, rect_cut_top(&label, 1), L'─',
                    app_style(app, item.is_selected ? STYLE_KEY : STYLE_FAINT));
        page_text(app, label, ALIGN_CENTRE, STYLE_TEXT, "%s", bouquet->name);
        draw_picture(app, place, bouquet);
    }
}

static void draw(App *app, void *self)
{
    Collection *collection = self;
    const int count = (int)progress_bouquet_count(app->progress);
    Phrase aside = {0};
    phrase_add(&aside, "%d won", count);
    const Rect body = page_begin(app, "Bouquets", count ? aside.text : "");
    if (count == 0) {
        page_say(app, body,
                 "No bouquets yet. Each level of bloom that you win puts one on these shelves.");
        return;
    }
    List *rows = &collection->rows;
    collection->columns = MAX((body.width - 2) / PICTURE_WIDTH, 1);
    rows->count = (count + collection->columns - 1) / collection->columns;
    rows->selected = MIN(rows->selected, rows->count - 1);
    list_draw(rows, app, body, BOUQUET_SIDE_MAX / 2 + 1, draw_shelf, collection);
}

static void act(App *app, void *self, Intent intent)
{
    list_act(&((Collection *)self)->rows, intent);
    if (intent.action == ACTION_BACK)
        app_pop(app);
}

void collection_open(App *app)
{
    static const ScreenType type = {.keys = list_browsing_keys, .draw = draw, .act = act};
    app_push(app, &type, sizeof(Collection));
}
