/* What is sent to a terminal: that it is right, and that it is little. */
#include <stdlib.h>

#include "base/text.h"
#include "format/library.h"
#include "support/figures.h"
#include "support/meter.h"
#include "support/test.h"
#include "term/passes.h"

static void scribble(Canvas *canvas, Rng *rng)
{
    static const char *const texts[] = {" ", " ", "   ", "▄", "▄▄", "a", "界"};
    static const uint8_t attrs[] = {0, 0, ATTR_BOLD, ATTR_REVERSE, ATTR_UNDERLINE};
    for (unsigned count = rng_below(rng, 40); count > 0; count--) {
        const int x = (int)rng_below(rng, (unsigned)canvas->width);
        const int y = (int)rng_below(rng, (unsigned)canvas->height);
        Style style = {.attrs = attrs[rng_below(rng, COUNT_OF(attrs))]};
        style.fg = (Color)((int)rng_below(rng, 3) - 1);
        style.bg = (Color)((int)rng_below(rng, 3) - 1);
        canvas_text(canvas, x, y, style, texts[rng_below(rng, COUNT_OF(texts))]);
    }
}

static void assert_looks_like(const Glyph *shown, const Glyph *wanted)
{
    const uint8_t marks_a_space = ATTR_REVERSE | ATTR_UNDERLINE;
    assert_int_equal(shown->text[0], wanted->text[0]);
    assert_int_equal(shown->style.bg, wanted->style.bg);
    if (wanted->text[0] == L' ' && !(wanted->style.attrs & marks_a_space))
        assert_false(shown->style.attrs & marks_a_space);
    else
        assert_true(style_equal(shown->style, wanted->style));
}

static void send_passes(Canvas *screen, const Canvas *shown, const Pass *passes, int count)
{
    for (const Pass *pass = passes; pass < passes + count; pass++)
        for (const Run *run = pass->items; run < pass->items + pass->count; run++)
            for (int x = run->x; x < run->end; x++)
                *canvas_at(screen, x, run->y) = *canvas_at(shown, x, run->y);
}

static void the_passes_bring_any_screen_up_to_date(void **state)
{
    (void)state;
    enum { WIDTH = 24, HEIGHT = 5 };
    Rng rng = rng_seeded(1);
    Pass passes[PASS_COUNT] = {0};
    Canvas wanted = {0}, shown = {0}, screen = {0};
    canvas_resize(&wanted, WIDTH, HEIGHT);
    canvas_resize(&shown, WIDTH, HEIGHT);
    canvas_resize(&screen, WIDTH, HEIGHT);
    for (int frame = 0; frame < 1000; frame++) {
        scribble(&wanted, &rng);
        send_passes(&screen, &shown, passes, passes_plan(passes, &shown, &wanted));
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            assert_looks_like(&screen.glyphs[i], &wanted.glyphs[i]);
        assert_int_equal(passes_plan(passes, &shown, &wanted), 0);
    }
    for (int i = 0; i < PASS_COUNT; i++)
        free(passes[i].items);
    canvas_free(&wanted);
    canvas_free(&shown);
    canvas_free(&screen);
}

static void a_cursor_step_keeps_to_its_limit_where_it_is_dearest(void **state)
{
    (void)state;
    static const char *const levels[][2] = {
        {"bakery", "open-the-oven"}, /* rows that look alike */
        {"bakery", "cocoa-cup"},     /* chocolate across a hole */
        {"puzzles", "decanter"},     /* sills on large tiles */
        {"bloom", "ginger-cat"},     /* daisies */
        {"blitz", "hot-streak"},     /* large groups */
    };
    Library library = library_load();
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        const Pack *pack = library_find(&library, levels[i][0]);
        const Level level = pack_level(pack, pack_find(pack, levels[i][1]));
        assert_in_range(meter_walk(&level, 1, 400).step, 1, METER_STEP_LIMIT);
    }
    library_free(&library);
}

static void the_median_move_keeps_to_its_limits_on_chips_and_on_sprites(void **state)
{
    (void)state;
    static const char json[] =
        "{\"defaults\": {\"moveLimit\": 99}, \"levels\": ["
        "{\"boardRows\": 9, \"boardCols\": 9}, {\"boardRows\": 7, \"boardCols\": 7}]}";
    Pack pack;
    assert_true(pack_parse(&pack, json, strlen(json), "boards", &(Errors){0}));
    for (size_t i = 0; i < pack.count; i++)
        for (Speed speed = SPEED_OFF; speed <= SPEED_NORMAL; speed++) {
            double bytes[31];
            const Level level = pack_level(&pack, i);
            meter_moves(&level, speed, bytes, COUNT_OF(bytes));
            assert_in_range((size_t)figures_median(bytes, COUNT_OF(bytes)), 1,
                            (size_t)meter_move_limits[speed]);
        }
    pack_free(&pack);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_passes_bring_any_screen_up_to_date),
        cmocka_unit_test(a_cursor_step_keeps_to_its_limit_where_it_is_dearest),
        cmocka_unit_test(the_median_move_keeps_to_its_limits_on_chips_and_on_sprites),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
