/* What lies under and around the piece on a tile. But for the tiny size, a tile's last column and
 * its top row of pixels are a gutter that no piece covers. */
#include "view/face.h"
#include "view/figures.h"
#include "view/sprite.h"
#include "view/tile.h"

enum { SIGN_MAX = 9 };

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

/* The gutters on all four sides of a tile. */
static void draw_ring(Brush brush, Pixel at, Color color)
{
    const int side = tile_size(brush.tiles).width;
    for (int far = 0; far <= side && brush_has_pixels(brush); far += side) {
        brush_fill(brush, (Pixel){at.x - 1 + far, at.y}, (Size){1, side}, color);
        brush_fill(brush, (Pixel){at.x - 1, at.y + far}, (Size){side + 1, 1}, color);
    }
}

void tile_draw_rim(Brush brush, Pixel at, Cell cell)
{
    draw_ring(brush, at,
              brush.skin->depth == COLORS_256 ? floor_color(brush, cell, false)
                                              : skin_color(brush.skin, TINT_FLOOR));
}

/* Brickwork, whose courses run on from tile to tile. */
static void draw_wall(Brush brush, Pixel at)
{
    const Rect rect = tile_rect(brush.tiles, at);
    const bool is_rich = brush.skin->depth == COLORS_256;
    const Style style = is_rich ? (Style){skin_color(brush.skin, TINT_BACKGROUND),
                                          skin_color(brush.skin, TINT_FAINT), 0}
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
    /* As a background, each of eight colours would swallow one of the candies. */
    if (floor.layers && skin->depth != COLORS_256)
        canvas_fill(brush.canvas, rect, art_of_stack(brush, floor).text[0],
                    (Style){color, skin_color(skin, TINT_FLOOR), 0});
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

static Color highlight_color(const Skin *skin, Highlight highlight)
{
    static const TintName tints[] = {[HIGHLIGHT_HINT] = TINT_HINT,
                                     [HIGHLIGHT_CURSOR] = TINT_CURSOR,
                                     [HIGHLIGHT_HELD] = TINT_HELD};
    return skin_color(skin, tints[highlight]);
}

void tile_draw_highlight(Brush brush, Pixel at, Highlight highlight)
{
    if (highlight)
        draw_ring(brush, at, highlight_color(brush.skin, highlight));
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

static Signs signs_of(Brush brush, Cell cell)
{
    const bool ascii = brush.skin->ascii, in_text = !brush_has_pixels(brush);
    Signs signs = {0};
    add_sign(&signs, cell.rope_right && in_text, ascii ? L'$' : L'┇',
             skin_color(brush.skin, TINT_ROPE));
    add_sign(&signs, cell.exit, ascii ? L'U' : L'⇓', skin_color(brush.skin, TINT_EXIT));
    add_sign(&signs, cell.has_portal, ascii ? L'@' : L'◎', skin_color(brush.skin, TINT_PORTAL));
    add_sign(&signs, cell.has_belt, L"←→↑↓"[cell.belt], skin_color(brush.skin, TINT_CURSOR));
    add_sign(&signs, cell.rope_down && in_text, L'_', skin_color(brush.skin, TINT_ROPE));
    signs.first_faint = signs.count;
    if (cell.stacks[SLOT_BURIED].layers && (in_text || brush.skin->depth != COLORS_256))
        add_buried_sign(&signs, brush, cell);
    if (cell.stacks[SLOT_FLOOR].layers)
        add_floor_signs(&signs, brush, cell.stacks[SLOT_FLOOR]);
    if (cell.source)
        add_source_sign(&signs, brush.skin, cell.source);
    return signs;
}

static bool sides_are_free(Brush brush, Cell cell)
{
    return !cell_is_filled(cell) || face_of(brush, cell, POSE_PLAIN).is_plain;
}

/* Up the gutter, or on either side of a tiny tile's glyph. */
static void draw_signs(Brush brush, Pixel at, Cell cell)
{
    const Signs signs = signs_of(brush, cell);
    const Rect rect = tile_rect(brush.tiles, at);
    const bool tiny = brush.tiles == TILES_TINY;
    const int room = !tiny ? rect.height : signs.count && sides_are_free(brush, cell) ? 2 : 0;
    for (int i = 0; i < MIN(signs.count, room); i++) {
        const int x = rect.x + rect.width - 1 - (tiny ? 2 * i : 0);
        const int row = rect.y + (rect.height / 2 + i) % rect.height;
        if (i >= signs.first_faint && brush.skin->depth == COLORS_NONE)
            canvas_put(brush.canvas, x, row, signs.items[i].character,
                       skin_style(brush.skin, STYLE_FAINT));
        else
            brush_mark(brush, (Pixel){x, row * 2}, signs.items[i].character, signs.items[i].color);
    }
}

static void draw_rope(Brush brush, Pixel from, Pixel step)
{
    for (int i = 0; i <= tile_size(brush.tiles).width; i++)
        canvas_pixel(brush.canvas, from.x + i * step.x, from.y + i * step.y,
                     skin_color(brush.skin, i % 2 ? TINT_ROPE : TINT_CHOCOLATE));
}

/* Dotted, so that it does not merge with a candy of its colour. */
static void draw_sill(Brush brush, Pixel at, TintName tint)
{
    for (int x = 0; x < tile_size(brush.tiles).width - 1; x++)
        canvas_pixel(brush.canvas, at.x + x, at.y,
                     skin_color(brush.skin, x % 2 ? TINT_FLOOR : tint));
}

static void draw_edges(Brush brush, Pixel at, Cell cell)
{
    const int side = tile_size(brush.tiles).width;
    if (cell.exit || cell.has_portal)
        draw_sill(brush, (Pixel){at.x, at.y + side}, cell.exit ? TINT_EXIT : TINT_PORTAL);
    if (cell.rope_right)
        draw_rope(brush, (Pixel){at.x + side - 1, at.y}, (Pixel){0, 1});
    if (cell.rope_down)
        draw_rope(brush, (Pixel){at.x - 1, at.y + side}, (Pixel){1, 0});
}

static void toggle_attrs(Canvas *canvas, Rect rect, uint8_t attrs)
{
    rect = rect_overlap(rect, canvas->clip);
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            canvas_at(canvas, x, y)->style.attrs ^= attrs;
}

/* A highlight with no pixels: brackets in solid bars, down both sides of the piece. */
static void draw_brackets(Brush brush, Pixel at, Cell cell, Highlight highlight)
{
    static const wchar_t *const brackets[] = {
        [HIGHLIGHT_HINT] = L"()", [HIGHLIGHT_CURSOR] = L"[]", [HIGHLIGHT_HELD] = L"><"};
    const bool tiny = brush.tiles == TILES_TINY, colored = brush.skin->depth != COLORS_NONE;
    const Style style = {skin_color(brush.skin, TINT_FLOOR), highlight_color(brush.skin, highlight),
                         colored                       ? 0
                         : highlight == HIGHLIGHT_HINT ? ATTR_BOLD
                                                       : ATTR_REVERSE};
    /* A tiny tile's own marks stay, so its brackets then go on its neighbours. */
    const int reach = tiny && !sides_are_free(brush, cell);
    Rect box = tile_rect(brush.tiles, at);
    box = tiny ? (Rect){box.x - reach, box.y, box.width + 2 * reach, 1}
               : (Rect){box.x - 1, box.y, box.width + 1, MAX(box.height, ART_ROWS)};
    toggle_attrs(brush.canvas, box, style.attrs & ATTR_REVERSE);
    canvas_fill(brush.canvas, (Rect){box.x, box.y, 1, box.height}, brackets[highlight][0], style);
    canvas_fill(brush.canvas, (Rect){box.x + box.width - 1, box.y, 1, box.height},
                brackets[highlight][1], style);
}

/* Arrows say that the next direction swaps the piece. */
static void draw_arrows(Brush brush, Pixel at)
{
    const int side = tile_size(brush.tiles).width, row = pixel_row(at.y + side / 2);
    const Style style = {skin_color(brush.skin, TINT_INK), skin_color(brush.skin, TINT_HELD), 0};
    canvas_put(brush.canvas, at.x - 1, row, L'◂', style);
    canvas_put(brush.canvas, at.x + side - 1, row, L'▸', style);
}

void tile_draw_marks(Brush brush, Pixel at, Cell cell, Highlight highlight)
{
    const bool pixels = brush_has_pixels(brush);
    Rect foot = tile_rect(brush.tiles, at);
    foot = (Rect){foot.x, foot.y + foot.height - 1, foot.width, 1};
    if (pixels)
        draw_edges(brush, at, cell);
    else if (cell.rope_down)
        toggle_attrs(brush.canvas, foot, ATTR_UNDERLINE);
    draw_signs(brush, at, cell);
    if (highlight && !pixels)
        draw_brackets(brush, at, cell, highlight);
    else if (highlight == HIGHLIGHT_HELD)
        draw_arrows(brush, at);
}

void tile_draw_arrival(Brush brush, Pixel at)
{
    const int x = brush.tiles == TILES_TINY ? at.x : at.x + tile_size(brush.tiles).width - 1;
    if (brush_has_pixels(brush))
        draw_sill(brush, at, TINT_PORTAL);
    else
        brush_mark(brush, (Pixel){x, at.y}, brush.skin->ascii ? L'o' : L'⊙',
                   skin_color(brush.skin, TINT_PORTAL));
}
