#include "view/bloom/blossom.h"

#include <string.h>

#include "view/bloom/species.h"

const char *const blossom_names[HUE_COUNT] = {NULL,        "rose",   "clover",   "cornflower",
                                              "sunflower", "violet", "marigold", "daisy"};

/* Colours */

/* The palette has 16 colours that vary, then a cube of 6 steps each way, then a ramp of greys. */
enum { CUBE = 16, CUBE_STEPS = 6, GREYS = 232, GREY_STEPS = 24 };

static bool has_light_floor(const Skin *skin)
{
    const Color floor = skin_color(skin, TINT_FLOOR);
    return floor >= GREYS ? floor >= GREYS + GREY_STEPS / 2 : floor >= (CUBE + GREYS) / 2;
}

static int faded_step(int step, int steps, bool to_white, int fifths)
{
    const int end = to_white ? steps - 1 : 0;
    return end + ((step - end) * fifths + (to_white ? -2 : 2)) / 5;
}

/* What is left of a colour at so many fifths of its strength. */
static Color faded(const Skin *skin, Color color, int fifths)
{
    const bool to_white = has_light_floor(skin);
    if (color < CUBE)
        return skin_color(skin, TINT_FAINT);
    if (color >= GREYS)
        return (Color)(GREYS + faded_step(color - GREYS, GREY_STEPS, to_white, fifths + 1));
    int mixed = CUBE;
    for (int weight = 1; weight < GREYS - CUBE; weight *= CUBE_STEPS)
        mixed +=
            weight * faded_step((color - CUBE) / weight % CUBE_STEPS, CUBE_STEPS, to_white, fifths);
    return (Color)mixed;
}

Color blossom_color(const Skin *skin, Hue hue, BlossomPose pose)
{
    if (!hue && pose == BLOSSOM_WANTED)
        return skin_color(skin, TINT_FAINT);
    const Color color = skin_hue(skin, hue, SHADE_BASE);
    if (pose == BLOSSOM_FLASH)
        return skin_color(skin, TINT_FLASH);
    return pose == BLOSSOM_FREE || skin->depth != COLORS_256
               ? color
               : faded(skin, color, skin->ascii ? 3 : 2);
}

/* Halfway from the floor to the faintest text. */
static Color shadow_color(const Skin *skin)
{
    const Color floor = skin_color(skin, TINT_FLOOR), faint = skin_color(skin, TINT_FAINT);
    return floor >= GREYS && faint >= GREYS ? (Color)((floor + faint) / 2) : faint;
}

static Color bright_color(const Skin *skin, Hue hue, char letter)
{
    const char *const letters = "#+-okW";
    const Color colors[] = {skin_hue(skin, hue, SHADE_BASE),  skin_hue(skin, hue, SHADE_LIGHT),
                            skin_hue(skin, hue, SHADE_DARK),  skin_color(skin, TINT_STAR),
                            skin_color(skin, TINT_CHOCOLATE), skin_color(skin, TINT_SHINE)};
    return colors[strchr(letters, letter) - letters];
}

/* Pixels */

/* How far a pixel is from the middle, as the square of a distance in half pixels. */
static int remoteness(int x, int y, int side)
{
    const int across = 2 * x + 1 - side, down = 2 * y + 1 - side;
    return across * across + down * down;
}

/* Under the free flowers all is flat and faded, and of the buried only the heart keeps its colour.
 */
static Color pixel_color(const Skin *skin, Hue hue, BlossomPose pose, char letter, bool is_heart)
{
    if (pose == BLOSSOM_FREE || (pose == BLOSSOM_FLASH && is_heart))
        return bright_color(skin, hue, letter);
    return pose == BLOSSOM_BURIED && !is_heart ? shadow_color(skin)
                                               : blossom_color(skin, hue, pose);
}

/* A flower that is yet to come is a bud. */
static void draw_pixels(Brush brush, Pixel at, Hue hue, BlossomPose pose)
{
    const int side = tile_size(brush.tiles).width;
    if (pose == BLOSSOM_WANTED) {
        brush_fill(brush, (Pixel){at.x + side / 2 - 1, at.y + side / 2 - 1}, (Size){2, 2},
                   blossom_color(brush.skin, hue, pose));
        return;
    }
    const char *letter = species_picture(hue, brush.tiles);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++, letter++)
            if (*letter != '.')
                canvas_pixel(
                    brush.canvas, at.x + x, at.y + y,
                    pixel_color(brush.skin, hue, pose, *letter, remoteness(x, y, side) <= 2));
}

static void draw_halo(Brush brush, Pixel at, Color color)
{
    const int side = tile_size(brush.tiles).width, reach = side + 2;
    for (int y = -1; y <= side; y++)
        for (int x = -1; x <= side; x++)
            if (remoteness(x, y, side) <= reach * reach + 2)
                canvas_pixel(brush.canvas, at.x + x, at.y + y,
                             remoteness(x, y, side) > side * side
                                 ? color
                                 : skin_color(brush.skin, TINT_FLOOR));
}

/* Text */

/* '@' is the colour's glyph, '_' a blank inside the flower, and a space is outside it. */
static const wchar_t *outline_of(Brush brush)
{
    static const wchar_t *const outlines[TILE_SIZE_COUNT][2] = {
        [TILES_SMALL] = {L"╭@@╮╰@@╯", L"/@@\\\\@@/"},
        [TILES_MEDIUM] = {L" ╭──╮ (_@@_) ╰──╯ ", L" .--. (_@@_) '--' "},
        [TILES_LARGE] = {L"  ╭──╮  (__@@__)(__@@__)  ╰──╯  ", L"  .--.  (__@@__)(__@@__)  '--'  "},
    };
    return outlines[brush.tiles][brush.skin->ascii];
}

/* A free flower is solid; the others are outlines. */
static Style text_style(const Skin *skin, Hue hue, BlossomPose pose, bool is_rim)
{
    const Color color = blossom_color(skin, hue, pose), floor = skin_color(skin, TINT_FLOOR);
    if (pose == BLOSSOM_WANTED)
        return skin_style(skin, STYLE_FAINT);
    if (pose != BLOSSOM_FREE && pose != BLOSSOM_FLASH)
        return (Style){color, floor, skin->depth == COLORS_256 ? 0 : ATTR_DIM};
    if (is_rim)
        return (Style){color, floor, ATTR_BOLD};
    return (Style){skin_color(skin, TINT_INK), color,
                   skin->depth == COLORS_NONE ? ATTR_REVERSE : 0};
}

static void draw_text(Brush brush, Pixel at, Hue hue, BlossomPose pose)
{
    const Size size = tile_size(brush.tiles);
    const wchar_t glyph = pose == BLOSSOM_WANTED ? L' ' : skin_glyph(brush.skin, hue);
    const wchar_t *mark = outline_of(brush);
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width; x++, mark++) {
            const bool is_rim = *mark != L'@' && *mark != L'_';
            const wchar_t character = is_rim ? *mark : *mark == L'@' ? glyph : L' ';
            if (*mark != L' ')
                canvas_put(brush.canvas, at.x + x, pixel_row(at.y) + y, character,
                           text_style(brush.skin, hue, pose, is_rim));
        }
}

/* Brackets take the place of the flower's own sides, and so hide nothing of its neighbours. */
static void draw_brackets(Brush brush, Pixel at, Highlight highlight, Color color)
{
    const Size size = tile_size(brush.tiles);
    const wchar_t *brackets = highlight == HIGHLIGHT_HINT ? L"><" : L"[]";
    const Style style = {skin_color(brush.skin, TINT_FLOOR), color,
                         brush.skin->depth == COLORS_NONE ? ATTR_REVERSE | ATTR_BOLD : 0};
    for (int side = 0; side < 2; side++)
        canvas_fill(brush.canvas,
                    (Rect){at.x + side * (size.width - 1), pixel_row(at.y), 1, size.height},
                    brackets[side], style);
}

void blossom_draw(Brush brush, Pixel at, Hue hue, BlossomPose pose)
{
    (blossom_has_pixels(brush.skin) ? draw_pixels : draw_text)(brush, at, hue, pose);
}

/* A daisy would melt into the usual cursor. */
void blossom_draw_marked(Brush brush, Pixel at, Hue hue, Highlight highlight)
{
    const TintName cursor = hue == HUE_WHITE ? TINT_ACCENT : TINT_CURSOR;
    const Color color = skin_color(brush.skin, highlight == HIGHLIGHT_HINT ? TINT_HINT : cursor);
    if (blossom_has_pixels(brush.skin))
        draw_halo(brush, at, color);
    blossom_draw(brush, at, hue, BLOSSOM_FREE);
    if (!blossom_has_pixels(brush.skin))
        draw_brackets(brush, at, highlight, color);
}
