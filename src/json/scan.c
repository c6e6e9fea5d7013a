#include "json/scan.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>
#include <wchar.h>

#include "base/memory.h"
#include "base/text.h"

enum { NUMBER_LENGTH_MAX = 60 }; /* cJSON reads no further than 63 */

static const char byte_order_mark[] = "\xEF\xBB\xBF";

typedef struct {
    const char *at, *end;
    const char *cause;  /* of the fault that `at` has stopped on */
    bool is_past_limit; /* the fault is none of JSON's */
    int values;
    JsonFold *fold;
} Scanner;

static bool fail(Scanner *scanner, const char *cause)
{
    scanner->cause = cause;
    return false;
}

static bool fail_past_limit(Scanner *scanner, const char *cause)
{
    scanner->is_past_limit = true;
    return fail(scanner, cause);
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static inline bool take(Scanner *scanner, const char *wanted)
{
    const bool is_there = starts_with(scanner->at, wanted);
    scanner->at += is_there ? strlen(wanted) : 0;
    return is_there;
}

static char peek(Scanner *scanner)
{
    const char *at = scanner->at;
    while (text_is_space(*at))
        at++;
    scanner->at = at;
    return *at;
}

/* Fails for what stands here, if that is a well-known slip, and else for what is missing. */
static bool fail_unexpected(Scanner *scanner, const char *missing)
{
    static const char comment[] = "a comment; JSON has none, so use a \"comment\" key";
    static const char curly[] = "a curly quote; use straight double quotes (\")";
    static const struct {
        const char *start, *cause;
    } slips[] = {
        {"//", comment},
        {"/*", comment},
        {"#", comment},
        {"'", "a single quote; use double quotes (\")"},
        {"“", curly},
        {"”", curly},
        {"„", curly},
        {"‘", curly},
        {"’", curly},
        {"\xC2\xA0", "a no-break space; use an ordinary one"},
        {"\xE2\x80\x8B", "an invisible zero-width space"},
        {byte_order_mark, "a byte-order mark after the start of the file"},
        {"```", "a Markdown code fence; keep only the JSON inside it"},
    };
    if (scanner->at == scanner->end)
        return fail(scanner, "the text ends too soon; a '}' or ']' may be missing");
    for (size_t i = 0; i < COUNT_OF(slips); i++)
        if (starts_with(scanner->at, slips[i].start))
            return fail(scanner, slips[i].cause);
    return fail(scanner, *scanner->at ? missing : "a NUL byte");
}

/* The code of the "\uXXXX" at `text`, or -1. */
static long escaped_code(const char *text)
{
    char digits[5] = "";
    if (starts_with(text, "\\u"))
        strncat(digits, text + 2, 4);
    return strspn(digits, "0123456789abcdefABCDEF") == 4 ? strtol(digits, NULL, 16) : -1;
}

static bool scan_escape(Scanner *scanner)
{
    enum { ESCAPE = sizeof "\\uXXXX" - 1, HIGH = 0xD800, LOW = 0xDC00, HALF = ~0x3FF };
    const char letter = scanner->at[1];
    if (letter && strchr("\"\\/bfnrt", letter)) {
        scanner->at += 2;
        return true;
    }
    if (letter != 'u')
        return fail(scanner, "a lone backslash; write it twice");
    const long code = escaped_code(scanner->at);
    if (code <= 0)
        return fail(scanner, code ? "\\u needs four hexadecimal digits" : "\\u0000 in a string");
    const bool is_pair = (code & HALF) == HIGH;
    if ((code & HALF) == LOW || (is_pair && (escaped_code(scanner->at + ESCAPE) & HALF) != LOW))
        return fail(scanner, "half of a \\u surrogate pair");
    scanner->at += is_pair ? 2 * ESCAPE : ESCAPE;
    return true;
}

static bool scan_multibyte(Scanner *scanner)
{
    wchar_t character;
    const size_t left = (size_t)(scanner->end - scanner->at);
    const size_t size = mbrtowc(&character, scanner->at, left, &(mbstate_t){0});
    if (size > left || character > UNICODE_MAX)
        return fail(scanner, "a byte that is not UTF-8; save the file as UTF-8");
    scanner->at += size;
    return true;
}

/* Passes over what needs no second look in a string, as nearly all does, and gives the
 * next byte. */
static unsigned char peek_in_string(Scanner *scanner)
{
    const char *at = scanner->at;
    while ((text_is_plain(*at) && *at != '"' && *at != '\\') || *at == '\t' || *at == '\x7F')
        at++;
    scanner->at = at;
    return (unsigned char)*at;
}

static bool scan_string(Scanner *scanner)
{
    const char *const opening = scanner->at++;
    for (unsigned char byte; (byte = peek_in_string(scanner)) != '"';) {
        if (byte == '\n' || byte == '\r' || scanner->at == scanner->end) {
            scanner->at = opening;
            return fail(scanner, "a string with no closing quote on its line");
        }
        if (byte < ' ')
            return fail(scanner, "a control character in a string");
        if (!(byte == '\\' ? scan_escape(scanner) : scan_multibyte(scanner)))
            return false;
    }
    scanner->at++;
    return true;
}

static bool take_one_of(Scanner *scanner, char one, char other)
{
    const bool is_there = *scanner->at == one || *scanner->at == other;
    scanner->at += is_there;
    return is_there;
}

static bool take_digits(Scanner *scanner)
{
    const size_t count = strspn(scanner->at, "0123456789");
    scanner->at += count;
    return count > 0;
}

static bool scan_number(Scanner *scanner)
{
    const char *const start = scanner->at;
    scanner->at += *start == '-';
    const bool has_leading_zero = scanner->at[0] == '0' && isdigit((unsigned char)scanner->at[1]);
    bool ok = take_digits(scanner) && (!take(scanner, ".") || take_digits(scanner));
    if (ok && take_one_of(scanner, 'e', 'E')) {
        take_one_of(scanner, '+', '-');
        ok = take_digits(scanner);
    }
    ok = ok && !isalpha((unsigned char)*scanner->at) && *scanner->at != '.' && *scanner->at != '%';
    if (ok && !has_leading_zero && scanner->at - start <= NUMBER_LENGTH_MAX)
        return true;
    scanner->at = start;
    return fail(scanner, !ok                ? "a number that is not written like 20 or 0.5"
                         : has_leading_zero ? "a number with a leading zero"
                                            : "a number with too many digits");
}

static bool scan_word(Scanner *scanner)
{
    static const char *const words[] = {"true", "false", "null"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (take(scanner, words[i]))
            return true;
        if (strncasecmp(scanner->at, words[i], strlen(words[i])) == 0)
            return fail(scanner, "true, false and null are written in small letters");
    }
    const bool is_word = isalpha((unsigned char)*scanner->at);
    return fail_unexpected(scanner, is_word ? "a word with no double quotes around it"
                                            : "a value is missing");
}

static bool scan_key(Scanner *scanner)
{
    const char next = peek(scanner);
    if (isdigit((unsigned char)next) && scanner->at[-1] == ',')
        return fail(scanner, "a comma inside a number; write 1000 or 0.5");
    if (next != '"')
        return fail_unexpected(scanner,
                               next == ',' ? "a comma too many" : "a key must be in double quotes");
    if (!scan_string(scanner))
        return false;
    if (peek(scanner) != ':')
        return fail_unexpected(scanner, "a ':' must follow a key");
    scanner->at++;
    return true;
}

static bool scan_value(Scanner *scanner, int depth);

static bool scan_member(Scanner *scanner, int depth)
{
    JsonFold *fold = scanner->fold;
    const char *const key = scanner->at + 1;
    if (!scan_key(scanner))
        return false;
    const bool is_wanted = depth == 1 && fold->key && !fold->start && starts_with(key, fold->key) &&
                           key[strlen(fold->key)] == '"';
    if (!is_wanted || peek(scanner) != '[')
        return scan_value(scanner, depth);
    fold->start = scanner->at;
    fold->items = cJSON_CreateArray();
    const bool ok = scan_value(scanner, depth);
    fold->end = scanner->at;
    return ok;
}

static bool scan_item(Scanner *scanner, int depth)
{
    const JsonFold *fold = scanner->fold;
    const char *const start = scanner->at;
    if (!scan_value(scanner, depth))
        return false;
    if (depth == 2 && fold->start && !fold->end) {
        cJSON *folded = memory_checked(cJSON_CreateStringReference(start));
        folded->valueint = (int)(scanner->at - start);
        cJSON_AddItemToArray(fold->items, folded);
    }
    return true;
}

static bool scan_container(Scanner *scanner, int depth)
{
    if (depth == JSON_DEPTH_MAX)
        return fail_past_limit(scanner, "nested deeper than the limit of 64");
    const bool is_object = *scanner->at++ == '{';
    const char closing = is_object ? '}' : ']';
    for (int count = 1; peek(scanner) != closing; count++) {
        if (is_object && count > JSON_KEYS_MAX)
            return fail_past_limit(scanner, "more keys in one object than the limit of 100,000");
        if (count > JSON_ITEMS_MAX)
            return fail_past_limit(scanner, "more items in one array than the limit of 1,000,000");
        if (!(is_object ? scan_member : scan_item)(scanner, depth + 1))
            return false;
        if (peek(scanner) == closing)
            break;
        if (*scanner->at != ',')
            return fail_unexpected(scanner, is_object ? "a comma or '}' is missing before this"
                                                      : "a comma or ']' is missing before this");
        scanner->at++;
        if (peek(scanner) == closing)
            return fail(scanner, is_object ? "a comma before '}'" : "a comma before ']'");
    }
    scanner->at++;
    return true;
}

static bool scan_value(Scanner *scanner, int depth)
{
    const char first = peek(scanner);
    if (++scanner->values > JSON_VALUES_MAX)
        return fail_past_limit(scanner, "more values than the limit of 4,000,000");
    if (first == '{' || first == '[')
        return scan_container(scanner, depth);
    if (first == '"')
        return scan_string(scanner);
    if (isdigit((unsigned char)first) || first == '-' || first == '+' || first == '.')
        return scan_number(scanner);
    return scan_word(scanner);
}

static bool scan_document(Scanner *scanner)
{
    const char *const text = scanner->at;
    const bool has_early_nul = scanner->end - text >= 2 && !text[0] != !text[1];
    if (has_early_nul || starts_with(text, "\xFF\xFE") || starts_with(text, "\xFE\xFF"))
        return fail(scanner, "the file is in UTF-16; save it as UTF-8");
    if (!peek(scanner) && scanner->at == scanner->end)
        return fail(scanner, "the file is empty");
    if (!scan_value(scanner, 0))
        return false;
    peek(scanner);
    return scanner->at == scanner->end || fail_unexpected(scanner, "text after the end");
}

static void report(const char *text, const Scanner *scanner, const char *name, Errors *errors)
{
    size_t line = 1, column = 1;
    for (; text < scanner->at; text++) {
        const bool ends_line = *text == '\n' || (*text == '\r' && text[1] != '\n');
        const bool starts_character = (*text & 0xC0) != 0x80;
        line += ends_line;
        column = ends_line ? 1 : column + starts_character;
    }
    errors_add(errors, "%s:%zu:%zu: %s%s", name, line, column,
               scanner->is_past_limit ? "" : "not valid JSON: ", scanner->cause);
}

const char *json_scan(const char *text, size_t size, JsonFold *fold, const char *name,
                      Errors *errors)
{
    Scanner scanner = {.at = text, .end = text + size, .fold = fold};
    take(&scanner, byte_order_mark);
    const char *const start = scanner.at;
    if (scan_document(&scanner))
        return start;
    report(start, &scanner, name, errors);
    return NULL;
}

const char *json_scan_next_number(const char **at, const char *end)
{
    Scanner scanner = {.at = *at, .end = end};
    while (*scanner.at != '-' && !isdigit((unsigned char)*scanner.at))
        if (*scanner.at == '"')
            scan_string(&scanner);
        else
            scanner.at++;
    const char *const start = scanner.at;
    scan_number(&scanner);
    *at = scanner.at;
    return start;
}
