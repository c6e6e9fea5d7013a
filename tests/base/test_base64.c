#include <stdlib.h>
#include <string.h>

#include "base/base64.h"
#include "base/util.h"
#include "support/test.h"

static void it_encodes_as_the_standard_says(void **state)
{
    (void)state;
    static const char *const cases[][2] = {{"", ""},
                                           {"f", "Zg=="},
                                           {"fo", "Zm8="},
                                           {"foo", "Zm9v"},
                                           {"foobar", "Zm9vYmFy"},
                                           {"★\n", "4piFCg=="},
                                           {"\xfb\xff", "+/8="}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *text = base64_encode(cases[i][0], strlen(cases[i][0]));
        assert_string_equal(text, cases[i][1]);
        free(text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_encodes_as_the_standard_says)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
