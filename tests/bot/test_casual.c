#include "base/text.h"
#include "bot/sim.h"
#include "support/games.h"
#include "support/sketch.h"

static BotSpec casual(double skill)
{
    return (BotSpec){BOT_CASUAL, (Millionths)(skill * MILLION)};
}

static double mean_score(const Level *level, BotSpec bot)
{
    SimResult result = {0};
    sim_run(level, &(SimPlan){bot, .games = 400, .max_moves = 99, .jobs = 2}, &result);
    const double mean = histogram_mean(&result.scores);
    sim_free(&result);
    return mean;
}

static void expect_skill_to_span_the_bots(const Level *level)
{
    const double random = mean_score(level, bot_spec(BOT_RANDOM));
    const double span = mean_score(level, bot_spec(BOT_GREEDY)) - random;
    assert_true(span > random / 5);
    const double least[] = {-0.1, 0.15, 0.9}, most[] = {0.1, 0.75, 1.1};
    for (size_t i = 0; i < COUNT_OF(least); i++) {
        const double share = (mean_score(level, casual((double)i / 2)) - random) / span;
        if (share < least[i] || share > most[i])
            fail_msg("a skill of %zu halves is %g of the way to greedy", i, share);
    }
}

static void skill_runs_from_random_to_greedy_in_every_mode(void **state)
{
    (void)state;
    expect_skill_to_span_the_bots(level_written("{'moveLimit': 15, 'comboMultiplier': 1}"));
    expect_skill_to_span_the_bots(level_written("{'mode': 'blitz', 'timeLimit': 30}"));
    expect_skill_to_span_the_bots(level_written(
        "{'mode': 'bloom', 'candyTypes': 7, 'layers': [{'rows': ['. . . . . .', '. . . . . .']},"
        "{'rows': ['. . . . . .', '. . . . . .']}, {'rows': ['. . . . . .', '. . . . . .']}]}"));
}

/* How many of 400 bots make that move. */
static int times_chosen(const Game *game, BotSpec spec, Spot gaze, const char *move)
{
    int times = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        Bot bot = bot_of(spec, seed);
        bot.gaze = gaze;
        times += strcmp(move_text(bot_choose(&bot, game), false).text, move) == 0;
    }
    return times;
}

static Game sketched(Level *level, const char *picture)
{
    *level = sketch_level(MODE_SWAP, picture);
    level->hue_count = 7;
    return sketch_start(level, 1);
}

static void it_overlooks_some_moves_and_fewer_that_are_near(void **state)
{
    (void)state;
    Level level;
    const Game game = sketched(&level, "r r y r b p o w\n"
                                       "b y r p o w b p\n"
                                       "y p b y w b p o\n"
                                       "o w o b g g y g\n");
    const int near = times_chosen(&game, casual(0.5), spot_at(0, 2), "c1-c2");
    const int far = times_chosen(&game, casual(0.5), spot_at(3, 7), "c1-c2");
    assert_in_range(near, far + 40, 360);
    assert_true(far > times_chosen(&game, casual(0), 0, "c1-c2"));
}

static void it_foresees_no_cascade(void **state)
{
    (void)state;
    Level level;
    /* Once the reds have gone, a green falls beside two more. */
    Game game = sketched(&level, "o w g p\n"
                                 "w o r b\n"
                                 "p w r o\n"
                                 "g g y r\n");
    Move move;
    assert_null(game_read_move(&game, "c4-d4", &move));
    game.is_frozen = true;
    Game glance = game;
    glance.stops_cascades = true;
    game_play(&game, move, NULL);
    game_play(&glance, move, NULL);
    assert_int_equal(game.counts.cleared, 6);
    assert_int_equal(glance.counts.cleared, 3);
}

static void a_bots_name_reads_back(void **state)
{
    (void)state;
    const char *const names[] = {"random", "casual", "casual:0", "casual:0.75", "search"};
    const char *const wrong[] = {"", "casual:", "casual:2", "casual:nan", "greedy:1", "casual:1x"};
    BotSpec spec;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_true(bot_spec_parse(names[i], &spec));
        assert_string_equal(bot_spec_name(spec).text, names[i]);
    }
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_false(bot_spec_parse(wrong[i], &spec));
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(skill_runs_from_random_to_greedy_in_every_mode),
        scratch_test(it_overlooks_some_moves_and_fewer_that_are_near),
        scratch_test(it_foresees_no_cascade),
        scratch_test(a_bots_name_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
