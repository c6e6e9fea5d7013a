/* The paint screen's layout: a heading, the palette and the level's terms beside the field, and two
 * lines beneath it. A board that needs every row for its sprites has all of these beside it. */
#include <limits.h>
#include <stdlib.h>

#include "ui/editor/toolset.h"
#include "ui/page.h"
#include "view/scroll.h"

enum { TEXT_ROWS = 3, TERMS_ROWS = 4, SIDE_HEIGHT_MIN = 20, WIDTH_MAX = 170, HEIGHT_MAX = 70 };

static void draw_terms(App *app, const PaintScreen *screen, Rect rect)
{
    const Level *level = &screen->level;
    rect_cut_top(&rect, rect.height > TERMS_ROWS);
    rect_cut_right(&rect, 1);
    app_hotspot(app, rect, (Intent){.action = ACTION_PROPERTIES});
    if (!screen->ui->editor->faults.count) {
        const int gap = rect.height > 2 * TERMS_ROWS;
        Rect terms = {rect.x, rect.y, rect.width, MAX(rect.height - FEEDBACK_ROWS - gap, 0)};
        page_text(app, rect_cut_top(&terms, 1), ALIGN_LEFT, STYLE_DIM, "%s",
                  phrase_limits(level).text);
        page_paragraph(app, &terms, ALIGN_LEFT, STYLE_TEXT, phrase_goals(level, &app->skin).text);
        rect_cut_top(&rect, terms.y - rect.y + gap);
    }
    feedback_draw(app, screen->ui, rect);
}

static void draw_heading(App *app, const PaintScreen *screen, Rect row)
{
    const Phrase file = feedback_file_note(screen->ui);
    page_text(app, rect_cut_right(&row, MIN(canvas_text_width(file.text) + 1, row.width / 2)),
              ALIGN_RIGHT, STYLE_STAR, "%s", file.text);
    page_text(app, row, ALIGN_LEFT, STYLE_TITLE, "%s", feedback_level_note(screen->ui).text);
}

static Phrase tool_in_hand(const PaintScreen *screen)
{
    Phrase tool = screen->toolset->name_tool(&screen->level, chosen_tool(screen),
                                             screen->values[screen->tool]);
    if (screen->symmetry.mirror)
        phrase_add(&tool, "mirror %s", mirror_names[screen->symmetry.mirror]);
    return tool;
}

static void draw_tool_in_hand(App *app, const PaintScreen *screen, Rect row, Align align)
{
    page_text(app, row, align, STYLE_KEY, "%s", tool_in_hand(screen).text);
    app_hotspot(app, row, (Intent){ACTION_NEXT_TOOL, 1});
}

static void draw_status(App *app, const PaintScreen *screen, Rect row)
{
    draw_tool_in_hand(app, screen,
                      rect_cut_right(&row, canvas_text_width(tool_in_hand(screen).text) + 2),
                      ALIGN_RIGHT);
    page_text(app, row, ALIGN_LEFT, STYLE_STRONG, "%s",
              screen->toolset->describe(app, screen).text);
}

/* What the user is being asked for, or NULL. */
static const char *request_of(const PaintScreen *screen)
{
    return screen->is_shaping  ? screen->toolset->shaping_help
           : screen->held >= 0 ? "Now choose where it goes."
                               : NULL;
}

static void draw_advice(App *app, const PaintScreen *screen, Rect row, bool has_sidebar)
{
    if (feedback_draw_message(app, screen->ui, row))
        return;
    if (request_of(screen))
        page_text(app, row, ALIGN_LEFT, STYLE_WARNING, "%s", request_of(screen));
    else if (has_sidebar)
        feedback_draw_line(app, row, STYLE_DIM, chosen_tool(screen)->help);
    else
        feedback_draw(app, screen->ui, row);
}

/* The field */

/* The part of `field` that has the cursor, and some of what is around it. */
static Rect near_cursor(const PaintScreen *screen, Rect field)
{
    enum { ACROSS = 3, DOWN = 2 };
    const Size step = screen->toolset->least_step;
    const Point at = {field.x + screen->cursor.x * step.width,
                      field.y + screen->cursor.y * step.height};
    return (Rect){at.x - ACROSS, at.y - DOWN, 3 * ACROSS + 1, 3 * DOWN};
}

/* One that is too large for the room scrolls with the cursor. */
static void draw_field(App *app, PaintScreen *screen, Rect room)
{
    const Size least = screen->toolset->least(&screen->level);
    if (size_fits(least, (Size){room.width, room.height})) {
        screen->view = room;
        screen->toolset->draw(app, screen, room);
        return;
    }
    screen->view = rect_centred(
        room, (Size){MIN(least.width, room.width - 2), MIN(least.height, room.height)});
    Rect field = {screen->field.x, screen->field.y, least.width, least.height};
    field = scroll_to_show(field, screen->view, near_cursor(screen, field));
    const Canvas whole = app->canvas;
    app->canvas = canvas_clipped(&whole, screen->view);
    screen->toolset->draw(app, screen, field);
    app->canvas = whole;
    scroll_draw_arrows(&app->canvas, &app->skin, field, screen->view);
}

/* With everything at the side */

/* At the foot of `side`, and as far up over it as the words need. */
static void draw_notice(App *app, Rect side, int least_rows, StyleName style, const char *words)
{
    char *text = keymap_fill_in(&app->skin.keys, words);
    Rect rect = rect_cut_bottom(&side, MAX(page_measure(app, side.width, text), least_rows));
    canvas_fill(&app->canvas, rect, L' ', app_style(app, STYLE_SCREEN));
    page_paragraph(app, &rect, ALIGN_LEFT, style, text);
    free(text);
}

static void draw_side(App *app, PaintScreen *screen, Rect side)
{
    enum { HELP_CELLS = 90 };
    const EditorUi *ui = screen->ui;
    const int help_rows = (HELP_CELLS + side.width - 1) / side.width;
    Rect rest = side;
    page_text(app, rect_cut_top(&rest, 1), ALIGN_LEFT, STYLE_TITLE, "%s",
              feedback_level_note(ui).text);
    page_text(app, rect_cut_top(&rest, 1), ALIGN_LEFT, STYLE_STAR, "%s",
              feedback_file_note(ui).text);
    Rect help = rect_cut_bottom(&rest, help_rows);
    draw_tool_in_hand(app, screen, rect_cut_bottom(&rest, 1), ALIGN_LEFT);
    page_text(app, rect_cut_bottom(&rest, 1), ALIGN_LEFT, STYLE_STRONG, "%s",
              screen->toolset->describe(app, screen).text);
    if (ui->editor->faults.count) {
        feedback_draw(app, ui, help);
    } else {
        feedback_draw(app, ui, rect_cut_bottom(&rest, 1));
        char *text = keymap_fill_in(&app->skin.keys, chosen_tool(screen)->help);
        page_paragraph(app, &help, ALIGN_LEFT, STYLE_DIM, text);
        free(text);
    }
    palette_draw(app, screen, rest, TILES_TINY);
    if (*ui->message.text)
        draw_notice(app, side, help_rows, ui->message_style, ui->message.text);
    else if (request_of(screen))
        draw_notice(app, side, help_rows, STYLE_WARNING, request_of(screen));
}

/* Sharing out the room */

static int palette_width(const PaintScreen *screen, Rect room)
{
    return 1 + palette_size(screen, TILES_TINY, room.height - TEXT_ROWS - TERMS_ROWS).width;
}

/* What the field needs: enough for sprites, if need be beside a narrower palette; else
 * the least. */
static Size make_room_for_field(const App *app, PaintScreen *screen, Rect room)
{
    const Toolset *toolset = screen->toolset;
    const bool wants_sprites = toolset->with_sprites && skin_has_pixels(&app->skin) &&
                               skin_largest_tiles(&app->skin) >= TILES_COMPACT &&
                               room.height >= SIDE_HEIGHT_MIN;
    for (int columns = 2; wants_sprites && columns > 0; columns--) {
        screen->palette_columns = columns;
        const Size field = toolset->with_sprites(&screen->level);
        if (size_fits(field, (Size){room.width - palette_width(screen, room), room.height}))
            return field;
    }
    const Size least = toolset->least(&screen->level);
    screen->palette_columns = 2;
    if (least.width > room.width - palette_width(screen, room))
        screen->palette_columns = 1;
    return least;
}

/* The larger samples must cost the field nothing that it needs. False if no palette fits. */
static bool choose_samples(const App *app, const PaintScreen *screen, Rect room, Size field,
                           TileSize *samples)
{
    const int spare = room.width - 1 - field.width;
    const bool is_roomy = skin_has_pixels(&app->skin) && screen->palette_columns > 1 &&
                          size_fits(palette_size(screen, TILES_SMALL, INT_MAX),
                                    (Size){spare - 1, room.height - TERMS_ROWS - 2});
    *samples = is_roomy ? TILES_SMALL : TILES_TINY;
    return size_fits(palette_size(screen, *samples, room.height - TERMS_ROWS),
                     (Size){spare, room.height - FEEDBACK_ROWS});
}

void paint_layout_draw(App *app, PaintScreen *screen)
{
    Rect room = {0, 0, app->canvas.width, app->canvas.height - 1};
    room = rect_centred(room, (Size){MIN(room.width, WIDTH_MAX), MIN(room.height, HEIGHT_MAX)});
    const Size field = make_room_for_field(app, screen, room);
    if (field.height > room.height - TEXT_ROWS && room.height >= SIDE_HEIGHT_MIN &&
        size_fits(field, (Size){room.width - palette_width(screen, room), room.height})) {
        Rect side = rect_cut_left(&room, palette_width(screen, room));
        rect_cut_left(&side, 1);
        draw_side(app, screen, side);
        draw_field(app, screen, room);
        return;
    }
    draw_heading(app, screen, rect_inset(rect_cut_top(&room, 1), 1, 0));
    const Rect advice = rect_inset(rect_cut_bottom(&room, 1), 1, 0);
    const Rect status = rect_cut_bottom(&room, 1);

    TileSize samples;
    const bool has_sidebar = choose_samples(app, screen, room, field, &samples);
    draw_advice(app, screen, advice, has_sidebar);
    if (has_sidebar) {
        const Size palette = palette_size(screen, samples, room.height - TERMS_ROWS);
        rect_cut_left(&room, 1);
        Rect side = rect_cut_left(&room, palette.width);
        rect_cut_top(&side, side.height > palette.height + 2 * TERMS_ROWS);
        palette_draw(app, screen, rect_cut_top(&side, palette.height), samples);
        draw_terms(app, screen, side);
    }
    draw_field(app, screen, room);
    canvas_fill(&app->canvas, status, L' ', app_style(app, STYLE_SCREEN)); /* of the board's rim */
    draw_status(app, screen, rect_inset(status, 1, 0));
}
