/* The sprite screen's layout: the pixels, the inks, a chart of colours, and samples of
 * the result. */
#include <string.h>

#include "ui/editor/color_chart.h"
#include "ui/editor/element_sample.h"
#include "ui/editor/sprite_state.h"
#include "ui/page.h"
#include "view/figures.h"

enum { GAP = 2, INKS_WIDTH = 18, SIDE_WIDTH = 42, TOP_ROWS = LARGE_SIDE + 1, PIXEL_HEIGHT_MAX = 6 };

/* Each has its letter too, so that inks can be told apart without colour. */
static Style draw_swatch(App *app, const Figure *figure, int ink, Rect rect)
{
    Style style = app_style(app, STYLE_FAINT);
    style.bg = skin_color(&app->skin, TINT_FLOOR);
    if (ink != INK_NONE) {
        const Color paper = skin_shade(&app->skin, figure, (Shade)ink);
        style = (Style){skin_ink_on(&app->skin, paper), paper, 0};
    }
    const bool needs_letter = app->skin.depth != COLORS_256;
    canvas_fill(&app->canvas, rect,
                needs_letter && ink != INK_NONE ? (wchar_t)ink_letters[ink] : L' ', style);
    if (ink == INK_NONE)
        canvas_put(&app->canvas, rect.x + rect.width / 2, rect.y, L'.', style);
    return style;
}

/* Brackets as tall as the pixel, on the cursor's colour unless that would hide the pixel's own. */
static void draw_cursor(App *app, Rect rect, Color paper)
{
    enum { BRACKETS_WIDTH = 2 };
    if (rect.width > BRACKETS_WIDTH)
        paper = skin_color(&app->skin, TINT_CURSOR);
    const Style style = {skin_ink_on(&app->skin, paper), paper,
                         app->skin.depth == COLORS_NONE ? ATTR_REVERSE : ATTR_BOLD};
    for (int y = 0; y < rect.height; y++) {
        const wchar_t *sides = rect.height == 1       ? L"[]"
                               : y == 0               ? L"┌┐"
                               : y == rect.height - 1 ? L"└┘"
                                                      : L"││";
        canvas_put(&app->canvas, rect.x, rect.y + y, sides[0], style);
        canvas_put(&app->canvas, rect.x + rect.width - 1, rect.y + y, sides[1], style);
    }
    canvas_focus(&app->canvas, (Point){rect.x, rect.y});
}

static void draw_pixels(App *app, SpriteScreen *screen, Point at, Size pixel)
{
    const int side = sprite_side(screen);
    screen->field = (Rect){at.x, at.y, side * pixel.width, side * pixel.height};
    FOR_EACH_SPOT (spot, sprite_pixels(screen)) {
        const int x = spot_col(spot), y = spot_row(spot);
        const Rect rect = {at.x + x * pixel.width, at.y + y * pixel.height, pixel.width,
                           pixel.height};
        const int ink = (int)(strchr(ink_letters, sprite_row(screen, y)[x]) - ink_letters);
        const Style style = draw_swatch(app, &screen->figure, MIN(ink, INK_NONE), rect);
        if (x == screen->cursor.x && y == screen->cursor.y)
            draw_cursor(app, rect, style.bg);
    }
}

static void draw_inks(App *app, const SpriteScreen *screen, Rect rect)
{
    enum { KEY_WIDTH = 2, SWATCH_WIDTH = 4, NAME_WIDTH = 7 };
    for (int ink = 0; ink < INK_COUNT; ink++) {
        Rect row = rect_cut_top(&rect, 1);
        const bool is_chosen = ink == screen->ink;
        app_hotspot(app, row, (Intent){ACTION_TOOL, ink});
        page_text(app, rect_cut_left(&row, KEY_WIDTH), ALIGN_LEFT,
                  is_chosen ? STYLE_SELECTED : STYLE_KEY, "%c",
                  keymap_is_free(&app->skin.keys, ON_SPRITE, ink_letters[ink]) ? ink_letters[ink]
                                                                               : ' ');
        draw_swatch(app, &screen->figure, ink, rect_cut_left(&row, SWATCH_WIDTH));
        rect_cut_left(&row, 1);
        page_text(app, rect_cut_left(&row, NAME_WIDTH), ALIGN_LEFT,
                  is_chosen ? STYLE_SELECTED : STYLE_TEXT, "%s", ink_keys[ink]);
        if (ink != INK_NONE)
            page_text(app, row, ALIGN_LEFT, STYLE_DIM, "%d", sprite_color(screen, ink));
    }
    Rect row = rect_cut_top(&rect, 1);
    app_hotspot(app, row, (Intent){.action = ACTION_ASK_GLYPH});
    const KeyName key = keymap_name(&app->skin.keys, CONTROL_EDIT_GLYPH);
    page_text(app, rect_cut_left(&row, canvas_text_width(key.text) + 1), ALIGN_LEFT, STYLE_KEY,
              "%s", key.text);
    page_text(app, row, ALIGN_LEFT, STYLE_TEXT, " %lc   glyph",
              (wint_t)(app->skin.ascii ? screen->figure.ascii : screen->figure.glyph));
}

static void draw_advice(App *app, const SpriteScreen *screen, Rect row)
{
    Phrase advice = {0};
    if (screen->is_choosing_color && app->skin.depth == COLORS_NONE)
        phrase_add(&advice, "red green yellow blue magenta cyan");
    else if (screen->is_choosing_color)
        phrase_add(&advice, "The arrows choose the ink's colour");
    else
        phrase_add(&advice, "For %s tiles, %d by %d", screen->is_large ? "large" : "medium",
                   sprite_side(screen), sprite_side(screen));
    if (screen->mirror)
        phrase_add(&advice, "mirror %s", mirror_names[screen->mirror]);
    if (!feedback_draw_message(app, screen->ui, row))
        page_text(app, row, ALIGN_LEFT, screen->is_choosing_color ? STYLE_WARNING : STYLE_DIM, "%s",
                  advice.text);
}

/* The largest pixels, each twice as wide as high, with which the sprite fits. */
static Size pixel_within(const SpriteScreen *screen, Rect room)
{
    const int height = MIN(room.width / 2, room.height) / sprite_side(screen);
    return (Size){2 * CLAMP(height, 1, PIXEL_HEIGHT_MAX), CLAMP(height, 1, PIXEL_HEIGHT_MAX)};
}

static void draw_chart(App *app, const SpriteScreen *screen, Rect rect)
{
    chart_draw(app, (Point){rect.x, rect.y},
               screen->ink == INK_NONE ? -1 : sprite_color(screen, screen->ink), ACTION_SET_COLOR);
}

static void draw_samples(App *app, const SpriteScreen *screen, Rect rect)
{
    element_sample_draw(app, screen->ui->editor, key_path_element(&screen->look), rect);
}

static void draw_wide(App *app, SpriteScreen *screen, Rect body)
{
    Rect side = rect_cut_right(&body, SIDE_WIDTH);
    rect_cut_right(&body, GAP);
    draw_pixels(app, screen, (Point){body.x, body.y}, pixel_within(screen, body));
    Rect top = rect_cut_top(&side, TOP_ROWS);
    draw_inks(app, screen, rect_cut_left(&top, INKS_WIDTH));
    if (app->skin.depth != COLORS_NONE || screen->is_choosing_color)
        draw_chart(app, screen, rect_cut_top(&side, CHART_HEIGHT + 1));
    draw_samples(app, screen, side.height >= TOP_ROWS ? side : top);
}

/* The chart takes the place of the samples while a colour is being chosen. */
static void draw_narrow(App *app, SpriteScreen *screen, Rect body)
{
    Rect top = rect_cut_top(&body, TOP_ROWS);
    draw_pixels(app, screen, (Point){top.x, top.y}, (Size){2, 1});
    rect_cut_left(&top, 2 * LARGE_SIDE + GAP);
    draw_inks(app, screen, rect_cut_left(&top, INKS_WIDTH));
    (screen->is_choosing_color ? draw_chart : draw_samples)(app, screen, body);
}

void sprite_layout_draw(App *app, SpriteScreen *screen)
{
    Rect body = editor_ui_page(app, feedback_path_note(&screen->look).text,
                               feedback_file_note(screen->ui).text);
    draw_advice(app, screen, rect_cut_bottom(&body, 1));
    const Size wide = {4 * LARGE_SIDE + GAP + SIDE_WIDTH, TOP_ROWS + CHART_HEIGHT};
    (size_fits(wide, (Size){body.width, body.height}) ? draw_wide : draw_narrow)(app, screen, body);
}
