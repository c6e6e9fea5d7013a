#include "view/big_picture.h"

#include "view/face.h"
#include "view/figures.h"
#include "view/sprite.h"

/* In pixels, with the gutters. */
static Size footprint_size(Brush brush, Stack stack)
{
    const Element *element = element_of(brush.elements, stack.id);
    const Size pitch = tile_pitch(brush.tiles);
    return (Size){element->cols * pitch.width, element->rows * pitch.height};
}

/* In the middle of one tile, where the cursor's ring never passes. */
static void draw_labels(Brush brush, Pixel at, Stack stack, Color paper)
{
    const Skin *skin = brush.skin;
    const Element *element = element_of(brush.elements, stack.id);
    const Size tile = tile_pitch(brush.tiles);
    const int x = at.x + element->cols / 2 * tile.width + (tile.width - 1) / 2;
    const int row = pixel_row(at.y + element->rows / 2 * tile.height + (tile.height + 1) / 2);
    const Hue hue = element->hit_by_hue;
    if (stack.layers > 1)
        canvas_put(brush.canvas, x, row, L'0' + stack.layers,
                   (Style){skin_ink_on(skin, paper), paper, skin_bold_ink(skin)});
    if (hue)
        canvas_put(brush.canvas, x - 1, row, skin_glyph(skin, hue), skin_chip_style(skin, hue));
}

static void draw_pixels(Brush brush, Pixel at, Size size, const Figure *figure, Pose pose)
{
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width; x++) {
            const char letter = figure_pixel(figure, size, x, y);
            if (letter != '.')
                canvas_pixel(brush.canvas, at.x + x, at.y + 1 + y,
                             sprite_color(brush.skin, figure, letter, pose));
        }
}

static void draw_border(Brush brush, Pixel at, Size size, const Figure *figure)
{
    const Color color = skin_color(brush.skin, TINT_CHAIN_DARK);
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width; x++)
            if (figure_pixel(figure, size, x, y) != '.') {
                brush_fill(brush, (Pixel){at.x + x - 1, at.y + 1 + y}, (Size){3, 1}, color);
                brush_fill(brush, (Pixel){at.x + x, at.y + y}, (Size){1, 3}, color);
            }
}

/* 0 at the start of a side, 2 at its end, and 1 between. */
static int part_of(int place, int length)
{
    return length == 1 ? 1 : place == 0 ? 0 : place == length - 1 ? 2 : 1;
}

/* A frame round its glyph, with its name on top if that fits. */
static void draw_box(Brush brush, Rect box, const Element *element, const PieceArt *art, Pose pose)
{
    static const wchar_t *const frame[] = {L"╭─╮", L"│ │", L"╰─╯"};
    const bool is_lit = pose == POSE_FLASH;
    const Color paper = is_lit ? skin_color(brush.skin, TINT_FLASH) : art->color;
    const Style style = {skin_ink_on(brush.skin, paper), paper,
                         is_lit && brush.skin->depth == COLORS_NONE ? ATTR_REVERSE : 0};
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++)
            canvas_put(brush.canvas, box.x + x, box.y + y,
                       frame[part_of(y, box.height)][part_of(x, box.width)], style);
    const char *name = element_label(element);
    const bool is_named = box.height > 1 && canvas_text_width(name) <= box.width;
    if (is_named)
        canvas_label(brush.canvas, box, ALIGN_CENTRE, style, name);
    const bool is_low = is_named && box.height == 2;
    /* The labels have the very middle, if a tile is there. */
    const int aside = element->rows % 2 && element->cols % 2 && element->cols > 1 ? 2 : 0;
    canvas_put(brush.canvas, box.x + (box.width - 1) / 2 - (is_low ? 1 : aside),
               box.y + (box.height - 1) / 2 + is_low, art->text[1], style);
}

void big_picture_draw(Brush brush, Pixel at, Stack stack, Pose pose)
{
    const PieceArt art = art_of_stack(brush, stack);
    const Size size = footprint_size(brush, stack);
    if (brush_has_pixels(brush)) {
        const Size inner = {size.width - 1, size.height - 1};
        if (sprite_is_lost_on_light(brush, stack))
            draw_border(brush, at, inner, &art.figure);
        draw_pixels(brush, at, inner, &art.figure, pose);
    } else {
        const int gutter = brush.tiles != TILES_TINY;
        draw_box(
            brush,
            (Rect){at.x, pixel_row(at.y) + gutter, size.width - gutter, size.height / 2 - gutter},
            element_of(brush.elements, stack.id), &art, pose);
    }
    if (pose == POSE_PLAIN)
        draw_labels(brush, at, stack, art.color);
}

/* A bright line would be taken for the cursor. */
void big_picture_draw_outline(Brush brush, Pixel at, Stack stack)
{
    const Figure figure = art_of_stack(brush, stack).figure;
    brush_outline(brush, (Pixel){at.x - 1, at.y}, footprint_size(brush, stack),
                  skin_shade(brush.skin, &figure, SHADE_DARK));
}

/* It fills the gutters too, so that no piece hides all of it. Chips hide too much for a picture to
 * be made out, so under them it is a plain patch of its colour. */
void big_picture_draw_buried(Brush brush, Pixel at, Stack stack)
{
    const PieceArt art = art_of_stack(brush, stack);
    const Size size = footprint_size(brush, stack);
    const bool is_picture = brush_has_sprites(brush);
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width; x++) {
            const char letter = is_picture ? figure_pixel(&art.figure, size, x, y) : '#';
            canvas_pixel(
                brush.canvas, at.x + x, at.y + y,
                sprite_color(brush.skin, &art.figure, letter == '.' ? '-' : letter, POSE_PLAIN));
        }
}
