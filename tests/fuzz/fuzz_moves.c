/* Moves as text, a line each, on a level that the first byte chooses. Every move that parses has
 * one spelling that says the same, and those that are legal make a record that replays. */
#include "fuzz/exercise.h"
#include "report/position.h"

static void assert_spelled_alike(const char *text)
{
    Move move, again;
    if (!move_parse(text, &move))
        return;
    assert_true(move_parse(move_text(move, move.clock != MOVE_UNSTAMPED).text, &again));
    assert_true(move_equal(move, again));
}

void fuzz_one(const char *text, size_t size, Rng *rng)
{
    Rng choice = rng_seeded(size ? (uint8_t)*text : 0);
    const Boosters boosters = {{9, 9, 9, 9, 9, 9, 9}};
    Record *record = record_new("fuzz", exercise_level(&choice), 1, boosters);
    Trace trace = {0};
    for (char *rest = scratch_keep(strdup(text)), *line; (line = strsep(&rest, "\n"));) {
        assert_spelled_alike(line);
        Move move;
        if (game_read_move(&record->attempt.game, line, &move))
            continue;
        trace_reset(&trace);
        attempt_play(&record->attempt, move, &trace);
    }
    if (rng_below(rng, 8) == 0) { /* these take far longer than the moves */
        assert_harmless(scratch_keep(position_text(&record->attempt.game, &trace, false)));
        assert_record_survives(record, true);
    }
    trace_free(&trace);
    record_free(record);
}
