/* A few numbers as a code that people can read out and type: "D3100-1VR2Y-4M7C". It is written in
 * Crockford's base 32 and ends in a checksum. Codes outlive releases, so this can never change. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A code starts with its kind's letter. */
typedef enum {
    SHORT_CODE_DAILY = 'D',
    SHORT_CODE_GAME = 'G',
    SHORT_CODE_KEY = 'K', /* of the arcade's, for adding an SSH key to a player */
    SHORT_CODE_EXPEDITION = 'X',
} ShortCodeKind;

enum { SHORT_CODE_NUMBERS_MAX = 5 };

/* What the numbers mean is up to the kind. Each takes a character for every five of its bits, and
 * about one more. */
typedef struct {
    ShortCodeKind kind;
    uint64_t numbers[SHORT_CODE_NUMBERS_MAX];
    int count; /* at least 1 */
} ShortCode;

typedef struct {
    char text[96];
} ShortCodeText;
ShortCodeText short_code_text(const ShortCode *code);

/* Reads a code as it is typed or pasted: in any letter case, with any spaces and punctuation,
 * with O for 0, I or L for 1 and U for V, and amid other words. One wrong character, or two that
 * have changed places, is always refused, and any other slip all but once in 32,768 times. The kind
 * and the count may be those of a later release, so check both. */
bool short_code_read(const char *text, ShortCode *code);

/* Whether text that cannot be read was probably meant for a code, and not for a name or a path. */
bool short_code_is_meant(const char *text);
