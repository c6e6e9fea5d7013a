/* The daily, endless games and expeditions in the arcade: watched as they are played, and then in
 * the tables. */

#include "base/text.h"
#include "bot/bot.h"
#include "play/daily.h"
#include "support/arcade.h"
#include "support/expeditions.h"
#include "support/player.h"
#include "view/widgets.h"

static Pty *arrive(const char *name, const char *words)
{
    arcade_hold_still(name);
    return ARCADE_START("--player", name, words);
}

/* The player sends its moves only once it has heard of the watcher. */
static Pty *watch(Pty *player, const char *words)
{
    Pty *watcher = arrive("bob", words);
    arcade_await(watcher, "SELECT max(watched_visit) FROM visits");
    arcade_await(player, "SELECT count(*) FROM broadcasts");
    return watcher;
}

static void drag(Pty *pty, const Game *game, Move move)
{
    static Player view;
    view.history[0] = *game;
    const Point from = player_point(&view, move.from), to = player_point(&view, move.to);
    pty_drag(pty, from.x, from.y, to.x, to.y);
    pty_sync(pty);
}

static void a_daily_is_ranked_by_moves_and_hidden_from_those_yet_to_play(void **state)
{
    (void)state;
    Pty *ann = arrive("ann", "");
    pty_click_on(ann, "Daily");
    pty_expect(ann, "par ");
    pty_type(ann, ENTER);
    pty_expect(ann, "This attempt counts");
    Pty *bob = watch(ann, "watch ann");
    pty_expect(bob, "yet to finish");

    Record *deal = arcade_game_on_show();
    Replay *way = daily_bots_way(&deal->level);
    for (Move move; replay_next_move(way, &move); replay_forward(way, NULL))
        drag(ann, replay_game(way), move);
    arcade_await(ann, "SELECT count(*) FROM scores");
    const char *row = scratch_keep(text_format(" %d moves  ", replay_game(way)->moves_used));
    assert_contains(arcade_run("scores", "daily").out, row);
    pty_close(ann);
    pty_close(bob);

    for (int is_ann = 0; is_ann < 2; is_ann++) {
        Pty *pty = arrive(is_ann ? "ann" : "bob", "scores daily");
        pty_expect(pty, "ann");
        pty_type(pty, ENTER ENTER);
        pty_expect(pty, is_ann ? "rewind" : "yet to finish");
        pty_close(pty);
    }
    replay_free(way);
    record_free(deal);
}

static bool goes_on_to_the_end(Pty *ann, const void *unused)
{
    (void)unused;
    pty_sync(ann);
    pty_sync(ann);
    Record *board = arcade_game_on_show();
    if (board && board->attempt.game.status == STATUS_PLAYING) {
        const Move move = bot_reply(bot_spec(BOT_GREEDY), &board->attempt.game, 1);
        arcade_type_swap(ann, move);
    } else if (pty_shows(ann, "set out") || pty_shows(ann, "Choose a charm")) {
        pty_type(ann, ENTER);
    }
    record_free(board);
    return db_find_int(arcade_db(), "SELECT count(*) FROM scores JOIN score_tables t"
                                    " ON t.id = score_table WHERE title LIKE 'The Hike%'");
}

static void an_expedition_is_watched_and_has_a_replay_of_each_board(void **state)
{
    (void)state;
    assert_int_equal(arcade_run("scores").status, 0);
    assert_int_equal(rename(short_expedition_path(), "sweetfall/packs/hike.json"), 0);
    Pty *ann = arrive("ann", "");
    pty_click_on(ann, "Expeditions");
    pty_expect(ann, "The Hike");
    pty_type(ann, END ENTER);
    pty_expect(ann, "set out");
    pty_type(ann, ENTER);
    pty_expect(ann, "MOVES");
    Pty *bob = watch(ann, "watch ann");
    pty_expect(bob, "Live");
    assert_false(pty_shows(bob, "☆"));
    pty_wait(ann, goes_on_to_the_end, NULL, "the end of the expedition");
    pty_close(ann);
    pty_close(bob);
    assert_contains(arcade_run("scores", "expeditions").out, "The Hike · rank 1\n  1  ann");

    bob = arrive("bob", "scores expeditions");
    pty_expect(bob, "The Hike");
    pty_type(bob, ENTER ENTER);
    pty_expect(bob, " 3  ");
    pty_type(bob, END ENTER END);
    pty_expect(bob, "· won");
    assert_false(pty_shows(bob, "★"));
    pty_close(bob);
}

static void an_endless_game_enters_its_table_when_it_is_left(void **state)
{
    (void)state;
    Pty *ann = arrive("ann", "");
    pty_click_on(ann, "Endless games");
    pty_expect(ann, "Time Attack");
    pty_type(ann, ENTER);
    pty_expect(ann, "MOVES MADE");
    Pty *bob = watch(ann, "watch ann");
    Record *board = arcade_game_on_show();
    Game *game = &board->attempt.game;
    const Move move = bot_reply(bot_spec(BOT_GREEDY), game, 1);
    arcade_type_swap(ann, move);
    game_play(game, move, NULL);
    pty_type(ann, "q");
    arcade_await(ann, "SELECT count(*) FROM scores");
    pty_close(ann);
    pty_close(bob);
    const char *table = arcade_run("scores", "endless").out;
    assert_contains(table, "Endless: Zen\n  1  ann");
    assert_contains(table, widget_numeral(game->score).text);
    record_free(board);

    bob = arrive("bob", "scores endless");
    pty_expect(bob, "Zen");
    pty_type(bob, ENTER ENTER END);
    pty_expect(bob, "Move 1 of 1");
    pty_close(bob);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        arcade_test(a_daily_is_ranked_by_moves_and_hidden_from_those_yet_to_play),
        arcade_test(an_expedition_is_watched_and_has_a_replay_of_each_board),
        arcade_test(an_endless_game_enters_its_table_when_it_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
