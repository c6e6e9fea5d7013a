#include "arcade/store/nickname.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>
#include <wchar.h>
#include <wctype.h>

#include "base/memory.h"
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

/* Some keyboards send an accent after its letter. This is the small letter that the two make in
 * the alphabets of Europe, or 0. */
static wchar_t compose(wchar_t letter, wchar_t accent)
{
    static const struct {
        wchar_t accent;
        const wchar_t *plain, *accented;
    } accents[] = {
        {0x300, L"aeiou", L"àèìòù"},
        {0x301, L"aeiouyclnrszαεηιουω", L"áéíóúýćĺńŕśźάέήίόύώ"},
        {0x302, L"aeioucghjswy", L"âêîôûĉĝĥĵŝŵŷ"},
        {0x303, L"anoiu", L"ãñõĩũ"},
        {0x304, L"aeiou", L"āēīōū"},
        {0x306, L"aegiouиу", L"ăĕğĭŏŭйў"},
        {0x307, L"cegz", L"ċėġż"},
        {0x308, L"aeiouyιυеі", L"äëïöüÿϊϋёї"},
        {0x30A, L"au", L"åů"},
        {0x30B, L"ou", L"őű"},
        {0x30C, L"cdelnrstz", L"čďěľňřšťž"},
        {0x326, L"st", L"șț"},
        {0x327, L"cgklnrst", L"çģķļņŗşţ"},
        {0x328, L"aeiu", L"ąęįų"},
    };
    for (size_t i = 0; i < COUNT_OF(accents); i++) {
        const wchar_t *found =
            accents[i].accent == accent ? wcschr(accents[i].plain, letter) : NULL;
        if (found)
            return accents[i].accented[found - accents[i].plain];
    }
    return 0;
}

Nickname nickname_folded(const char *text)
{
    Nickname folded = {""};
    for (int length = 0; *text && length < NICKNAME_LENGTH_MAX;) {
        const wchar_t character = take_character(&text);
        if (!is_letter(character))
            continue;
        const wchar_t small = (wchar_t)towlower((wint_t)character);
        const char *ahead = text;
        const wchar_t accented = *ahead ? compose(small, take_character(&ahead)) : 0;
        text_append(folded.text, sizeof folded.text, "%lc", (wint_t)(accented ? accented : small));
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

/* The host's --ban would take it for the address, which it reads as far as a space. */
static bool is_address(Nickname name)
{
    name.text[strcspn(name.text, " ")] = '\0';
    return inet_pton(AF_INET, name.text, &(struct in_addr){0}) == 1;
}

bool nickname_read(const char *text, Nickname *name, Errors *errors)
{
    *name = (Nickname){""};
    int length = 0, width = 0;
    for (bool owes_space = false; *text;) {
        const wchar_t character = take_character(&text);
        if (iswspace((wint_t)character) || character == L'\u00A0') {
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
    if (is_address(*name))
        return errors_add(errors, "A nickname cannot be an IP address.");
    return !is_reserved(folded.text) ||
           errors_add(errors, "The arcade itself uses the name %s.", name->text);
}
