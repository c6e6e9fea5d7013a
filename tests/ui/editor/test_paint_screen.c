/* The editor's paint screen, through the real program. */
#include "base/text.h"
#include "support/editing.h"
#include "support/packs.h"

/* Only a chip has a glyph; the palette's is the one that is left. */
static void a_board_of_nine_rows_is_painted_in_sprites(void **state)
{
    (void)state;
    for (int cols = 9; cols <= 11; cols += 2) {
        scratch_write(EDITED_FILE,
                      scratch_keep(text_format("{\"boardRows\": 9, \"boardCols\": %d}", cols)));
        Pty *pty = editing_start();
        pty_expect(pty, "random");
        pty_type(pty, "r ");
        pty_expect(pty, "5  cherry");
        pty_expect(pty, "unsaved");
        const char *screen = pty_text(pty);
        assert_ptr_equal(strstr(strstr(screen, "●") + 1, "●"), NULL);
        assert_int_equal(pty_shows(pty, "page 1 of 3"), cols == 11);
        pty_type(pty, "s");
        pty_expect(pty, "Saved");
        pty_close(pty);
    }
}

static void a_level_of_each_mode_is_built_saved_and_played(void **state)
{
    (void)state;
    Pty *pty = editing_start_new();
    pty_type(pty, "mj " SHIFT_LEFT UP UP UP LEFT LEFT "_ ");
    pty_type(pty, "e" ENTER "Варенье 菓子" ENTER DOWN DOWN DOWN "30" ENTER);
    pty_type(pty, DOWN DOWN "x" DOWN ENTER ENTER "qq");
    pty_expect(pty, "all jelly");
    pty_expect(pty, "Bot wins");

    pty_type(pty, "qa" DOWN ENTER "B z" RIGHT ENTER);
    pty_expect(pty, "bomb");

    pty_type(pty,
             "qa" DOWN DOWN ENTER " " SHIFT_RIGHT SHIFT_RIGHT SHIFT_DOWN SHIFT_LEFT SHIFT_LEFT "a");
    pty_expect(pty, "no multiple of 3");
    pty_type(pty, "r ");
    pty_expect(pty, "Bot wins");
    editing_save(pty);
    editing_leave(pty, "qq");

    const char *text = scratch_read(EDITED_FILE);
    assert_contains(text, "\"title\": \"Варенье 菓子\"");
    assert_contains(text, "\"moveLimit\": 30");
    assert_contains(text, "\n        \"_ . . . . . . _\",\n");
    assert_contains(text, "\n        \". . j j j j . .\",\n");
    assert_contains(text, "\"goals\": [{ \"type\": \"jelly\" }]");
    assert_contains(text, "\". . . A . . . . .\"");
    editing_expect_playable("1", "MOVES");
    editing_expect_playable("2", "TIME");
    editing_expect_playable("3", "tray 0/5");
}

static Point cell_point(Pty *pty, int row, int col)
{
    Point a;
    pty_expect(pty, "a    b    c");
    pty_find(pty, "a    b    c", &a.x, &a.y);
    return (Point){a.x + 5 * col, a.y + 1 + (5 * row + 3) / 2};
}

static void drag_cells(Pty *pty, int row, int col, int to_row, int to_col)
{
    const Point from = cell_point(pty, row, col), to = cell_point(pty, to_row, to_col);
    pty_drag(pty, from.x, from.y, to.x, to.y);
}

static void the_mouse_paints_and_plants(void **state)
{
    (void)state;
    Pty *pty = editing_start_new();
    pty_resize(pty, 80, 25); /* for the letters above the board */
    pty_expect(pty, "a    b    c");
    pty_click_on(pty, "jelly");
    drag_cells(pty, 1, 1, 1, 5);
    drag_cells(pty, 1, 3, 1, 3);
    drag_cells(pty, 6, 0, 6, 7);
    pty_type(pty, "u");
    pty_click_on(pty, "belt");
    drag_cells(pty, 3, 6, 3, 4);
    pty_click_on(pty, "portal");
    drag_cells(pty, 0, 0, 5, 7);
    pty_expect(pty, "h6  random, portal from a1");

    pty_resize(pty, 80, 24);
    pty_type(pty, "qa" DOWN DOWN ENTER);
    pty_expect(pty, "0 flowers");
    pty_drag(pty, 33, 5, 55, 5);
    pty_expect(pty, "6 flowers");
    editing_save(pty);
    editing_leave(pty, "qq");
    const char *text = scratch_read(EDITED_FILE);
    assert_contains(text, "\". j j . j j . .\"");
    assert_null(strstr(text, "j j j"));
    assert_contains(text, "\". . . . B B B .\"");
    assert_contains(text, "\"B\": { \"belt\": \"left\" }");
    assert_contains(text, "\". . . . . .\"");
}

static void a_click_means_the_flower_that_is_seen(void **state)
{
    (void)state;
    scratch_write(EDITED_FILE, "{\"mode\": \"bloom\", \"flowers\": [[0, 0], [1, 0], [0.5, 0]]}");
    Pty *pty = editing_start();
    pty_type(pty, "rc");
    pty_expect(pty, "dye red");
    pty_click(pty, 29, 2);
    pty_expect(pty, "red in layer 2");
    pty_type(pty, "v");
    pty_drag(pty, 30, 2, 44, 8);
    pty_expect(pty, "red in layer 1");
    editing_save(pty);
    editing_leave(pty, "qq");
    assert_contains(scratch_read(EDITED_FILE), "[[0, 0], [1, 0], [4, 2.5, \"red\"]]");
}

static void every_tool_is_in_reach_with_the_most_elements(void **state)
{
    (void)state;
    char level[1024] =
        "{\"obstacles\": [{\"type\": \"crate\", \"count\": 1}, {\"type\": \"rock\", \"count\": 1}, "
        "{\"type\": \"egg\", \"count\": 1}], \"elements\": {";
    for (int i = 0; i < DEFINED_ELEMENT_MAX; i++)
        text_append(level, sizeof level, "\"thing%c\": {}%s", 'a' + i,
                    i + 1 < DEFINED_ELEMENT_MAX ? ", " : "}}");
    scratch_write(EDITED_FILE, level);
    Pty *pty = editing_start();
    pty_expect(pty, "page 1 of 2");
    pty_click_on(pty, "thingp");
    pty_type(pty, " R" RIGHT " ");
    pty_click_on(pty, "page 1 of 2");
    pty_expect(pty, "portal");
    pty_type(pty, PAGE_DOWN);
    pty_expect(pty, "page 1 of 2");
    editing_save(pty);
    editing_leave(pty, "qq");
    assert_contains(scratch_read(EDITED_FILE), "{ \"thingp\": 1 }");
    assert_contains(scratch_read(EDITED_FILE), "{ \"rock\": 1 }");
}

static Pty *start_small(const char *level)
{
    scratch_write(EDITED_FILE, quoted(level));
    Pty *pty = editing_start();
    pty_resize(pty, 36, 14);
    return pty;
}

static void press_often(Pty *pty, const char *keys, int times)
{
    for (int i = 0; i < times; i++)
        pty_type(pty, keys);
}

static void a_board_scrolls_in_the_smallest_window(void **state)
{
    (void)state;
    Pty *pty = start_small("{'boardRows': 16, 'boardCols': 16}");
    press_often(pty, RIGHT DOWN, 8);
    pty_type(pty, "r ");
    pty_expect(pty, "p16  cherry");
    pty_expect(pty, "●");
    assert_true(pty_shows(pty, "←") && !pty_shows(pty, "→"));
    pty_click_on(pty, "●");
    pty_expect(pty, "p16  random");
    pty_close(pty);
}

static void a_pile_scrolls_in_the_smallest_window(void **state)
{
    (void)state;
    Pty *pty = start_small("{'mode': 'bloom', 'flowers': [[0, 0], [1, 0], [12, 8]]}");
    press_often(pty, RIGHT DOWN, 12);
    pty_expect(pty, "at 12, 8");
    pty_expect(pty, "[");
    pty_type(pty, "x");
    pty_expect(pty, "2 flowers");
    pty_close(pty);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(a_board_of_nine_rows_is_painted_in_sprites),
        scratch_test(a_level_of_each_mode_is_built_saved_and_played),
        scratch_test(the_mouse_paints_and_plants),
        scratch_test(a_click_means_the_flower_that_is_seen),
        scratch_test(every_tool_is_in_reach_with_the_most_elements),
        scratch_test(a_board_scrolls_in_the_smallest_window),
        scratch_test(a_pile_scrolls_in_the_smallest_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
