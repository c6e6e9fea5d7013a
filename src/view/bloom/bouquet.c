#include "view/bloom/bouquet.h"

#include "view/brush.h"

Size bouquet_size(const Bouquet *bouquet)
{
    return (Size){bouquet->cols, (bouquet->rows + 1) / 2};
}

static int area_of(const Bouquet *bouquet)
{
    int area = 0;
    for (int row = 0; row < bouquet->rows; row++)
        for (int col = 0; col < bouquet->cols; col++)
            area += bouquet->hue[row][col] != HUE_NONE;
    return area;
}

/* HUE_NONE is the silhouette. */
static void draw_dot(Brush brush, Pixel at, int side, Hue hue)
{
    const Skin *skin = brush.skin;
    const Color color = hue ? skin_hue(skin, hue, SHADE_BASE) : skin_color(skin, TINT_FAINT);
    if (skin_has_pixels(skin)) {
        brush_fill(brush, at, (Size){side, side}, color);
        return;
    }
    const int top = pixel_row(at.y), rows = pixel_row(at.y + side - 1) - top + 1;
    canvas_fill(brush.canvas, (Rect){at.x, top, side, rows}, hue ? skin_glyph(skin, hue) : L':',
                hue ? (Style){color, COLOR_BENEATH, 0} : skin_style(skin, STYLE_FAINT));
}

void bouquet_draw(Canvas *canvas, const Skin *skin, Rect rect, const Bouquet *bouquet, int part,
                  int whole)
{
    Canvas inside = canvas_clipped(canvas, rect);
    const Brush brush = brush_of(&inside, skin, TILES_SMALL, NULL);
    const int side = MAX(MIN(rect.width / bouquet->cols, 2 * rect.height / bouquet->rows), 1);
    const Pixel corner = {rect.x + (rect.width - side * bouquet->cols) / 2,
                          2 * (rect.y + rect.height) - side * bouquet->rows};
    const int area = area_of(bouquet);
    int blank = area - area * part / whole;
    for (int row = 0; row < bouquet->rows; row++)
        for (int col = bouquet->cols - 1; col >= 0; col--)
            if (bouquet->hue[row][col])
                draw_dot(brush, (Pixel){corner.x + col * side, corner.y + row * side}, side,
                         blank-- > 0 ? HUE_NONE : bouquet->hue[row][col]);
}
