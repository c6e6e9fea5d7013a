/* Keyboards, noise, pastes and the player's own keys, through the real program. */
#include "base/text.h"
#include "support/player.h"
#include "support/program.h"

#define SETTINGS "state/sweetfall/settings.json"

/* Leaves the cursor on c3. */
static Pty *play_with(PtyOptions options)
{
    const char *level = scratch_write(
        "level.json",
        "{\"seed\": 7, \"moveLimit\": 88, \"targetScore\": 9e8, \"boosters\": {\"hammer\": 1},"
        " \"tip\": \"Try {hint} or {booster1}, not {this}.\"}");
    options.args = WORDS("play", level, "--speed", "off", "--no-idle-hint");
    options.home = SCRATCH_HOME;
    Pty *pty = pty_start(&options);
    pty_expect(pty, " help");
    pty_type(pty, UP UP UP UP UP UP UP UP LEFT LEFT LEFT LEFT LEFT LEFT LEFT LEFT);
    pty_type(pty, DOWN DOWN RIGHT RIGHT);
    pty_sync(pty);
    pty_expect(pty, "c3  ");
    return pty;
}
#define PLAY(...) play_with((PtyOptions){__VA_ARGS__})

static void press(Pty *pty, const char *keys, const char *then)
{
    pty_type(pty, keys);
    pty_expect(pty, then);
}

static void leave(Pty *pty, const char *keys)
{
    pty_type(pty, keys);
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
}

/* Keyboards */

static void letters_work_under_caps_lock(void **state)
{
    (void)state;
    Pty *pty = PLAY(0);
    press(pty, "U", "nothing to redo");
    press(pty, "D", "d3  ");
    pty_expect(pty, "CAPS");
    press(pty, "LJ", "e4  ");
    press(pty, "U", "nothing to undo");
    press(pty, "\022", "nothing to redo");

    press(pty, "k", "e3  ");
    pty_expect_gone(pty, "CAPS");
    press(pty, "U", "nothing to redo");
    press(pty, "P", "Paused");
    leave(pty, "Q");
}

static void a_swap_key_that_meets_a_dialog_is_no_sign_of_caps_lock(void **state)
{
    (void)state;
    Pty *pty = PLAY(0);
    press(pty, "pJ", "› Restart");
    press(pty, ESCAPE, "i hint");
    press(pty, "U", "nothing to redo");
    pty_close(pty);

    pty = PTY_START(.home = SCRATCH_HOME);
    pty_expect(pty, "Quit");
    press(pty, "J", "CAPS");
    pty_close(pty);
}

static void other_alphabets_go_by_the_place_of_the_key(void **state)
{
    (void)state;
    static const struct {
        const char *locale, *down_right_right, *undo, *leave;
    } cases[] = {
        {"LANG=C.UTF-8", "ывд", "г", "й"},      {"LANG=C.UTF-8", "ЫВД", "Г", "Й"},
        {"LANG=C.UTF-8", "івд", "г", "й"},      {"LANG=C.UTF-8", "јдл", "у", "љ"},
        {"LANG=bg_BG.UTF-8", "яав", "к", ","},  {"LANG=C.UTF-8", "σδλ", "θ", ";"},
        {"LANG=C.UTF-8", "דגך", "ו", "/"},      {"LANG=C.UTF-8", "سيم", "ع", "ض"},
        {"LANG=C.UTF-8", "ㄴㅇㅣ", "ㅕ", "ㅂ"}, {"LANG=C.UTF-8", "หกส", "\u0e35", "ๆ"},
        {"LANG=C.UTF-8", "ｓｄｌ", "ｕ", "ｑ"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Pty *pty = PLAY(.env = WORDS(cases[i].locale));
        press(pty, ";/,", "c3  ");
        press(pty, cases[i].down_right_right, "e4  ");
        press(pty, cases[i].undo, "nothing to undo");
        leave(pty, cases[i].leave);
    }
}

static void azerty_has_left_on_q(void **state)
{
    (void)state;
    Pty *pty = PLAY(.env = WORDS("LANG=fr_FR.UTF-8"));
    press(pty, "q", "b3  ");
    press(pty, "&", "Aim the hammer");
    leave(pty, "xx");

    pty = PLAY(0);
    press(pty, "zdzq", "c1  ");
    pty_expect(pty, "x back");
    press(pty, "sswdw", "d1  ");
    leave(pty, "q");

    scratch_write(SETTINGS, "{\"format\": 2, \"keyboard\": \"qwerty\"}");
    leave(PLAY(.env = WORDS("LANG=fr_FR.UTF-8")), "zq");
}

static void a_stray_key_does_not_change_the_keyboard(void **state)
{
    (void)state;
    static const char *const strays[] = {"zq", "zzzq", "sdzsdq", "zswzdq", "zlzjq"};
    for (size_t i = 0; i < COUNT_OF(strays); i++)
        leave(PLAY(0), strays[i]);
    Pty *pty = PLAY(.env = WORDS("LANG=fr_FR.UTF-8"));
    press(pty, "wq", "b2  ");
    leave(pty, "x");
}

/* The line */

static void the_number_pad_and_alt_arrows_of_putty_work(void **state)
{
    (void)state;
    static const char *const terminals[] = {"TERM=xterm-256color", "TERM=putty", "TERM=vt100"};
    for (size_t i = 0; i < COUNT_OF(terminals); i++) {
        Pty *pty = PLAY(.env = WORDS(terminals[i]));
        press(pty, "\033Oq", "Aim the hammer");
        press(pty, "\033Oq\033" RIGHT, "d3  ");
        leave(pty, "q");
    }
}

static void noise_costs_no_key(void **state)
{
    (void)state;
    static const char *const noises[] = {"\033[", "\033P", "\033]", "\xe2"};
    for (size_t i = 0; i < COUNT_OF(noises); i++) {
        Pty *pty = PLAY(0);
        pty_type(pty, noises[i]);
        press(pty, "lj" RIGHT, "e4  ");
        leave(pty, "q");
    }
}

/* The answer that would prove the Esc to be a key is held up with the rest of the arrow. */
static void an_arrow_that_the_link_splits_is_an_arrow(void **state)
{
    (void)state;
    Pty *pty = PLAY(0);
    pty->mute = true;
    pty_type(pty, "\033");
    pty_run_for(pty, 600);
    pty->mute = false;
    press(pty, "[C\033[0n", "d3  ");
    leave(pty, ESCAPE);
}

static void a_paste_is_text_in_a_prompt_and_nothing_elsewhere(void **state)
{
    (void)state;
    const char *pack = "{\"levels\": [{\"levelId\": \"one\"}, {\"levelId\": \"two\"}]}";
    Pty *pty = PTY_START(.args = WORDS("edit", scratch_write("pack.json", pack)));
    pty_expect(pty, "x delete");
    pty_paste(pty, "six sweets");
    pty_sync(pty);
    assert_string_equal(scratch_read("pack.json"), pack);

    press(pty, "e" ENTER, "ctrl-u clear");
    pty_paste(pty, "six\nsweets\n");
    press(pty, " Йq" ENTER "s", "Saved /");
    assert_contains(scratch_read("pack.json"), "\"six sweets Йq\"");
    leave(pty, "qq");
}

/* The terminal's cursor */

static void expect_cursor_on(Pty *pty, const char *text)
{
    int x = 0, y = 0;
    pty_expect(pty, text);
    pty_sync(pty);
    pty_find(pty, text, &x, &y);
    assert_int_equal(pty_cursor(pty).row, y);
    assert_int_equal(pty_cursor(pty).col, x);
}

static void the_cursor_rests_on_the_chosen_item(void **state)
{
    (void)state;
    Pty *pty = PLAY(0);
    pty_type(pty, "p" DOWN);
    expect_cursor_on(pty, "› Restart");
    pty_type(pty, DOWN DOWN ENTER DOWN);
    expect_cursor_on(pty, "› Tiles");
    pty_close(pty);

    pty = PTY_START(.args = WORDS("edit", scratch_path("level.json")));
    pty_expect(pty, "e properties");
    pty_type(pty, "e" ENTER "ab~c" LEFT LEFT);
    expect_cursor_on(pty, "~c");
    pty_close(pty);
}

static void the_cursor_rests_on_the_chosen_cell(void **state)
{
    (void)state;
    static const char *const packs[] = {"orchard", "blitz", "bloom"};
    for (size_t i = 0; i < COUNT_OF(packs); i++) {
        Pty *pty = PTY_START(.args = WORDS("play", packs[i], "--speed", "off", "--seed", "1"));
        pty_expect(pty, " help");
        pty_type(pty, LEFT);
        pty_sync(pty);
        const VTermPos before = pty_cursor(pty);
        pty_type(pty, RIGHT);
        pty_sync(pty);
        assert_true(pty_cursor(pty).col > before.col);
        pty_close(pty);
    }
    Pty *pty = PLAY(0);
    const VTermPos on_c3 = pty_cursor(pty);
    press(pty, DOWN RIGHT, "d4  ");
    pty_click(pty, on_c3.col, on_c3.row);
    pty_expect(pty, "c3  ");
    pty_close(pty);

    pty = PTY_START(.args = WORDS("edit", scratch_path("new.json")));
    press(pty, UP UP UP UP UP UP UP UP LEFT LEFT LEFT LEFT LEFT LEFT LEFT LEFT DOWN RIGHT, "b2  ");
    pty_sync(pty);
    const VTermPos on_b2 = pty_cursor(pty);
    press(pty, DOWN RIGHT, "c3  ");
    pty_click(pty, on_b2.col, on_b2.row);
    pty_expect(pty, "b2  ");
    pty_close(pty);
}

/* The player's own keys */

static void open_keys(Pty *pty)
{
    press(pty, "p" DOWN DOWN DOWN ENTER END ENTER, "always Left");
}

static void a_key_is_rebound_and_all_that_names_it_follows(void **state)
{
    (void)state;
    Pty *pty = PLAY(0);
    pty_expect(pty, "Try i or 1, not {this}.");
    open_keys(pty);
    pty_click_on(pty, "Hint");
    press(pty, ENTER, "Press a key for Hint");
    press(pty, ENTER, "Enter always keeps its meaning");
    press(pty, "r", "r is no longer Restart");
    press(pty, DOWN DOWN DOWN, "Restart      no key");
    press(pty, "+n", "Restart      n ");
    press(pty, "qq", "Paused");
    press(pty, "p", "r hint");
    pty_expect(pty, "n restart");
    pty_expect(pty, "Try r or 1");
    leave(pty, "q");
    assert_contains(scratch_read(SETTINGS), "\"keys\": {\"hint\":[\"r\"],\"restart\":[\"n\"]}");

    pty = PLAY(0);
    press(pty, "?", "r            hint");
    pty_type(pty, "q");
    open_keys(pty);
    press(pty, END ENTER, "Choose it again");
    press(pty, ENTER "qqp", "i hint");
    pty_close(pty);
}

static void the_editors_keys_are_rebound_and_all_that_names_them_follows(void **state)
{
    (void)state;
    Pty *pty = PLAY(0);
    open_keys(pty);
    press(pty, END UP ENTER, "List left");
    pty_click_on(pty, "Undo");
    press(pty, ENTER "z", "z is no longer Size");
    press(pty, UP UP ENTER "r", "r is no longer Rename");
    press(pty, "qqqp", "u undo");
    pty_expect(pty, "r restart");
    leave(pty, "q");

    const char *pack = "{\"levels\": [{\"levelId\": \"one\"}, {\"levelId\": \"two\"}]}";
    pty = PTY_START(.args = WORDS("edit", scratch_write("pack.json", pack)), .home = SCRATCH_HOME,
                    .cols = 140, .rows = 50);
    pty_expect(pty, "K J move");
    press(pty, "x", "z brings it back");
    press(pty, "z?", "z                  undo");
    press(pty, "qc" ENTER, "r save");
    press(pty, "r", "Saved /"); /* and not the red tool */
    leave(pty, "qq");
}

static void a_booster_shows_its_key(void **state)
{
    (void)state;
    scratch_write(SETTINGS, "{\"format\": 2, \"keys\": {\"booster1\": \"b\"}}");
    Pty *pty = PLAY(0);
    pty_expect(pty, "b hammer");
    press(pty, "b", "Aim the hammer");
    pty_close(pty);
}

static void nobody_is_locked_out(void **state)
{
    (void)state;
    scratch_write(SETTINGS,
                  "{\"format\": 2, \"keys\": {\"left\": [], \"down\": \"End\", \"select\": [],"
                  " \"back\": [], \"hint\": [\"Esc\", \"Enter\", \"Up\"], \"booster1\": \"b\"}}");
    Pty *pty = PTY_START(.home = SCRATCH_HOME);
    pty_expect(pty, "keys.hint[0]: Esc always keeps its meaning");
    pty_expect(pty, "esc quit");
    press(pty, PAGE_DOWN UP UP ENTER, "Idle hint");
    press(pty, PAGE_DOWN PAGE_DOWN ENTER, "always Left");
    press(pty, PAGE_DOWN PAGE_DOWN ENTER ENTER, "These keys are the usual ones");
    leave(pty, "qqq");
    assert_contains(scratch_read(SETTINGS), "\"keys\": {}");
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(letters_work_under_caps_lock),
        scratch_test(a_swap_key_that_meets_a_dialog_is_no_sign_of_caps_lock),
        scratch_test(other_alphabets_go_by_the_place_of_the_key),
        scratch_test(azerty_has_left_on_q),
        scratch_test(a_stray_key_does_not_change_the_keyboard),
        scratch_test(the_number_pad_and_alt_arrows_of_putty_work),
        scratch_test(noise_costs_no_key),
        scratch_test(an_arrow_that_the_link_splits_is_an_arrow),
        scratch_test(a_paste_is_text_in_a_prompt_and_nothing_elsewhere),
        scratch_test(the_cursor_rests_on_the_chosen_item),
        scratch_test(the_cursor_rests_on_the_chosen_cell),
        scratch_test(a_key_is_rebound_and_all_that_names_it_follows),
        scratch_test(the_editors_keys_are_rebound_and_all_that_names_them_follows),
        scratch_test(a_booster_shows_its_key),
        scratch_test(nobody_is_locked_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
