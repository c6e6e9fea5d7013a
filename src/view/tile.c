/* The piece on a tile. What lies under and around it is in floor.c. */
#include "view/tile.h"

#include "view/face.h"
#include "view/sprite.h"

static uint8_t face_attrs(Brush brush, const Face *face, Pose pose)
{
    if (brush.skin->depth != COLORS_NONE)
        return face->is_special && brush.skin->depth == COLORS_256 ? ATTR_BOLD : 0;
    if (pose == POSE_DIM)
        return ATTR_DIM;
    /* A tiny tile keeps reverse video for the cursor. */
    const bool reversed = face->is_special && (brush.tiles != TILES_TINY || pose == POSE_FLASH);
    return reversed ? ATTR_REVERSE | ATTR_BOLD : face->is_special ? ATTR_BOLD : 0;
}

static void draw_face(Brush brush, int x, int row, const Face *face, Pose pose, bool as_chip)
{
    const uint8_t attrs = face_attrs(brush, face, pose);
    as_chip = as_chip && pose != POSE_SHRUNK && brush.skin->depth != COLORS_NONE;
    for (int i = 0; i < FACE_WIDTH; i++) {
        if (as_chip)
            canvas_put(brush.canvas, x + i, row, face->text[i],
                       (Style){face->ink[i], face->paper[i], attrs});
        else if (face->text[i] != L' ' || attrs & ATTR_REVERSE)
            canvas_put(brush.canvas, x + i, row, face->text[i],
                       (Style){face->color, COLOR_BENEATH, attrs});
    }
}

/* Three pixels high: a row of text, and half a row on whichever side of it is left. */
static void draw_chip(Brush brush, Pixel at, const Face *face, Pose pose)
{
    draw_face(brush, at.x, pixel_row(at.y + 2), face, pose, true);
    if (!brush_has_pixels(brush) || pose == POSE_SHRUNK)
        return;
    const bool between_rows = at.y % 2 != 0;
    for (int i = 0; i < FACE_WIDTH; i++)
        if (face->gloss[i] != COLOR_BENEATH)
            canvas_pixel(brush.canvas, at.x + i, at.y + (between_rows ? 3 : 1), face->gloss[i]);
}

static const char *outline_row(const Skin *skin, Cell cell, int row)
{
    static const char *const block[ART_ROWS] = {"#####", "#   #", "#####"};
    static const char *const icing[ART_ROWS] = {"~~~~~", "~   ~", "~~~~~"};
    static const char *const rays[ART_ROWS] = {"\\ | /", "-   -", "/ | \\"};
    static const char *const cake[ART_ROWS] = {" _i_ ", "(   )", "====="};
    if (cell.frosting)
        return icing[row];
    if (cell.piece == PIECE_CANDY)
        return skin->theme.candies[cell.hue].art[row];
    return (cell.piece == PIECE_CHOCOLATE ? block : cell.piece == PIECE_CAKE ? cake : rays)[row];
}

/* The larger tiles where there are no pixels: a face in an outline, which a cover replaces. */
static void draw_outlined(Brush brush, Pixel at, Cell cell, const Face *face, Pose pose)
{
    const int inset = brush.tiles == TILES_LARGE;
    const int x = at.x + inset, top = pixel_row(at.y) + inset;
    const wchar_t cover = face_cover_mark(brush.skin, cell);
    const Color color =
        cover ? skin_color(brush.skin, cell.ice ? TINT_ICE : TINT_CHAIN) : face->color;
    const Style style = {color, COLOR_BENEATH,
                         face_attrs(brush, face, pose) & (ATTR_BOLD | ATTR_DIM)};
    for (int row = 0; row < ART_ROWS && pose != POSE_SHRUNK; row++) {
        const char *outline = outline_row(brush.skin, cell, row);
        for (int col = 0; col < ART_COLS; col++)
            if (cover || outline[col] != ' ')
                canvas_put(brush.canvas, x + col, top + row, cover ? cover : outline[col], style);
    }
    canvas_fill(brush.canvas, (Rect){x + 1, top + 1, FACE_WIDTH, 1}, L' ', style);
    draw_face(brush, x + 1, top + 1, face, pose, true);
}

void tile_draw_piece(Brush brush, Pixel at, Cell cell, Pose pose)
{
    if (!cell_is_filled(cell))
        return;
    if (brush_has_sprites(brush)) {
        sprite_draw(brush, (Pixel){at.x, at.y + 1}, cell, pose);
        return;
    }
    const Face face = face_of(brush.skin, cell, pose);
    if (brush.tiles == TILES_TINY)
        draw_face(brush, at.x, pixel_row(at.y + 1), &face, pose, !face.is_plain);
    else if (brush.tiles == TILES_SMALL)
        draw_chip(brush, at, &face, pose);
    else
        draw_outlined(brush, at, cell, &face, pose);
}

void tile_draw_sample(Brush brush, Point at, Cell cell)
{
    const Pixel pixel = {at.x, at.y * 2};
    tile_draw_floor(brush, pixel, cell, false);
    tile_draw_piece(brush, pixel, cell, POSE_PLAIN);
    tile_draw_marks(brush, pixel, cell, HIGHLIGHT_NONE);
}
