#include "base/spelling.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>
#include <strings.h>

#include "base/util.h"

enum { SLIPS_MAX = 2, SHORT_WORD = 4 };

static bool is_same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Whether at most `slips` letters dropped, added, changed or swapped turn `a` into `b`. */
static bool is_within(const char *a, const char *b, int slips)
{
    for (; *a && is_same_letter(*a, *b); a++)
        b++;
    if (!*a && !*b)
        return true;
    if (slips-- == 0)
        return false;
    const bool swapped = *a && *b && is_same_letter(a[0], b[1]) && is_same_letter(a[1], b[0]);
    return (*a && is_within(a + 1, b, slips)) || (*b && is_within(a, b + 1, slips)) ||
           (*a && *b && is_within(a + 1, b + 1, slips)) ||
           (swapped && is_within(a + 2, b + 2, slips));
}

static const char *find_within(const char *word, const char *const names[], size_t count, int slips)
{
    for (size_t i = 0; i < count; i++)
        if (names[i] && is_within(word, names[i], slips))
            return names[i];
    return NULL;
}

/* A name cut short, or with a plural where the name goes on: "moves" for "moveLimit". */
static const char *find_longer(const char *word, const char *const names[], size_t count)
{
    const size_t length = strlen(word);
    for (size_t i = 0; i < count && length >= SHORT_WORD; i++)
        if (names[i] && (strcasestr(names[i], word) ||
                         (length > SHORT_WORD && strncasecmp(word, names[i], length - 1) == 0)))
            return names[i];
    return NULL;
}

const char *spelling_nearest(const char *word, const char *const names[], size_t count)
{
    const char *name = find_within(word, names, count, 1);
    name = name ? name : find_longer(word, names, count);
    return name || strlen(word) <= SHORT_WORD ? name : find_within(word, names, count, SLIPS_MAX);
}
