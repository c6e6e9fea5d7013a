/* The cursor, a held piece, a hint and an aimed booster. */
#include "view/face.h"
#include "view/sprite.h"
#include "view/tile.h"

static Color highlight_color(const Skin *skin, Highlight highlight)
{
    static const TintName tints[] = {[HIGHLIGHT_HINT] = TINT_HINT,
                                     [HIGHLIGHT_CURSOR] = TINT_CURSOR,
                                     [HIGHLIGHT_HELD] = TINT_HELD,
                                     [HIGHLIGHT_AIM] = TINT_BAD};
    return skin_color(skin, tints[highlight]);
}

void tile_draw_highlight(Brush brush, Pixel at, Highlight highlight)
{
    if (highlight)
        tile_draw_ring(brush, at, highlight_color(brush.skin, highlight));
}

/* A stipple looks much the same in reverse, so it keeps only its last row. */
static void thin_stipple(Brush brush, Rect box, wchar_t stipple)
{
    box.height--;
    box = rect_overlap(box, brush.canvas->clip);
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            if (canvas_at(brush.canvas, x, y)->text[0] == stipple)
                canvas_put(brush.canvas, x, y, L' ', skin_style(brush.skin, STYLE_SCREEN));
}

/* A highlight with no pixels: brackets in solid bars, down both sides of the piece. */
static void draw_brackets(Brush brush, Pixel at, Cell cell, Highlight highlight)
{
    static const wchar_t *const brackets[] = {[HIGHLIGHT_HINT] = L"()",
                                              [HIGHLIGHT_CURSOR] = L"[]",
                                              [HIGHLIGHT_HELD] = L"><",
                                              [HIGHLIGHT_AIM] = L"TT"};
    const bool tiny = brush.tiles == TILES_TINY, colored = brush.skin->depth != COLORS_NONE;
    const Style style = {skin_color(brush.skin, TINT_FLOOR), highlight_color(brush.skin, highlight),
                         colored                       ? 0
                         : highlight == HIGHLIGHT_HINT ? ATTR_BOLD
                                                       : ATTR_REVERSE};
    /* A tiny tile's own marks stay, so its brackets then go on its neighbours. */
    const int reach = tiny && !face_leaves_sides(brush, cell);
    Rect box = tile_rect(brush.tiles, at);
    box = tiny ? (Rect){box.x - reach, box.y, box.width + 2 * reach, 1}
               : (Rect){box.x - 1, box.y, box.width + 1, MAX(box.height, ART_ROWS)};
    if (!colored && !tiny && cell.stacks[SLOT_FLOOR].layers)
        thin_stipple(brush, box, art_of_stack(brush, cell.stacks[SLOT_FLOOR]).text[0]);
    canvas_toggle_attrs(brush.canvas, box, style.attrs & ATTR_REVERSE);
    canvas_fill(brush.canvas, (Rect){box.x, box.y, 1, box.height}, brackets[highlight][0], style);
    canvas_fill(brush.canvas, (Rect){box.x + box.width - 1, box.y, 1, box.height},
                brackets[highlight][1], style);
    /* A large shape is hard to tell in reverse. */
    if (!colored && brush.tiles >= TILES_LARGE && cell.piece == PIECE_CANDY &&
        face_of(brush, cell, POSE_PLAIN).is_plain)
        canvas_put(brush.canvas, box.x + box.width / 2, box.y + box.height / 2,
                   skin_glyph(brush.skin, cell.hue), style);
}

/* Arrows say that the next direction swaps the piece. */
static void draw_arrows(Brush brush, Pixel at)
{
    const int side = tile_size(brush.tiles).width, row = pixel_row(at.y + side / 2);
    const Style style = {skin_color(brush.skin, TINT_INK), skin_color(brush.skin, TINT_HELD), 0};
    canvas_put(brush.canvas, at.x - 1, row, L'◂', style);
    canvas_put(brush.canvas, at.x + side - 1, row, L'▸', style);
}

/* Darkens a pixel beside the ring if it would pass for part of it. */
static void set_apart(Brush brush, Pixel at, Color ring)
{
    const Color color = canvas_pixel_color(brush.canvas, at.x, at.y);
    if (color == ring && brush.skin->depth == COLORS_8)
        canvas_pixel(brush.canvas, at.x, at.y, skin_color(brush.skin, TINT_FLOOR));
    else if (color != ring && skin_colors_merge(brush.skin, color, ring))
        canvas_pixel(brush.canvas, at.x, at.y, palette_lighter(color, -2));
}

/* The ring once more, over ropes and sills, which show only in the middle of a side. */
static void draw_side(Brush brush, Pixel from, Pixel step, Color color)
{
    const int length = tile_pitch(brush.tiles).width;
    for (int i = 0; i <= length; i++) {
        const Pixel at = {from.x + i * step.x, from.y + i * step.y};
        if (i != length / 2 && canvas_pixel_color(brush.canvas, at.x, at.y) != COLOR_BENEATH)
            canvas_pixel(brush.canvas, at.x, at.y, color);
        const bool is_corner = i == 0 || i == length;
        for (int way = -1; way <= 1 && brush_has_sprites(brush) && !is_corner; way += 2)
            set_apart(brush, (Pixel){at.x + way * step.y, at.y + way * step.x}, color);
    }
}

static void draw_frame(Brush brush, Pixel at, Color color)
{
    const int side = tile_pitch(brush.tiles).width;
    for (int far = 0; far <= side; far += side) {
        draw_side(brush, (Pixel){at.x - 1 + far, at.y}, (Pixel){0, 1}, color);
        draw_side(brush, (Pixel){at.x - 1, at.y + far}, (Pixel){1, 0}, color);
    }
}

/* Around the largest tiles a line of one pixel is easy to miss. */
static void draw_corners(Brush brush, Pixel at, Color color)
{
    enum { SIDE = 3 };
    const int pitch = tile_pitch(brush.tiles).width;
    for (int corner = 0; corner < 4; corner++)
        brush_fill(brush, (Pixel){at.x - 2 + corner % 2 * pitch, at.y - 1 + corner / 2 * pitch},
                   (Size){SIDE, SIDE}, color);
}

/* Raised on the right of the tile or, with no room there, on its left. */
static void draw_hammer(Brush brush, Pixel at)
{
    static const char *const rows[] = {"kkkkkkk", "kWWccck", "kcccCCk", "kkkakkk",
                                       "..kak..", "..kak..", "..kkk.."};
    enum { SIDE = COUNT_OF(rows) };
    const Rect clip = brush.canvas->clip;
    const int side = tile_pitch(brush.tiles).width;
    const Pixel corner = {at.x + side - 2 + SIDE <= clip.x + clip.width ? at.x + side - 2
                                                                        : at.x + 1 - SIDE,
                          MAX(at.y - 3, 2 * clip.y)};
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            if (rows[y][x] != '.')
                canvas_pixel(brush.canvas, corner.x + x, corner.y + y,
                             sprite_color(brush.skin, NULL, rows[y][x], POSE_PLAIN));
}

void tile_draw_pointer(Brush brush, Pixel at, Cell cell, Highlight highlight)
{
    if (!brush_has_pixels(brush)) {
        draw_brackets(brush, at, cell, highlight);
        return;
    }
    draw_frame(brush, at, highlight_color(brush.skin, highlight));
    if (brush.tiles >= TILES_HUGE)
        draw_corners(brush, at, highlight_color(brush.skin, highlight));
    if (highlight == HIGHLIGHT_HELD)
        draw_arrows(brush, at);
    else if (highlight == HIGHLIGHT_AIM)
        draw_hammer(brush, at);
}
