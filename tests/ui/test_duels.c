/* Duels and races in the real program. Each test keeps a game of its own, to know what
 * must show. */
#include <glob.h>

#include "base/text.h"
#include "game/duel.h"
#include "support/player.h"
#include "support/program.h"

#define DUEL(seed)                                                                                 \
    "{\"mode\": \"duel\", \"rounds\": 2, \"seed\": " #seed ", \"rival\": {\"name\": \"Frost\", "   \
    "\"bot\": \"greedy\", \"trick\": {\"place\": {\"ice\": 1}, \"count\": 1}}}"

static Pty *start(const Player *player, const char *option)
{
    return PTY_START(.args = WORDS("play", player->path, "--speed", "off", option),
                     .home = SCRATCH_HOME);
}

/* The row of the side whose turn it is ends in its score, and every move scores. */
static bool shows_movers_score(Pty *pty, const void *game)
{
    const char *row = strstr(pty_text(pty), "▸ ");
    const size_t name = sizeof "▸ Player 1" - 1;
    return row && strtol(row + name + strcspn(row + name, "0123456789"), NULL, 10) ==
                      ((const Game *)game)->score;
}

static void expect_turn(Pty *pty, const Game *game, const char *whose)
{
    pty_expect(pty, scratch_keep(text_format("Round %d/", duel_round(game))));
    pty_expect(pty, whose);
    pty_wait(pty, shows_movers_score, game, "the score");
    assert_true(pty_shows(pty, scratch_keep(text_format("%d move", game->duel.moves_left))));
}

static void swap(Pty *pty, Game *game)
{
    Bot bot = bot_new(BOT_GREEDY, 1);
    const Move move = bot_choose_now(&bot, game);
    player_type(pty, move);
    game_play(game, move, NULL);
}

static void let_rival_play(Game *game)
{
    while (game->status == STATUS_PLAYING && game->duel.turn == SIDE_RIVAL)
        game_play(game, bot_reply(game->level->rival.bot, game, game->level->seed), NULL);
}

static void play_to_the_end(Pty *pty, Game *game)
{
    for (let_rival_play(game); game->status == STATUS_PLAYING; let_rival_play(game)) {
        expect_turn(pty, game, "Your turn");
        swap(pty, game);
    }
    pty_expect(pty, scratch_keep(text_format("You %d · Frost (bot) %d", (int)game->score,
                                             (int)game->duel.waiting.score)));
    pty_expect(pty, game->status == STATUS_WON ? "You win!" : "Frost wins!");
}

static const char *only_record(const char *pattern)
{
    glob_t found;
    assert_int_equal(glob(scratch_path(pattern), 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, 1);
    const char *path = scratch_keep(text_copy(found.gl_pathv[0]));
    globfree(&found);
    return path;
}

static void a_duel_is_played_to_its_end_and_its_record_replays(void **state)
{
    (void)state;
    Player *player = player_new(DUEL(1));
    Game game = *player_game(player);
    Pty *pty = start(player, NULL);
    expect_turn(pty, &game, "Your turn");
    pty_type(pty, "i");
    pty_expect(pty, "a duel has no hints");
    swap(pty, &game);
    pty_type(pty, "u");
    pty_expect(pty, "a duel has no undo");
    play_to_the_end(pty, &game);
    assert_false(pty_shows(pty, "Undo") || pty_shows(pty, "Watch"));
    pty_close(pty);

    const char *record = only_record(game.status == STATUS_WON ? "state/sweetfall/best/*.json"
                                                               : "state/sweetfall/last*.json");
    assert_int_equal(sweetfall("replay", record, "--verify").status, 0);
    assert_contains(sweetfall("play", "--race", record).err, "a duel cannot be raced");
    pty = PTY_START(.args = WORDS("replay", record, "--speed", "off"));
    pty_expect(pty, "Frost (bot)");
    pty_type(pty, END);
    pty_expect(pty, game.status == STATUS_WON ? "You win" : "Frost wins");
    pty_close(pty);
    player_free(player);
}

static void a_duel_cut_off_in_the_bots_turn_goes_on_as_it_would_have(void **state)
{
    (void)state;
    Player *player = player_new(DUEL(3));
    Game game = *player_game(player);
    Pty *pty = start(player, NULL);
    while (game.duel.turn == SIDE_PLAYER) {
        expect_turn(pty, &game, "Your turn");
        swap(pty, &game);
    }
    pty_expect(pty, "Frost's turn");
    pty_sync(pty);
    pty_close(pty); /* which kills it */

    pty = PTY_START(.args = WORDS("--speed", "off"), .home = SCRATCH_HOME);
    pty_expect(pty, "› Continue");
    assert_true(pty_shows(pty, "Quit")); /* the longest menu fits */
    pty_type(pty, ENTER);
    play_to_the_end(pty, &game);
    pty_close(pty);
    player_free(player);
}

static bool cursor_is_at(Pty *pty, const void *context)
{
    const Point *point = context;
    const VTermPos cursor = pty_cursor(pty);
    return abs(cursor.col - point->x) <= 2 && abs(cursor.row - point->y) <= 1;
}

static void a_bot_takes_the_cursor_to_its_move_and_the_keys_cannot_make_it(void **state)
{
    (void)state;
    Player *player = player_new(DUEL(4));
    Game game = *player_game(player);
    Pty *pty = start(player, NULL);
    pty_expect(pty, "Frost's turn");
    pty_type(pty, "HJKL13");
    const Point point = player_point(player, bot_reply(game.level->rival.bot, &game, 4).from);
    pty_wait(pty, cursor_is_at, &point, "the bot's cursor");
    let_rival_play(&game);
    expect_turn(pty, &game, "Your turn");
    pty_expect(pty, "1:hammer 3:shuffle");

    pty_sync(pty);
    const size_t frames = pty->frames;
    pty_run_for(pty, 400);
    assert_int_equal(pty->frames, frames); /* while the player thinks */
    pty_close(pty);
    player_free(player);
}

static void two_play_at_one_keyboard_for_no_stars(void **state)
{
    (void)state;
    Player *player = player_new(DUEL(3));
    Game game = *player_game(player);
    Pty *pty = start(player, "--two-players");
    while (game.status == STATUS_PLAYING) {
        expect_turn(pty, &game, game.duel.turn ? "Player 2's turn" : "Player 1's turn");
        if (game.moves_used == 3) {
            pty_hang_up(pty);
            pty_wait_exit(pty);
            pty_close(pty);
            pty = start(player, "--two-players");
            expect_turn(pty, &game, "'s turn");
        }
        swap(pty, &game);
    }
    assert_int_equal(game.status, STATUS_WON);
    pty_expect(pty, "Player 1 wins!");
    assert_false(pty_shows(pty, "bot") || pty_shows(pty, "first score"));
    pty_close(pty);
    assert_int_equal(
        sweetfall("replay", only_record("state/sweetfall/last*.json"), "--verify").status, 0);
    assert_contains(sweetfall("list", player->path, "--json").out, "\"stars\":0");
    player_free(player);
}

static void the_menu_leads_to_duels_and_races(void **state)
{
    (void)state;
    Pty *pty = PTY_START(.args = WORDS("--speed", "off"), .home = SCRATCH_HOME);
    pty_expect(pty, "› Play");
    pty_click_on(pty, "Duels");
    pty_expect(pty, "search bot");
    pty_type(pty, ENTER);
    pty_expect(pty, "Pip (bot)");
    pty_type(pty, "q" END ENTER);
    pty_expect(pty, "Player 2");
    pty_type(pty, "qq");
    pty_click_on(pty, "Races");
    pty_expect(pty, "‹ casual bot ›");
    pty_type(pty, RIGHT RIGHT);
    pty_expect(pty, "‹ greedy bot ›");
    pty_type(pty, ENTER);
    pty_expect(pty, "SCORE");
    pty_expect(pty, "bot");
    pty_close(pty);
}

static void a_boss_warns_of_its_trick_and_ends_its_world(void **state)
{
    (void)state;
    Player *player = player_new(
        "{\"title\": \"Tundra\", \"world\": {\"character\": {\"name\": \"Frost\", \"farewell\": "
        "\"So long.\"}},"
        "\"levels\": [{\"mode\": \"duel\", \"rounds\": 3, \"seed\": 1, \"rival\": {\"name\": "
        "\"Frost\","
        "\"bot\": \"random\", \"trick\": {\"place\": {\"ice\": 1}, \"count\": 1, \"every\": "
        "2}}}]}");
    Game game = *player_game(player);
    Pty *pty = start(player, NULL);
    static const char *const news[] = {"Trick in round 2", "Trick coming!",
                                       "Frost played the trick."};
    for (; game.status == STATUS_PLAYING; let_rival_play(&game)) {
        expect_turn(pty, &game, "Your turn");
        if (game.duel.moves_left == TURN_MOVES && !game.duel.has_earned_move)
            pty_expect(pty, news[duel_round(&game) - 1]);
        swap(pty, &game);
    }
    assert_int_equal(game.status, STATUS_WON);
    pty_expect(pty, "The end of Tundra");
    assert_true(pty_shows(pty, "So long."));
    pty_close(pty);
    player_free(player);
}

/* For as long as the card is up, the panel must show the game at its start. */
static bool card_has_gone(Pty *pty, const void *start)
{
    if (!pty_shows(pty, "Beware the trick"))
        return true;
    assert_true(pty_shows(pty, "Frost's turn") && shows_movers_score(pty, start));
    return false;
}

static void a_rival_that_opens_waits_for_the_opening_card(void **state)
{
    (void)state;
    Player *player = player_new(DUEL(2));
    assert_int_equal(player_game(player)->duel.turn, SIDE_RIVAL);
    Pty *pty =
        PTY_START(.args = WORDS("play", player->path, "--speed", "fast"), .cols = 120, .rows = 30);
    pty_expect(pty, "Beware the trick");
    pty_wait(pty, card_has_gone, player_game(player), "the card to go");
    pty_expect(pty, "Your turn");
    pty_close(pty);
    player_free(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_duel_is_played_to_its_end_and_its_record_replays),
        scratch_test(a_duel_cut_off_in_the_bots_turn_goes_on_as_it_would_have),
        scratch_test(a_bot_takes_the_cursor_to_its_move_and_the_keys_cannot_make_it),
        scratch_test(a_boss_warns_of_its_trick_and_ends_its_world),
        scratch_test(a_rival_that_opens_waits_for_the_opening_card),
        scratch_test(two_play_at_one_keyboard_for_no_stars),
        scratch_test(the_menu_leads_to_duels_and_races),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
