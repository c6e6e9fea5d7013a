/* The paint screen's layout: a heading, the palette and the level's terms beside the field, and two
 * lines beneath it. */
#include <limits.h>

#include "ui/editor/toolset.h"
#include "ui/page.h"

enum { TERMS_ROWS = 4, WIDTH_MAX = 170, HEIGHT_MAX = 70 };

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

static void draw_status(App *app, const PaintScreen *screen, Rect row)
{

    Phrase tool = screen->toolset->name_tool(&screen->level, chosen_tool(screen),
                                             screen->values[screen->tool]);
    if (screen->symmetry.mirror)
        phrase_add(&tool, "mirror %s", mirror_names[screen->symmetry.mirror]);
    const Rect right = rect_cut_right(&row, canvas_text_width(tool.text) + 2);
    page_text(app, right, ALIGN_RIGHT, STYLE_KEY, "%s", tool.text);
    app_hotspot(app, right, (Intent){ACTION_NEXT_TOOL, 1});
    page_text(app, row, ALIGN_LEFT, STYLE_STRONG, "%s",
              screen->toolset->describe(app, screen).text);
}

static void draw_advice(App *app, const PaintScreen *screen, Rect row, bool has_sidebar)
{
    if (feedback_draw_message(app, screen->ui, row))
        return;
    if (screen->is_shaping)
        page_text(app, row, ALIGN_LEFT, STYLE_WARNING, "%s", screen->toolset->shaping_help);
    else if (screen->held >= 0)
        page_text(app, row, ALIGN_LEFT, STYLE_WARNING, "Now choose where it goes.");
    else if (has_sidebar)
        feedback_draw_line(app, row, STYLE_DIM, chosen_tool(screen)->help);
    else
        feedback_draw(app, screen->ui, row);
}

/* The larger samples must cost the field nothing that it needs. False if no palette fits. */
static bool choose_samples(const PaintScreen *screen, Rect room, TileSize *samples)
{
    const int spare = room.width - 1 - screen->toolset->least(&screen->level).width;
    const bool is_roomy = size_fits(palette_size(screen, TILES_SMALL, INT_MAX),
                                    (Size){spare - 1, room.height - TERMS_ROWS - 2});
    *samples = is_roomy ? TILES_SMALL : TILES_TINY;
    return size_fits(palette_size(screen, *samples, room.height - TERMS_ROWS),
                     (Size){spare, room.height - FEEDBACK_ROWS});
}

void paint_layout_draw(App *app, PaintScreen *screen)
{
    Rect room = {0, 0, app->canvas.width, app->canvas.height - 1};
    room = rect_centred(room, (Size){MIN(room.width, WIDTH_MAX), MIN(room.height, HEIGHT_MAX)});
    draw_heading(app, screen, rect_inset(rect_cut_top(&room, 1), 1, 0));
    const Rect advice = rect_inset(rect_cut_bottom(&room, 1), 1, 0);
    const Rect status = rect_cut_bottom(&room, 1);

    TileSize samples;
    const bool has_sidebar = choose_samples(screen, room, &samples);
    draw_advice(app, screen, advice, has_sidebar);
    if (has_sidebar) {
        const Size palette = palette_size(screen, samples, room.height - TERMS_ROWS);
        rect_cut_left(&room, 1);
        Rect side = rect_cut_left(&room, palette.width);
        rect_cut_top(&side, side.height > palette.height + 2 * TERMS_ROWS);
        palette_draw(app, screen, rect_cut_top(&side, palette.height), samples);
        draw_terms(app, screen, side);
    }
    screen->toolset->draw(app, screen, room);
    canvas_fill(&app->canvas, status, L' ', app_style(app, STYLE_SCREEN)); /* of the board's rim */
    draw_status(app, screen, rect_inset(status, 1, 0));
}
