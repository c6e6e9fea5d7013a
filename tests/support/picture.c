#include "support/picture.h"

#include <stdio.h>

#include "format/theme_search.h"
#include "support/test.h"

Skin picture_skin(ColorDepth depth, bool ascii)
{
    Skin skin = {.depth = depth, .ascii = ascii, .speed = SPEED_NORMAL};
    assert_true(theme_load(&skin.theme, THEME_DEFAULT, &(Errors){0}));
    return skin;
}

Canvas picture_blank(const Skin *skin, int width, int height)
{
    Canvas canvas = {0};
    canvas_resize(&canvas, width, height);
    skin_clear(skin, &canvas);
    return canvas;
}

Canvas picture_of(Stage *stage, Size size, Moment moment)
{
    Canvas canvas = picture_blank(stage_scene(stage)->skin, size.width, size.height);
    stage_draw(stage, &canvas, &(StageCaptions){.title = "Title"}, moment);
    return canvas;
}

const char *picture_text(const Canvas *canvas)
{
    static char text[1 << 16];
    size_t length = 0;
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++) {
            length +=
                (size_t)snprintf(text + length, sizeof text - length, "%ls%s",
                                 canvas_at(canvas, x, y)->text, x + 1 < canvas->width ? "" : "\n");
            assert_true(length < sizeof text);
        }
    return text;
}

bool picture_equal(const Canvas *a, const Canvas *b)
{
    bool same = a->width == b->width && a->height == b->height;
    for (int i = 0; same && i < a->width * a->height; i++) {
        const Glyph *p = &a->glyphs[i], *q = &b->glyphs[i];
        same = wcscmp(p->text, q->text) == 0 && style_equal(p->style, q->style);
    }
    return same;
}

void assert_picture_sound(const Canvas *canvas, const Skin *skin)
{
    static const Color highest[] = {
        [COLORS_NONE] = COLOR_TERMINAL, [COLORS_8] = 7, [COLORS_256] = 255};
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        const Glyph *glyph = &canvas->glyphs[i];
        const Style style = glyph->style;
        const bool follows_wide = i % canvas->width && wcwidth(glyph[-1].text[0]) == 2;
        if (MIN(style.fg, style.bg) < COLOR_TERMINAL ||
            MAX(style.fg, style.bg) > highest[skin->depth])
            fail_msg("colours %d on %d", style.fg, style.bg);
        if (follows_wide ? glyph->text[0] != 0 : wcwidth(glyph->text[0]) < 1)
            fail_msg("character %#x does not fill its cell", (unsigned)glyph->text[0]);
        if (skin->ascii && (glyph->text[0] > L'~' || glyph->text[1]))
            fail_msg("character %#x is not ASCII", (unsigned)glyph->text[0]);
    }
}
