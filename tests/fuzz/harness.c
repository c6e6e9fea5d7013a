#include "fuzz/harness.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/entropy.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

__attribute__((constructor)) static void start(void)
{
    text_init();
    setenv("CMOCKA_TEST_ABORT", "1", true);
}

static Rng chance;

/* Takes the place of the program's, so that an input does the same every time. */
uint64_t entropy_up_to(uint64_t most)
{
    return 1 + rng_next(&chance) % most;
}

/* Takes the place of the C library's: waiting for the disk would be most of a run. */
int fsync(int fd)
{
    (void)fd;
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    assert_int_equal(scratch_setup(NULL), 0);
    char *text = scratch_keep(memory_new(size + 1, 1));
    memcpy(text, data, size);
    chance = rng_seeded(hash_text(HASH_START, text));
    fuzz_one(text, size, &chance);
    assert_int_equal(scratch_teardown(NULL), 0);
    return 0;
}

const char *harness_write(const char *name, const char *bytes, size_t size)
{
    const char *path = scratch_write(name, "");
    FILE *file = fopen(path, "w");
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return path;
}

void assert_told(bool accepted, Errors *errors)
{
    assert_int_equal(accepted, errors->count == 0);
    for (size_t i = 0; i < errors->count; i++)
        assert_null(strchr(errors->items[i], '\n'));
    assert_harmless(packs_lines(errors));
}
