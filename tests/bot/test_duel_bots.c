/* How the bots play a duel. */
#include "base/text.h"
#include "bot/bot.h"
#include "game/duel.h"
#include "support/packs.h"
#include "support/sketch.h"

static Move choice(BotKind kind, const Game *game)
{
    Bot bot = bot_new(kind, 7);
    return bot_choose(&bot, game);
}

static void every_move_is_legal_and_owes_nothing_to_the_refills(void **state)
{
    (void)state;
    const Level *level = level_written(
        "{'mode': 'duel', 'rounds': 2, 'boosters': {'hammer': 1, 'switch': 1, 'shuffle': 1}, "
        "'rival': {'trick': {'place': {'ice': 1}, 'count': 3}}}");
    for (BotKind kind = BOT_RANDOM; kind <= BOT_SEARCH; kind++) {
        Game game;
        for (game_start(&game, level, kind, (Boosters){0}); game.status == STATUS_PLAYING;) {
            Game other = game;
            other.rng = rng_seeded(game.rng.state);
            const Move move = choice(kind, &game);
            assert_true(move_equal(move, choice(kind, &other)));
            assert_null(game_refusal(&game, move));
            game_play(&game, move, NULL);
        }
    }
}

static void each_bot_uses_its_hammer_and_its_shuffle_on_either_side(void **state)
{
    (void)state;
    const Level *level = level_written("{'mode': 'duel'}");
    for (BotKind kind = BOT_RANDOM; kind <= BOT_GREEDY; kind++) {
        bool has_used[2][BOOSTER_COUNT] = {0};
        for (uint64_t seed = 0; seed < 30; seed++) {
            Game game;
            Bot bot = bot_new(kind, seed);
            for (game_start(&game, level, seed, (Boosters){0}); game.status == STATUS_PLAYING;) {
                const Move move = bot_choose(&bot, &game);
                has_used[game.duel.turn][move.booster] |= move.kind == MOVE_BOOSTER;
                game_play(&game, move, NULL);
            }
        }
        for (Side side = SIDE_PLAYER; side <= SIDE_RIVAL; side++)
            assert_true(has_used[side][BOOSTER_HAMMER] && has_used[side][BOOSTER_SHUFFLE]);
    }
}

static void a_hammer_is_kept_for_a_good_blow(void **state)
{
    (void)state;
    Level poor = sketch_level(MODE_DUEL, "r r g r y b y b p o p o\n"
                                         "p o p o g r g r y b y b\n"
                                         "y b y b p o p o g r g r\n");
    Level rich = sketch_level(MODE_DUEL, "r r g r y b y b p o p o\n"
                                         "p o p o g r g r y b y b\n"
                                         "y b y b p o p o g r g r=\n");
    for (uint64_t seed = 1; seed <= 2; seed++) {
        Game game = sketch_start(&poor, seed);
        assert_int_equal(choice(BOT_GREEDY, &game).kind, MOVE_SWAP);
        game = sketch_start(&rich, seed);
        assert_string_equal(move_text(choice(BOT_GREEDY, &game), false).text, "hammer:l3");
    }
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(every_move_is_legal_and_owes_nothing_to_the_refills),
        scratch_test(each_bot_uses_its_hammer_and_its_shuffle_on_either_side),
        scratch_test(a_hammer_is_kept_for_a_good_blow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
