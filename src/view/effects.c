#include "view/effects.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/rng.h"
#include "view/widgets.h"

/* A pixel among sprites, and a character among chips and glyphs, which pixels would blot out. */
static void draw_speck(Brush brush, Pixel at, wchar_t character, Color color)
{
    if (brush_has_sprites(brush))
        canvas_pixel(brush.canvas, at.x, at.y, color);
    else
        brush_mark(brush, at, character, color);
}

/* An arc up and an arc down, as `turn` goes from 0 to 1. */
static double wave(double turn)
{
    turn -= floor(turn);
    return turn < 0.5 ? effect_arc(2 * turn) : -effect_arc(2 * turn - 1);
}

static Pixel pixel_towards(Pixel centre, double turn, double distance)
{
    return (Pixel){centre.x + (int)lround(wave(turn + 0.25) * distance),
                   centre.y + (int)lround(wave(turn) * distance)};
}

void effect_burst(Brush brush, Pixel centre, Color color, unsigned seed, double progress)
{
    if (!effect_is_on(progress) || !skin_has_frills(brush.skin))
        return;
    const int side = tile_size(brush.tiles).width;
    const int count = brush_has_sprites(brush) ? 2 * side - 2 : side - 1;
    Rng rng = rng_seeded(seed);
    for (int i = 0; i < count; i++) {
        const double turn = (i + effect_random_share(&rng)) / count;
        const double reach = side * (0.8 + effect_random_share(&rng));
        const double age = progress / (0.6 + 0.4 * effect_random_share(&rng));
        if (age >= 1)
            continue;
        Pixel at = pixel_towards(centre, turn, reach * sqrt(age));
        at.y += (int)(side * age * age);
        draw_speck(brush, at, L"✦•·"[(int)(age * 3)],
                   i % 3 == 2 ? skin_color(brush.skin, TINT_FLASH) : color);
    }
}

void effect_glint(Brush brush, Pixel at, double progress)
{
    if (!effect_is_on(progress) || !skin_has_frills(brush.skin) || !brush_has_pixels(brush))
        return;
    const int side = tile_pitch(brush.tiles).width - 1, slant = (int)(progress * 2 * side);
    for (int x = MAX(slant - side + 1, 0); x <= MIN(slant, side - 1); x++)
        if (canvas_pixel_color(brush.canvas, at.x + x, at.y + 1 + slant - x) != COLOR_BENEATH)
            canvas_pixel(brush.canvas, at.x + x, at.y + 1 + slant - x,
                         skin_color(brush.skin, TINT_FLASH));
}

/* The steps of a bolt that are alight. */
typedef struct {
    int tail, head, count;
} Bolt;

static Bolt bolt_at(Pixel from, Pixel to, double progress)
{
    const int count = MAX(MAX(abs(to.x - from.x), abs(to.y - from.y)), 1);
    if (!effect_is_on(progress))
        return (Bolt){.tail = 1, .count = count};
    const double head = MIN(progress / EFFECT_ARRIVAL, 1), tail = MAX(2 * progress - 1, 0);
    return (Bolt){(int)(tail * count), (int)ceil(head * count), count};
}

static void draw_beam_step(Brush brush, Pixel at, bool across, Color color)
{
    const Color core = skin_color(brush.skin, TINT_FLASH);
    if (brush_has_pixels(brush)) {
        const Pixel corner = {at.x - !across, at.y - across};
        brush_fill(brush, corner, across ? (Size){1, 3} : (Size){3, 1}, color);
        canvas_pixel(brush.canvas, at.x, at.y, core);
    } else {
        canvas_put(brush.canvas, at.x, pixel_row(at.y), across ? L'═' : L'║',
                   (Style){color, core, brush.skin->depth == COLORS_NONE ? ATTR_REVERSE : 0});
    }
}

void effect_beam(Brush brush, Pixel from, Pixel to, Color color, double progress)
{
    const Bolt bolt = bolt_at(from, to, progress);
    for (int step = bolt.tail; step <= bolt.head; step++)
        draw_beam_step(brush, pixel_between(from, to, (double)step / bolt.count), from.y == to.y,
                       color);
}

void effect_ray(Brush brush, Pixel from, Pixel to, Color color, double progress)
{
    const Bolt bolt = bolt_at(from, to, progress);
    /* In text a whole ray would hide the board, so only its tip is drawn. */
    const int tail = brush_has_sprites(brush) ? bolt.tail : MAX(bolt.tail, bolt.head - 2);
    for (int step = tail; step <= bolt.head; step++)
        draw_speck(brush, pixel_between(from, to, (double)step / bolt.count),
                   step == bolt.head ? L'✦' : L'•',
                   step >= bolt.head - 1 ? skin_color(brush.skin, TINT_FLASH) : color);
}

void effect_ring(Brush brush, Pixel centre, int radius, double progress)
{
    static const TintName bands[] = {TINT_FLASH, TINT_FIRE,
                                     TINT_DYNAMITE}; /* from the outside in */
    if (!effect_is_on(progress))
        return;
    const double front = radius * sqrt(progress) + 1, band_width = 1 + radius * (1 - progress) / 8;
    for (int y = -radius - 1; y <= radius + 1; y++)
        for (int x = -radius - 1; x <= radius + 1; x++) {
            const double band = (front - sqrt(x * x + y * y)) / band_width;
            if (band < 0 || band >= (brush_has_pixels(brush) ? 3 : 2))
                continue;
            const Color color = skin_color(brush.skin, bands[(int)band]);
            if (brush_has_pixels(brush))
                canvas_pixel(brush.canvas, centre.x + x, centre.y + y, color);
            else
                brush_mark(brush, (Pixel){centre.x + x, centre.y + y}, L'*', color);
        }
}

static Style plate_style(const Skin *skin, Color ink, Color paper)
{
    static const uint8_t attrs[] = {
        [COLORS_NONE] = ATTR_REVERSE | ATTR_BOLD, [COLORS_256] = ATTR_BOLD};
    return (Style){ink, paper, attrs[skin->depth]};
}

/* The left end of text that is centred on `x`, but stays where it can be drawn. */
static int plate_x(const Canvas *canvas, int x, int width)
{
    return MAX(MIN(x - width / 2, canvas->clip.x + canvas->clip.width - width), canvas->clip.x);
}

void effect_score(Brush brush, Pixel centre, int64_t points, double progress)
{
    if (!effect_is_on(progress) || points <= 0)
        return;
    const Skin *skin = brush.skin;
    char text[40];
    const int width = snprintf(text, sizeof text, " +%s ", widget_numeral(points).text);
    const int rise = (int)(sqrt(progress) * (1 + tile_size(brush.tiles).height));
    canvas_text(brush.canvas, plate_x(brush.canvas, centre.x, width),
                MAX(pixel_row(centre.y) - rise, brush.canvas->clip.y),
                plate_style(skin, skin_color(skin, TINT_SHINE), skin_color(skin, TINT_INK)), text);
}

void effect_callout(Brush brush, Rect field, const char *text, Color color, double progress)
{
    if (!effect_is_on(progress))
        return;
    const Skin *skin = brush.skin;
    const int full_width = canvas_text_width(text) + 8;
    const int width = (int)(full_width * MIN(0.4 + 5 * MIN(progress, 1 - progress), 1));
    const int middle =
        plate_x(brush.canvas, field.x + field.width / 2, full_width) + full_width / 2;
    const int row = field.y + field.height / 4;
    Canvas opening = canvas_clipped(brush.canvas, (Rect){middle - width / 2, row - 1, width, 3});
    brush.canvas = &opening;

    const int x = middle - full_width / 2;
    const Color ink = skin_color(skin, TINT_INK);
    if (skin_has_pixels(skin)) {
        brush_fill(brush, (Pixel){x, 2 * row - 2}, (Size){full_width, 6}, ink);
        brush_fill(brush, (Pixel){x + 1, 2 * row - 1}, (Size){full_width - 2, 4}, color);
    }
    canvas_print(&opening, x + 1, row, plate_style(skin, ink, color), " ✦ %s ✦ ", text);
}
