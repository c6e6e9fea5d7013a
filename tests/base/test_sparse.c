#include "base/sparse.h"

#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "support/test.h"

static void any_value_comes_back_whole_and_nothing_past_it_is_touched(void **state)
{
    (void)state;
    enum { SIZE_LIMIT = 4500, UNTOUCHED = 0xAA };
    Rng rng = rng_seeded(1);
    for (unsigned size = 1; size < SIZE_LIMIT; size++) {
        uint8_t value[SIZE_LIMIT] = {0}, read[SIZE_LIMIT];
        Sparse *copies[2] = {NULL}; /* the second is kept as it differs from the first */
        for (int copy = 0; copy < 2; copy++) {
            for (unsigned count = rng_below(&rng, 6); count > 0; count--)
                value[rng_below(&rng, size)] = (uint8_t)rng_below(&rng, 256);
            value[0] = (uint8_t)!copy;
            memset(read, UNTOUCHED, sizeof read);
            copies[copy] = sparse_new(value, size, copies[0]);
            sparse_read(copies[copy], read);
            assert_memory_equal(read, value, size);
            assert_int_equal(read[size], UNTOUCHED);
        }
        free(copies[0]);
        free(copies[1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_value_comes_back_whole_and_nothing_past_it_is_touched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
