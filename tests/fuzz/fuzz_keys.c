/* The bytes that a terminal sends, in bursts and with pauses. A paste is safe to show, and no input
 * is left waiting for ever. */
#include "base/text.h"
#include "fuzz/harness.h"
#include "term/sequence.h"

static void take_all(Sequence *sequence, bool is_overdue)
{
    for (TermEvent event; sequence_take(sequence, is_overdue, &event);) {
        assert_true(event.x >= 0 && event.y >= 0);
        if (event.kind == TERM_PASTE)
            assert_harmless(scratch_keep(text_format("%ls", event.text)));
    }
}

void fuzz_one(const char *text, size_t size, Rng *rng)
{
    enum { PAUSE_MICROSECONDS = 100000 };
    Sequence sequence = {0};
    int64_t now = 1;
    for (size_t i = 0; i < size; i++) {
        now += rng_below(rng, 16) ? 1 : PAUSE_MICROSECONDS;
        sequence_add(&sequence, text[i], now);
        take_all(&sequence, rng_below(rng, 64) == 0);
    }
    take_all(&sequence, true);
    assert_int_equal(sequence_unfinished_since(&sequence), 0);
}
