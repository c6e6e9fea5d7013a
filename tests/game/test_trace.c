#include "game/trace.h"
#include "support/random_level.h"
#include "support/test.h"

enum { GAME_COUNT = 8 };

static void assert_holds(const Beat *beat, const Game *game)
{
    const Game kept = beat_game(beat);
    assert_ptr_equal(kept.level, game->level);
    assert_true(board_equal(&kept.board, &game->board));
    assert_int_equal(kept.moves_used, game->moves_used);
    assert_int_equal(kept.score, game->score);
    assert_int_equal(beat->score, game->score);
}

static void each_beat_gives_back_its_game_after_any_cut(void **state)
{
    (void)state;
    const Level level = random_level(1);
    Game games[GAME_COUNT];
    for (int i = 0; i < GAME_COUNT; i++) {
        game_start(&games[i], &level, (uint64_t)i, level.boosters);
        games[i].score = games[i].moves_used = i;
    }
    for (size_t kept = 0; kept < GAME_COUNT; kept++) {
        Trace trace = {0};
        for (size_t i = 0; i < GAME_COUNT; i++)
            trace_add(&trace, BEAT_FALL, &games[i < kept ? i : GAME_COUNT - 1], &CELLS_NONE);
        trace_cut(&trace, kept);
        for (size_t i = kept; i < GAME_COUNT; i++)
            trace_add(&trace, BEAT_FALL, &games[i], &CELLS_NONE);
        assert_int_equal(trace.count, GAME_COUNT);
        for (size_t i = 0; i < GAME_COUNT; i++)
            assert_holds(&trace.items[i], &games[i]);
        trace_free(&trace);
    }
}

static void a_beat_is_a_fraction_of_a_game(void **state)
{
    (void)state;
    assert_in_range(sizeof(Beat), 0, sizeof(Game) / 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_beat_gives_back_its_game_after_any_cut),
        cmocka_unit_test(a_beat_is_a_fraction_of_a_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
