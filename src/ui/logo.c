#include "ui/logo.h"

#include <string.h>

/* Each font is the whole word, with the letters parted by spaces. */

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

int logo_draw(App *app, Rect rect)
{
    const int least_rows = skin_has_pixels(&app->skin) ? bold.height / 2 : thin.height;
    if (rect.width < font_width(thin) || rect.height < least_rows) {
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
