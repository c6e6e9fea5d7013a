#include "view/sprite.h"

#include <string.h>

#include "view/face.h"
#include "view/piece_art.h"

/* Stencils laid over each other, still as their letters. */
typedef struct {
    int side;
    char pixels[LARGE_SIDE][LARGE_SIDE];
} Sprite;

static Sprite blank_sprite(int side)
{
    Sprite sprite = {.side = side};
    memset(sprite.pixels, '.', sizeof sprite.pixels);
    return sprite;
}

static void lay_pixel(char *pixel, char letter)
{
    const bool on_candy = *pixel != '.';
    if (letter == '.' || (on_candy ? letter == 'u' || letter == 'v' : letter == 's'))
        return;
    *pixel = letter == 'v' ? '-' : letter;
}

static void lay(Sprite *sprite, Stencil stencil)
{
    const char *letter = sprite->side == LARGE_SIDE ? stencil.large : stencil.medium;
    for (int y = 0; letter && y < sprite->side; y++)
        for (int x = 0; x < sprite->side; x++)
            lay_pixel(&sprite->pixels[y][x], *letter++);
}

/* Centres a candy's own shape, of either size. */
static void lay_shape(Sprite *sprite, const Figure *candy, int side)
{
    const int margin = (sprite->side - side) / 2;
    for (int y = 0; y < side; y++)
        memcpy(&sprite->pixels[margin + y][margin],
               side == LARGE_SIDE ? candy->large[y] : candy->medium[y], (size_t)side);
}

static void lay_candy(Sprite *sprite, const Figure *candy, Cell cell)
{
    if (cell.special != SPECIAL_FISH)
        lay_shape(sprite, candy, cell.special == SPECIAL_WRAPPED ? MEDIUM_SIDE : sprite->side);
    if (cell.special)
        lay(sprite, special_stencils[cell.special]);
    if (cell.fuse)
        lay(sprite, fuse_stencil);
}

static Sprite sprite_of(const Skin *skin, Cell cell, int side)
{
    Sprite sprite = blank_sprite(side);
    if (cell.piece == PIECE_CANDY)
        lay_candy(&sprite, &skin->theme.candies[cell.hue], cell);
    else
        lay(&sprite, art_in(cell)->layers[0].stencil);
    if (cell.stacks[SLOT_COVER].layers)
        lay(&sprite, art_of_stack(cell.stacks[SLOT_COVER])->stencil);
    return sprite;
}

static Sprite shrunk(const Sprite *sprite)
{
    Sprite small = blank_sprite(sprite->side);
    const int middle = sprite->side / 2, spread = middle - 1;
    for (int y = -1; y <= 1; y++)
        for (int x = -1; x <= 1; x++)
            if (x == 0 || y == 0 || sprite->side == LARGE_SIDE)
                small.pixels[middle + y][middle + x] =
                    sprite->pixels[middle + y * spread][middle + x * spread];
    return small;
}

static Color letter_color(const Skin *skin, Hue hue, char letter)
{
    static const char shades[] = "#+-", tinted[] = "WkiIucCfFhHadx";
    static const TintName tints[] = {
        TINT_SHINE,          TINT_INK,        TINT_ICE,      TINT_ICE_DARK,      TINT_ICE_DARK,
        TINT_CHAIN,          TINT_CHAIN_DARK, TINT_FROSTING, TINT_FROSTING_DARK, TINT_CHOCOLATE,
        TINT_CHOCOLATE_DARK, TINT_CAKE,       TINT_DYNAMITE, TINT_FIRE,
    };
    const char *found = strchr(shades, letter);
    if (found)
        return skin_hue(skin, hue, (Shade)(found - shades));
    if (letter == 'S' || letter == 's')
        return skin_hue(skin, hue, SHADE_STRIPE);
    found = strchr(tinted, letter);
    return found ? skin_color(skin, tints[found - tinted])
                 : skin_hue(skin, (Hue)(letter - '0'), SHADE_BASE);
}

static Color pixel_color(const Skin *skin, Hue hue, char letter, Pose pose)
{
    if (pose == POSE_FLASH)
        return letter == '-' ? skin_hue(skin, hue, SHADE_LIGHT) : skin_color(skin, TINT_FLASH);
    if (pose == POSE_DIM)
        return letter == '#' || letter == '+' ? skin_hue(skin, hue, SHADE_DARK)
                                              : skin_color(skin, TINT_FAINT);
    return letter_color(skin, hue, letter);
}

/* A cover's band across the candy, with its glyph in the middle since that hides its shape. */
static void draw_band(Brush brush, Point at, Cell cell, int side)
{
    const Skin *skin = brush.skin;
    const Stack cover = cell.stacks[SLOT_COVER];
    if (!cover.layers || !art_of_element(cover.id)->band)
        return;
    const LayerArt *art = art_of_stack(cover);
    const Style style = {skin_color(skin, art->ink), skin_color(skin, art->paper), ATTR_BOLD};
    canvas_fill(brush.canvas, (Rect){at.x, at.y, side, 1}, art_of_element(cover.id)->band, style);
    canvas_put(brush.canvas, at.x + side / 2, at.y, skin_glyph(skin, cell.hue),
               (Style){skin_color(skin, TINT_INK), skin_hue(skin, cell.hue, SHADE_BASE), 0});
}

/* What pixels cannot say: a number, or the glyph of a candy that has lost its shape. */
static void draw_labels(Brush brush, Pixel at, Cell cell, int side)
{
    const Skin *skin = brush.skin;
    const Color ink = skin_color(skin, TINT_INK);
    const int x = at.x + side / 2, row = pixel_row(at.y + side / 2);
    const Element *element = element_in(NULL, cell, SLOT_PIECE);
    if (element && element->layers > 1)
        canvas_put(brush.canvas, x, row, L'0' + cell.stacks[SLOT_PIECE].layers,
                   (Style){ink, skin_color(skin, art_in(cell)->color), 0});
    if (cell.piece == PIECE_DYNAMITE)
        canvas_text(
            brush.canvas, x - 1, row,
            (Style){skin_color(skin, TINT_SHINE), skin_color(skin, TINT_DYNAMITE), ATTR_BOLD},
            "TNT");
    const Style on_candy = {ink, skin_hue(skin, cell.hue, SHADE_BASE), 0};
    if (cell.special == SPECIAL_FISH) /* as its eye */
        canvas_put(brush.canvas, x - 1, pixel_row(at.y + 2), skin_glyph(skin, cell.hue), on_candy);
    if (cell.special == SPECIAL_WRAPPED && side == MEDIUM_SIDE)
        canvas_put(brush.canvas, x, row, skin_glyph(skin, cell.hue), on_candy);
    draw_band(brush, (Point){at.x, row}, cell, side);
    if (cell.fuse)
        canvas_print(brush.canvas, at.x + side - 3, pixel_row(at.y + side - 1),
                     (Style){ink, face_fuse_color(skin, cell), 0}, "%2d ", cell.fuse);
}

static int side_of(Brush brush)
{
    return brush.tiles == TILES_LARGE ? LARGE_SIDE : MEDIUM_SIDE;
}

void sprite_draw(Brush brush, Pixel at, Cell cell, Pose pose)
{
    const int side = side_of(brush);
    Sprite sprite = sprite_of(brush.skin, cell, side);
    if (pose == POSE_SHRUNK)
        sprite = shrunk(&sprite);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            if (sprite.pixels[y][x] != '.')
                canvas_pixel(brush.canvas, at.x + x, at.y + y,
                             pixel_color(brush.skin, cell.hue, sprite.pixels[y][x], pose));
    if (pose == POSE_PLAIN)
        draw_labels(brush, at, cell, side);
}

static bool has_pixel(const Sprite *sprite, int x, int y)
{
    return MIN(x, y) >= 0 && MAX(x, y) < sprite->side && sprite->pixels[y][x] != '.';
}

static bool is_lit(const Sprite *sprite, int x, int y, bool solid)
{
    const bool is_inside = has_pixel(sprite, x - 1, y) && has_pixel(sprite, x + 1, y) &&
                           has_pixel(sprite, x, y - 1) && has_pixel(sprite, x, y + 1);
    return has_pixel(sprite, x, y) && (solid || !is_inside);
}

void sprite_draw_silhouette(Brush brush, Pixel at, Hue hue, bool solid)
{
    const Sprite sprite =
        sprite_of(brush.skin, (Cell){.piece = PIECE_CANDY, .hue = hue}, side_of(brush));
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
