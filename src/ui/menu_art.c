#include "ui/menu_art.h"

#include <string.h>

/* The logo. Each font is the whole word, with the letters parted by spaces. */

typedef struct {
    const char *const *rows;
    int height;
} Font;

static const char *const bold_rows[] = {
    ".#####. ##....## .###### .###### ######## .###### ..###.. ##..... ##.....",
    "####### ##....## ####### ####### ######## ####### .#####. ##..... ##.....",
    "##..... ##....## ##..... ##..... ...##... ##..... ###.### ##..... ##.....",
    "######. ##.##.## #####.. #####.. ...##... #####.. ##...## ##..... ##.....",
    ".###### ##.##.## #####.. #####.. ...##... #####.. ####### ##..... ##.....",
    ".....## ######## ##..... ##..... ...##... ##..... ####### ##..... ##.....",
    "####### ######## ####### ####### ...##... ##..... ##...## ####### #######",
    ".#####. .##..##. .###### .###### ...##... ##..... ##...## .###### .######",
};
static const char *const thin_rows[] = {
    "### #...# ### ### ### ### ### #.. #..", "#.. #...# #.. #.. .#. #.. #.# #.. #..",
    "### #.#.# ##. ##. .#. ##. ### #.. #..", "..# #.#.# #.. #.. .#. #.. #.# #.. #..",
    "### .#.#. ### ### .#. #.. #.# ### ###",
};
static const Font bold = {bold_rows, COUNT_OF(bold_rows)}, thin = {thin_rows, COUNT_OF(thin_rows)};

static int font_width(Font font)
{
    return (int)strlen(font.rows[0]);
}

static Hue letter_hue(Font font, int x)
{
    static const Hue rainbow[] = {HUE_RED, HUE_ORANGE, HUE_YELLOW, HUE_GREEN, HUE_BLUE, HUE_PURPLE};
    size_t letter = 0;
    for (int before = 0; before < x; before++)
        letter += font.rows[0][before] == ' ';
    return rainbow[letter % COUNT_OF(rainbow)];
}

static void draw_dot(App *app, Rect dot, Hue hue, Shade shade)
{
    const Brush brush = {.canvas = &app->canvas, .skin = &app->skin};
    const Color color = skin_hue(&app->skin, hue, shade);
    if (skin_has_pixels(&app->skin))
        brush_fill(brush, (Pixel){dot.x, dot.y}, (Size){dot.width, dot.height}, color);
    else
        canvas_fill(&app->canvas, (Rect){dot.x, dot.y / 2, dot.width, dot.height / 2}, L'█',
                    (Style){.fg = skin_hue(&app->skin, hue, SHADE_BASE), .bg = COLOR_BENEATH});
}

/* `dot` is in pixels. */
static int draw_word(App *app, Rect rect, Font font, Size dot)
{
    const int left = rect.x + (rect.width - font_width(font) * dot.width) / 2;
    for (int y = 0; y < font.height; y++) {
        const Shade shade = y == 0 ? SHADE_LIGHT : y == font.height - 1 ? SHADE_DARK : SHADE_BASE;
        for (int x = 0; x < font_width(font); x++)
            if (font.rows[y][x] == '#')
                draw_dot(app,
                         (Rect){left + x * dot.width, 2 * rect.y + y * dot.height, dot.width,
                                dot.height},
                         letter_hue(font, x), shade);
    }
    return (font.height * dot.height + 1) / 2;
}

int menu_art_logo(App *app, Rect rect)
{
    if (rect.width < font_width(thin) || 2 * rect.height < bold.height) {
        canvas_label(&app->canvas, rect, ALIGN_CENTRE, app_style(app, STYLE_TITLE),
                     "S W E E T F A L L");
        return 1;
    }
    if (!skin_has_pixels(&app->skin))
        return draw_word(app, rect, thin, (Size){rect.width >= 2 * font_width(thin) ? 2 : 1, 2});
    const int scale = MIN(rect.width / font_width(bold), 2 * rect.height / bold.height);
    return scale ? draw_word(app, rect, bold, (Size){scale, scale})
                 : draw_word(app, rect, thin, (Size){1, 1});
}

/* Stars */

static void draw_text_star(App *app, Point at, StarState state)
{
    static const char *const lit[STAR_ROWS] = {"    A    ", "___/#\\___", "'#######'", " /##^##\\ ",
                                               "/#'   '#\\"};
    static const char *const unlit[STAR_ROWS] = {"    .    ", "... . ...", " .     . ", " .  .  . ",
                                                 "..     .."};
    const Style style = app_style(app, state == STAR_UNLIT ? STYLE_FAINT : STYLE_STAR);
    for (int y = 0; y < STAR_ROWS; y++)
        canvas_text(&app->canvas, at.x, at.y + y, style, (state == STAR_UNLIT ? unlit : lit)[y]);
}

void menu_art_star(App *app, Point at, StarState state)
{
    static const char *const pixels[] = {
        "....#....", "....#....", "...###...", "#########",
        ".#######.", "..#####..", "..##.##..", ".##...##.",
    };
    static const TintName tints[] = {TINT_FAINT, TINT_FLASH, TINT_STAR};
    if (!skin_has_pixels(&app->skin) || (state == STAR_UNLIT && app->skin.depth != COLORS_256)) {
        draw_text_star(app, at, state);
        return;
    }
    const int top = 2 * at.y + (state != STAR_BURSTING);
    for (int y = 0; y < (int)COUNT_OF(pixels); y++)
        for (int x = 0; x < STAR_WIDTH; x++)
            if (pixels[y][x] == '#')
                canvas_pixel(&app->canvas, at.x + x, top + y, skin_color(&app->skin, tints[state]));
}

/* Showers */

enum { FALL_MILLISECONDS = 320, TURN_MILLISECONDS = 40, TURN_MAX = 9 };

void menu_art_drop(FallingPieces falling, Pixel home, int turn, Cell cell)
{
    const Brush brush = falling.brush;
    const int64_t fallen =
        falling.elapsed - skin_duration(brush.skin, MIN(turn, TURN_MAX) * TURN_MILLISECONDS);
    const int length = skin_duration(brush.skin, FALL_MILLISECONDS);
    if (fallen < 0)
        return;
    const double share = fallen < length ? (double)fallen / length : 1;
    const Pixel above = {home.x, 2 * (brush.canvas->clip.y - tile_size(brush.tiles).height)};
    tile_draw_piece(brush, pixel_between(above, home, share * share), cell, POSE_PLAIN);
}

/* Unlike its neighbours, with now and then a special. */
static Cell candy_at(int column, int row)
{
    static const Special specials[11] = {
        [3] = SPECIAL_ROW, [6] = SPECIAL_WRAPPED, [9] = SPECIAL_COLUMN};
    if (column == 1 && row == 1)
        return (Cell){.piece = PIECE_RAINBOW};
    return (Cell){.piece = PIECE_CANDY,
                  .hue = (Hue)(HUE_RED + (column + 2 * row) % HUE_ORANGE),
                  .special = specials[(column * 4 + row * 3) % (int)COUNT_OF(specials)]};
}

void menu_art_heaps(FallingPieces falling, Rect rect, int gap)
{
    if (falling.brush.skin->depth == COLORS_NONE && falling.brush.tiles < TILES_LARGE)
        return; /* they would be stray punctuation */
    const Size tile = tile_size(falling.brush.tiles);
    const int columns = (rect.width - gap) / 2 / tile.width;
    const int tallest = MIN(rect.height / tile.height, columns + 1);
    for (int column = 0; column < 2 * columns; column++) {
        const int from_edge = column < columns ? column : 2 * columns - 1 - column;
        const int inset = from_edge * tile.width;
        const int x = rect.x + (column < columns ? inset : rect.width - inset - tile.width);
        for (int row = 0; row < MAX(tallest - from_edge, 1); row++) {
            const int y = rect.y + rect.height - (row + 1) * tile.height;
            menu_art_drop(falling, (Pixel){x, 2 * y}, 2 * row + column % 3, candy_at(column, row));
        }
    }
}

void menu_art_candy_row(FallingPieces falling, Rect rect)
{
    const Size tile = tile_size(falling.brush.tiles);
    const int count = rect.width / tile.width;
    const Rect row = rect_centred(rect, (Size){count * tile.width, tile.height});
    for (int i = 0; i < count; i++)
        menu_art_drop(falling, (Pixel){row.x + i * tile.width, 2 * row.y}, i, candy_at(i, 0));
}

int64_t menu_art_next_drop(const App *app, int64_t began)
{
    const int length = skin_duration(&app->skin, FALL_MILLISECONDS + TURN_MAX * TURN_MILLISECONDS);
    return app->now - began < length ? app->now + skin_frame_interval(&app->skin) : FRAME_NEVER;
}
