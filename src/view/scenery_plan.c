/* Where scenery goes on the play screen. */
#include "view/scenery.h"

enum { SLIVER = 3 }; /* of scenery, too thin to be worth showing */

/* Less the rows at its foot, and the columns on its right, in which nothing is drawn. */
static Rect used_part(const Canvas *canvas, Color background, Rect rect)
{
    rect = rect_overlap(rect, canvas_rect(canvas));
    Rect used = {rect.x, rect.y, 0, 0};
    for (int y = 0; y < rect.height; y++)
        for (int x = 0; x < rect.width; x++) {
            const Glyph *glyph = canvas_at(canvas, rect.x + x, rect.y + y);
            if (glyph->text[0] != L' ' || glyph->style.bg != background)
                used = (Rect){rect.x, rect.y, MAX(used.width, x + 1), y + 1};
        }
    return used;
}

/* By a column on each side, or to the window's side if only a sliver would be left. */
static Rect widened(Rect rect, int width)
{
    const int left = rect.x <= SLIVER ? 0 : rect.x - 1, end = rect.x + rect.width;
    const int right = width - end <= SLIVER ? width : end + 1;
    return rect.height ? (Rect){left, rect.y, right - left, rect.height} : (Rect){0};
}

SceneryPlan scenery_plan_of(const Layout *layout, const Canvas *canvas, const Skin *skin)
{
    const Color background = skin_color(skin, TINT_BACKGROUND);
    const int width = canvas->width;
    Rect board = widened(layout->field, width);
    board.height++; /* for its rim */
    Rect panel = layout->panel, header = layout->header;
    const int used = used_part(canvas, background, panel).height;
    if (layout->is_strip ? !layout->portrait.height : panel.height - used > SLIVER)
        panel.height = used;
    if (!layout->is_strip)
        header = used_part(canvas, background, header);
    Rect text = layout->status;
    text.height = layout->has_text_at_side ? text.height + layout->tip.height : 0;
    SceneryPlan plan = {
        .area = {0, 0, width, layout->has_text_at_side ? canvas->height - 1 : layout->status.y},
        .board = board,
        .shape = layout->shape,
        .cards = {widened(panel, width), widened(header, width), widened(layout->portrait, width),
                  widened(layout->rival, width), widened(text, width)},
        .pads_cards = true,
    };
    if (layout->shape)
        plan.grid = grid_place(layout->shape, layout->tiles, layout->field);
    return plan;
}
