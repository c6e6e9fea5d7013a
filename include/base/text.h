/* Text is UTF-8 everywhere inside the program, whatever the user's locale. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include "base/util.h"

/* The C library decodes further than this. */
enum { UNICODE_MAX = 0x10FFFF };

/* The most bytes that it takes for a character: MB_CUR_MAX, which on the BSDs is signed. */
#define UTF8_MAX ((size_t)MB_CUR_MAX)

/* Makes the C library's multibyte and width functions speak UTF-8. Call once, first. Fails on a
 * system that has no UTF-8 locale. */
bool text_init(void);

/* For the caller to free. */
char *text_copy(const char *text);

/* Like sprintf, into memory that the caller frees. */
char *text_format(const char *format, ...) PRINTF_LIKE(1);
char *text_vformat(const char *format, va_list arguments) __attribute__((format(printf, 1, 0)));

/* Like snprintf, after what `text` already holds of its `size` bytes. */
void text_append(char *text, size_t size, const char *format, ...) PRINTF_LIKE(3);

/* The ending of a noun, after a count of any integer type. */
#define TEXT_PLURAL(count) ((count) == 1 ? "" : "s")

/* Whether a terminal would act on the character, rather than show it: C0, C1, and what overrides
 * the direction of the text after it. */
bool text_is_control(wchar_t character);

/* Overwrites control characters and invalid bytes with '?', so that `text` is safe to show. */
void text_defuse(char *text);

/* The place of `word` among `count` names, in any letter case, or -1. NULL names are skipped. */
int text_find(const char *word, const char *const names[], size_t count);

/* "red, green or blue", for the caller to free. NULL words are skipped. */
char *text_list(const char *const words[], size_t count, const char *conjunction);

/* Reads the whole number that `text` starts with, and returns what follows it. NULL if there is no
 * digit there, or the number takes more than 64 bits. */
const char *text_read_digits(const char *text, uint64_t *number);

/* Writes a number at `end`, with no NUL, and returns the new end. A bot may be sent millions a
 * second, for which printf is too slow. */
static inline char *text_put_digits(char *end, uint64_t number)
{
    char digits[20], *first = digits + sizeof digits;
    do
        *--first = (char)('0' + number % 10);
    while (number /= 10);
    while (first < digits + sizeof digits)
        *end++ = *first++;
    return end;
}

/* Whether a byte is ASCII's white space. Unlike isspace, it is the same on every system. */
static inline bool text_is_space(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

/* The size of the white space, no-break spaces included, that `text` starts with. */
static inline size_t text_leading_space(const char *text)
{
    for (size_t size = 0;;) {
        if (text_is_space(text[size]))
            size++;
        else if (text[size] == '\xC2' && text[size + 1] == '\xA0')
            size += 2;
        else
            return size;
    }
}

/* The length of `text` without such space at its end. */
size_t text_length_before_space(const char *text);

/* Whether a byte is printable ASCII, as nearly all are, and so needs no decoding. */
static inline bool text_is_plain(char byte)
{
    return byte >= ' ' && byte <= '~';
}
