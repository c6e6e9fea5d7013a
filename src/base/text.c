#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <wchar.h>
#include <wctype.h>

#include "base/memory.h"

/* POSIX names no UTF-8 locale that every system must have. "" is the user's own. */
bool text_init(void)
{
    static const char *const names[] = {"C.UTF-8", "en_US.UTF-8", ""};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (setlocale(LC_CTYPE, names[i]) && strcmp(nl_langinfo(CODESET), "UTF-8") == 0)
            return true;
    return false;
}

char *text_copy(const char *text)
{
    return memory_checked(strdup(text));
}

char *text_vformat(const char *format, va_list arguments)
{
    char *text;
    return memory_checked(vasprintf(&text, format, arguments) < 0 ? NULL : text);
}

char *text_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = text_vformat(format, arguments);
    va_end(arguments);
    return text;
}

void text_append(char *text, size_t size, const char *format, ...)
{
    const size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, size - used, format, arguments);
    va_end(arguments);
}

bool text_is_control(wchar_t character)
{
    enum { EMBED = 0x202A, OVERRIDE = 0x202E, ISOLATE = 0x2066, END_ISOLATE = 0x2069 };
    return iswcntrl((wint_t)character) || (character >= EMBED && character <= OVERRIDE) ||
           (character >= ISOLATE && character <= END_ISOLATE);
}

void text_defuse(char *text)
{
    char *kept = text;
    for (const char *end = text + strlen(text); text < end;) {
        if (text_is_plain(*text)) {
            *kept++ = *text++;
            continue;
        }
        wchar_t character;
        const size_t size = mbrtowc(&character, text, (size_t)(end - text), &(mbstate_t){0});
        const bool valid = size <= UTF8_MAX && character <= UNICODE_MAX;
        if (valid && !text_is_control(character))
            kept = (char *)memmove(kept, text, size) + size;
        else
            *kept++ = '?';
        text += valid ? size : 1;
    }
    *kept = '\0';
}

const char *text_read_digits(const char *text, uint64_t *number)
{
    char *rest;
    errno = 0;
    *number = strtoull(text, &rest, 10);
    return isdigit((unsigned char)*text) && errno == 0 ? rest : NULL;
}

size_t text_length_before_space(const char *text)
{
    for (size_t length = strlen(text);;) {
        if (length >= 1 && text_is_space(text[length - 1]))
            length--;
        else if (length >= 2 && text[length - 2] == '\xC2' && text[length - 1] == '\xA0')
            length -= 2;
        else
            return length;
    }
}

int text_find(const char *word, const char *const names[], size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (names[i] && strcasecmp(word, names[i]) == 0)
            return (int)i;
    return -1;
}

char *text_list(const char *const words[], size_t count, const char *conjunction)
{
    while (count && !words[count - 1])
        count--;
    char *list = text_copy("");
    for (size_t i = 0; i < count; i++) {
        if (!words[i])
            continue;
        char *longer = !*list          ? text_copy(words[i])
                       : i + 1 < count ? text_format("%s, %s", list, words[i])
                                       : text_format("%s %s %s", list, conjunction, words[i]);
        free(list);
        list = longer;
    }
    return list;
}
