/* How well the bots play: for points alone, and for goals that they know only by
 * their properties. */
#include "base/text.h"
#include "bot/bot.h"
#include "support/games.h"
#include "support/scratch.h"

static const char yardstick[] =
    "{'boardRows': 9, 'boardCols': 9, 'specials': false, 'comboMultiplier': 1, 'moveLimit': 20}";

static void planning_sees_no_refill_and_plays_legally(void **state)
{
    (void)state;
    const char *const levels[] = {
        yardstick,
        "{'specials': false, 'moveLimit': 2, 'boardRows': 3, 'boardCols': 3, 'candyTypes': 4}",
        "{'specials': false, 'moveLimit': 2, 'boardRows': 16, 'boardCols': 16, 'candyTypes': 3}",
        "{'specials': false, 'colors': {'red': 9, 'green': 5, 'blue': 5, 'white': 5}}",
    };
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        Game game;
        game_start(&game, level_written(levels[i]), i, (Boosters){0});
        while (game.status == STATUS_PLAYING && game.moves_used < 4) {
            Game other = game;
            other.rng = rng_seeded(i + 100);
            Bot bot = bot_new(BOT_SEARCH, 7), twin = bot;
            const Move move = bot_choose(&bot, &game);
            assert_true(move_equal(move, bot_choose(&twin, &other)));
            assert_null(game_refusal(&game, move));
            game_play(&game, move, NULL);
        }
    }
}

/* Of 100 games on an open board that has two of the element `it` in its bottom row. */
static int greedy_wins(const char *elements, const char *goal)
{
#define ROW "'. . . . . . . .', "
    const Level *level = level_written(scratch_keep(
        text_format("{'candyTypes': 5, 'moveLimit': 20, 'elements': {%s}, 'goals': [{%s}],"
                    " 'legend': {'T': {'it': 1}},"
                    " 'startingPattern': [" ROW ROW ROW ROW ROW ROW ROW "'. T . . . . T .']}",
                    elements, goal)));
    int wins = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        Game game;
        game_start(&game, level, seed, (Boosters){0});
        for (Bot bot = bot_new(BOT_GREEDY, seed); game.status == STATUS_PLAYING;)
            game_play(&game, bot_choose(&bot, &game), NULL);
        wins += game.status == STATUS_WON;
    }
    return wins;
}

/* A bot that weighs these as it does any piece wins under one game in five. */
static void greedy_works_at_what_is_endless_or_supplies_a_goal(void **state)
{
    (void)state;
    assert_true(greedy_wins("'it': {'endless': true}", "'type': 'it', 'count': 18") > 45);
    assert_true(greedy_wins("'nut': {'moves': true}, 'it': {'endless': true,"
                            " 'onHit': {'place': {'nut': 1}, 'count': 1, 'radius': 3}}",
                            "'type': 'nut', 'count': 10") > 70);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(planning_sees_no_refill_and_plays_legally),
        scratch_test(greedy_works_at_what_is_endless_or_supplies_a_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
