/* Text on systems that have other locales than this one, which a setlocale of our own plays. */
#include <dlfcn.h>
#include <locale.h>
#include <string.h>

#include "base/text.h"
#include "support/test.h"

static const char *only_utf8_locale;

/* The user's locale is C, unless it is the one. */
char *setlocale(int category, const char *name) // NOLINT(readability-inconsistent-*)
{
    char *(*const real)(int, const char *) = dlsym(RTLD_NEXT, "setlocale");
    if (name && strcmp(name, only_utf8_locale) == 0)
        return real(category, "C.UTF-8");
    return name && *name ? NULL : real(category, "C");
}

static void any_usual_locale_or_the_users_own_will_do(void **state)
{
    (void)state;
    static const char *const names[] = {"en_US.UTF-8", "", "C.UTF-8"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        only_utf8_locale = names[i];
        setlocale(LC_CTYPE, NULL);
        assert_true(text_init());
        char title[] = "Café";
        text_defuse(title);
        assert_string_equal(title, "Café");
    }
}

static void a_system_without_utf8_is_noticed(void **state)
{
    (void)state;
    only_utf8_locale = "none";
    assert_false(text_init());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_usual_locale_or_the_users_own_will_do),
        cmocka_unit_test(a_system_without_utf8_is_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
