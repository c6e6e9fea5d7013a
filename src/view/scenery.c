#include "view/scenery.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/rng.h"
#include "view/image.h"

enum {
    ROWS_FOR_EACH_SCALE = 24,
    SCATTER_PITCH = 9, /* the gap between scattered things, in their own pixels */
    WASH_PERCENT = 55,
    CARD_WASH_PERCENT = 88,
    WHITE = 231,
};

bool scenery_is_shown(const Skin *skin, const World *world)
{
    return skin->scenery && skin->depth == COLORS_256 && !skin->ascii &&
           skin_color(skin, TINT_BACKGROUND) != COLOR_TERMINAL &&
           (world->palette.sky_count || world->layer_count);
}

/* The nearest colour to a pale one is often a grey, which would be a stripe in a sunset. */
static Color wash(Color color)
{
    enum { STEPS_MAX = 2 };
    Color pale = palette_mix(color, WHITE, WASH_PERCENT);
    for (int steps = STEPS_MAX; palette_is_grey(pale) && !palette_is_grey(color); steps--)
        pale = palette_lighter(color, steps);
    return pale;
}

Color scenery_color(const Skin *skin, Tint tint)
{
    if (tint.rich == COLOR_TERMINAL)
        return skin_color(skin, TINT_BACKGROUND);
    return skin_is_light(skin) ? wash(tint.rich) : tint.rich;
}

/* Washed, the greys of a night or a cave would be concrete. They become a twilight instead. */
static Color sky_color(const Skin *skin, Tint tint)
{
    enum { BLACK = CUBE_FIRST, DEEP_TWILIGHT = 104, TWILIGHT = 146 };
    if (!skin_is_light(skin) || tint.rich == COLOR_TERMINAL || !palette_is_grey(tint.rich))
        return scenery_color(skin, tint);
    const double brightness = palette_contrast(tint.rich, BLACK);
    return brightness < 1.2 ? DEEP_TWILIGHT : brightness < 2 ? TWILIGHT : wash(tint.rich);
}

/* Painting the whole view, as if nothing stood before it. Places are in pixels. */

typedef struct {
    const Skin *skin;
    const SceneryPlan *plan;
    Size size;
    int scale;
    Color *pixels;
    Rect landmarks[LAYER_COUNT_MAX]; /* by layer; empty for any other, and for one with no room */
} View;

static void paint_sky(View *view, const World *world)
{
    const int count = world->palette.sky_count, height = view->size.height;
    Color bands[SKY_BAND_MAX] = {skin_color(view->skin, TINT_BACKGROUND)};
    for (int i = 0; i < count; i++)
        bands[i] = sky_color(view->skin, world->palette.sky[i]);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < view->size.width; x++)
            view->pixels[y * view->size.width + x] = bands[y * count / height];
}

/* An image with its colours worked out, once for all the times that it is painted. */
typedef struct {
    const Image *image;
    Size size; /* at the view's scale */
    Color colors[IMAGE_COLOR_MAX];
} Stamp;

static Stamp stamp_of(const View *view, const Image *image)
{
    const Size size = image_pixels(image);
    Stamp stamp = {image, .size = {size.width * view->scale, size.height * view->scale}};
    for (int i = 0; image->palette.letters[i]; i++)
        stamp.colors[i] = scenery_color(view->skin, image->palette.tints[i]);
    return stamp;
}

/* Where `height` is more than the stamp's own, its last row goes on. */
static void paint_stamp(View *view, const Stamp *stamp, Point at, int height)
{
    const Rect seen = rect_overlap((Rect){at.x, at.y, stamp->size.width, height},
                                   (Rect){0, 0, view->size.width, view->size.height});
    for (int y = seen.y; y < seen.y + seen.height; y++)
        for (int x = seen.x; x < seen.x + seen.width; x++) {
            const int row = MIN(y - at.y, stamp->size.height - 1) / view->scale;
            const int ink = image_ink(stamp->image, (x - at.x) / view->scale, row);
            if (ink != IMAGE_CLEAR)
                view->pixels[y * view->size.width + x] = stamp->colors[ink];
        }
}

static int pixels_under(const View *view, Rect pixels, Rect cells)
{
    const Rect area = view->plan->area;
    const Rect both = rect_overlap(
        pixels, (Rect){cells.x - area.x, 2 * (cells.y - area.y), cells.width, 2 * cells.height});
    return both.width * both.height;
}

static int pixels_hidden(const View *view, Point at, Size size)
{
    const Rect rect = {at.x, at.y, size.width, size.height};
    int hidden = pixels_under(view, rect, view->plan->board);
    for (int i = 0; i < SCENERY_CARD_MAX; i++)
        hidden += pixels_under(view, rect, view->plan->cards[i]);
    for (int i = 0; i < LAYER_COUNT_MAX; i++) {
        const Rect both = rect_overlap(rect, view->landmarks[i]);
        hidden += 3 * both.width * both.height; /* two in one place make a muddle */
    }
    return hidden;
}

/* It steps aside to where the most of it is clear of the board, the words and other landmarks, and
 * stays away if that is too little. One that stands in the lower half may also come forward, to the
 * foot. */
static Rect place_landmark(const View *view, const Stamp *stamp, Point wanted)
{
    const int foot = view->size.height - stamp->size.height;
    const int depths[] = {wanted.y, 2 * wanted.y >= foot ? foot : wanted.y};
    Point best = wanted;
    int least = pixels_hidden(view, wanted, stamp->size);
    for (size_t i = 0; i < COUNT_OF(depths); i++)
        for (Point at = {0, depths[i]}; at.x + stamp->size.width <= view->size.width; at.x++) {
            const int hidden = pixels_hidden(view, at, stamp->size);
            const bool is_nearer = at.y == best.y && abs(at.x - wanted.x) < abs(best.x - wanted.x);
            if (hidden < least || (hidden == least && is_nearer)) {
                best = at;
                least = hidden;
            }
        }
    const bool has_room = 3 * least < stamp->size.width * stamp->size.height;
    return has_room ? (Rect){best.x, best.y, stamp->size.width, stamp->size.height} : (Rect){0};
}

/* At most one in each square of a grid, so that they never crowd. */
static void paint_scattered(View *view, const Stamp *stamp, int lowest, uint64_t seed)
{
    const int gap = SCATTER_PITCH * view->scale;
    const Size pitch = {2 * stamp->size.width + gap, stamp->size.height + gap};
    Rng rng = rng_seeded(seed);
    for (int y = 0; y <= lowest; y += pitch.height)
        for (int x = 0; x < view->size.width; x += pitch.width) {
            Point at = {x, y};
            at.x += (int)rng_below(&rng, (uint32_t)(stamp->size.width + gap));
            at.y += (int)rng_below(&rng, (uint32_t)MIN(gap, lowest - y + 1));
            if (!pixels_hidden(view, at, stamp->size))
                paint_stamp(view, stamp, at, stamp->size.height);
        }
}

static Point place_of(const View *view, const SceneryLayer *layer, const Stamp *stamp)
{
    return (Point){(view->size.width - stamp->size.width) * layer->x / PERCENT,
                   (view->size.height - stamp->size.height) * layer->y / PERCENT};
}

/* Those in front choose first. */
static void place_landmarks(View *view, const World *world)
{
    for (int i = world->layer_count - 1; i >= 0 && !view->plan->is_cramped; i--) {
        const SceneryLayer *layer = &world->layers[i];
        const Stamp stamp = stamp_of(view, &layer->image);
        if (layer->spread == SPREAD_ONCE)
            view->landmarks[i] = place_landmark(view, &stamp, place_of(view, layer, &stamp));
    }
}

static void paint_layer(View *view, const SceneryLayer *layer, int index)
{
    const Stamp stamp = stamp_of(view, &layer->image);
    if (!stamp.size.width)
        return;
    const Point at = place_of(view, layer, &stamp);
    const Rect landmark = view->landmarks[index];
    const int height =
        layer->spread == SPREAD_GROUND ? view->size.height - at.y : stamp.size.height;
    if (layer->spread == SPREAD_ONCE)
        paint_stamp(view, &stamp, (Point){landmark.x, landmark.y}, landmark.height);
    else if (layer->spread == SPREAD_SCATTER)
        paint_scattered(view, &stamp, at.y, (uint64_t)index);
    else
        for (int x = at.x % stamp.size.width - stamp.size.width; x < view->size.width;
             x += stamp.size.width)
            paint_stamp(view, &stamp, (Point){x, at.y}, height);
}

/* Putting it behind the screen */

/* `pixels` are the screen's. */
static void paint_over(View *view, Rect pixels, Color color)
{
    pixels.x -= view->plan->area.x;
    pixels.y -= 2 * view->plan->area.y;
    pixels = rect_overlap(pixels, (Rect){0, 0, view->size.width, view->size.height});
    for (int y = pixels.y; y < pixels.y + pixels.height; y++)
        for (int x = pixels.x; x < pixels.x + pixels.width; x++)
            view->pixels[y * view->size.width + x] = color;
}

static Rect in_pixels(Rect cells, int padding)
{
    return (Rect){cells.x, 2 * cells.y - padding, cells.width, 2 * (cells.height + padding)};
}

static Cells with_gaps(Cells cells)
{
    return cells | (cells_left(cells) & cells_right(cells)) | (cells_up(cells) & cells_down(cells));
}

/* The holes that the board does not enclose. */
static Cells outside_of(const Board *shape)
{
    const Cells holes = ~(shape->open | shape->walls);
    const Cells inner = cells_rows(1, shape->rows - 2) & cells_columns(1, shape->cols - 2);
    return cells_flood(holes & ~inner, holes);
}

/* A board keeps a plain edge all round. So do its inner holes and gaps of one cell, where scenery
 * might pass for a piece. */
static void clear_board(View *view, Color background)
{
    const SceneryPlan *plan = view->plan;
    if (!plan->shape) {
        paint_over(view, in_pixels(plan->board, 0), background);
        return;
    }
    const Cells solid = ~outside_of(plan->shape);
    const Size pitch = tile_pitch(plan->grid.tiles);
    const int edge = 1 + (plan->grid.tiles != TILES_TINY); /* with the rim, left and below */
    FOR_EACH_SPOT (spot, with_gaps(with_gaps(solid))) {
        const Pixel at = grid_pixel(plan->grid, spot);
        paint_over(view,
                   (Rect){at.x - edge, at.y - 1, pitch.width + edge + 1, pitch.height + edge + 1},
                   background);
    }
}

/* The colours that words get. */
typedef struct {
    Color background, card, accent, own_accent;
    int towards_legible; /* a step of palette_lighter */
} Lettering;

static Lettering lettering_of(const Skin *skin, const World *world)
{
    const Tint panel = world->palette.panel, accent = world->palette.accent;
    const Color background = skin_color(skin, TINT_BACKGROUND);
    Lettering lettering = {background, background, .accent = skin_color(skin, TINT_ACCENT),
                           .towards_legible = skin_is_light(skin) ? -1 : 1};
    lettering.own_accent = tint_is_given(accent) && accent.rich >= 0 && !skin_is_light(skin)
                               ? accent.rich
                               : lettering.accent;
    if (!tint_is_given(panel) || panel.rich < 0)
        return lettering;
    const Color card =
        skin_is_light(skin) ? palette_mix(panel.rich, WHITE, CARD_WASH_PERCENT) : panel.rich;
    if (palette_contrast(skin_color(skin, TINT_TEXT), card) >= CONTRAST_AMPLE)
        lettering.card = card;
    return lettering;
}

/* The ink is strengthened if the card calls for it; if that is not enough, there is no card. */
static Style style_on_card(const Lettering *lettering, Style style)
{
    enum { STEPS_MAX = 3 };
    const double wanted = MIN(palette_contrast(style.fg, lettering->background), CONTRAST_AMPLE);
    const Color ink = style.fg == lettering->accent ? lettering->own_accent : style.fg;
    for (int steps = 0; steps <= STEPS_MAX; steps++) {
        const Color stronger =
            steps ? palette_lighter(ink, steps * lettering->towards_legible) : ink;
        if (palette_contrast(stronger, lettering->card) >= wanted)
            return (Style){stronger, lettering->card, style.attrs};
    }
    return style;
}

static bool is_on_card(const SceneryPlan *plan, Point point)
{
    for (int i = 0; i < SCENERY_CARD_MAX; i++)
        if (rect_has(plan->cards[i], point))
            return true;
    return false;
}

/* The big digits take the world's accent, as titles do. A row of them has nothing else in it, which
 * tells it from a picture that happens to use that colour. */
static void recolor_digits(Canvas *canvas, const Lettering *lettering, Rect row)
{
    const Color ink = style_on_card(lettering, (Style){.fg = lettering->accent}).fg;
    for (int i = 0; i < 2 * row.width; i++) {
        const Color color = canvas_pixel_color(canvas, row.x + i / 2, 2 * row.y + i % 2);
        if (color != lettering->accent && color != lettering->background)
            return;
    }
    for (int i = 0; i < 2 * row.width; i++)
        if (canvas_pixel_color(canvas, row.x + i / 2, 2 * row.y + i % 2) == lettering->accent)
            canvas_pixel(canvas, row.x + i / 2, 2 * row.y + i % 2, ink);
}

static void fill_cell(Canvas *canvas, const View *view, const Lettering *lettering, Point at)
{
    Glyph *glyph = canvas_at(canvas, at.x, at.y);
    const Style style = glyph->style;
    if (style.attrs & ATTR_REVERSE)
        return;
    if (!glyph_is_pixels(glyph)) {
        if (style.bg == lettering->background && !rect_has(view->plan->board, at))
            glyph->style = style_on_card(lettering, style);
        return;
    }
    const Rect area = view->plan->area;
    const bool has_card = is_on_card(view->plan, at) && !rect_has(view->plan->board, at);
    const Color halves[] = {style.bg, glyph->text[0] == L' ' ? style.bg : style.fg};
    for (int half = 0; half < 2; half++) {
        const int pixel = (2 * (at.y - area.y) + half) * area.width + at.x - area.x;
        const Color behind = has_card ? lettering->card : view->pixels[pixel];
        if (halves[half] == lettering->background && behind != lettering->background)
            canvas_pixel(canvas, at.x, 2 * at.y + half, behind);
    }
}

void scenery_fill(Canvas *canvas, const Skin *skin, const World *world, const SceneryPlan *plan)
{
    const Rect area = plan->area, seen = rect_overlap(area, canvas->clip);
    if (!scenery_is_shown(skin, world) || !seen.width || !seen.height)
        return;
    View view = {skin,
                 plan,
                 {area.width, 2 * area.height},
                 .scale = MAX((area.height + ROWS_FOR_EACH_SCALE / 2) / ROWS_FOR_EACH_SCALE, 1)};
    view.pixels = memory_new((size_t)view.size.width * (size_t)view.size.height, sizeof(Color));
    paint_sky(&view, world);
    place_landmarks(&view, world);
    for (int i = 0; i < world->layer_count; i++)
        paint_layer(&view, &world->layers[i], i);

    const Lettering lettering = lettering_of(skin, world);
    for (int i = 0; i < SCENERY_CARD_MAX && plan->pads_cards; i++)
        paint_over(&view, in_pixels(plan->cards[i], 1), lettering.card);
    clear_board(&view, lettering.background);
    const Rect panel = plan->cards[0];
    for (int y = panel.y; y < panel.y + panel.height; y++)
        recolor_digits(canvas, &lettering, (Rect){panel.x, y, panel.width, 1});
    for (int y = seen.y; y < seen.y + seen.height; y++)
        for (int x = seen.x; x < seen.x + seen.width; x++)
            fill_cell(canvas, &view, &lettering, (Point){x, y});
    free(view.pixels);
}
