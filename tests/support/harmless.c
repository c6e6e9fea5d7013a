#include "support/harmless.h"

#include <stdbool.h>
#include <stdlib.h>
#include <wchar.h>

#include "support/test.h"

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
