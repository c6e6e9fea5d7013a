#include "view/sprite.h"

#include <stdio.h>
#include <string.h>

#include "view/face.h"
#include "view/figures.h"
#include "view/pixel_art.h"

/* A pixel's letter, and the figure whose shades that may name. */
typedef struct {
    char letter; /* 0 for none */
    const Figure *figure;
} Dot;

enum { SIDE_MOST = 11 }; /* in a giant tile */

/* Pictures laid over each other. */
typedef struct {
    int side;
    Dot dots[SIDE_MOST][SIDE_MOST];
} Sprite;

static void lay_dot(Dot *dot, char letter, const Figure *figure)
{
    if (!letter || letter == '.' || (dot->letter ? letter == 'u' || letter == 'v' : letter == 's'))
        return;
    *dot = (Dot){letter == 'v' ? '-' : letter, figure};
}

static void lay(Sprite *sprite, PixelArt picture, const Figure *candy)
{
    const char *letter = pixel_art_letters(picture, sprite->side);
    for (int y = 0; y < sprite->side; y++)
        for (int x = 0; x < sprite->side; x++)
            lay_dot(&sprite->dots[y][x], *letter++, candy);
}

/* Centres a figure's own shape, of either size. */
static void lay_shape(Sprite *sprite, const Figure *figure, int side)
{
    const int margin = (sprite->side - side) / 2;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            lay_dot(&sprite->dots[margin + y][margin + x],
                    figure_pixel(figure, (Size){side, side}, x, y), figure);
}

static void lay_candy(Sprite *sprite, const Figure *candy, Cell cell)
{
    if (cell.special != SPECIAL_FISH)
        lay_shape(sprite, candy,
                  cell.special == SPECIAL_WRAPPED ? MIN(MEDIUM_SIDE, sprite->side) : sprite->side);
    if (cell.special)
        lay(sprite, special_overlays[cell.special], candy);
    if (cell.fuse)
        lay(sprite, fuse_overlay, candy);
}

/* A cover that would hide most of what lies within its edge is cut away there. */
static void lay_cover(Sprite *sprite, const Figure *cover)
{
    const Sprite bare = *sprite;
    const int inner = sprite->side - 2;
    lay_shape(sprite, cover, sprite->side);
    int hidden = 0;
    for (int y = 1; y <= inner; y++)
        for (int x = 1; x <= inner; x++)
            hidden += bare.dots[y][x].letter && sprite->dots[y][x].figure == cover;
    for (int y = 1; y <= inner && 2 * hidden > inner * inner; y++)
        memcpy(&sprite->dots[y][1], &bare.dots[y][1], (size_t)inner * sizeof(Dot));
}

static Sprite stretched(const Sprite *sprite, int side)
{
    char letters[SIDE_MOST][SIDE_MOST];
    for (int y = 0; y < sprite->side; y++)
        for (int x = 0; x < sprite->side; x++)
            letters[y][x] = (char)(sprite->dots[y][x].letter ? sprite->dots[y][x].letter : '.');
    const LetterSquare picture = {(const char *)letters, sprite->side, SIDE_MOST};
    Sprite result = {.side = side};
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            const Point from = pixel_art_source(picture, (Size){side, side}, (Point){x, y});
            result.dots[y][x] = sprite->dots[from.y][from.x];
        }
    return result;
}

static Sprite shrunk(const Sprite *sprite)
{
    Sprite small = {.side = sprite->side};
    const int middle = sprite->side / 2, spread = MAX(middle - 1, 1);
    for (int y = -1; y <= 1; y++)
        for (int x = -1; x <= 1; x++)
            if (x == 0 || y == 0 || sprite->side >= LARGE_SIDE)
                small.dots[middle + y][middle + x] =
                    sprite->dots[middle + y * spread][middle + x * spread];
    return small;
}

static Color letter_color(const Skin *skin, const Figure *figure, char letter)
{
    static const char shades[] = SHADE_LETTERS, tinted[] = "WkiIucCfFhHadx";
    static const TintName tints[] = {
        TINT_SHINE,          TINT_INK,        TINT_ICE,      TINT_ICE_DARK,      TINT_ICE_DARK,
        TINT_CHAIN,          TINT_CHAIN_DARK, TINT_FROSTING, TINT_FROSTING_DARK, TINT_CHOCOLATE,
        TINT_CHOCOLATE_DARK, TINT_CAKE,       TINT_DYNAMITE, TINT_FIRE,
    };
    const char *found = strchr(shades, letter);
    if (found)
        return skin_shade(skin, figure, (Shade)(found - shades));
    if (letter == 'S' || letter == 's')
        return skin_shade(skin, figure, SHADE_STRIPE);
    found = strchr(tinted, letter);
    return found ? skin_color(skin, tints[found - tinted])
                 : skin_hue(skin, (Hue)(letter - '0'), SHADE_BASE);
}

Color sprite_color(const Skin *skin, const Figure *figure, char letter, Pose pose)
{
    if (pose == POSE_FLASH)
        return letter == '-' ? skin_shade(skin, figure, SHADE_LIGHT) : skin_color(skin, TINT_FLASH);
    if (pose == POSE_DIM)
        return letter == '#' || letter == '+' ? skin_shade(skin, figure, SHADE_DARK)
                                              : skin_color(skin, TINT_FAINT);
    return letter_color(skin, figure, letter);
}

/* Labels say what pixels cannot: a number, or the glyph of a piece that has lost its shape. */

static void put_label(Brush brush, Point at, wchar_t character, Color paper)
{
    canvas_put(brush.canvas, at.x, at.y, character,
               (Style){skin_ink_on(brush.skin, paper), paper, 0});
}

static void put_glyph(Brush brush, Point at, Hue hue)
{
    const Skin *skin = brush.skin;
    canvas_put(brush.canvas, at.x, at.y, skin_glyph(skin, hue), skin_chip_style(skin, hue));
}

static void label_piece(Brush brush, Point middle, Cell cell)
{
    const Skin *skin = brush.skin;
    const Element *element = element_in(brush.elements, cell, SLOT_PIECE);
    const int layers = cell.stacks[SLOT_PIECE].layers;
    if (cell.piece == PIECE_DYNAMITE)
        canvas_text(
            brush.canvas, middle.x - 1, middle.y,
            (Style){skin_color(skin, TINT_SHINE), skin_color(skin, TINT_DYNAMITE), ATTR_BOLD},
            "TNT");
    if (cell.piece == PIECE_RAINBOW && brush.has_wild_rainbow)
        put_label(brush, middle, L'W', skin_color(skin, TINT_SHINE));
    if (!element)
        return;
    const PieceArt art = art_in(brush, cell);
    const bool is_numbered = (art.is_themed ? element->layers : layers) > 1;
    if (is_numbered)
        put_label(brush, (Point){middle.x + !!element->hit_by_hue, middle.y},
                  (wchar_t)('0' + layers), art.color);
    if (element->hit_by_hue)
        put_glyph(brush, middle, element->hit_by_hue);
}

/* A band hides the piece's shape, so it has the middle of the piece's face in it. */
static void label_cover(Brush brush, Point middle, Cell cell, int side)
{
    const int left = middle.x - (side - 1) / 2;
    const Stack cover = cell.stacks[SLOT_COVER];
    const PieceArt art = art_of_stack(brush, cover);
    const Hue hue = element_of(brush.elements, cover.id)->hit_by_hue;
    if (art.band) {
        const Face face = face_of(brush, cell, POSE_PLAIN);
        canvas_fill(brush.canvas, (Rect){left, middle.y, side, 1}, art.band,
                    (Style){art.ink, art.paper, ATTR_BOLD});
        canvas_put(brush.canvas, middle.x, middle.y, face.text[1],
                   (Style){face.ink[1], face.paper[1], 0});
        if (cell.stacks[SLOT_PIECE].layers > 1 && !art_in(brush, cell).is_themed)
            put_label(brush, (Point){middle.x + 1, middle.y}, face.text[2], face.paper[2]);
    }
    if (!art.is_themed && cover.layers > 1)
        put_label(brush, (Point){left + side - 1, middle.y}, L'0' + cover.layers, art.color);
    if (hue)
        put_glyph(brush, (Point){left, middle.y}, hue);
}

/* It can lose the game, so it takes the whole width of its candy. */
static void label_fuse(Brush brush, Pixel at, Cell cell, int side)
{
    const Skin *skin = brush.skin;
    const Style style = {skin_color(skin, TINT_INK), face_fuse_color(skin, cell),
                         skin_bold_ink(skin)};
    const Rect plate = {at.x, pixel_row(at.y + side) - 1, side, 1};
    char text[16];
    snprintf(text, sizeof text, "✹%d", cell.fuse);
    canvas_fill(brush.canvas, plate, L' ', style);
    canvas_label(brush.canvas, (Rect){plate.x + 1, plate.y, side - 1, 1}, ALIGN_CENTRE, style,
                 text);
    put_glyph(brush, (Point){plate.x, plate.y}, cell.hue);
}

/* Frosting and chocolate fill their tiles, and can spare their foot. */
static bool is_sunk(Brush brush, Cell cell)
{
    return cell.piece == PIECE_BLOCK && cell.stacks[SLOT_FLOOR].layers &&
           art_in(brush, cell).is_themed;
}

static void draw_labels(Brush brush, Pixel at, Cell cell, int side)
{
    const Point middle = {at.x + (side - 1) / 2, pixel_row(at.y + side / 2)};
    label_piece(brush,
                is_sunk(brush, cell) ? (Point){middle.x, pixel_row(at.y + side / 2 - 1)} : middle,
                cell);
    if (cell.special == SPECIAL_FISH) /* as its eye */
        put_glyph(brush, (Point){MAX(middle.x - 1, at.x + 1), pixel_row(at.y + (side - 1) / 3 + 1)},
                  cell.hue);
    if (cell.special == SPECIAL_WRAPPED && side <= MEDIUM_SIDE)
        put_glyph(brush, middle, cell.hue);
    if (cell.stacks[SLOT_COVER].layers)
        label_cover(brush, middle, cell, side);
    if (cell.fuse)
        label_fuse(brush, at, cell, side);
}

static int side_of(Brush brush)
{
    return tile_pitch(brush.tiles).width - 1;
}

/* A block stands up to its waist in its floor, which it would otherwise hide. */
static void sink(Sprite *sprite)
{
    for (int x = 0; x < sprite->side; x++)
        for (int y = sprite->side - sprite->side / 3 - (x == 0 || x == sprite->side - 1);
             y < sprite->side; y++)
            sprite->dots[y][x].letter = 0;
}

/* An author's floor may be so bright that it outshines any piece. */
static bool is_lost_on(Brush brush, const PieceArt *floor, Cell cell)
{
    const double glare = 5.5;
    return skin_colors_merge(brush.skin, floor->paper, face_color(brush, cell)) ||
           (!floor->is_themed && brush.skin->depth == COLORS_256 &&
            palette_contrast(floor->paper, skin_color(brush.skin, TINT_FLOOR)) > glare);
}

bool sprite_is_lost_on_light(Brush brush, Stack piece)
{
    enum { PALE = 85 };
    return piece.layers && piece.id >= built_in_element_count && skin_is_light(brush.skin) &&
           palette_distance(art_of_stack(brush, piece).color, skin_color(brush.skin, TINT_FLOOR)) <
               PALE * PALE;
}

static bool has_pixel(const Sprite *sprite, int x, int y)
{
    return MIN(x, y) >= 0 && MAX(x, y) < sprite->side && sprite->dots[y][x].letter;
}

static int neighbour_count(const Sprite *sprite, int x, int y)
{
    return has_pixel(sprite, x - 1, y) + has_pixel(sprite, x + 1, y) + has_pixel(sprite, x, y - 1) +
           has_pixel(sprite, x, y + 1);
}

static void draw_border(Brush brush, Pixel at, const Sprite *sprite)
{
    for (int y = 0; y < sprite->side; y++)
        for (int x = 0; x < sprite->side; x++)
            if (neighbour_count(sprite, x, y))
                canvas_pixel(brush.canvas, at.x + x, at.y + y,
                             skin_color(brush.skin, TINT_CHAIN_DARK));
}

/* A piece that would be lost on what is beneath it gets a border, or stands on a patch. A compact
 * tile has too few pixels for both a piece and a floor's pattern, so there the floor is plain. */
static void draw_backing(Brush brush, Pixel at, Cell cell, const Sprite *sprite)
{
    const Size size = {sprite->side, sprite->side};
    if (sprite_is_lost_on_light(brush, cell.stacks[SLOT_PIECE])) {
        draw_border(brush, at, sprite);
        return;
    }
    if (!cell.stacks[SLOT_FLOOR].layers || is_sunk(brush, cell))
        return;
    const PieceArt floor = art_of_stack(brush, cell.stacks[SLOT_FLOOR]);
    if (is_lost_on(brush, &floor, cell))
        brush_fill(brush, at, size, skin_color(brush.skin, TINT_FLOOR));
    else if (brush.tiles == TILES_COMPACT && brush.skin->depth == COLORS_256)
        brush_fill(brush, at, size, floor.paper);
}

void sprite_draw(Brush brush, Pixel at, Cell cell, Pose pose)
{
    Sprite sprite = {.side = pixel_art_side(side_of(brush))};
    PieceArt piece, cover;
    if (cell.piece == PIECE_CANDY) {
        lay_candy(&sprite, &brush.skin->theme.candies[cell.hue], cell);
    } else {
        piece = art_in(brush, cell);
        lay_shape(&sprite, &piece.figure, sprite.side);
    }
    if (cell.stacks[SLOT_COVER].layers) {
        cover = art_of_stack(brush, cell.stacks[SLOT_COVER]);
        lay_cover(&sprite, &cover.figure);
    }
    sprite = stretched(&sprite, side_of(brush));
    if (is_sunk(brush, cell))
        sink(&sprite);
    if (pose == POSE_PLAIN)
        draw_backing(brush, at, cell, &sprite);
    if (pose == POSE_SHRUNK)
        sprite = shrunk(&sprite);
    for (int y = 0; y < sprite.side; y++)
        for (int x = 0; x < sprite.side; x++) {
            const Dot dot = sprite.dots[y][x];
            if (dot.letter)
                canvas_pixel(brush.canvas, at.x + x, at.y + y,
                             sprite_color(brush.skin, dot.figure, dot.letter, pose));
        }
    if (pose == POSE_PLAIN)
        draw_labels(brush, at, cell, sprite.side);
}

static bool is_lit(const Sprite *sprite, int x, int y, bool solid)
{
    return has_pixel(sprite, x, y) && (solid || neighbour_count(sprite, x, y) < 4);
}

void sprite_draw_silhouette(Brush brush, Pixel at, Hue hue, bool solid)
{
    Sprite sprite = {.side = side_of(brush)};
    lay_shape(&sprite, &brush.skin->theme.candies[hue], sprite.side);
    for (int y = at.y % 2 ? -1 : 0; y < sprite.side; y += 2)
        for (int x = 0; x < sprite.side; x++) {
            const bool upper = is_lit(&sprite, x, y, solid),
                       lower = is_lit(&sprite, x, y + 1, solid);
            if (has_pixel(&sprite, x, y) || has_pixel(&sprite, x, y + 1))
                canvas_put(brush.canvas, at.x + x, pixel_row(at.y + y),
                           upper == lower ? L' ' : L'▄',
                           (Style){COLOR_TERMINAL, COLOR_TERMINAL, upper ? ATTR_REVERSE : 0});
        }
}
