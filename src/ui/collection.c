/* The bouquets that the player has won. */
#include "modes/bloom/bouquets.h"
#include "ui/backdrop.h"
#include "ui/list.h"
#include "ui/page.h"
#include "ui/phrases.h"
#include "ui/screens.h"
#include "view/bloom/bouquet.h"

enum { PICTURE_WIDTH = BOUQUET_SIDE_MAX + 2, SHELF_ROWS = BOUQUET_SIDE_MAX / 2 + 1 };
enum { SCROLLBAR_ROOM = 2 };

/* After the bouquets that are won come the silhouettes of the built-in ones that are not. */
typedef struct {
    List rows;
    int columns;
    int missing[BOUQUET_COUNT];
    size_t missing_count;
} Collection;

static bool has_won(const Progress *progress, const char *name)
{
    for (size_t i = 0; i < progress_bouquet_count(progress); i++)
        if (strcmp(progress_bouquet(progress, i)->name, name) == 0)
            return true;
    return false;
}

/* `place` ends in a piece of the shelf, which bears the label. */
static void draw_exhibit(App *app, const Collection *collection, size_t index, Rect place)
{
    const size_t won = progress_bouquet_count(app->progress);
    const bool is_won = index < won;
    const Bouquet bouquet = is_won ? *progress_bouquet(app->progress, index)
                                   : bouquet_built_in(collection->missing[index - won]);
    const Rect shelf = rect_cut_bottom(&place, 1);
    if (!is_won)
        page_text(app, shelf, ALIGN_CENTRE, STYLE_DIM, " ? ");
    else if (*bouquet.name)
        page_text(app, shelf, ALIGN_CENTRE, STYLE_TEXT, " %s ", bouquet.name);
    bouquet_draw(&app->canvas, &app->skin, place, &bouquet, is_won, 1);
}

static void draw_shelf(App *app, const void *context, ListItem item)
{
    const Collection *collection = context;
    const size_t columns = (size_t)collection->columns, first = (size_t)item.index * columns;
    const size_t count = progress_bouquet_count(app->progress) + collection->missing_count;
    const int width = item.rect.width / collection->columns;
    Rect whole = item.rect;
    canvas_fill(&app->canvas, rect_cut_bottom(&whole, 1), L'─',
                app_style(app, item.is_selected ? STYLE_KEY : STYLE_FAINT));
    for (size_t i = first; i < MIN(first + columns, count); i++)
        draw_exhibit(app, collection, i, rect_cut_left(&item.rect, width));
}

static void draw_glimpse(App *app, const Collection *collection, Rect body, int shelf)
{
    rect_cut_right(&body, SCROLLBAR_ROOM);
    rect_cut_top(&body, collection->rows.visible * SHELF_ROWS);
    const Rect clip = app->canvas.clip;
    app->canvas.clip = rect_overlap(clip, body);
    draw_shelf(app, collection,
               (ListItem){{body.x, body.y, body.width, SHELF_ROWS}, .index = shelf});
    app->canvas.clip = clip;
}

static void draw(App *app, void *self)
{
    enum { HINT_WINDOW = 50 };
    Collection *collection = self;
    const int won = (int)progress_bouquet_count(app->progress);
    Phrase aside = {0};
    const char *none = app->canvas.width >= HINT_WINDOW ? "No bouquets yet: win a level of bloom"
                                                        : "No bouquets yet";
    phrase_add(&aside, "%d won", won);
    const Rect body =
        backdrop_page(app, NULL, (Size){5 * PICTURE_WIDTH + SCROLLBAR_ROOM, 3 * SHELF_ROWS},
                      "Bouquets", won ? aside.text : none);
    collection->missing_count = 0;
    for (int i = 0; i < BOUQUET_COUNT; i++)
        if (!has_won(app->progress, bouquet_names[i]))
            collection->missing[collection->missing_count++] = i;

    List *rows = &collection->rows;
    collection->columns = MAX((body.width - SCROLLBAR_ROOM) / PICTURE_WIDTH, 1);
    rows->count = (won + (int)collection->missing_count - 1) / collection->columns + 1;
    rows->selected = MIN(rows->selected, rows->count - 1);
    list_draw(rows, app, body, SHELF_ROWS, draw_shelf, collection);

    /* What is left of the page shows the top of the next shelf. */
    const int next = rows->first + rows->visible;
    if (next < rows->count)
        draw_glimpse(app, collection, body, next);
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
