/* The real program on the terminals, locales and links that SSH brings. */
#include "base/rng.h"
#include "base/text.h"
#include "support/player.h"
#include "support/program.h"

#define PLAY(player) WORDS("play", (player)->path, "--speed", "off")

typedef struct {
    bool has_color, has_palette, has_unicode;
} Looks;

static void note_color(Looks *looks, VTermColor color)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(&color) || VTERM_COLOR_IS_DEFAULT_BG(&color))
        return;
    assert_true(VTERM_COLOR_IS_INDEXED(&color));
    looks->has_color = true;
    looks->has_palette |= color.indexed.idx > 7;
}

static Looks looks_of(const Pty *pty)
{
    Looks looks = {0};
    for (int y = 0; y < 24; y++) {
        for (int x = 0; x < 80; x++) {
            const VTermScreenCell cell = pty_cell(pty, x, y);
            note_color(&looks, cell.fg);
            note_color(&looks, cell.bg);
            looks.has_unicode |= cell.chars[0] > '~';
        }
    }
    return looks;
}

static void every_terminal_and_locale_gives_a_game(void **state)
{
    (void)state;
    static const struct {
        const char *env[3];
        Looks looks;
    } cases[] = {
        {{"TERM=vt100", "LANG=C"}, {false, false, false}},
        {{"TERM=linux"}, {true, false, false}},
        {{"TERM=screen"}, {true, false, true}},
        {{"TERM=tmux-256color"}, {true, true, true}},
        {{"TERM=xterm-direct"}, {true, true, true}},
        {{"TERM=never-heard-of"}, {true, true, true}},
        {{"TERM"}, {true, true, true}},
        {{"NO_COLOR=1"}, {false, false, true}},
        {{"NO_COLOR="}, {true, true, true}},
        {{"LANG=xx_XX.UTF-8"}, {true, true, true}},
        {{"LANG=xx_XX.ISO-8859-1"}, {true, true, false}},
        {{"LC_ALL=C"}, {true, true, false}},
        {{"LINES=5", "COLUMNS=5"}, {true, true, true}},
    };
    Player *player = player_new(LONG_LEVEL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        player->moves = 0;
        Pty *pty = PTY_START(.args = PLAY(player), .env = cases[i].env);
        player_move(player, pty);
        pty_sync(pty);
        const Looks looks = looks_of(pty);
        if (memcmp(&looks, &cases[i].looks, sizeof looks) != 0)
            fail_msg("%s is drawn wrongly", cases[i].env[0]);
        pty_type(pty, "q");
        assert_int_equal(pty_wait_exit(pty), 0);
        assert_true(pty_is_restored(pty));
        pty_close(pty);
    }
    player_free(player);
}

static void the_option_for_colour_overrides_no_color(void **state)
{
    (void)state;
    Pty *pty = PTY_START(.args = WORDS("--color"), .env = WORDS("NO_COLOR=1"));
    pty_expect(pty, "Quit");
    assert_true(looks_of(pty).has_color);
    pty_close(pty);
}

static bool is_in_ascii(Pty *pty, const void *text)
{
    return pty_shows(pty, text) && !looks_of(pty).has_unicode;
}

static void a_terminal_with_wide_symbols_gets_ascii(void **state)
{
    (void)state;
    Player *player = player_new(LONG_LEVEL);
    Pty *pty = PTY_START(.args = PLAY(player), .has_wide_symbols = true);
    pty_wait(pty, is_in_ascii, "? help", "a board in ASCII");
    player_move(player, pty);
    pty_close(pty);
    player_free(player);
}

static void titles_stay_readable_where_symbols_are_given_up(void **state)
{
    (void)state;
    const char *path = scratch_write("titled.json", "{\"title\": \"Café 果\", \"moveLimit\": 9}");
    Pty *pty = PTY_START(.args = WORDS("play", path), .has_wide_symbols = true);
    pty_expect(pty, "Caf? 果");
    pty_close(pty);
    pty = PTY_START(.args = WORDS("play", path), .env = WORDS("TERM=linux"));
    pty_expect(pty, "Café 果");
    pty_close(pty);
}

/* The colour of half a cell: a palette's index, or one of the terminal's own two. */
static int pixel_at(const Pty *pty, int x, int y)
{
    enum { OWN_FOREGROUND = -1, OWN_BACKGROUND = -2 };
    const VTermScreenCell cell = pty_cell(pty, x, y / 2);
    const bool is_ink = cell.chars[0] == (y % 2 ? L'▄' : L'▀');
    const VTermColor color = is_ink != cell.attrs.reverse ? cell.fg : cell.bg;
    return VTERM_COLOR_IS_DEFAULT_FG(&color)   ? OWN_FOREGROUND
           : VTERM_COLOR_IS_DEFAULT_BG(&color) ? OWN_BACKGROUND
                                               : color.indexed.idx;
}

static void pixels_keep_their_colours_where_colour_cannot_be_reversed(void **state)
{
    (void)state;
    const char *const *args = WORDS("play", "orchard", "--seed", "1", "--theme", "terminal",
                                    "--speed", "off", "--no-idle-hint");
    Pty *xterm = PTY_START(.args = args);
    Pty *putty = PTY_START(.args = args, .env = WORDS("TERM=putty-256color"));
    pty_expect(xterm, "? help");
    pty_expect(putty, "? help");
    assert_true(pty_shows(xterm, "▄"));
    for (int y = 0; y < 2 * 24; y++)
        for (int x = 0; x < 80; x++)
            assert_int_equal(pixel_at(putty, x, y), pixel_at(xterm, x, y));
    pty_close(xterm);
    pty_close(putty);
}

static void a_dumb_terminal_is_refused(void **state)
{
    (void)state;
    Pty *pty = PTY_START(.env = WORDS("TERM=dumb"));
    assert_int_equal(pty_wait_exit(pty), 1);
    assert_true(pty_shows(pty, "cannot move its cursor"));
    pty_close(pty);
}

static bool has_frames(Pty *pty, const void *count)
{
    return pty->frames >= *(const size_t *)count;
}

static void frames_are_dropped_while_two_are_unanswered(void **state)
{
    (void)state;
    Player *player = player_new(LONG_LEVEL);
    Pty *pty = PTY_START(.args = PLAY(player));
    player_settle(pty);
    pty->mute = true;
    const size_t limit = pty->frames + 2;
    for (int move = 0; move < 3; move++)
        player_type(pty, player_think(player));
    pty_wait(pty, has_frames, &limit, "two frames");
    const size_t bytes = pty->bytes;
    pty_run_for(pty, 100);
    assert_int_equal(pty->bytes, bytes);

    pty->mute = false;
    pty_type(pty, "\033[0n\033[0n");
    player_expect(player, pty);
    pty_close(pty);
    player_free(player);
}

static void a_terminal_that_never_answers_still_plays(void **state)
{
    (void)state;
    Player *player = player_new(LONG_LEVEL);
    Pty *pty = PTY_START(.args = PLAY(player), .mute = true);
    player_move(player, pty);
    player_move(player, pty);
    pty_type(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
    player_free(player);
}

static void an_idle_game_sends_nothing(void **state)
{
    (void)state;
    Player *player = player_new(LONG_LEVEL);
    Pty *pty = PTY_START(.args = PLAY(player));
    player_move(player, pty);
    pty_sync(pty);
    const size_t bytes = pty->bytes;
    pty_type(pty, "v");
    pty_run_for(pty, 100);
    assert_int_equal(pty->bytes, bytes);
    pty_close(pty);
    player_free(player);
}

static void any_resize_at_any_moment_is_survived(void **state)
{
    (void)state;
    Player *player = player_new(LONG_LEVEL);
    Pty *pty = PTY_START(.args = WORDS("play", player->path));
    player_settle(pty);
    player_type(pty, player_think(player));
    pty_sync(pty);
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 40; i++) {
        pty_resize(pty, i % 8 ? 1 + (int)rng_below(&rng, 130) : 1,
                   i % 5 ? 1 + (int)rng_below(&rng, 50) : 1);
        pty_sync(pty);
    }
    pty_resize(pty, 35, 20);
    pty_expect(pty, "needs 36×14");
    pty_type(pty, "u");
    pty_sync(pty);
    pty_resize(pty, 80, 24);
    player_expect(player, pty);
    pty_close(pty);
    player_free(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_terminal_and_locale_gives_a_game),
        scratch_test(the_option_for_colour_overrides_no_color),
        scratch_test(a_terminal_with_wide_symbols_gets_ascii),
        scratch_test(titles_stay_readable_where_symbols_are_given_up),
        scratch_test(pixels_keep_their_colours_where_colour_cannot_be_reversed),
        scratch_test(a_dumb_terminal_is_refused),
        scratch_test(frames_are_dropped_while_two_are_unanswered),
        scratch_test(a_terminal_that_never_answers_still_plays),
        scratch_test(an_idle_game_sends_nothing),
        scratch_test(any_resize_at_any_moment_is_survived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
