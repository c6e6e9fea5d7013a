#include "ui/world_art.h"

#include "ui/page.h"
#include "view/image.h"

/* The picture comes in pieces of this many pixels, which is one row of ASCII art. */
enum { PIECE_WIDTH = 4, PIECE_HEIGHT = 2 };
enum { WORDS_WIDTH_MIN = 18 };

static bool shows_pixels(const App *app, const Image *image)
{
    return skin_has_pixels(&app->skin) && app->skin.depth == COLORS_256 && *image->rows[0];
}

Size world_art_size(const App *app, const Image *image)
{
    return image_size(image, shows_pixels(app, image));
}

/* The character */

void world_art_portrait(App *app, Rect *rect, const World *world)
{
    const Image *portrait = &world->character.portrait;
    const Size size = world_art_size(app, portrait);
    if (!size.width || size.height > rect->height || rect->width < size.width + 2 + WORDS_WIDTH_MIN)
        return;
    const Rect place = rect_centred(rect_cut_left(rect, size.width), size);
    rect_cut_left(rect, 2);
    if (!shows_pixels(app, portrait)) {
        image_write(&app->canvas, (Point){place.x, place.y}, portrait, app_style(app, STYLE_TEXT));
        return;
    }
    /* It was drawn for the world's own dark colour, whatever the theme's is. */
    const Color backing = world->palette.panel.rich;
    if (tint_is_given(world->palette.panel))
        canvas_fill(&app->canvas, place, L' ', (Style){backing, backing, 0});
    image_paint((Brush){.canvas = &app->canvas, .skin = &app->skin}, (Pixel){place.x, 2 * place.y},
                portrait, 1);
}

Phrase world_art_quote(const World *world, const char *words)
{
    Phrase speech = {0};
    if (*words && *world->character.name)
        phrase_add(&speech, "%s: “%s”", world->character.name, words);
    else
        phrase_add(&speech, "%s", words);
    return speech;
}

void world_art_speech(App *app, Rect *rect, const World *world, const char *words)
{
    page_paragraph(app, rect, ALIGN_LEFT, STYLE_WARNING, world_art_quote(world, words).text);
}

int world_art_speech_rows(App *app, int width, const World *world, const char *words)
{
    return page_measure(app, width, world_art_quote(world, words).text);
}

void world_art_character(App *app, Rect rect, const World *world, const char *words)
{
    world_art_portrait(app, &rect, world);
    const int spare = rect.height - world_art_speech_rows(app, rect.width, world, words);
    rect_cut_top(&rect, spare / 2);
    if (spare >= 0)
        world_art_speech(app, &rect, world, words);
}

const char *world_art_line(const World *world, LevelRef level)
{
    return world->character
        .lines[level.index * (size_t)world->character.line_count / level.pack->count];
}

/* The picture */

/* Pieces are won from the bottom up. */
typedef struct {
    int columns, rows, won;
} Pieces;

/* The first star brings one, and the last waits for the last star. */
static Pieces pieces_won(Size cells, int stars, int most)
{
    const int columns = (cells.width + PIECE_WIDTH - 1) / PIECE_WIDTH,
              count = columns * cells.height;
    return (Pieces){columns, cells.height,
                    stars >= most ? count : MAX(count * stars / most, stars > 0)};
}

static bool is_won(const Pieces *pieces, int x, int row)
{
    return (pieces->rows - 1 - row) * pieces->columns + x / PIECE_WIDTH < pieces->won;
}

/* A ghost of the colour, so that the picture can just be made out. */
static Color greyed(const Skin *skin, Color color)
{
    enum {
        DARKEST = GREY_FIRST + 2,
        DARKEST_ON_LIGHT = GREY_FIRST + 17,
        RANGE = 5,
        BLACK = CUBE_FIRST
    };
    return (Color)((skin_is_light(skin) ? DARKEST_ON_LIGHT : DARKEST) +
                   (int)MIN(palette_contrast(color, BLACK) / 3, (double)RANGE));
}

static void paint_picture(App *app, Rect rect, const Image *picture, const Pieces *pieces)
{
    const Brush brush = {.canvas = &app->canvas, .skin = &app->skin};
    const Size size = image_pixels(picture);
    const int scale = MIN(rect.width / size.width, 2 * rect.height / size.height);
    const Rect place =
        rect_centred(rect, (Size){size.width * scale, (size.height * scale + 1) / 2});
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width; x++) {
            const int ink = image_ink(picture, x, y);
            if (ink == IMAGE_CLEAR)
                continue;
            const Color color = picture->palette.tints[ink].rich;
            brush_fill(brush, (Pixel){place.x + x * scale, 2 * place.y + y * scale},
                       (Size){scale, scale},
                       is_won(pieces, x, y / PIECE_HEIGHT) ? color : greyed(&app->skin, color));
        }
}

static void write_picture(App *app, Rect place, const Image *picture, const Pieces *pieces)
{
    for (int y = 0; y < place.height; y++)
        for (int x = 0; x < place.width; x++) {
            const wchar_t character = (wchar_t)image_character(picture, x, y);
            const bool shows = is_won(pieces, x, y) || character == L' ';
            canvas_put(&app->canvas, place.x + x, place.y + y, shows ? character : L'·',
                       app_style(app, shows ? STYLE_TEXT : STYLE_FAINT));
        }
}

void world_art_picture(App *app, Rect rect, const World *world, int stars, int most)
{
    const Size size = world_art_size(app, &world->picture);
    if (!size.width || !size_fits(size, (Size){rect.width, rect.height}))
        return;
    const Pieces pieces = pieces_won(size, stars, most);
    if (shows_pixels(app, &world->picture))
        paint_picture(app, rect, &world->picture, &pieces);
    else
        write_picture(app, rect_centred(rect, size), &world->picture, &pieces);
}

void world_art_tally(App *app, Rect *rect, const World *world, int count, int most,
                     const char *what)
{
    const Size size = world_art_size(app, &world->picture);
    if (!size.width || !size_fits(size, (Size){rect->width, rect->height - 1}))
        return;
    world_art_picture(app, rect_cut_top(rect, size.height), world, count, most);
    page_text(app, rect_cut_top(rect, 1), ALIGN_CENTRE, STYLE_DIM, "%d of %d %s", count, most,
              what);
}
