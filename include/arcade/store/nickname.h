/* What a player may be called, and when two names count as one. */
#pragma once

#include "base/errors.h"

enum { NICKNAME_LENGTH_MAX = 16 };

/* Safe to show. */
typedef struct {
    char text[TEXT_SIZE(NICKNAME_LENGTH_MAX)];
} Nickname;

/* Takes a name as it was typed, less any spare spaces, or says what is wrong with it. */
bool nickname_read(const char *text, Nickname *name, Errors *errors);

/* Only the letters and digits of any text, in lower case, as far as they fit. */
Nickname nickname_folded(const char *text);
