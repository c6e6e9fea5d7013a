/* What a key may mean on the player's keyboard. A terminal tells nothing of Caps Lock or of the
 * layout, so they are inferred from keys that would otherwise do nothing. */
#pragma once

#include "ui/alphabets.h"
#include "ui/keys.h"

typedef struct {
    bool has_caps_lock; /* from a capital that only made sense as a small letter, to a small one */
    bool seems_azerty;  /* by the locale, until the cursor is steered as on the other keyboard */
    /* The signs of that, since the cursor last went up by a key of this one. */
    int other_ups;
    bool has_steered; /* with s or d, which both keyboards have */
    Alphabets alphabets;
} Typing;

/* `locale` is a name such as "fr_FR.UTF-8". */
Typing typing_begin(const char *locale);

typedef struct {
    Key key;
    bool shows_caps_lock; /* if this is the one that the screen takes */
} Meaning;

/* The likeliest comes first, and a key of 0 ends them. */
typedef struct {
    Meaning items[5];
} Meanings;

/* Learns from a key that was typed on a screen with that table, and gives the keys to try. */
Meanings typing_read(Typing *typing, const Keymap *keymap, const Binding *table, Key key);
