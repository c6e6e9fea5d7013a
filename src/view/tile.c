/* The piece on a tile. What lies under and around it is in floor.c. */
#include "view/tile.h"

#include "view/face.h"
#include "view/piece_art.h"
#include "view/sprite.h"

static uint8_t mono_attrs(Brush brush, const Face *face, Pose pose)
{
    if (pose == POSE_DIM)
        return ATTR_DIM;
    /* A tiny tile keeps reverse video for the cursor. */
    if (face->is_special && (brush.tiles != TILES_TINY || pose == POSE_FLASH))
        return ATTR_REVERSE | ATTR_BOLD;
    return face->is_special || brush.tiles >= TILES_MEDIUM ? ATTR_BOLD : 0;
}

/* On whatever is beneath; a tiny tile lets its floor show on either side of the glyph. */
static void draw_bare_face(Brush brush, Point at, const Face *face, uint8_t attrs)
{
    for (int i = 0; i < FACE_WIDTH; i++)
        if (face->text[i] != L' ' || brush.tiles != TILES_TINY || attrs & ATTR_REVERSE)
            canvas_put(brush.canvas, at.x + i, at.y, face->text[i],
                       (Style){face->color, COLOR_BENEATH, attrs});
}

static void draw_face(Brush brush, Point at, const Face *face, Pose pose)
{
    const ColorDepth depth = brush.skin->depth;
    const bool is_glyph = brush.tiles == TILES_TINY && face->is_plain;
    const bool has_chip = brush.skin->theme.tiny_chips && depth == COLORS_256;
    if (depth == COLORS_NONE)
        draw_bare_face(brush, at, face, mono_attrs(brush, face, pose));
    else if (pose == POSE_SHRUNK || (is_glyph && !has_chip))
        draw_bare_face(brush, at, face, depth == COLORS_8 ? ATTR_BOLD : 0);
    else
        for (int i = is_glyph; i < FACE_WIDTH - is_glyph; i++)
            canvas_put(brush.canvas, at.x + i, at.y, face->text[i],
                       (Style){face->ink[i], face->paper[i], 0});
}

/* Three pixels high: a row of text, and half a row on whichever side of it is left. */
static void draw_chip(Brush brush, Pixel at, const Face *face, Pose pose)
{
    draw_face(brush, (Point){at.x, pixel_row(at.y + 2)}, face, pose);
    if (!brush_has_pixels(brush) || pose == POSE_SHRUNK)
        return;
    const bool between_rows = at.y % 2 != 0;
    for (int i = 0; i < FACE_WIDTH; i++)
        if (face->gloss[i] != COLOR_BENEATH)
            canvas_pixel(brush.canvas, at.x + i, at.y + (between_rows ? 3 : 1), face->gloss[i]);
}

/* Around a face at `centre`. A cover takes the outline's place. */
static void draw_outline(Brush brush, Point centre, Cell cell)
{
    const wchar_t cover = face_cover_mark(brush, cell);
    const Style style = {COLOR_TERMINAL, COLOR_TERMINAL,
                         cell.piece == PIECE_CANDY && !cover ? ATTR_DIM : 0};
    const Figure figure = cell.piece == PIECE_CANDY ? brush.skin->theme.candies[cell.hue]
                                                    : art_in(brush, cell).figure;
    /* Medium tiles have no row between them, so there the outlines of candies would
     * run together. */
    if (brush.tiles == TILES_MEDIUM && cell.piece == PIECE_CANDY && !cover)
        return;
    for (int row = 0; row < ART_ROWS; row++) {
        const char *outline = figure.art[row];
        for (int col = 0; col < ART_COLS; col++)
            if (cover || outline[col] != ' ')
                canvas_put(brush.canvas, centre.x - 1 + col, centre.y - 1 + row,
                           cover ? cover : outline[col], style);
    }
}

/* A chip grown to fill a larger tile. */
static void draw_slab(Brush brush, Pixel at, const Face *face)
{
    const Size size = tile_size(brush.tiles);
    const int width = size.width - 1;
    for (int x = 0; x < width; x++) {
        const int part = x == 0 ? 0 : x == width - 1 ? FACE_WIDTH - 1 : 1;
        canvas_fill(brush.canvas, (Rect){at.x + x, pixel_row(at.y) + 1, 1, size.height - 1}, L' ',
                    (Style){face->ink[part], face->paper[part], 0});
    }
}

/* The larger tiles where there are no coloured pixels: a face, on the best body that can be had. */
static void draw_big(Brush brush, Pixel at, Cell cell, const Face *face, Pose pose)
{
    const Size size = tile_size(brush.tiles);
    const Point centre = {at.x + (size.width - 1 - FACE_WIDTH) / 2,
                          pixel_row(at.y) + size.height / 2};
    const bool has_blocks = brush.tiles >= TILES_LARGE && !brush.skin->ascii; /* medium ones blur */
    const bool has_shape = cell.piece == PIECE_CANDY && !face_cover_mark(brush, cell);
    if (pose == POSE_SHRUNK) {
        draw_face(brush, centre, face, pose);
    } else if (brush.skin->depth != COLORS_NONE) {
        draw_slab(brush, at, face);
        draw_face(brush, centre, face, pose);
    } else if (has_shape && has_blocks && pose != POSE_DIM) {
        sprite_draw_silhouette(brush, (Pixel){at.x, at.y + 1}, cell.hue, face->is_special);
        if (!face->is_plain) /* cut out of the shape */
            draw_bare_face(brush, centre, face, ATTR_BOLD);
    } else {
        draw_outline(brush, centre, cell);
        draw_face(brush, centre, face, pose);
    }
}

/* A bare glyph is lost on a floor of its colour, and might be on any that the theme did
 * not choose. */
static bool is_lost_on_floor(Brush brush, Cell cell)
{
    const Stack floor = cell.stacks[SLOT_FLOOR];
    return brush.skin->depth == COLORS_256 && !brush.skin->theme.tiny_chips && floor.layers &&
           (!art_of_stack(brush, floor).is_themed ||
            skin_colors_merge(brush.skin, art_of_stack(brush, floor).paper,
                              face_color(brush, cell)));
}

/* Half a column more on each side makes a chip square, where that hides no floor. */
static void widen_chip(Brush brush, Point at, Cell cell, const Face *face)
{
    const Skin *skin = brush.skin;
    if (!skin->theme.tiny_chips || skin->depth != COLORS_256 || skin->ascii || cell.has_belt ||
        cell.stacks[SLOT_FLOOR].layers)
        return;
    const Style style = {face->paper[1], COLOR_BENEATH, 0};
    canvas_put(brush.canvas, at.x, at.y, L'▐', style);
    canvas_put(brush.canvas, at.x + FACE_WIDTH - 1, at.y, L'▌', style);
}

static void draw_tiny(Brush brush, Point at, Cell cell, const Face *face, Pose pose)
{
    const bool is_glyph = face->is_plain && pose != POSE_SHRUNK;
    if (is_glyph && is_lost_on_floor(brush, cell))
        canvas_put(brush.canvas, at.x + 1, at.y, face->text[1],
                   (Style){face->color, skin_color(brush.skin, TINT_FLOOR), 0});
    else
        draw_face(brush, at, face, pose);
    if (is_glyph)
        widen_chip(brush, at, cell, face);
}

void tile_draw_piece(Brush brush, Pixel at, Cell cell, Pose pose)
{
    if (!cell_is_filled(cell))
        return;
    if (brush_has_sprites(brush)) {
        sprite_draw(brush, (Pixel){at.x, at.y + 1}, cell, pose);
        return;
    }
    const Face face = face_of(brush, cell, pose);
    if (brush.tiles == TILES_TINY)
        draw_tiny(brush, (Point){at.x, pixel_row(at.y + 1)}, cell, &face, pose);
    else if (brush.tiles == TILES_SMALL)
        draw_chip(brush, at, &face, pose);
    else
        draw_big(brush, at, cell, &face, pose);
}

/* As it is once dug up, with what marks its place on a board: the colour of its outline, or an
 * underline. */
static void draw_dug_up(Brush brush, Pixel at, Stack buried)
{
    const Figure figure = art_of_stack(brush, buried).figure;
    if (brush_has_sprites(brush))
        brush_fill(brush, at, tile_pitch(brush.tiles), skin_shade(brush.skin, &figure, SHADE_DARK));
    tile_draw_piece(brush, at, (Cell){PIECE_BLOCK, .stacks[SLOT_PIECE] = buried}, POSE_PLAIN);
    if (brush_is_cramped(brush))
        canvas_toggle_attrs(brush.canvas, (Rect){at.x + 1, pixel_row(at.y), 1, 1}, ATTR_UNDERLINE);
}

static void draw_whole(Brush brush, Pixel pixel, Cell cell)
{
    tile_draw_floor(brush, pixel, cell, false);
    if (cell.stacks[SLOT_BURIED].layers && !cell_is_filled(cell)) {
        draw_dug_up(brush, pixel, cell.stacks[SLOT_BURIED]);
        return;
    }
    tile_draw_piece(brush, pixel, cell, POSE_PLAIN);
    const PortalEnds ends = {.out = cell.has_portal};
    tile_draw_edges(brush, pixel, cell, ends);
    tile_draw_signs(brush, pixel, cell, ends);
}

void tile_draw_sample(Brush brush, Point at, Cell cell)
{
    const Size size = tile_size(brush.tiles);
    Canvas inside = canvas_clipped(brush.canvas, (Rect){at.x, at.y, size.width, size.height});
    /* On a board a lower edge lies in the gutter of the tile beneath. */
    const int lift = brush_has_pixels(brush) && (cell.exit || cell.has_portal || cell.rope_down);
    draw_whole(brush_on(brush, &inside), (Pixel){at.x, 2 * at.y - lift}, cell);
}

Size tile_icon_size(TileSize tiles)
{
    const Size pitch = tile_pitch(tiles);
    return (Size){pitch.width - 1, pitch.height / 2};
}

void tile_draw_icon(Brush brush, Rect rect, Cell cell)
{
    const int side = tile_icon_size(brush.tiles).width;
    Canvas inside = canvas_clipped(brush.canvas, (Rect){rect.x, rect.y, side, rect.height});
    const int to_rope = cell.rope_right * (side / 2); /* which lies in the gutter */
    const Pixel corner = {rect.x - to_rope, 2 * rect.y - (2 * rect.height == side)};
    brush = brush_on(brush, &inside);
    /* A bare floor is left out from behind a piece. */
    if (cell_is_filled(cell)) {
        tile_draw_piece(brush, corner, cell, POSE_PLAIN);
        return;
    }
    draw_whole(brush, corner, cell);
    if (brush.skin->depth == COLORS_256) /* where a floor fills the gutter too */
        brush_fill(brush, (Pixel){rect.x, corner.y}, (Size){side, 1},
                   skin_color(brush.skin, TINT_BACKGROUND));
}
