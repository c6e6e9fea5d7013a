#include "arcade/store/nickname.h"

#include <string.h>
#include <wchar.h>
#include <wctype.h>

#include "base/text.h"

/* Takes the next character off `*text`. A byte that is no UTF-8 reads as a control character. */
static wchar_t take_character(const char **text)
{
    wchar_t character;
    const size_t size = mbrtowc(&character, *text, strnlen(*text, UTF8_MAX), &(mbstate_t){0});
    const bool is_valid = size <= UTF8_MAX && character <= UNICODE_MAX;
    *text += is_valid ? size : 1;
    return is_valid ? character : L'\1';
}

/* Hangul's fillers are letters by the book, but show nothing. */
static bool is_letter(wchar_t character)
{
    return iswalnum((wint_t)character) && wcwidth(character) > 0 &&
           !wcschr(L"\u115F\u1160\u3164\uFFA0", character);
}

/* The accents, vowel signs and tone marks of the scripts up to Myanmar's, and those of kana. */
static bool is_mark(wchar_t character)
{
    enum { FIRST = 0x300, LAST = 0x109F, ARABIC_LETTER_MARK = 0x61C };
    const bool is_in_range = character >= FIRST && character <= LAST;
    return wcwidth(character) == 0 && character != ARABIC_LETTER_MARK &&
           (is_in_range || wcschr(L"\u3099\u309A", character));
}

Nickname nickname_folded(const char *text)
{
    Nickname folded = {""};
    for (int length = 0; *text && length < NICKNAME_LENGTH_MAX;) {
        const wchar_t character = take_character(&text);
        if (!is_letter(character))
            continue;
        text_append(folded.text, sizeof folded.text, "%lc", towlower((wint_t)character));
        length++;
    }
    return folded;
}

/* The screens use these for the one who is looking, for bots and for guests. */
static bool is_reserved(const char *folded)
{
    const size_t guest = strlen("guest");
    return strcmp(folded, "you") == 0 || strcmp(folded, "bot") == 0 ||
           (strncmp(folded, "guest", guest) == 0 &&
            !folded[guest + strspn(folded + guest, "0123456789")]);
}

bool nickname_read(const char *text, Nickname *name, Errors *errors)
{
    *name = (Nickname){""};
    int length = 0, width = 0;
    for (bool owes_space = false; *text;) {
        const wchar_t character = take_character(&text);
        if (iswspace((wint_t)character)) {
            owes_space = length > 0;
            continue;
        }
        if (!is_letter(character) && !wcschr(L"-_.'’", character) &&
            !(length && is_mark(character)))
            return errors_add(errors, "A nickname has only letters, digits, spaces and - _ . '");
        length += 1 + owes_space;
        width += wcwidth(character) + owes_space;
        if (MAX(length, width) > NICKNAME_LENGTH_MAX)
            return errors_add(errors, "A nickname is at most %d letters wide.",
                              NICKNAME_LENGTH_MAX);
        text_append(name->text, sizeof name->text, "%s%lc", owes_space ? " " : "",
                    (wint_t)character);
        owes_space = false;
    }
    const Nickname folded = nickname_folded(name->text);
    if (!*folded.text)
        return errors_add(errors, "A nickname needs a letter or a digit.");
    return !is_reserved(folded.text) ||
           errors_add(errors, "The arcade itself uses the name %s.", name->text);
}
