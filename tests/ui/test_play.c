/* Playing, through the real program. */
#include "bot/hint.h"
#include "bot/solve.h"
#include "support/player.h"
#include "support/program.h"
#include "view/widgets.h"

#define SHORT_LEVEL "{\"title\": \"Short\", \"seed\": 3, \"moveLimit\": 30, \"targetScore\": 9000}"
#define ONE_MOVE "\"seed\": 3, \"moveLimit\": 1, \"targetScore\": 9e8"

static Pty *start(const Player *player, const char *speed)
{
    Pty *pty =
        PTY_START(.args = WORDS("play", player->path, "--speed", speed), .home = SCRATCH_HOME);
    player_settle(pty);
    return pty;
}

static void finish(Player *player, Pty *pty)
{
    pty_close(pty);
    player_free(player);
}

static void play_to_the_end(Player *player, Pty *pty)
{
    while (player_game(player)->status == STATUS_PLAYING &&
           !game_needs_booster(player_game(player)))
        player_type(pty, player_think(player));
}

static void a_level_is_won_with_arrows_and_space(void **state)
{
    (void)state;
    Player *player = player_new(SHORT_LEVEL);
    Pty *pty = start(player, "off");
    play_to_the_end(player, pty);
    pty_expect(pty, "Level won!");
    assert_true(pty_shows(pty, widget_numeral(player_game(player)->score).text));
    assert_true(pty_shows(pty, "Your first score"));

    pty_click_on(pty, "Share this game");
    pty_expect(pty, "sweetfall play --race");
    pty_type(pty, "qq");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_true(pty_is_restored(pty));
    finish(player, pty);
}

static void an_animation_ends_on_the_true_position(void **state)
{
    (void)state;
    Player *player = player_new(LONG_LEVEL);
    Pty *pty = start(player, "fast");
    player_move(player, pty);
    finish(player, pty);
}

static void a_shifted_key_swaps_at_once(void **state)
{
    (void)state;
    Player *player = player_new(LONG_LEVEL);
    Pty *pty = start(player, "off");
    for (int i = 0; i < 6; i++) {
        const Move move = player_think(player);
        const bool is_across = spot_row(move.from) == spot_row(move.to);
        pty_type(pty, "hhhhhhhhwwwwwwww");
        pty_type(pty, &"llllllll"[8 - spot_col(MIN(move.from, move.to))]);
        pty_type(pty, &"ssssssss"[8 - spot_row(MIN(move.from, move.to))]);
        if (move.from > move.to)
            pty_type(pty, is_across ? "d" SHIFT_LEFT : "j" SHIFT_UP);
        else if (i % 2)
            pty_type(pty, is_across ? SHIFT_RIGHT : SHIFT_DOWN);
        else
            pty_type(pty, is_across ? "L" : "J");
        player_expect(player, pty);
    }
    finish(player, pty);
}

static void the_mouse_swaps_by_two_clicks_or_a_drag(void **state)
{
    (void)state;
    static const char *const types[] = {"TERM=xterm-256color", "TERM=screen"};
    Player *player = player_new(LONG_LEVEL);
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        player->moves = 0;
        Pty *pty = PTY_START(.args = WORDS("play", player->path, "--speed", "off"),
                             .env = WORDS(types[i]));
        player_settle(pty);
        for (int drags = 0; drags < 2; drags++) {
            const Move move = player_think(player);
            const Point from = player_point(player, move.from), to = player_point(player, move.to);
            if (drags) {
                pty_drag(pty, from.x, from.y, to.x, to.y);
            } else {
                pty_click(pty, from.x, from.y);
                pty_click(pty, to.x, to.y);
            }
            player_expect(player, pty);
        }
        pty_click_on(pty, "u undo");
        player->moves--;
        player_expect(player, pty);
        pty_close(pty);
    }
    player_free(player);
}

static void undo_and_redo_cross_a_restart(void **state)
{
    (void)state;
    Player *player = player_new(LONG_LEVEL);
    Pty *pty = start(player, "off");
    pty_type(pty, "u");
    pty_expect(pty, "nothing to undo");
    player_move(player, pty);
    player_move(player, pty);
    player_undo(player, pty);
    pty_type(pty, "U");
    player->moves++;
    player_expect(player, pty);

    pty_type(pty, "r");
    player->moves = 0;
    player_expect(player, pty);
    pty_type(pty, "u");
    player->moves = 2;
    player_expect(player, pty);
    player_move(player, pty);
    finish(player, pty);
}

static void escape_puts_a_candy_down_before_it_leaves(void **state)
{
    (void)state;
    Player *player = player_new(LONG_LEVEL);
    Pty *pty = start(player, "off");
    pty_type(pty, " ");
    pty_expect(pty, "q drop");
    pty_type(pty, ESCAPE);
    pty_expect(pty, "q back");
    pty_type(pty, ESCAPE);
    assert_int_equal(pty_wait_exit(pty), 0);
    finish(player, pty);
}

static void unknown_sequences_are_no_keys(void **state)
{
    (void)state;
    Player *player = player_new(LONG_LEVEL);
    Pty *pty = start(player, "off");
    player_move(player, pty);
    pty_type(pty, "\033[1;2q\033Or\033q\033[97;5u\033]10;rgb:qq\a\023");
    player_move(player, pty);
    finish(player, pty);
}

static void a_hint_takes_the_cursor_there_and_marks_the_score(void **state)
{
    (void)state;
    Player *player = player_new(SHORT_LEVEL);
    Pty *pty = start(player, "off");
    Move hint;
    assert_true(hint_move(player_game(player), &hint));
    pty_type(pty, LEFT "i");
    pty_expect(pty, spot_name(hint.from).text);
    play_to_the_end(player, pty);
    pty_expect(pty, "with hints");
    finish(player, pty);
}

static void a_booster_is_offered_when_the_moves_run_out(void **state)
{
    (void)state;
    Player *player = player_new("{" ONE_MOVE ", \"boosters\": {\"moves\": 2, \"hammer\": 1}}");
    Pty *pty = start(player, "off");
    play_to_the_end(player, pty);
    pty_expect(pty, "› Play five more moves");
    assert_true(pty_shows(pty, "Out of moves") && pty_shows(pty, "2 in hand"));
    pty_type(pty, " ");
    pty_click_on(pty, "End the game");
    pty_expect(pty, "Try again");

    pty_type(pty, "u");
    pty_click_on(pty, "Play five more moves");
    pty_expect(pty, "? help");
    assert_false(pty_shows(pty, "Out of moves"));
    finish(player, pty);
}

static void a_loss_leads_to_the_winning_line(void **state)
{
    (void)state;
    const char *path = scratch_write("timed.json", "{\"timeLimit\": 1, \"targetScore\": 100}");
    Pty *pty = PTY_START(.args = WORDS("play", path, "--speed", "off"));
    pty_expect(pty, "Out of time");
    pty_click_on(pty, "Watch a way to win");
    pty_expect(pty, "One way to win");
    pty_type(pty, END);
    pty_expect(pty, "· won");
    pty_type(pty, "q");
    pty_expect(pty, "Same deal again");
    pty_close(pty);
}

static void close_paused(Pty *pty)
{
    pty_sync(pty);
    assert_true(pty_shows(pty, "Paused"));
    pty_close(pty);
}

static void the_clock_stops_while_the_player_cannot_see(void **state)
{
    (void)state;
    const char *path = scratch_write("timed.json", "{\"timeLimit\": 2, \"seed\": 1}");
    Pty *paused = PTY_START(.args = WORDS("play", path, "--speed", "off"));
    pty_type(paused, "p");
    Pty *helped = PTY_START(.args = WORDS("play", path, "--speed", "off"));
    pty_type(helped, "?");
    Pty *cramped = PTY_START(.args = WORDS("play", path, "--speed", "off"), .cols = 20);
    pty_expect(paused, "Paused");
    assert_false(pty_shows(paused, "SCORE"));
    pty_expect(helped, "KEYS");
    pty_expect(cramped, "needs");

    Pty *running = PTY_START(.args = WORDS("play", path, "--speed", "off"));
    pty_expect(running, "Out of time");
    pty_resize(cramped, 80, 24);
    pty_type(paused, "pp");
    pty_type(helped, "qp");
    pty_expect(cramped, "SCORE");
    pty_type(cramped, "p");
    close_paused(paused);
    close_paused(helped);
    close_paused(cramped);
    pty_close(running);
}

static void the_bell_rings_only_if_asked_to(void **state)
{
    (void)state;
    Player *player = player_new("{" ONE_MOVE "}");
    for (size_t bells = 0; bells < 2; bells++) {
        player->moves = 0;
        Pty *pty = PTY_START(.args = WORDS("play", player->path, "--speed", "off",
                                           bells ? "--bell" : NULL));
        play_to_the_end(player, pty);
        pty_expect(pty, "Out of moves");
        assert_int_equal(pty->bells, bells);
        pty_close(pty);
    }
    player_free(player);
}

static void the_help_names_the_pieces_on_this_board(void **state)
{
    (void)state;
    Player *player =
        player_new("{\"seed\": 1, \"obstacles\": [{\"type\": \"chocolate\", \"count\": 2}]}");
    Pty *pty = PTY_START(.args = WORDS("play", player->path), .rows = 70);
    pty_type(pty, "?");
    pty_expect(pty, "swap at once");
    assert_true(pty_shows(pty, "chocolate"));
    assert_false(pty_shows(pty, "frosting"));
    finish(player, pty);
}

static void the_help_has_only_the_keys_of_this_game(void **state)
{
    (void)state;
    static const struct {
        const char *pack, *said, *unsaid[2];
    } games[] = {
        {"orchard", "redo", {"leap", "flower"}},
        {"blitz", "leap three cells", {"redo", "swap"}},
        {"bloom", "pick a flower", {"Shift", "candy"}},
        {"duels", "swap at once", {"redo", "hint"}},
    };
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        Pty *pty = PTY_START(.args = WORDS("play", games[i].pack), .rows = 70);
        pty_type(pty, ENTER);
        pty_expect(pty, "p pause");
        pty_type(pty, "?");
        pty_expect(pty, "redraw the screen");
        assert_true(pty_shows(pty, games[i].said));
        assert_false(pty_shows(pty, games[i].unsaid[0]) || pty_shows(pty, games[i].unsaid[1]));
        pty_close(pty);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_level_is_won_with_arrows_and_space),
        scratch_test(an_animation_ends_on_the_true_position),
        scratch_test(a_shifted_key_swaps_at_once),
        scratch_test(the_mouse_swaps_by_two_clicks_or_a_drag),
        scratch_test(undo_and_redo_cross_a_restart),
        scratch_test(escape_puts_a_candy_down_before_it_leaves),
        scratch_test(unknown_sequences_are_no_keys),
        scratch_test(a_hint_takes_the_cursor_there_and_marks_the_score),
        scratch_test(a_booster_is_offered_when_the_moves_run_out),
        scratch_test(a_loss_leads_to_the_winning_line),
        scratch_test(the_clock_stops_while_the_player_cannot_see),
        scratch_test(the_bell_rings_only_if_asked_to),
        scratch_test(the_help_names_the_pieces_on_this_board),
        scratch_test(the_help_has_only_the_keys_of_this_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
