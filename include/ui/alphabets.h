/* Keyboards whose letters are not Latin. A terminal sends the letter and never says which key was
 * pressed, so that is looked up. */
#pragma once

#include "base/key.h"

typedef struct Alphabet Alphabet;

/* Several keyboards have the same letters in different places. Either of these may be NULL. */
typedef struct {
    const Alphabet *in_use; /* as far as the letters so far can tell */
    const Alphabet *local;  /* of the locale's language */
} Alphabets;

Alphabets alphabets_of_locale(const char *locale);

/* What the key that typed `key` types on a US keyboard; or else `key`. */
Key alphabets_latin(Alphabets *alphabets, Key key);
