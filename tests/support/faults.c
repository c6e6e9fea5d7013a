#include "support/faults.h"

#include "support/test.h"

void assert_level_refused(Level level, const char *cause)
{
    Errors errors = {0};
    bool is_named = false;
    level_prepare(&level, &errors);
    for (size_t i = 0; i < errors.count; i++)
        is_named |= strstr(errors.items[i], cause) != NULL;
    if (!is_named)
        errors_print(&errors, stderr);
    errors_free(&errors);
    if (!is_named)
        fail_msg("no fault says \"%s\"", cause);
}
