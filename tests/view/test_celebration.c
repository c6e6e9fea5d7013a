/* Confetti and bursts. */
#include "base/text.h"
#include "support/packs.h"
#include "support/picture.h"
#include "view/confetti.h"
#include "view/effects.h"

enum { WIDTH = 60, HEIGHT = 20, THROWN_FOR = 1000 };

/* How many cells in `rect` have something drawn in them. */
static int marked(const Canvas *canvas, const Skin *skin, Rect rect)
{
    const Color background = skin_color(skin, TINT_BACKGROUND);
    int count = 0;
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            count += canvas_at(canvas, x, y)->text[0] != L' ' ||
                     canvas_at(canvas, x, y)->style.bg != background;
    return count;
}

/* Returns how much of it is in the air. */
static int throw_confetti(const Skin *skin, int age)
{
    static const char words[] = "All-the-words-in-this-row-stay-just-as-they-were-written";
    const Rect spared = {20, 2, 20, 10};
    Canvas canvas = picture_blank(skin, WIDTH, HEIGHT);
    canvas_text(&canvas, 0, HEIGHT - 1, skin_style(skin, STYLE_TEXT), words);
    const int before = marked(&canvas, skin, canvas_rect(&canvas));
    confetti_draw(&canvas, skin, spared, age, THROWN_FOR);
    assert_picture_sound(&canvas, skin);
    assert_contains(picture_text(&canvas), words);
    assert_int_equal(marked(&canvas, skin, spared), 0);
    const int after = marked(&canvas, skin, canvas_rect(&canvas));
    canvas_free(&canvas);
    return after - before;
}

static void confetti_spares_words_and_the_board_and_all_of_it_lands(void **state)
{
    (void)state;
    for (int terminal = 0; terminal < 6; terminal++) {
        Skin skin = picture_skin((ColorDepth)(terminal / 2), terminal % 2);
        for (int age = THROWN_FOR / 2; age < THROWN_FOR + CONFETTI_FALL / 2; age += 50)
            assert_true(throw_confetti(&skin, age) > 0);
        assert_int_equal(throw_confetti(&skin, THROWN_FOR + CONFETTI_FALL), 0);
        skin.speed = SPEED_OFF;
        assert_int_equal(throw_confetti(&skin, THROWN_FOR), 0);
    }
}

/* The crumbs in `rect` of a burst in the middle of the canvas. */
static int crumbs(const Skin *skin, double progress, Rect rect)
{
    Canvas canvas = picture_blank(skin, WIDTH, HEIGHT);
    effect_burst(brush_of(&canvas, skin, TILES_MEDIUM, NULL), (Pixel){WIDTH / 2, HEIGHT},
                 skin_color(skin, TINT_STAR), 1, progress);
    assert_picture_sound(&canvas, skin);
    const int count = marked(&canvas, skin, rect);
    canvas_free(&canvas);
    return count;
}

static void a_burst_flies_outwards_and_leaves_nothing(void **state)
{
    (void)state;
    const Rect all = {0, 0, WIDTH, HEIGHT}, middle = rect_centred(all, (Size){4, 4});
    for (int terminal = 0; terminal < 6; terminal++) {
        const Skin skin = picture_skin((ColorDepth)(terminal / 2), terminal % 2);
        assert_int_equal(crumbs(&skin, -0.01, all), 0);
        assert_true(crumbs(&skin, 0, middle) > 0);
        assert_int_equal(crumbs(&skin, 0, all), crumbs(&skin, 0, middle));
        assert_true(crumbs(&skin, 0.6, all) > crumbs(&skin, 0.6, middle));
        assert_int_equal(crumbs(&skin, 1, all), 0);
    }
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(confetti_spares_words_and_the_board_and_all_of_it_lands),
        scratch_test(a_burst_flies_outwards_and_leaves_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
