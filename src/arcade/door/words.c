#include "arcade/door/words.h"

#include <string.h>

#include "base/text.h"

static const char *const verbs[] = {
    [WORDS_DUEL] = "duel", [WORDS_WATCH] = "watch", [WORDS_SCORES] = "scores"};

/* The bytes of the space that `text` starts with, or 0. Chat programs and keyboards for East Asia
 * have spaces of their own. */
static size_t space_at(const char *text)
{
    static const char *const others[] = {"\u00A0", "\u3000"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (strncmp(text, others[i], strlen(others[i])) == 0)
            return strlen(others[i]);
    return text_is_space(*text);
}

static const char *after_spaces(const char *text)
{
    while (space_at(text))
        text += space_at(text);
    return text;
}

/* Folding drops the quotes that Windows leaves on, and a sentence's full stop. */
static int take_verb(const char **text)
{
    char word[sizeof(Nickname)];
    size_t size = 0;
    while ((*text)[size] && !space_at(*text + size))
        size++;
    snprintf(word, sizeof word, "%.*s", (int)MIN(size, sizeof word - 1), *text);
    *text = after_spaces(*text + size);
    return text_find(nickname_folded(word).text, verbs, COUNT_OF(verbs));
}

static Words read_code(const char *text)
{
    ShortCode code;
    if (short_code_read(text, &code))
        return (Words){WORDS_CODE, .code = code};
    return (Words){.kind = short_code_is_meant(text) ? WORDS_MISTYPED_CODE : WORDS_UNKNOWN};
}

Words words_read(const char *text)
{
    const char *rest = after_spaces(text);
    if (!*rest)
        return (Words){.kind = WORDS_NONE};
    const int verb = take_verb(&rest);
    if (verb < 0)
        return read_code(text);
    const Nickname folded = nickname_folded(rest);
    /* A word with no letter in it must not pass for no word, which would bring a stranger. */
    if (*rest && !*folded.text)
        return (Words){.kind = WORDS_UNKNOWN};
    return (Words){(WordsKind)verb, .rest = folded};
}

WordsText words_text(const Words *words)
{
    WordsText typed = {""};
    if (words->kind == WORDS_CODE)
        text_append(typed.text, sizeof typed.text, " %s", short_code_text(&words->code).text);
    else if (words->kind != WORDS_NONE && words_are_known(words))
        text_append(typed.text, sizeof typed.text, " %s%s%s", verbs[words->kind],
                    *words->rest.text ? " " : "", words->rest.text);
    return typed;
}
