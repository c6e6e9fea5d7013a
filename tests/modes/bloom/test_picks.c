#include "modes/bloom/flowers.h"
#include "modes/bloom/packing.h"
#include "support/piles.h"
#include "support/sketch.h"
#include "support/test.h"

static const char *refusal_of(const Game *game, const char *text)
{
    Move move;
    return game_read_move(game, text, &move);
}

static Level with_boosters(const char *hues, int pots, int tray_size)
{
    Level level = piles_in_a_row(hues);
    level.pile.pots = pots;
    level.pile.tray_size = tray_size;
    memset(&level.boosters, 1, sizeof level.boosters);
    return level;
}

static void a_flower_is_covered_by_a_later_one_within_088(void **state)
{
    (void)state;
    static const struct {
        uint8_t x, y;
        bool covers;
    } places[] = {{0, 0, true},  {3, 0, true}, {4, 0, false}, {2, 1, true},
                  {3, 1, false}, {0, 1, true}, {0, 2, false}};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        Level level = piles_in_a_row("rrr");
        level.pile.flowers[1] = (Flower){places[i].x, places[i].y, HUE_RED};
        Game game = sketch_start(&level, 1);
        assert_int_equal(refusal_of(&game, "1") != NULL, places[i].covers);
        sketch_play(&game, "2 1", NULL);
        assert_string_equal(refusal_of(&game, "1"), "that flower has already been picked");
        assert_string_equal(refusal_of(&game, "4"), "the pile has no flower of that number");
    }
}

static void the_free_flowers_are_those_that_a_plain_search_finds(void **state)
{
    (void)state;
    Rng rng = rng_seeded(1);
    for (int round = 0; round < 20; round++) {
        Level level = piles_thrown(90, &rng);
        const Flower *flowers = level.pile.flowers;
        for (Game game = sketch_start(&level, 1); flowers_any(&game.bloom.left);) {
            const FlowerSet *left = &game.bloom.left;
            FOR_EACH_FLOWER (a, left) {
                bool covered = false;
                FOR_EACH_FLOWER (b, left) {
                    const double x = (flowers[a].x - flowers[b].x) / 4.0;
                    const double y = (flowers[a].y - flowers[b].y) / 2.0;
                    covered |= b > a && x * x + y * y < 0.88 * 0.88;
                }
                assert_int_equal(flowers_has(&game.bloom.free, a), !covered);
            }
            pile_lift(&game,
                      flowers_nth(left, (int)rng_below(&rng, (unsigned)flowers_count(left))));
        }
    }
}

static void a_flower_goes_to_its_pot_or_beside_its_like_in_the_tray(void **state)
{
    (void)state;
    Level level = piles_in_a_row("rrrgggbbbyyy");
    Game game = piles_start(&level, "rgby");
    sketch_play(&game, "1 7 10 8 4 2", NULL);
    assert_bench(&game, "r2 g1 | b b y");
}

static void the_fullest_pot_of_a_colour_comes_first(void **state)
{
    (void)state;
    Level level = piles_in_a_row("gggrrrrrr");
    Game game = piles_start(&level, "grr");
    sketch_play(&game, "4 1 2 3 5", NULL);
    assert_bench(&game, "r0 r2 |");
}

static void a_packed_pot_opens_the_next_and_can_chain(void **state)
{
    (void)state;
    Level level = piles_in_a_row("rrrgggbbbyyy");
    Game game = piles_start(&level, "rgby");
    sketch_play(&game, "7 8 9 10 1 2", NULL);
    Trace trace = {0};
    sketch_play(&game, "3", &trace);
    assert_bench(&game, "y1 g0 |");
    assert_int_equal(game.score, 600);

    static const BeatKind beats[] = {BEAT_PLANT, BEAT_PACK, BEAT_POUR, BEAT_POUR,
                                     BEAT_POUR,  BEAT_PACK, BEAT_POUR};
    assert_int_equal(trace.count, COUNT_OF(beats));
    for (size_t i = 0; i < trace.count; i++)
        assert_int_equal(trace.items[i].kind, beats[i]);
    trace_free(&trace);
}

static void a_full_tray_loses(void **state)
{
    (void)state;
    Level level = piles_in_a_row("rrrgggbbbyyy");
    Game game = piles_start(&level, "rgby");
    sketch_play(&game, "7 8 9 10 11", NULL);
    assert_int_equal(game.status, STATUS_LOST);
    assert_int_equal(game.ending, ENDING_TRAY);
}

static void with_no_pots_three_vanish_even_from_the_last_place(void **state)
{
    (void)state;
    Level level = piles_in_a_row("rrrggg");
    level.pile.pots = 0;
    level.pile.tray_size = 4;
    Game game = sketch_start(&level, 1);
    sketch_play(&game, "1 4 2", NULL);
    assert_bench(&game, "| r r g");
    sketch_play(&game, "3", NULL);
    assert_bench(&game, "| g");
    sketch_play(&game, "5 6", NULL);
    assert_int_equal(game.status, STATUS_WON);
    assert_int_equal(game.score, 600);
}

static void stars_ask_for_room_in_the_tray_and_no_help(void **state)
{
    (void)state;
    static const struct {
        const char *moves;
        bool used_undo;
        int stars;
    } games[] = {
        {"7 8 9 1 2 3 4 5 6 10 11 12", false, 3},
        {"7 8 9 1 2 3 4 5 6 10 11 12", true, 2},
        {"7 8 9 10 1 2 3 4 5 6 11 12", false, 2},
        {"pack 4 5 6 7 8 9 10 11 12", false, 1},
    };
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        Level level = with_boosters("rrrgggbbbyyy", 2, 5);
        Game game = piles_start(&level, "rgby");
        sketch_play(&game, games[i].moves, NULL);
        assert_int_equal(game_stars(&game, games[i].used_undo), games[i].stars);
    }
}

static void time_can_run_out(void **state)
{
    (void)state;
    Level level = piles_in_a_row("rrr");
    level.time_limit = 2;
    Game game = sketch_start(&level, 1);
    sketch_play(&game, "1@100 2@1999 3@2000", NULL);
    assert_int_equal(game.status, STATUS_LOST);
    assert_int_equal(game.ending, ENDING_TIME);
}

static void pack_fills_the_fullest_pot_from_under_the_pile(void **state)
{
    (void)state;
    Level level = with_boosters("gggrrrbbb", 2, 5);
    level.pile.flowers[8] = (Flower){.hue = HUE_BLUE};
    Game game = piles_start(&level, "rgb");
    sketch_play(&game, "2 7 pack", NULL);
    assert_bench(&game, "r0 b1 |");
    assert_false(flowers_has(&game.bloom.left, 0));
    assert_int_equal(game.moves_used, 2);
}

static void sweep_completes_threes_and_cancels_their_pots(void **state)
{
    (void)state;
    Level level = with_boosters("rrrbbbbbbgggyyy", 1, 7);
    Game game = piles_start(&level, "rbgyb");
    assert_string_equal(refusal_of(&game, "sweep"), "the tray is empty");
    sketch_play(&game, "4 5 6 7 10 sweep", NULL);
    assert_bench(&game, "r0 |");
    assert_int_equal(game.score, 900);
    sketch_play(&game, "1 2 3 13 14 15", NULL);
    assert_int_equal(game.status, STATUS_WON);
}

static void pot_opens_one_more_for_good(void **state)
{
    (void)state;
    Level level = with_boosters("rrrbbbggg", 1, 5);
    level.boosters.count[BOOSTER_POT] = 2;
    Game game = piles_start(&level, "rbg");
    sketch_play(&game, "4 5 6 7 pot", NULL);
    assert_bench(&game, "r0 g1 |");
    assert_string_equal(refusal_of(&game, "pot"), "every pot is already open");
}

static void pack_and_pot_need_pots(void **state)
{
    (void)state;
    Level level = with_boosters("rrr", 0, 7);
    const Game game = sketch_start(&level, 1);
    assert_string_equal(refusal_of(&game, "pack"), "that booster needs a game with pots");
    assert_string_equal(refusal_of(&game, "pot"), "that booster needs a game with pots");
}

static void a_full_tray_waits_for_a_booster_that_could_save_it(void **state)
{
    (void)state;
    Level level = with_boosters("rrrbbbggg", 1, 3);
    Game game = piles_start(&level, "rbg");
    Game only_shuffle = game;
    sketch_play(&game, "4 5 7", NULL);
    assert_true(game_needs_booster(&game));
    assert_string_equal(refusal_of(&game, "shuffle"), "a shuffle makes no room in the tray");

    Game declined = game;
    sketch_play(&declined, "wait", NULL);
    assert_int_equal(declined.status, STATUS_LOST);
    sketch_play(&game, "pack 6", NULL);
    assert_bench(&game, "g1 |");

    only_shuffle.boosters = (Boosters){.count[BOOSTER_SHUFFLE] = 1};
    sketch_play(&only_shuffle, "4 5 7", NULL);
    assert_int_equal(only_shuffle.status, STATUS_LOST);
}

/* One stack leaves no choice, so it is won only if the shuffle put it in a winning order. */
static void shuffle_permutes_the_pile_into_a_winning_order(void **state)
{
    (void)state;
    int changed = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        Level level = with_boosters("..............................", (int)(seed % 3), 5);
        memset(level.pile.flowers, 0, sizeof level.pile.flowers);
        level.pile.tightness = MILLION;
        Game game = sketch_start(&level, seed);
        sketch_play(&game, "30 29 28 27", NULL);
        const Game before = game;
        sketch_play(&game, "shuffle", NULL);
        changed += memcmp(game.bloom.hue, before.bloom.hue, sizeof game.bloom.hue) != 0;
        assert_memory_equal((HueCounts[]){packing_unpacked(&game.bloom)},
                            (HueCounts[]){packing_unpacked(&before.bloom)}, sizeof(HueCounts));
        while (game.move_count)
            game_play(&game, game_move(&game, 0), NULL);
        assert_int_equal(game.status, STATUS_WON);
    }
    assert_true(changed > 80);
}

static void a_redraw_keeps_what_shows_and_guesses_the_rest(void **state)
{
    (void)state;
    Level level = piles_stacked(4, 4, 90);
    const Game game = sketch_start(&level, 1);
    const FlowerSet showing = pile_showing(&level, &game.bloom.left);
    assert_true(flowers_has(&showing, 89));
    assert_false(flowers_has(&showing, 0));
    Game guess = game;
    level.mode->redraw_hidden(&guess, &(Rng){1});
    FOR_EACH_FLOWER (flower, &showing)
        assert_int_equal(guess.bloom.hue[flower], game.bloom.hue[flower]);
    assert_memory_not_equal(guess.bloom.hue, game.bloom.hue, sizeof game.bloom.hue);
    assert_memory_not_equal(guess.bloom.unopened, game.bloom.unopened, BUNCH_MAX);
}

/* Whatever is accepted must play to an end, boosters and all. */
static void a_damaged_position_is_refused_or_plays_safely(void **state)
{
    (void)state;
    Rng rng = rng_seeded(1);
    int refused = 0;
    for (int round = 0; round < 3000; round++) {
        Level level = with_boosters("..................", round % 3, 5);
        Game game = sketch_start(&level, 1);
        sketch_play(&game, "1 2 3 4", NULL);
        uint8_t *bytes = round % 4 ? (uint8_t *)game.bloom.pots : game.bloom.hue;
        const size_t span = round % 4 ? sizeof game.bloom - offsetof(BloomState, pots) : 20;
        bytes[rng_below(&rng, (unsigned)span)] = (uint8_t)(rng_next(&rng) >> (round % 2 ? 56 : 61));
        if (game_resume(&game)) {
            refused++;
            continue;
        }
        for (int i = 0; i < level.mode->booster_count; i++) {
            const Move move = {.kind = MOVE_BOOSTER, .booster = (uint8_t)level.mode->boosters[i]};
            if (!game_refusal(&game, move))
                game_play(&game, move, NULL);
        }
        while (game.move_count)
            game_play(&game, game_move(&game, 0), NULL);
        assert_int_not_equal(game.status, STATUS_PLAYING);
    }
    assert_true(refused > 500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flower_is_covered_by_a_later_one_within_088),
        cmocka_unit_test(the_free_flowers_are_those_that_a_plain_search_finds),
        cmocka_unit_test(a_flower_goes_to_its_pot_or_beside_its_like_in_the_tray),
        cmocka_unit_test(the_fullest_pot_of_a_colour_comes_first),
        cmocka_unit_test(a_packed_pot_opens_the_next_and_can_chain),
        cmocka_unit_test(a_full_tray_loses),
        cmocka_unit_test(with_no_pots_three_vanish_even_from_the_last_place),
        cmocka_unit_test(stars_ask_for_room_in_the_tray_and_no_help),
        cmocka_unit_test(time_can_run_out),
        cmocka_unit_test(pack_fills_the_fullest_pot_from_under_the_pile),
        cmocka_unit_test(sweep_completes_threes_and_cancels_their_pots),
        cmocka_unit_test(pot_opens_one_more_for_good),
        cmocka_unit_test(pack_and_pot_need_pots),
        cmocka_unit_test(a_full_tray_waits_for_a_booster_that_could_save_it),
        cmocka_unit_test(shuffle_permutes_the_pile_into_a_winning_order),
        cmocka_unit_test(a_redraw_keeps_what_shows_and_guesses_the_rest),
        cmocka_unit_test(a_damaged_position_is_refused_or_plays_safely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
