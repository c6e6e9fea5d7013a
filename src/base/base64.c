#include "base/base64.h"

#include <stdint.h>

#include "base/memory.h"

char *base64_encode(const char *bytes, size_t size)
{
    enum { PADDING = 64 };
    static const char digits[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    char *text = memory_new((size + 2) / 3 * 4 + 1, 1), *end = text;
    for (size_t at = 0; at < size; at += 3) {
        uint32_t group = 0;
        for (size_t i = at; i < at + 3; i++)
            group = group << 8 | (i < size ? (uint8_t)bytes[i] : 0U);
        for (size_t i = 0; i < 4; i++)
            *end++ = digits[at + i <= size ? group >> (18 - 6 * i) & 63 : PADDING];
    }
    return text;
}
