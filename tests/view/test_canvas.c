#include "base/text.h"
#include "support/picture.h"
#include "support/test.h"
#include "view/widgets.h"

static const Style plain = {COLOR_TERMINAL, COLOR_TERMINAL, 0};
static Canvas canvas;

static void expect(const char *text)
{
    assert_string_equal(picture_text(&canvas), text);
}

static void text_is_clipped(void **state)
{
    (void)state;
    canvas_resize(&canvas, 5, 1);
    assert_int_equal(canvas_text(&canvas, -2, 0, plain, "abcd"), 2);
    canvas_text(&canvas, 0, 1, plain, "below");
    Canvas part = canvas_clipped(&canvas, (Rect){3, 0, 1, 1});
    canvas_text(&part, 0, 0, plain, "vwxyz");
    expect("cd y \n");
}

static void wide_characters_are_whole_or_gone(void **state)
{
    (void)state;
    canvas_resize(&canvas, 7, 1);
    assert_int_equal(canvas_text(&canvas, 0, 0, plain, "果物の木"), 8);
    expect("果物の \n");
    canvas_text(&canvas, 1, 0, plain, "ab");
    expect(" ab の \n");
}

static void marks_join_their_letter(void **state)
{
    (void)state;
    canvas_resize(&canvas, 3, 1);
    assert_int_equal(canvas_text(&canvas, 0, 0, plain, "\u0301e\u0301\u0302\u0303x"), 2);
    expect("e\u0301\u0302x \n");
}

static void control_codes_are_never_drawn(void **state)
{
    (void)state;
    canvas_resize(&canvas, 6, 1);
    canvas_text(&canvas, 0, 0, plain, "\033[\xc2\x9b\xff\n\xe2");
    expect("?[????\n");
}

static void ascii_has_look_alikes(void **state)
{
    (void)state;
    canvas_resize(&canvas, 7, 1);
    Canvas ascii = canvas;
    ascii.ascii = true;
    canvas_text(&ascii, 0, 0, plain, "★×2·果e\u0301");
    expect("*x2-??e\n");
}

static void labels_align_and_shorten(void **state)
{
    (void)state;
    canvas_resize(&canvas, 6, 4);
    canvas_label(&canvas, (Rect){0, 0, 6, 1}, ALIGN_RIGHT, plain, "果a");
    canvas_label(&canvas, (Rect){0, 1, 6, 1}, ALIGN_CENTRE, plain, "ab");
    canvas_label(&canvas, (Rect){0, 2, 6, 1}, ALIGN_LEFT, plain, "果物の木");
    canvas_label(&canvas, (Rect){0, 3, 0, 1}, ALIGN_LEFT, plain, "none");
    expect("   果a\n  ab  \n果物… \n      \n");
}

static void paragraphs_break_at_spaces(void **state)
{
    (void)state;
    canvas_resize(&canvas, 6, 3);
    assert_int_equal(canvas_paragraph(&canvas, canvas_rect(&canvas), ALIGN_LEFT, plain,
                                      "an egg marshmallow and more"),
                     5);
    expect("an egg\nmarshm\nallow…\n");
}

static void pixels_use_only_the_lower_half_block(void **state)
{
    (void)state;
    canvas_resize(&canvas, 3, 1);
    canvas_pixel(&canvas, 0, 0, 5);
    canvas_pixel(&canvas, 1, 0, 5);
    canvas_pixel(&canvas, 1, 1, 6);
    canvas_pixel(&canvas, 2, 1, 5);
    canvas_pixel(&canvas, 2, 0, 5);
    canvas_pixel(&canvas, 2, -1, 6);
    expect("▄▄ \n");
    assert_int_equal(canvas.glyphs[0].style.attrs, ATTR_REVERSE);
    assert_int_equal(canvas.glyphs[0].style.fg, 5);
    assert_int_equal(canvas.glyphs[1].style.bg, 5);
    assert_int_equal(canvas.glyphs[1].style.fg, 6);
    assert_int_equal(canvas.glyphs[2].style.bg, 5);
}

static void numerals_are_grouped(void **state)
{
    (void)state;
    assert_string_equal(widget_numeral(0).text, "0");
    assert_string_equal(widget_numeral(-999).text, "-999");
    assert_string_equal(widget_numeral(1000).text, "1,000");
    assert_string_equal(widget_numeral(INT64_MIN).text, "-9,223,372,036,854,775,808");
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_clipped),
        cmocka_unit_test(wide_characters_are_whole_or_gone),
        cmocka_unit_test(marks_join_their_letter),
        cmocka_unit_test(control_codes_are_never_drawn),
        cmocka_unit_test(ascii_has_look_alikes),
        cmocka_unit_test(labels_align_and_shorten),
        cmocka_unit_test(paragraphs_break_at_spaces),
        cmocka_unit_test(pixels_use_only_the_lower_half_block),
        cmocka_unit_test(numerals_are_grouped),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    canvas_free(&canvas);
    return failures;
}
