#include "fuzz/harness.h"

#include <stdlib.h>
#include <wchar.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

__attribute__((constructor)) static void start(void)
{
    text_init();
    setenv("CMOCKA_TEST_ABORT", "1", true);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    assert_int_equal(scratch_setup(NULL), 0);
    char *text = scratch_keep(memory_new(size + 1, 1));
    memcpy(text, data, size);
    Rng rng = rng_seeded(hash_text(HASH_START, text));
    fuzz_one(text, size, &rng);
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

/* Spelled out, so that it does not share a mistake with text_defuse. */
static bool is_harmful(wchar_t code)
{
    return (code < 0x20 && code != '\n') || (code >= 0x7F && code < 0xA0) ||
           (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069) ||
           code > 0x10FFFF;
}

void assert_harmless(const char *text)
{
    for (const char *at = text; *at;) {
        wchar_t code;
        const size_t size = mbrtowc(&code, at, MB_CUR_MAX, &(mbstate_t){0});
        if (size > MB_CUR_MAX || is_harmful(code))
            fail_msg("byte %td is not plain text: %s", at - text, text);
        at += size;
    }
}
