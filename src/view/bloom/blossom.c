#include "view/bloom/blossom.h"

#include <string.h>

#include "view/bloom/species.h"

const char *const blossom_names[HUE_COUNT] = {NULL,        "rose",  "clover",   "cornflower",
                                              "sunflower", "tulip", "marigold", "daisy"};

/* Colours */

static bool has_light_floor(const Skin *skin)
{
    const Color floor = skin_color(skin, TINT_FLOOR);
    return floor >= GREY_FIRST ? floor >= GREY_FIRST + GREY_STEPS / 2
                               : floor >= (CUBE_FIRST + GREY_FIRST) / 2;
}

static int faded_step(int step, int steps, bool to_white, int fifths)
{
    const int end = to_white ? steps - 1 : 0;
    return end + ((step - end) * fifths + (to_white ? -2 : 2)) / 5;
}

static int faded_in_cube(Color color, bool to_white, int fifths)
{
    int mixed = CUBE_FIRST;
    for (int weight = 1; weight < GREY_FIRST - CUBE_FIRST; weight *= CUBE_STEPS)
        mixed += weight * faded_step((color - CUBE_FIRST) / weight % CUBE_STEPS, CUBE_STEPS,
                                     to_white, fifths);
    return mixed;
}

/* What is left of a colour at so many fifths of its strength. */
static Color faded(const Skin *skin, Color color, int fifths)
{
    const bool to_white = has_light_floor(skin);
    if (color < CUBE_FIRST)
        return skin_color(skin, TINT_FAINT);
    if (color >= GREY_FIRST)
        return (Color)(GREY_FIRST + faded_step(color - GREY_FIRST, GREY_STEPS, to_white, fifths));
    const int mixed = faded_in_cube(color, to_white, fifths);
    /* Greens and yellows look brighter than the rest, so they go a step further. */
    const int green = (mixed - CUBE_FIRST) / CUBE_STEPS % CUBE_STEPS,
              blue = (mixed - CUBE_FIRST) % CUBE_STEPS;
    return (Color)(!to_white && green > 1 && !blue ? faded_in_cube(color, false, fifths - 1)
                                                   : mixed);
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
               : faded(skin, color, skin->ascii || !hue || pose == BLOSSOM_COVERED ? 3 : 2);
}

Color blossom_leaf_color(const Skin *skin)
{
    return skin_hue(skin, HUE_GREEN, SHADE_DARK);
}

/* Halfway from the floor to the faintest text, if those are greys. */
static Color shadow_color(const Skin *skin)
{
    const Color floor = skin_color(skin, TINT_FLOOR), faint = skin_color(skin, TINT_FAINT);
    return floor >= GREY_FIRST && faint >= GREY_FIRST ? (Color)((floor + faint) / 2)
                                                      : skin_color(skin, TINT_FLOOR_ALTERNATE);
}

static Color bright_color(const Skin *skin, Hue hue, char letter)
{
    const char *const letters = "#+-okgW";
    const Color colors[] = {skin_hue(skin, hue, SHADE_BASE),  skin_hue(skin, hue, SHADE_LIGHT),
                            skin_hue(skin, hue, SHADE_DARK),  skin_color(skin, TINT_STAR),
                            skin_color(skin, TINT_CHOCOLATE), blossom_leaf_color(skin),
                            skin_color(skin, TINT_SHINE)};
    return colors[strchr(letters, letter) - letters];
}

/* Pixels */

/* How far a pixel of a tile is from the flower's heart, squared. */
static int remoteness(Brush brush, int x, int y)
{
    const Pixel heart = blossom_heart(brush.tiles, (Pixel){0});
    return (x - heart.x) * (x - heart.x) + (y - heart.y) * (y - heart.y);
}

/* A covered flower is faded, but for its heart. The buried make a plain heap. */
static Color pixel_color(const Skin *skin, Hue hue, BlossomPose pose, char letter, bool is_heart)
{
    if (pose == BLOSSOM_FREE || (pose == BLOSSOM_FLASH && is_heart))
        return bright_color(skin, hue, letter);
    if (pose == BLOSSOM_COVERED && is_heart)
        return skin_hue(skin, hue, SHADE_BASE);
    const bool is_dark = pose == BLOSSOM_COVERED && !is_heart && strchr("-g", letter);
    return pose == BLOSSOM_BURIED || is_dark ? shadow_color(skin) : blossom_color(skin, hue, pose);
}

static void draw_pixels(Brush brush, Pixel at, Hue hue, BlossomPose pose)
{
    const int side = tile_size(brush.tiles).width;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            const char letter = species_pixel(hue, brush.tiles, x, y);
            const bool is_heart = remoteness(brush, x, y) <= side / 3 - 1;
            if (letter != '.' || (pose == BLOSSOM_BURIED && x < side - 1 && y > 0))
                canvas_pixel(brush.canvas, at.x + x, at.y + y,
                             pixel_color(brush.skin, hue, pose, letter, is_heart));
        }
}

static bool touches_petal(Brush brush, Hue hue, int x, int y)
{
    static const Pixel steps[] = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        if (species_pixel(hue, brush.tiles, x + steps[i].x, y + steps[i].y) != '.')
            return true;
    return false;
}

void blossom_draw_shadow(Brush brush, Pixel at, Hue hue, TintName ground)
{
    const int side = tile_size(brush.tiles).width;
    for (int y = 0; y <= side && blossom_has_pixels(brush.skin); y++)
        for (int x = -1; x < side; x++)
            if (rect_has((Rect){0, 1, side - 1, side - 1}, (Point){x, y}) ||
                touches_petal(brush, hue, x, y))
                canvas_pixel(brush.canvas, at.x + x, at.y + y, skin_color(brush.skin, ground));
}

/* A highlight in the shape of a vase: the gutters at the sides and below, and none above. */
static void draw_vase(Brush brush, Pixel at, Color color)
{
    const int side = tile_size(brush.tiles).width;
    const int thickness = 1 + (brush.tiles >= TILES_HUGE);
    brush_fill(brush, (Pixel){at.x - thickness, at.y}, (Size){thickness, side}, color);
    brush_fill(brush, (Pixel){at.x + side - 1, at.y}, (Size){thickness, side}, color);
    brush_fill(brush, (Pixel){at.x, at.y + side}, (Size){side - 1, thickness}, color);
}

/* Text */

/* The rows of a tile without its gutter. The head is the row with '@', the colour's glyph, and '_'
 * is a blank in it. The last row is the stalk. */
static const wchar_t *outline_of(Brush brush)
{
    static const wchar_t *const outlines[TILE_SIZE_COUNT][2] = {
        [TILES_SMALL] = {L"(@) | ", L"(@) | "},
        [TILES_MEDIUM] = {L" ╭─╮ (_@_) ╰┬╯ ", L" .-. (_@_) '|' "},
        [TILES_LARGE] = {L" ╭───╮ (__@__) ╰─┬─╯   \\│/  ", L" .---. (__@__) '-.-'   \\|/  "},
        [TILES_HUGE] = {L" ╭─────╮ (___@___) ╰──┬──╯    \\│/       │    ",
                        L" .-----. (___@___) '--.--'    \\|/       |    "},
        [TILES_GIANT] = {L" ╭───────╮ (____@____) ╰───┬───╯    \\ │ /       \\│/         │     ",
                         L" .-------. (____@____) '---.---'    \\ | /       \\|/         |     "},
    };
    return outlines[brush.tiles][brush.skin->ascii];
}

static int head_row(TileSize tiles)
{
    return tiles != TILES_SMALL;
}

/* A free flower has a solid head; the others are bare text. With no colour, only the cursor is
 * solid. */
static Style text_style(const Skin *skin, Hue hue, BlossomPose pose, bool is_head)
{
    const Color color = blossom_color(skin, hue, pose);
    if (!hue && pose == BLOSSOM_WANTED)
        return skin_style(skin, STYLE_FAINT);
    if (pose != BLOSSOM_FREE && pose != BLOSSOM_FLASH) /* blue, dimmed, would be lost on black */
        return (Style){color, COLOR_BENEATH, skin->depth == COLORS_NONE ? ATTR_DIM : 0};
    if (!is_head || (skin->depth == COLORS_NONE && pose == BLOSSOM_FREE))
        return (Style){color, COLOR_BENEATH, ATTR_BOLD};
    return (Style){skin_color(skin, TINT_INK), color,
                   skin->depth == COLORS_NONE ? ATTR_REVERSE : 0};
}

/* What a flower keeps of a mark of its outline: the deeper it lies, the less. */
static wchar_t text_mark(const Skin *skin, Hue hue, BlossomPose pose, wchar_t mark, bool is_head)
{
    const bool is_whole = pose == BLOSSOM_FREE || pose == BLOSSOM_FLASH;
    if (mark == L'@')
        return pose == BLOSSOM_WANTED ? L' ' : skin_glyph(skin, hue);
    if (mark == L' ' || pose == BLOSSOM_BURIED || (!is_whole && !is_head))
        return L'\0';
    return mark == L'_' ? L' ' : mark;
}

static void draw_text(Brush brush, Pixel at, Hue hue, BlossomPose pose)
{
    const Size size = tile_size(brush.tiles);
    const wchar_t *mark = outline_of(brush);
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width - 1; x++, mark++) {
            const bool is_head = y == head_row(brush.tiles);
            const wchar_t character = text_mark(brush.skin, hue, pose, *mark, is_head);
            if (character)
                canvas_put(brush.canvas, at.x + x, pixel_row(at.y + 1) + y, character,
                           text_style(brush.skin, hue, pose, is_head));
        }
}

/* Solid bars, down the gutters on both sides. */
static void draw_brackets(Brush brush, Pixel at, Highlight highlight, Color color)
{
    const Size size = tile_size(brush.tiles);
    const wchar_t *brackets = highlight == HIGHLIGHT_HINT ? L"><" : L"[]";
    const Style style = {skin_color(brush.skin, TINT_FLOOR), color,
                         brush.skin->depth == COLORS_NONE ? ATTR_REVERSE | ATTR_BOLD : 0};
    const Rect box = {at.x - 1, pixel_row(at.y + 1), size.width + 1, size.height};
    canvas_toggle_attrs(brush.canvas, box, style.attrs & ATTR_REVERSE);
    for (int side = 0; side < 2; side++)
        canvas_fill(brush.canvas, (Rect){box.x + side * size.width, box.y, 1, box.height},
                    brackets[side], style);
}

void blossom_draw(Brush brush, Pixel at, Hue hue, BlossomPose pose)
{
    (blossom_has_pixels(brush.skin) ? draw_pixels : draw_text)(brush, at, hue, pose);
}

void blossom_draw_beneath(Brush brush, Pixel at, Hue hue)
{
    const Size size = tile_size(brush.tiles);
    const int inset = size.width / 4;
    if (blossom_has_pixels(brush.skin))
        brush_fill(brush, (Pixel){at.x + inset, at.y + size.width},
                   (Size){size.width - 1 - 2 * inset, 1},
                   blossom_color(brush.skin, hue, BLOSSOM_COVERED));
    else
        canvas_put(brush.canvas, at.x + (size.width - 1) / 2, pixel_row(at.y + 1) + size.height - 1,
                   skin_glyph(brush.skin, hue), text_style(brush.skin, hue, BLOSSOM_COVERED, true));
}

void blossom_draw_marked(Brush brush, Pixel at, Hue hue, Highlight highlight)
{
    const bool merges = skin_colors_merge(brush.skin, skin_color(brush.skin, TINT_CURSOR),
                                          skin_hue(brush.skin, hue, SHADE_BASE));
    const TintName cursor = merges || hue == HUE_WHITE ? TINT_ACCENT : TINT_CURSOR;
    const Color color = skin_color(brush.skin, highlight == HIGHLIGHT_HINT ? TINT_HINT : cursor);
    blossom_draw(brush, at, hue, BLOSSOM_FREE);
    if (blossom_has_pixels(brush.skin))
        draw_vase(brush, at, color);
    else
        draw_brackets(brush, at, highlight, color);
}
