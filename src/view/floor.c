/* What lies under and around the piece on a tile. But for the tiny size, a tile's last column and
 * its top row of pixels are a gutter that no piece covers. */
#include "view/face.h"
#include "view/figures.h"
#include "view/sprite.h"
#include "view/tile.h"

enum { SIGN_MAX = 12 };

/* The characters that say what a floor does. */
typedef struct {
    struct {
        wchar_t character;
        Color color;
    } items[SIGN_MAX];
    int count;
    int first_faint; /* from here on they are of what lies beneath, and must not pass for pieces */
} Signs;

static Color floor_color(Brush brush, Cell cell, bool alternate)
{
    if (cell.stacks[SLOT_FLOOR].layers)
        return art_of_stack(brush, cell.stacks[SLOT_FLOOR]).paper;
    return skin_color(brush.skin, cell.has_belt ? TINT_BELT
                                  : alternate   ? TINT_FLOOR_ALTERNATE
                                                : TINT_FLOOR);
}

void tile_draw_ring(Brush brush, Pixel at, Color color)
{
    if (brush_has_pixels(brush))
        brush_outline(brush, (Pixel){at.x - 1, at.y}, tile_pitch(brush.tiles), color);
}

void tile_draw_rim(Brush brush, Pixel at, Cell cell)
{
    tile_draw_ring(brush, at,
                   brush.skin->depth == COLORS_256 ? floor_color(brush, cell, false)
                                                   : skin_color(brush.skin, TINT_FLOOR));
}

/* Brickwork, whose courses run on from tile to tile. */
static void draw_wall(Brush brush, Pixel at)
{
    const Rect rect = tile_rect(brush.tiles, at);
    const bool is_rich = brush.skin->depth == COLORS_256;
    const Style style =
        is_rich ? (Style){skin_color(brush.skin, TINT_FLOOR), skin_color(brush.skin, TINT_FAINT), 0}
                : skin_style(brush.skin, STYLE_FAINT);
    const wchar_t *bricks = brush.skin->ascii ? L"_|__" : L"─┴─┬";
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            canvas_put(brush.canvas, x, y, bricks[(unsigned)(x + 2 * y) % 4], style);
}

/* The marks of a floor's own sprite, over its colour. */
static void draw_texture(Brush brush, Pixel at, Stack floor)
{
    const PieceArt art = art_of_stack(brush, floor);
    const int side = tile_size(brush.tiles).width - 1;
    for (int y = 0; y < side && !art.is_themed; y++)
        for (int x = 0; x < side; x++) {
            const char letter = figure_pixel(&art.figure, (Size){side, side}, x, y);
            if (letter != '.')
                canvas_pixel(brush.canvas, at.x + x, at.y + 1 + y,
                             sprite_color(brush.skin, &art.figure, letter, POSE_PLAIN));
        }
}

/* With no colour a stipple all over would drown a tiny glyph, or an outline in ASCII. */
static Rect stippled(Brush brush, Rect tile, Stack floor)
{
    if (brush_is_cramped(brush) && (brush.skin->ascii || !art_of_stack(brush, floor).is_themed))
        tile.width = 1;
    if (brush.tiles >= TILES_LARGE && brush.skin->depth == COLORS_NONE && brush.skin->ascii)
        tile = (Rect){tile.x, tile.y + tile.height - 1, tile.width, 1};
    return tile;
}

void tile_draw_floor(Brush brush, Pixel at, Cell cell, bool alternate)
{
    const Stack floor = cell.stacks[SLOT_FLOOR];
    if (cell.is_wall)
        draw_wall(brush, at);
    if (cell.piece == PIECE_HOLE)
        return;
    const Skin *skin = brush.skin;
    const Rect rect = tile_rect(brush.tiles, at);
    const Color color = floor_color(brush, cell, alternate);
    /* With no colour, an author's floor is a glyph that might pass for a piece. */
    const bool is_faint = skin->depth == COLORS_NONE && floor.id >= built_in_element_count;
    const uint8_t attrs = is_faint ? ATTR_DIM : skin->depth == COLORS_8 ? ATTR_BOLD : 0;
    /* As a background, each of eight colours would swallow one of the candies. */
    if (floor.layers && skin->depth != COLORS_256)
        canvas_fill(brush.canvas, stippled(brush, rect, floor), art_of_stack(brush, floor).text[0],
                    (Style){color, skin_color(skin, TINT_FLOOR), attrs});
    else if (brush_has_pixels(brush))
        brush_fill(brush, at, tile_pitch(brush.tiles), color);
    else
        canvas_fill(brush.canvas, rect, L' ', (Style){color, color, 0});
    if (floor.layers && skin->depth == COLORS_256 && brush_has_sprites(brush))
        draw_texture(brush, at, floor);
    const bool is_bright = floor.layers > 1 && skin->depth == COLORS_256;
    if (!cell_is_filled(cell) && (floor.layers || skin->depth != COLORS_256)) /* no chequers here */
        canvas_put(brush.canvas, rect.x + (rect.width - 1) / 2, rect.y + rect.height / 2,
                   skin->ascii ? L'`' : L'·',
                   skin_style(skin, is_bright ? STYLE_FAINT : STYLE_DIM));
}

/* Marks */

static void add_sign(Signs *signs, bool wanted, wchar_t character, Color color)
{
    if (!wanted)
        return;
    signs->items[signs->count].character = character;
    signs->items[signs->count++].color = color;
}

/* Shades tell up to three layers apart; where they cannot, a floor shows its number. */
static void add_floor_signs(Signs *signs, Brush brush, Stack stack)
{
    const Skin *skin = brush.skin;
    const Element *floor = element_of(brush.elements, stack.id);
    const PieceArt art = art_of_stack(brush, stack);
    const bool is_rich = skin->depth == COLORS_256;
    add_sign(signs, floor->hit_by_hue, skin_glyph(skin, floor->hit_by_hue),
             skin_hue(skin, floor->hit_by_hue, SHADE_BASE));
    add_sign(signs, !art.is_themed && stack.layers > 1 && (!is_rich || floor->layers > 3),
             L'0' + stack.layers, is_rich ? art.ink : skin_color(skin, TINT_STRONG));
}

static void add_buried_sign(Signs *signs, Brush brush, Cell cell)
{
    const PieceArt art = art_of_stack(brush, cell.stacks[SLOT_BURIED]);
    const bool is_rich = brush.skin->depth == COLORS_256;
    add_sign(signs, true, art.text[1],
             is_rich ? skin_ink_on(brush.skin, floor_color(brush, cell, false)) : art.color);
}

static void add_source_sign(Signs *signs, const Skin *skin, uint8_t source)
{
    if (source == SOURCE_OFF)
        add_sign(signs, true, L'×', skin_color(skin, TINT_DIM));
    else if (source == SOURCE_ON)
        add_sign(signs, true, skin->ascii ? L'v' : L'▿', skin_color(skin, TINT_TEXT));
    else
        add_sign(signs, true, skin->ascii ? L'!' : L'▾', skin_color(skin, TINT_ACCENT));
}

/* The two ends of a portal share a letter and a colour. */
static wchar_t portal_letter(int portal)
{
    return (wchar_t)('a' + (portal - 1) % ('z' - 'a' + 1));
}

static Color portal_color(const Skin *skin, int portal)
{
    static const TintName tints[] = {TINT_PORTAL, TINT_FIRE, TINT_ICE, TINT_ACCENT, TINT_STAR};
    return skin_color(skin, tints[(size_t)MAX(portal - 1, 0) % COUNT_OF(tints)]);
}

/* A capital is where pieces come out. In ASCII it would pass for a piece, so a mark says which end
 * it is, unless that would leave no blank between tiles. */
static void add_portal_signs(Signs *signs, Brush brush, int portal, bool leads_in)
{
    const Skin *skin = brush.skin;
    const Color color = portal_color(skin, portal);
    const wchar_t letter = portal_letter(portal);
    add_sign(signs, portal && skin->ascii && brush.tiles != TILES_TINY, leads_in ? L'o' : L'@',
             color);
    add_sign(signs, portal, leads_in && !skin->ascii ? letter - L'a' + L'A' : letter, color);
}

static bool underlines_buried(Brush brush, Cell cell)
{
    return brush_is_cramped(brush) && cell.stacks[SLOT_BURIED].layers && cell_is_filled(cell) &&
           cell.stacks[SLOT_FLOOR].layers;
}

static Signs signs_of(Brush brush, Cell cell, PortalEnds ends)
{
    const bool ascii = brush.skin->ascii, in_text = !brush_has_pixels(brush);
    Signs signs = {0};
    add_sign(&signs, cell.rope_right && in_text, ascii ? L'$' : L'┇',
             skin_color(brush.skin, TINT_ROPE));
    add_sign(&signs, cell.exit, ascii ? L'U' : L'⇓', skin_color(brush.skin, TINT_EXIT));
    add_portal_signs(&signs, brush, in_text ? ends.out : 0, false);
    add_portal_signs(&signs, brush, in_text ? ends.in : 0, true);
    add_sign(&signs, cell.has_belt, L"←→↑↓"[cell.belt],
             skin_ink_on(brush.skin, skin_color(brush.skin, TINT_BELT)));
    add_sign(&signs, cell.rope_down && in_text, L'_', skin_color(brush.skin, TINT_ROPE));
    signs.first_faint = signs.count;
    if (cell.stacks[SLOT_BURIED].layers && !underlines_buried(brush, cell) && in_text)
        add_buried_sign(&signs, brush, cell);
    if (cell.stacks[SLOT_FLOOR].layers)
        add_floor_signs(&signs, brush, cell.stacks[SLOT_FLOOR]);
    if (cell.source)
        add_source_sign(&signs, brush.skin, cell.source);
    return signs;
}

/* The colours of signs are bright, for a dark board. */
static Color legible_on(const Skin *skin, Color color, Color floor)
{
    const double enough = 3;
    const bool is_faint = skin_is_light(skin) && palette_contrast(color, floor) < enough;
    return is_faint ? palette_lighter(color, -2) : color;
}

/* Up the gutter, or on either side of a tiny tile's glyph. */
static void draw_gutter_signs(Brush brush, Pixel at, Cell cell, PortalEnds ends)
{
    const Signs signs = signs_of(brush, cell, ends);
    const Rect rect = tile_rect(brush.tiles, at);
    const bool tiny = brush.tiles == TILES_TINY;
    const int room = !tiny ? rect.height : signs.count && face_leaves_sides(brush, cell) ? 2 : 0;
    const bool starts_left =
        brush_is_cramped(brush) && !signs.first_faint && cell.stacks[SLOT_FLOOR].layers > 1;
    for (int i = 0; i < MIN(signs.count, room); i++) {
        const int x = rect.x + rect.width - 1 - (tiny ? 2 * (i ^ starts_left) : 0);
        const int row = rect.y + (rect.height / 2 + i) % rect.height;
        if (i >= signs.first_faint && brush.skin->depth == COLORS_NONE)
            canvas_put(brush.canvas, x, row, signs.items[i].character,
                       skin_style(brush.skin, STYLE_FAINT));
        else
            brush_mark(
                brush, (Pixel){x, row * 2}, signs.items[i].character,
                legible_on(brush.skin, signs.items[i].color, floor_color(brush, cell, false)));
    }
}

static void draw_rope(Brush brush, Pixel from, Pixel step)
{
    for (int i = 0; i <= tile_size(brush.tiles).width; i++)
        canvas_pixel(brush.canvas, from.x + i * step.x, from.y + i * step.y,
                     skin_color(brush.skin, i % 2 ? TINT_ROPE : TINT_CHOCOLATE));
}

/* Dotted, so that it does not merge with a candy of its colour. */
static void draw_sill(Brush brush, Pixel at, Color color)
{
    for (int x = 0; x < tile_size(brush.tiles).width - 1; x++)
        canvas_pixel(brush.canvas, at.x + x, at.y,
                     x % 2 ? skin_color(brush.skin, TINT_FLOOR) : color);
}

void tile_draw_edges(Brush brush, Pixel at, Cell cell, PortalEnds ends)
{
    const int side = tile_size(brush.tiles).width;
    if (!brush_has_pixels(brush))
        return;
    if (ends.in)
        draw_sill(brush, at, portal_color(brush.skin, ends.in));
    if (cell.exit || ends.out)
        draw_sill(brush, (Pixel){at.x, at.y + side},
                  cell.exit ? skin_color(brush.skin, TINT_EXIT)
                            : portal_color(brush.skin, ends.out));
    if (cell.rope_right)
        draw_rope(brush, (Pixel){at.x + side - 1, at.y}, (Pixel){0, 1});
    if (cell.rope_down)
        draw_rope(brush, (Pixel){at.x - 1, at.y + side}, (Pixel){1, 0});
}

/* In the middle of a sill. */
static void draw_portal_plate(Brush brush, Pixel at, int portal)
{
    const Color paper = portal_color(brush.skin, portal);
    if (portal)
        canvas_put(brush.canvas, at.x, pixel_row(at.y), portal_letter(portal),
                   (Style){skin_ink_on(brush.skin, paper), paper, 0});
}

void tile_draw_signs(Brush brush, Pixel at, Cell cell, PortalEnds ends)
{
    const Rect rect = tile_rect(brush.tiles, at);
    draw_gutter_signs(brush, at, cell, ends);
    if (underlines_buried(brush, cell) && !cell.rope_down)
        canvas_toggle_attrs(brush.canvas, (Rect){rect.x + 1, rect.y, 1, 1}, ATTR_UNDERLINE);
    if (brush_has_pixels(brush)) {
        draw_portal_plate(brush, (Pixel){at.x + (rect.width - 1) / 2, at.y}, ends.in);
        draw_portal_plate(brush, (Pixel){at.x + (rect.width - 1) / 2, at.y + rect.width}, ends.out);
    } else if (cell.rope_down) {
        canvas_toggle_attrs(brush.canvas, (Rect){rect.x, rect.y + rect.height - 1, rect.width, 1},
                            ATTR_UNDERLINE);
    }
}
