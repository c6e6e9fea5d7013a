#include "modes/bloom/bouquets.h"
#include "modes/bloom/packing.h"
#include "support/faults.h"
#include "support/piles.h"
#include "support/sketch.h"
#include "support/test.h"

/* Plays the order that the deal was made along, which must win. */
static Game win_as_dealt(Level *level, uint64_t seed)
{
    Game game = sketch_start(level, seed);
    Move line[KNOWN_WIN_MAX];
    assert_int_equal(level->mode->known_win(level, seed, line), level->pile.flower_count);
    for (int i = 0; i < level->pile.flower_count; i++) {
        assert_null(game_refusal(&game, line[i]));
        game_play(&game, line[i], NULL);
    }
    assert_int_equal(game.status, STATUS_WON);
    return game;
}

static int between(Rng *rng, int low, int high)
{
    return low + (int)rng_below(rng, (unsigned)(high - low + 1));
}

static void a_thousand_deals_are_won_along_their_order(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        Rng rng = rng_seeded(seed);
        const int count = 30 + BUNCH * (int)(seed % 119);
        Level level = seed % 2 ? piles_thrown(count, &rng)
                               : piles_stacked(between(&rng, 2, 13), between(&rng, 2, 9), count);
        level.hue_count = between(&rng, 3, 7);
        level.pile.pots = seed % 3 ? between(&rng, 1, POT_MAX) : 0;
        level.pile.tray_size = between(&rng, level.pile.pots ? 3 : 4, TRAY_MAX);
        level.pile.tightness = (Millionths)between(&rng, 0, 4) * MILLION / 4;
        level.time_limit = seed % 10 ? 0 : between(&rng, 1, 600);
        assert_int_equal(win_as_dealt(&level, seed).score, count / BUNCH * BUNCH_SCORE);
    }
}

static void tightness_says_how_full_the_tray_gets(void **state)
{
    (void)state;
    for (int quarters = 0; quarters <= 4; quarters++) {
        Level level = piles_stacked(6, 5, 150);
        level.pile.tightness = (Millionths)quarters * MILLION / 4;
        assert_int_equal(win_as_dealt(&level, 1).bloom.tray_peak, quarters);
        level.pile.pots = 0;
        level.pile.tray_size = 7;
        assert_int_equal(win_as_dealt(&level, 1).bloom.tray_peak, 2 + quarters);
    }
}

static void the_colours_are_dealt_evenly(void **state)
{
    (void)state;
    Level level = piles_stacked(6, 5, 93);
    const Game game = sketch_start(&level, 1);
    const HueCounts counts = packing_unpacked(&game.bloom);
    for (Hue hue = HUE_RED; hue <= HUE_PURPLE; hue++)
        assert_in_range(counts.of[hue], 18, 21);
}

/* The colours of one deal, fixed in whole or in part, are known to have a solution. */
static void fixed_colours_stay_and_are_searched_for_a_win(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 60; seed++) {
        Level level = piles_stacked(5, 4, 96);
        level.pile.pots = (int)(seed % 3);
        level.pile.tray_size = 6;
        const Game source = sketch_start(&level, seed);
        const int step = seed % 2 ? 1 : 3;
        for (int i = 0; i < level.pile.flower_count; i += step)
            level.pile.flowers[i].hue = source.bloom.hue[i];
        const Game game = sketch_start(&level, seed + 1000);
        for (int i = 0; i < level.pile.flower_count; i += step)
            assert_int_equal(game.bloom.hue[i], source.bloom.hue[i]);
        win_as_dealt(&level, seed + 1000);
    }
}

static void a_pile_with_no_solution_is_dealt_and_has_no_known_win(void **state)
{
    (void)state;
    Level level = piles_in_a_row("rgbyrgbyrgb.");
    for (int i = 0; i < level.pile.flower_count; i++)
        level.pile.flowers[i].x = 0;
    level.pile.pots = 0;
    level.pile.tray_size = 4;
    Game game = sketch_start(&level, 1);
    Move line[KNOWN_WIN_MAX];
    assert_null(game_resume(&game));
    assert_int_equal(game.bloom.hue[11], HUE_YELLOW);
    assert_int_equal(level.mode->known_win(&level, 1, line), 0);
}

static void levels_that_cannot_work_are_refused_with_the_cause(void **state)
{
    (void)state;
    assert_level_refused(piles_in_a_row(""), "needs a pile");
    assert_level_refused(piles_in_a_row("...."), "4, is no multiple of 3: add 2 or remove 1");
    assert_level_refused(piles_in_a_row("rrrrg."), "cannot make threes: red has 4 and needs 2");
    Level level = piles_in_a_row("......");
    level.pile.flowers[4].x = FLOWER_X_MAX + 1;
    level.pile.pots = 0;
    level.pile.tray_size = 3;
    level.move_limit = 5;
    level.target_score = 100;
    assert_level_refused(level, "flower 5 is off the field");
    assert_level_refused(level, "traySize must be at least 4");
    assert_level_refused(level, "moveLimit 5 is too few to pick 6 flowers");
    assert_level_refused(level, "no goals or targetScore");
}

static void a_level_has_its_own_bouquet_or_one_by_its_id(void **state)
{
    (void)state;
    Level level = piles_in_a_row("...");
    strcpy(level.id, "1");
    const Bouquet first = bouquet_of_level(&level);
    strcpy(level.id, "2");
    assert_string_not_equal(bouquet_of_level(&level).name, first.name);
    for (int i = 0; i < BOUQUET_COUNT; i++) {
        level.pile.bouquet = bouquet_built_in(i);
        assert_string_equal(bouquet_of_level(&level).name, bouquet_names[i]);
        assert_in_range(level.pile.bouquet.rows, 10, BOUQUET_SIDE_MAX);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_deals_are_won_along_their_order),
        cmocka_unit_test(tightness_says_how_full_the_tray_gets),
        cmocka_unit_test(the_colours_are_dealt_evenly),
        cmocka_unit_test(fixed_colours_stay_and_are_searched_for_a_win),
        cmocka_unit_test(a_pile_with_no_solution_is_dealt_and_has_no_known_win),
        cmocka_unit_test(levels_that_cannot_work_are_refused_with_the_cause),
        cmocka_unit_test(a_level_has_its_own_bouquet_or_one_by_its_id),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
