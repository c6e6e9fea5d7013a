#include "base/errors.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"

bool errors_add(Errors *errors, const char *format, ...)
{
    if (!errors)
        return false;
    va_list arguments;
    va_start(arguments, format);
    char *cause = text_vformat(format, arguments);
    va_end(arguments);

    const char *place = errors->place;
    char *line = text_format("%s%s%s", place ? place : "", place ? ": " : "", cause);
    free(cause);
    text_defuse(line);
    *LIST_APPEND(errors) = line;
    return false;
}

bool errors_are_enough(Errors *errors)
{
    if (!errors)
        return true;
    if (errors->count >= ERRORS_ENOUGH && !errors->is_cut_short) {
        errors_add(errors, "stopping here, after %zu faults", errors->count);
        errors->is_cut_short = true;
    }
    return errors->is_cut_short;
}

void errors_print(const Errors *errors, FILE *stream)
{
    for (size_t i = 0; i < errors->count; i++)
        fprintf(stream, "%s\n", errors->items[i]);
}

void errors_free(Errors *errors)
{
    for (size_t i = 0; i < errors->count; i++)
        free(errors->items[i]);
    free(errors->items);
    *errors = (Errors){0};
}
