/* What a visitor may say after the host's name. It is only ever compared, and is never an option or
 * a path. */
#pragma once

#include "arcade/store/nickname.h"

typedef enum {
    WORDS_NONE,
    WORDS_DUEL,   /* with whoever gives the same word, or with none anyone */
    WORDS_WATCH,  /* a nickname, or with none the lobby */
    WORDS_SCORES, /* perhaps of one kind */
    WORDS_UNKNOWN,
} WordsKind;

typedef struct {
    WordsKind kind;
    Nickname rest; /* folded */
} Words;

Words words_read(const char *text);

/* As they would be typed, after a space; "" for none that are known. */
typedef struct {
    char text[16 + sizeof(Nickname)];
} WordsText;
WordsText words_text(const Words *words);
