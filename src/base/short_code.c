/* The digits are the kind, each number after its length, and the checksum. The last number needs
 * no length, but its first digit must be told from one: see put_last_number. */
#include "base/short_code.h"

#include <string.h>
#include <wchar.h>
#include <wctype.h>

#include "base/util.h"

static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

enum {
    DIGIT_BITS = 5,
    DIGIT_MASK = 31,
    NUMBER_DIGITS_MAX = 13,
    LAST_NUMBER_MARK = 16,
    CHECK_DIGITS = 3,
    DIGITS_MAX = 1 + SHORT_CODE_NUMBERS_MAX * (1 + NUMBER_DIGITS_MAX) + CHECK_DIGITS,
    GROUP_DIGITS = 5,
};

typedef struct {
    uint8_t items[DIGITS_MAX];
    int count;
} Digits;

/* The CRC-15 of the CAN bus, over the first `count` digits. Starting it from the count catches
 * zeros that were added or dropped. */
static uint64_t checksum(const Digits *digits, int count)
{
    enum { POLYNOMIAL = 0xc599, TOP_BIT = 1 << CHECK_DIGITS * DIGIT_BITS };
    unsigned crc = (unsigned)count;
    for (int i = 0; i < count; i++) {
        crc ^= (unsigned)digits->items[i] << (CHECK_DIGITS - 1) * DIGIT_BITS;
        for (int bit = 0; bit < DIGIT_BITS; bit++) {
            crc <<= 1;
            crc ^= crc & TOP_BIT ? POLYNOMIAL : 0;
        }
    }
    return crc;
}

/* An East Asian keyboard may type a letter or a digit in its wide form. */
static wchar_t narrowed(wchar_t character)
{
    return character >= L'０' && character <= L'ｚ' ? character - L'０' + L'0' : character;
}

/* -1 for a character that stands for no digit. */
static int digit_of(wchar_t character)
{
    static const wchar_t mistaken[] = L"OILU", meant[] = L"011V";
    const wchar_t capital = (wchar_t)towupper((wint_t)narrowed(character));
    const wchar_t *slip = wcschr(mistaken, capital);
    const int byte = wctob((wint_t)(slip ? meant[slip - mistaken] : capital));
    const char *found = strchr(alphabet, byte);
    return found ? (int)(found - alphabet) : -1;
}

/* Writing */

static int length_of(uint64_t number)
{
    int length = 0;
    for (; number; number >>= DIGIT_BITS)
        length++;
    return length;
}

static void put(Digits *digits, uint64_t number, int length)
{
    while (length--)
        digits->items[digits->count++] = number >> length * DIGIT_BITS & DIGIT_MASK;
}

static void put_number(Digits *digits, uint64_t number)
{
    put(digits, (uint64_t)length_of(number), 1);
    put(digits, number, length_of(number));
}

/* Its first digit is a mark that no length has, plus its four lowest bits. */
static void put_last_number(Digits *digits, uint64_t number)
{
    put(digits, LAST_NUMBER_MARK + number % LAST_NUMBER_MARK, 1);
    put(digits, number / LAST_NUMBER_MARK, length_of(number / LAST_NUMBER_MARK));
}

ShortCodeText short_code_text(const ShortCode *code)
{
    Digits digits = {0};
    put(&digits, (uint64_t)digit_of((wchar_t)code->kind), 1);
    for (int i = 0; i < code->count - 1; i++)
        put_number(&digits, code->numbers[i]);
    put_last_number(&digits, code->numbers[code->count - 1]);
    put(&digits, checksum(&digits, digits.count), CHECK_DIGITS);

    ShortCodeText result = {""};
    char *end = result.text;
    for (int i = 0; i < digits.count; i++) {
        if (i && i % GROUP_DIGITS == 0 && i + 1 < digits.count) /* no digit is left on its own */
            *end++ = '-';
        *end++ = alphabet[digits.items[i]];
    }
    return result;
}

/* Reading */

/* A code is shared as the end of a command, and people paste all of it. */
static const char *after_command(const char *text)
{
    const char *name = strcasestr(text, "sweetfall");
    const char *verb = name ? strcasestr(name, "play") : NULL;
    return verb ? verb + strlen("play") : text;
}

/* Chat programs turn hyphens into dashes, so anything but a letter or a digit is passed over. */
static bool gather(const char *text, size_t left, Digits *digits)
{
    mbstate_t state = {0};
    for (size_t size; left; text += size, left -= size) {
        wchar_t character;
        size = mbrtowc(&character, text, left, &state);
        if (size > left)
            return false;
        if (!iswalnum((wint_t)character))
            continue;
        const int digit = digit_of(character);
        if (digit < 0 || digits->count == DIGITS_MAX)
            return false;
        digits->items[digits->count++] = (uint8_t)digit;
    }
    return true;
}

static uint64_t number_at(const Digits *digits, int first, int length)
{
    uint64_t number = 0;
    for (int i = first; i < first + length; i++)
        number = number << DIGIT_BITS | digits->items[i];
    return number;
}

static bool read_part(const char *text, size_t size, ShortCode *code)
{
    Digits digits = {0};
    if (!gather(text, size, &digits) || digits.count <= CHECK_DIGITS)
        return false;
    const int end = digits.count - CHECK_DIGITS;
    if (number_at(&digits, end, CHECK_DIGITS) != checksum(&digits, end))
        return false;

    *code = (ShortCode){.kind = (ShortCodeKind)alphabet[digits.items[0]]};
    for (int at = 1; at < end && code->count < SHORT_CODE_NUMBERS_MAX;) {
        const int head = digits.items[at++];
        const bool is_last = head >= LAST_NUMBER_MARK;
        const int length = is_last ? end - at : MIN(head, end - at);
        const uint64_t number = number_at(&digits, at, length);
        code->numbers[code->count++] =
            is_last ? number * LAST_NUMBER_MARK + (uint64_t)head % LAST_NUMBER_MARK : number;
        if (is_last)
            return true;
        at += length;
    }
    return false;
}

/* In a sentence the code is one word, longer than a group of a code that is typed with spaces. */
bool short_code_read(const char *text, ShortCode *code)
{
    static const char gaps[] = " \t\r\n:=";
    const char *rest = after_command(text);
    if (read_part(rest, strlen(rest), code))
        return true;
    for (size_t size; *text; text += size + strspn(text + size, gaps)) {
        size = strcspn(text, gaps);
        if (size > 2 * (size_t)GROUP_DIGITS && read_part(text, size, code))
            return true;
    }
    return false;
}

/* Nearly every code has a figure in it, and few names do. */
bool short_code_is_meant(const char *text)
{
    enum { FEWEST_DIGITS = 8 };
    Digits digits = {0};
    const char *rest = after_command(text);
    return !strpbrk(text, "/_") && !strstr(text, ".json") && strpbrk(text, "0123456789") &&
           gather(rest, strlen(rest), &digits) && digits.count >= FEWEST_DIGITS;
}
