/* Recorded games pin the rules and the order of draws. If one stops replaying, players' records and
 * undo histories will too: that is a change of the format, not a fixture to refresh. */
#include <glob.h>

#include "base/text.h"
#include "modes/swap/duel.h"
#include "modes/swap/swap.h"
#include "saved/record.h"
#include "support/test.h"

static void expect_replay(const Record *record)
{
    Errors errors = {0};
    const bool replays = record_verify(record, &errors);
    errors_print(&errors, stderr);
    assert_true(replays);
}

static void golden_records_replay(void **state)
{
    (void)state;
    glob_t found;
    assert_int_equal(glob("tests/fixtures/golden/*.json", 0, NULL, &found), 0);
    unsigned modes = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Record *record = record_load(found.gl_pathv[i], &(Errors){0});
        assert_non_null(record);
        expect_replay(record);
        modes |= 1U << record->level.mode->id;
        /* Loading chose the fastest copy of the rules; this is the one that runs anywhere. */
        const ModeId mode = record->level.mode->id;
        if (mode == MODE_SWAP || mode == MODE_DUEL) {
            record->level.mode = mode == MODE_SWAP ? swap_mode() : duel_mode();
            expect_replay(record);
        }
        record_free(record);
    }
    globfree(&found);
    assert_int_equal(modes, (1U << MODE_COUNT) - 1);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {cmocka_unit_test(golden_records_replay)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
