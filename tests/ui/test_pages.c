/* How pages and dialogs are laid out, in windows of every size. */
#include "base/palette.h"
#include "base/text.h"
#include "format/theme_search.h"
#include "support/packs.h"
#include "support/picture.h"
#include "support/player.h"
#include "ui/page.h"
#include "ui/phrases.h"
#include "ui/veil.h"

static Pty *open_menu(int cols, int rows)
{
    Pty *pty = PTY_START(.args = WORDS("--speed", "off"), .home = SCRATCH_HOME, .cols = cols,
                         .rows = rows);
    pty_expect(pty, "Puzzles");
    return pty;
}

static int paper_at(const Pty *pty, int x, int y)
{
    return pty_cell(pty, x, y).bg.indexed.idx;
}

static int ink_of(Pty *pty, const char *text)
{
    int x = 0, y = 0;
    assert_true(pty_find(pty, text, &x, &y));
    return pty_cell(pty, x, y).fg.indexed.idx;
}

static void no_page_cuts_its_words_and_a_large_window_has_scenery(void **state)
{
    (void)state;
    static const char *const pages[][2] = {
        {"Swap", "The Bakery"},      {"Daily", "One attempt"},     {"Endless", "Time Attack"},
        {"Duels", "gentle bot"},     {"Races", "casual bot"},      {"Scores", "No scores yet"},
        {"Bouquets", "No bouquets"}, {"Badges", "0 of 23"},        {"Lifetime", "Games won"},
        {"Settings", "Animation"},   {"How to play", "THE GAMES"},
    };
    static const Size sizes[] = {{40, 20}, {80, 24}, {120, 40}, {200, 55}};
    for (const Size *size = sizes; size < sizes + COUNT_OF(sizes); size++) {
        Pty *pty = open_menu(size->width, size->height);
        for (size_t i = 0; i < COUNT_OF(pages); i++) {
            pty_sync(pty);
            if (!pty_shows(pty, pages[i][0]))
                pty_type(pty, END); /* the menu scrolls */
            pty_click_on(pty, pages[i][0]);
            pty_expect(pty, "q back");
            pty_expect(pty, pages[i][1]);
            assert_false(pty_shows(pty, "…"));
            const bool has_ground =
                paper_at(pty, 0, size->height - 2) != paper_at(pty, 0, size->height - 1) ||
                paper_at(pty, 0, size->height / 2) != paper_at(pty, 0, size->height - 1);
            assert_int_equal(has_ground, size->width > 80);
            pty_type(pty, "q");
            pty_expect(pty, "q quit");
        }
        pty_close(pty);
    }
}

static void what_lies_behind_a_dialog_fades_until_it_closes(void **state)
{
    (void)state;
    Player *player = player_new(LONG_LEVEL);
    Pty *pty = PTY_START(.args = WORDS("play", player->path, "--speed", "off"));
    player_settle(pty);
    const int plain = ink_of(pty, "MOVES"), paper = paper_at(pty, 0, 23);
    pty_type(pty, "p");
    pty_expect(pty, "Paused");
    assert_true(palette_contrast(ink_of(pty, "MOVES"), paper) < palette_contrast(plain, paper));
    pty_type(pty, "p");
    pty_expect_gone(pty, "Paused");
    assert_int_equal(ink_of(pty, "MOVES"), plain);
    pty_close(pty);
    player_free(player);
}

static int paper_of(Pty *pty, const char *text)
{
    int x = 0, y = 0;
    assert_true(pty_find(pty, text, &x, &y));
    return paper_at(pty, x, y);
}

static void the_menu_fades_once_behind_the_prompt_for_a_code(void **state)
{
    (void)state;
    Pty *pty = open_menu(80, 24);
    const int ink = ink_of(pty, "Quit"), paper = paper_at(pty, 0, 23);
    pty_click_on(pty, "Enter a code");
    pty_type(pty, "AB12" ENTER);
    pty_expect(pty, "That code is mistyped.");
    assert_int_equal(ink_of(pty, "Quit"), palette_mix(ink, paper, VEIL_PERCENT));
    pty_close(pty);
}

static void a_selection_fades_behind_a_dialog_on_the_terminals_own_background(void **state)
{
    (void)state;
    Pty *pty = PTY_START(.args = WORDS("--speed", "off", "--theme", "terminal"));
    pty_expect(pty, "First Pick");
    const int selected = paper_of(pty, "› Play");
    pty_click_on(pty, "Enter a code");
    pty_expect(pty, "Type a friend's code");
    assert_int_not_equal(paper_of(pty, "› Enter a code"), selected);
    pty_close(pty);
}

static void a_narrow_menu_cuts_no_words(void **state)
{
    (void)state;
    Pty *pty = open_menu(40, 20);
    pty_click_on(pty, "Expeditions");
    pty_type(pty, ENTER ENTER "q");
    pty_expect(pty, "› Go on from board 1");
    pty_type(pty, "q");
    pty_expect(pty, "1 under way");
    assert_true(pty_shows(pty, "How to play"));
    pty_resize(pty, 36, 20);
    pty_expect_gone(pty, "1 under way");
    pty_expect(pty, "How to play");
    assert_false(pty_shows(pty, "…"));
    pty_close(pty);
}

static void gold_words_can_be_read_in_the_light_theme(void **state)
{
    (void)state;
    static App app = {.skin.depth = COLORS_256};
    assert_true(theme_load(&app.skin.theme, "light", &(Errors){0}));
    const Color panel = skin_color(&app.skin, TINT_PANEL);
    assert_true(palette_contrast(app_style(&app, STYLE_STAR).fg, panel) >= 3);
    assert_true(palette_contrast(app_style(&app, STYLE_WARNING).fg, panel) >= 3);
}

static void the_daily_says_what_par_is(void **state)
{
    (void)state;
    Pty *pty = open_menu(80, 24);
    pty_click_on(pty, "Daily");
    pty_click_on(pty, "? help");
    pty_expect(pty, "The moves that the bots usually take");
    pty_close(pty);
}

static void the_help_leaves_the_chosen_expedition_chosen(void **state)
{
    (void)state;
    Pty *pty = open_menu(80, 24);
    pty_click_on(pty, "Expeditions");
    pty_type(pty, ENTER ENTER "q");
    pty_expect(pty, "› Go on from board 1");
    pty_type(pty, DOWN);
    pty_expect(pty, "› Set out");
    pty_type(pty, "?q");
    pty_sync(pty);
    assert_true(pty_shows(pty, "› Set out"));
    pty_close(pty);
}

static void a_saved_game_shows_its_board_unless_it_is_timed(void **state)
{
    (void)state;
    static const char *const levels[] = {"{\"seed\": 7, \"timeLimit\": 3600, \"moveLimit\": 88}",
                                         LONG_LEVEL};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        Player *player = player_new(levels[i]);
        Pty *pty =
            PTY_START(.args = WORDS("play", player->path, "--speed", "off"), .home = SCRATCH_HOME);
        pty_expect(pty, "SCORE");
        player_move(player, pty);
        pty_type(pty, "q");
        pty_wait_exit(pty);
        pty_close(pty);
        player_free(player);
    }
    Pty *pty = open_menu(80, 24);
    pty_click_on(pty, "Saved games");
    pty_expect(pty, "●");
    pty_type(pty, DOWN);
    pty_expect(pty, "Its board is hidden");
    assert_false(pty_shows(pty, "●"));
    pty_close(pty);
}

static void lines_break_between_parts_where_there_is_room(void **state)
{
    (void)state;
    static const char text[] = "aa bb · cc dd · ee";
    static const struct {
        Size room;
        const char *shown[2];
    } cases[] = {
        {{18, 3}, {text, ""}},
        {{16, 3}, {"aa bb · cc dd", "ee"}},
        {{10, 3}, {"aa bb", "cc dd · ee"}},
        {{9, 2}, {"aa bb ·", "cc dd ·"}},
    };
    static App app;
    app.skin = picture_skin(COLORS_NONE, false);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        app.canvas = picture_blank(&app.skin, cases[i].room.width, cases[i].room.height);
        Rect rect = canvas_rect(&app.canvas);
        page_parts(&app, &rect, ALIGN_LEFT, STYLE_TEXT, text);
        const char *shown = picture_text(&app.canvas), *second = strchr(shown, '\n') + 1;
        const char *first = cases[i].shown[0];
        assert_memory_equal(shown, first, strlen(first));
        assert_int_equal(shown[strlen(first) + strspn(shown + strlen(first), " ")], '\n');
        assert_memory_equal(second, cases[i].shown[1], strlen(cases[i].shown[1]));
        canvas_free(&app.canvas);
    }
}

static void a_casual_bot_is_named_for_its_skill(void **state)
{
    (void)state;
    static const char *const names[][2] = {
        {"casual:0.25", "gentle bot"}, {"casual", "casual bot"}, {"casual:0.8", "keen bot"},
        {"casual:1", "sharp bot"},     {"search", "search bot"},
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        BotSpec bot;
        assert_true(bot_spec_parse(names[i][0], &bot));
        assert_string_equal(phrase_bot(bot).text, names[i][1]);
    }
}

static void the_help_keeps_the_scenery_of_the_page_that_it_is_about(void **state)
{
    (void)state;
    static const char *const pages[][2] = {{"Daily", "One attempt"},
                                           {"Expeditions", "Set out for"}};
    Pty *pty = open_menu(200, 55);
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        pty_click_on(pty, pages[i][0]);
        pty_expect(pty, pages[i][1]);
        const int ground = paper_at(pty, 100, 53);
        pty_type(pty, "?");
        pty_expect(pty, "redraw the screen");
        assert_int_equal(paper_at(pty, 100, 53), ground);
        pty_type(pty, "qq");
        pty_expect(pty, "q quit");
    }
    pty_close(pty);
}

static bool corner_is_no_longer(Pty *pty, const void *paper)
{
    return paper_at(pty, 0, 0) != *(const int *)paper;
}

static void a_large_window_shows_the_editor_in_its_packs_scenery(void **state)
{
    (void)state;
    const char *pack = scratch_write(
        "pack.json", quoted("{'world': {'palette': {'sky': [61]}}, 'levels': [{}, {}]}"));
    Pty *pty = PTY_START(.args = WORDS("edit", pack), .cols = 200, .rows = 55);
    pty_expect(pty, "2 levels");
    assert_int_equal(paper_at(pty, 0, 0), 61);
    pty_type(pty, "e");
    pty_expect(pty, "moveLimit");
    assert_int_equal(paper_at(pty, 0, 0), 61);
    pty_resize(pty, 120, 40);
    pty_wait(pty, corner_is_no_longer, &(int){61}, "the sky to go");
    pty_close(pty);
}

static void without_colour_the_editors_chart_has_initials(void **state)
{
    (void)state;
    const char *pack =
        scratch_write("pack.json", quoted("{'levels': [{'elements': {'pie': {}}}, {}]}"));
    Pty *pty = PTY_START(.args = WORDS("edit", pack, "--no-color"));
    pty_expect(pty, "2 levels");
    pty_type(pty, ENTER "Edc");
    pty_expect(pty, "red green yellow blue");
    assert_true(pty_shows(pty, ".bbbbbr"));
    pty_close(pty);
}

static void no_colour_of_a_picture_fades_to_grey(void **state)
{
    (void)state;
    static const char *const themes[] = {"candy", "light"};
    enum { WHITE = GREY_FIRST - 1 };
    Skin skin = picture_skin(COLORS_256, false);
    Canvas canvas = {0};
    canvas_resize(&canvas, GREY_FIRST, 1);
    for (size_t i = 0; i < COUNT_OF(themes); i++) {
        assert_true(theme_load(&skin.theme, themes[i], &(Errors){0}));
        skin_clear(&skin, &canvas);
        for (int color = CUBE_FIRST; color < GREY_FIRST; color++)
            canvas_pixel(&canvas, color, 0, (Color)color);
        veil_draw(&canvas, &skin);
        for (int color = CUBE_FIRST; color < GREY_FIRST; color++) {
            const Color faded = canvas_pixel_color(&canvas, color, 0);
            if (palette_lighter(color, 1) != WHITE) /* the palest have nowhere else to go */
                assert_int_equal(palette_is_grey(faded), palette_is_grey(color));
        }
    }
    canvas_free(&canvas);
}

static void the_light_theme_turns_a_black_sky_to_twilight(void **state)
{
    (void)state;
    const char *pack = scratch_write(
        "pack.json", quoted("{'world': {'palette': {'sky': [16, 236]}}, 'levels': [{}, {}]}"));
    Pty *pty = PTY_START(.args = WORDS("edit", pack, "--theme", "light"), .cols = 200, .rows = 55);
    pty_expect(pty, "2 levels");
    assert_false(palette_is_grey(paper_at(pty, 0, 0)));
    assert_false(palette_is_grey(paper_at(pty, 0, 53)));
    assert_int_not_equal(paper_at(pty, 0, 0), paper_at(pty, 0, 53));
    pty_close(pty);
}

static void a_colon_parts_a_numbered_player_from_the_score(void **state)
{
    (void)state;
    scratch_copy("tests/fixtures/format-2-release", "home");
    Pty *pty = PTY_START(.args = WORDS("--speed", "off", "--theme", "candy"),
                         .home = scratch_path("home"), .cols = 40, .rows = 20);
    pty_click_on(pty, "Saved games");
    pty_expect(pty, "Player 1: 0");
    pty_close(pty);
}

static void without_colour_a_picture_dims_evenly(void **state)
{
    (void)state;
    const Skin skin = picture_skin(COLORS_NONE, false);
    Canvas canvas = {0};
    canvas_resize(&canvas, 2, 1);
    skin_clear(&skin, &canvas);
    canvas_text(&canvas, 0, 0, skin_style(&skin, STYLE_TEXT), "▄█");
    veil_draw(&canvas, &skin);
    assert_true(canvas_at(&canvas, 0, 0)->style.attrs & ATTR_DIM);
    assert_true(canvas_at(&canvas, 1, 0)->style.attrs & ATTR_DIM);
    canvas_free(&canvas);
}

static void the_settings_show_their_sample_small_and_without_colour(void **state)
{
    (void)state;
    Pty *pty = PTY_START(.args = WORDS("--speed", "off", "--no-color"), .cols = 40, .rows = 20);
    pty_click_on(pty, "Settings");
    pty_expect(pty, "Animation");
    assert_true(pty_shows(pty, "▲"));
    pty_close(pty);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(no_page_cuts_its_words_and_a_large_window_has_scenery),
        scratch_test(what_lies_behind_a_dialog_fades_until_it_closes),
        scratch_test(the_menu_fades_once_behind_the_prompt_for_a_code),
        scratch_test(a_selection_fades_behind_a_dialog_on_the_terminals_own_background),
        scratch_test(a_narrow_menu_cuts_no_words),
        scratch_test(gold_words_can_be_read_in_the_light_theme),
        scratch_test(the_daily_says_what_par_is),
        scratch_test(the_help_leaves_the_chosen_expedition_chosen),
        scratch_test(a_saved_game_shows_its_board_unless_it_is_timed),
        scratch_test(lines_break_between_parts_where_there_is_room),
        cmocka_unit_test(a_casual_bot_is_named_for_its_skill),
        scratch_test(the_help_keeps_the_scenery_of_the_page_that_it_is_about),
        scratch_test(a_large_window_shows_the_editor_in_its_packs_scenery),
        scratch_test(without_colour_the_editors_chart_has_initials),
        scratch_test(no_colour_of_a_picture_fades_to_grey),
        scratch_test(the_light_theme_turns_a_black_sky_to_twilight),
        scratch_test(a_colon_parts_a_numbered_player_from_the_score),
        scratch_test(without_colour_a_picture_dims_evenly),
        scratch_test(the_settings_show_their_sample_small_and_without_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
