/* What a visitor may say after the host's name. It is only ever compared, and is never an option or
 * a path. */
#pragma once

#include "arcade/store/nickname.h"
#include "base/short_code.h"

typedef enum {
    WORDS_NONE,
    WORDS_DUEL,   /* with whoever gives the same word, or with none anyone */
    WORDS_WATCH,  /* a nickname, or with none the lobby */
    WORDS_SCORES, /* perhaps of one kind */
    WORDS_CODE,   /* of a friend's game, or for adding a key */
    WORDS_MISTYPED_CODE,
    WORDS_UNKNOWN,
} WordsKind;

typedef struct {
    WordsKind kind;
    Nickname rest; /* folded */
    ShortCode code;
} Words;

Words words_read(const char *text);

static inline bool words_are_known(const Words *words)
{
    return words->kind < WORDS_MISTYPED_CODE;
}

/* As they would be typed, after a space; "" for none that are known. */
typedef struct {
    char text[1 + sizeof(ShortCodeText)];
} WordsText;
WordsText words_text(const Words *words);
