#include "ui/typing.h"

#include <string.h>
#include <wctype.h>

#include "base/util.h"
#include "board/spot.h"

Typing typing_begin(const char *locale)
{
    static const char *const azerty[] = {"fr_FR", "fr_BE", "nl_BE", "fr_MC", "br_FR"};
    Typing typing = {.alphabets = alphabets_of_locale(locale)};
    for (size_t i = 0; i < COUNT_OF(azerty); i++)
        typing.seems_azerty |= strncmp(locale, azerty[i], strlen(azerty[i])) == 0;
    return typing;
}

static Key small(Key key)
{
    return key_is_text(key) ? (Key)towlower((wint_t)key) : key;
}

/* Whether the key does nothing here, but would go up on the other kind of keyboard. */
static bool is_other_up(const Keymap *keymap, const Binding *table, Key key)
{
    Keymap other = *keymap;
    other.is_azerty = !keymap->is_azerty;
    return keymap_has(&other, CONTROL_UP, key) && !keys_look_up(keymap, table, key).action &&
           keys_look_up(&other, table, key).action;
}

/* The keyboard decides whether q leaves, so a stray key or two must not change it. */
static void guess_keyboard(Typing *typing, const Keymap *keymap, const Binding *table, Key key)
{
    enum { TELLING_UPS = 2 };
    const Intent intent = keys_look_up(keymap, table, key);
    const bool moves = intent.action == ACTION_CURSOR;
    typing->other_ups += is_other_up(keymap, table, key);
    typing->has_steered |= moves && typing->other_ups && (key == 's' || key == 'd');
    const bool is_other = typing->other_ups >= TELLING_UPS && typing->has_steered;
    if (is_other)
        typing->seems_azerty = !keymap->is_azerty;
    if (is_other || (moves && intent.value == DIRECTION_UP)) {
        typing->other_ups = 0;
        typing->has_steered = false;
    }
}

Meanings typing_read(Typing *typing, const Keymap *keymap, const Binding *table, Key key)
{
    const Key latin = alphabets_latin(&typing->alphabets, key);
    if (latin != key) /* it is the place on a US keyboard */
        typing->seems_azerty = false;
    else
        guess_keyboard(typing, keymap, table, small(key));

    if (is_other_up(keymap, table, small(key)))
        return (Meanings){{{.key = key}, {.key = KB_UP}}};
    if (small(key) == key) {
        typing->has_caps_lock &= !key_is_text(key) || !iswalpha((wint_t)key);
        return (Meanings){{{.key = key}, {.key = latin}}};
    }
    /* Caps Lock is only a guess, so it never turns "save as" into a save over the file. */
    if (typing->has_caps_lock && keys_look_up(keymap, table, key).action != ACTION_SAVE_AS)
        return (Meanings){
            {{.key = small(key)}, {.key = small(latin)}, {.key = key}, {.key = latin}}};
    return (Meanings){{{.key = key}, {.key = latin}, {small(key), true}, {small(latin), true}}};
}
