#include "ui/frame.h"

#include <stdio.h>

#include "ui/badge_banner.h"
#include "ui/page.h"
#include "ui/veil.h"

static size_t lowest_on_show(const App *app)
{
    size_t index = app->screens.count - 1;
    while (index > 0 && app->screens.items[index].is_overlay)
        index--;
    return index;
}

/* A second veil would leave nothing of the colours. */
static bool has_top_veil(const App *app, size_t index)
{
    for (size_t above = index + 1; above < app->screens.count; above++)
        if (app->screens.items[above].has_veil)
            return false;
    return app->screens.items[index].has_veil;
}

bool frame_is_too_small(const App *app)
{
    return !size_fits(SCREEN_LEAST, term_size(app->term));
}

static void draw_too_small(App *app)
{
    Canvas *canvas = &app->canvas;
    char text[40];
    snprintf(text, sizeof text, "needs %d×%d", SCREEN_LEAST.width, SCREEN_LEAST.height);
    const Style style = app_style(app, STYLE_WARNING);
    const int rows =
        canvas_paragraph(canvas, (Rect){.width = canvas->width}, ALIGN_CENTRE, style, text);
    const Rect place =
        rect_centred(canvas_rect(canvas), (Size){canvas->width, MIN(rows, canvas->height)});
    canvas_paragraph(canvas, place, ALIGN_CENTRE, style, text);
    canvas_label(canvas, rect_row(place, -1), ALIGN_CENTRE, app_style(app, STYLE_TITLE),
                 "SWEETFALL");
}

/* The foot */

enum { HINT_GAP = 3, TIGHT_HINT_GAP = 2, RANK_MAX = 9, HINTS_MAX = 24 };

typedef struct {
    const Binding *binding;
    KeyName label;
    const char *verb;
} Hint;

typedef struct {
    Hint hints[HINTS_MAX];
    int count;
} Foot;

static Foot gather_foot(const App *app)
{
    const Screen *screen = app_top(app);
    const ScreenType *type = screen->type;
    Foot foot = {0};
    for (const Binding *binding = type->keys; binding->action; binding++) {
        if (!binding->verb && !binding->label)
            continue;
        const Hint hint = {binding, keys_label(&app->skin.keys, type->keys, binding),
                           type->verb ? type->verb(screen->self, binding) : binding->verb};
        if (hint.verb && *hint.label.text && foot.count < HINTS_MAX)
            foot.hints[foot.count++] = hint;
    }
    return foot;
}

static int foot_width(const Foot *foot, int last_rank, int gap)
{
    int width = -gap;
    for (const Hint *hint = foot->hints; hint < foot->hints + foot->count; hint++)
        if (hint->binding->rank <= last_rank)
            width += gap + canvas_text_width(hint->label.text) + 1 + canvas_text_width(hint->verb);
    return width;
}

static void draw_foot(App *app, Rect row)
{
    Canvas *canvas = &app->canvas;
    const Foot foot = gather_foot(app);
    int last_rank = RANK_MAX;
    while (last_rank > 0 && foot_width(&foot, last_rank, TIGHT_HINT_GAP) > row.width - 2)
        last_rank--;
    const bool is_tight = foot_width(&foot, last_rank, HINT_GAP) > row.width - 2;
    const int gap = is_tight ? TIGHT_HINT_GAP : HINT_GAP, y = row.y;

    int x = (row.width - foot_width(&foot, last_rank, gap)) / 2;
    for (const Hint *hint = foot.hints; hint < foot.hints + foot.count; hint++) {
        const Binding *binding = hint->binding;
        if (binding->rank > last_rank)
            continue;
        const int middle = canvas_text(canvas, x, y, app_style(app, STYLE_KEY), hint->label.text);
        const int end = canvas_text(canvas, middle + 1, y, app_style(app, STYLE_DIM), hint->verb);
        if (!binding->span)
            app_hotspot(app, (Rect){x, y, end - x, 1}, (Intent){.action = binding->action});
        x = end + gap;
    }
}

/* While Caps Lock seems to be on, capitals are read as small letters, so the player has to know. */
static void draw_caps_lock(App *app, Rect *row)
{
    static const char sign[] = "CAPS";
    if (app->typing.has_caps_lock)
        page_text(app, rect_cut_right(row, sizeof sign), ALIGN_LEFT, STYLE_WARNING, "%s", sign);
}

static void draw_notices(App *app, size_t first)
{
    enum { ROWS_MAX = 5 };
    Canvas *canvas = &app->canvas;
    const Style style = app_style(app, STYLE_WARNING);
    int y = 0;
    for (size_t i = first; i < app->notices->count && y < ROWS_MAX; i++) {
        char *notice = app->notices->items[i];
        if (app->host)
            app->host->edit_notice(notice);
        Rect rect = {1, y, canvas->width - 2, 0};
        const int rows = canvas_paragraph(canvas, rect, ALIGN_LEFT, style, notice);
        rect.height = MIN(rows, ROWS_MAX);
        canvas_fill(canvas, (Rect){0, y, canvas->width, rect.height}, L' ',
                    app_style(app, STYLE_PANEL));
        canvas_paragraph(canvas, rect, ALIGN_LEFT, style, notice);
        y += rect.height;
    }
}

void frame_draw(App *app, size_t first_notice)
{
    const Size size = term_size(app->term);
    if (size.width != app->canvas.width || size.height != app->canvas.height)
        canvas_resize(&app->canvas, size.width, size.height);
    skin_clear(&app->skin, &app->canvas);
    canvas_focus(&app->canvas, (Point){0});
    app->hotspots.count = 0;
    if (frame_is_too_small(app)) {
        draw_too_small(app);
        return;
    }
    for (size_t i = lowest_on_show(app); i < app->screens.count; i++) {
        const Screen *screen = &app->screens.items[i];
        if (has_top_veil(app, i))
            veil_draw(&app->canvas, &app->skin);
        app->hotspots.count = 0;
        screen->type->draw(app, screen->self);
    }
    Rect foot = rect_row(canvas_rect(&app->canvas), size.height - 1);
    draw_caps_lock(app, &foot);
    if (progress_has_unsaved(app->progress))
        page_text(app, rect_cut_right(&foot, sizeof "Not saved"), ALIGN_LEFT, STYLE_BAD,
                  "Not saved");
    draw_foot(app, foot);
    badge_banner_draw(app);
    draw_notices(app, first_notice);
    if (app->host)
        app->host->draw(app);
}
