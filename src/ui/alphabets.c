#include "ui/alphabets.h"

#include <string.h>
#include <wchar.h>
#include <wctype.h>

#include "base/util.h"

/* What the keys type, in the order of the two strings below. A space stands for a dead key. */
struct Alphabet {
    const char *language;
    const wchar_t *plain;
    const wchar_t *shifted; /* for a script that has no capitals */
};

static const wchar_t us_plain[] = L"qwertyuiop[]asdfghjkl;'zxcvbnm,./1234567890",
                     us_shifted[] = L"HJKLU?";

/* clang-format off */
static const Alphabet table[] = {
    {"ru", L"йцукенгшщзхъфывапролджэячсмитьбю.", L""},
    {"uk", L"йцукенгшщзхїфівапролджєячсмитьбю.", L""},
    {"be", L"йцукенгшўзх'фывапролджэячсмітьбю.", L""},
    {"sr", L"љњертзуиопшђасдфгхјклчћжџцвбнм,.-", L""},
    {"mk", L"љњертѕуиопшѓасдфгхјклчќзџцвбнм,./", L""},
    {"bg", L",уеишщксдзц;ьяаожгтнвмчюйъэфхпрлб", L""},
    {"el", L";ςερτυθιοπ[]ασδφγηξκλ 'ζχψωβνμ,./", L""},
    {"he", L"/'קראטוןםפ][שדגכעיחלךף,זסבהנמצתץ.", L""},
    {"ar", L"ضصثقفغعهخحجدشسيبلاتنمكطئءؤرﻻىةوزظ١٢٣٤٥٦٧٨٩٠", L"أـ،/‘؟"},
    {"fa", L"ضصثقفغعهخحجچشسیبلاتنمکگظطزرذدپو./۱۲۳۴۵۶۷۸۹۰", L"آة»«\u064e؟"},
    {"ka", L"ქწერტყუიოპ[]ასდფგჰჯკლ;'ზხცვბნმ,./", L""},
    {"hi", L"ौ\u0948ाी\u0942बहगदजड\u093cो\u0947\u094dि\u0941परकतचट\u0946\u0902मनवलस,.य१२३४५६७८९०", L"फऱखथङ"},
    {"th", L"ๆไำพะ\u0e31\u0e35รนยบลฟหกดเ\u0e49\u0e48าสวงผปแอ\u0e34\u0e37ทมใฝๅ/-ภถ\u0e38\u0e36คตจ", L"\u0e47\u0e4bษศ\u0e4aฦ"},
    {"ko", L"ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ[]ㅁㄴㅇㄹㅎㅗㅓㅏㅣ;'ㅋㅌㅊㅍㅠㅜㅡ", L""},
    {"tr", L"qwertyuı", L""},
};
/* clang-format on */

Alphabets alphabets_of_locale(const char *locale)
{
    for (const Alphabet *alphabet = table; alphabet < table + COUNT_OF(table); alphabet++)
        if (strncmp(locale, alphabet->language, 2) == 0 && locale[2] == '_')
            return (Alphabets){.local = alphabet};
    return (Alphabets){0};
}

/* 0 if the keyboard has no such key. */
static Key latin_in(const Alphabet *alphabet, Key key)
{
    if (!alphabet)
        return 0;
    const wchar_t small = (wchar_t)towlower((wint_t)key), *found = wcschr(alphabet->plain, small);
    if (found) {
        const Key latin = (Key)us_plain[found - alphabet->plain];
        return (Key)small == key ? latin : (Key)towupper((wint_t)latin);
    }
    found = wcschr(alphabet->shifted, (wchar_t)key);
    return found ? (Key)us_shifted[found - alphabet->shifted] : 0;
}

static const Alphabet *alphabet_with(const Alphabets *alphabets, Key key)
{
    if (latin_in(alphabets->in_use, key))
        return alphabets->in_use;
    if (latin_in(alphabets->local, key))
        return alphabets->local;
    for (const Alphabet *alphabet = table; alphabet < table + COUNT_OF(table); alphabet++)
        if (latin_in(alphabet, key))
            return alphabet;
    return alphabets->in_use;
}

/* Punctuation is looked up only on a keyboard that has shown itself: Greek has ; in place of q. */
Key alphabets_latin(Alphabets *alphabets, Key key)
{
    if (key >= (Key)L'！' && key <= (Key)L'～') /* the wide forms of East Asian input methods */
        return key - (Key)L'！' + '!';
    if (key == L'\u3000')
        return ' ';
    if (key == ' ' || !key_is_text(key))
        return key;
    if (key >= 'a' && key <= 'z')
        alphabets->in_use = NULL;
    else if (key > '~')
        alphabets->in_use = alphabet_with(alphabets, key);
    const Key latin = latin_in(alphabets->in_use, key);
    return latin ? latin : key;
}
