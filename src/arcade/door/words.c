#include "arcade/door/words.h"

#include <string.h>

#include "base/text.h"

static const char *const names[WORDS_UNKNOWN] = {
    [WORDS_DUEL] = "duel", [WORDS_WATCH] = "watch", [WORDS_SCORES] = "scores"};

Words words_read(const char *text)
{
    static const char blanks[] = " \t\r\n";
    text += strspn(text, blanks);
    if (!*text)
        return (Words){.kind = WORDS_NONE};
    char first[16];
    const size_t length = strcspn(text, blanks);
    snprintf(first, sizeof first, "%.*s", (int)MIN(length, sizeof first - 1), text);
    const int kind = text_find(first, names, COUNT_OF(names));
    const char *rest = text + length + strspn(text + length, blanks);
    const Nickname folded = nickname_folded(rest);
    /* A word with no letter in it must not pass for no word, which would bring a stranger. */
    if (kind < 0 || (*rest && !*folded.text))
        return (Words){.kind = WORDS_UNKNOWN};
    return (Words){(WordsKind)kind, folded};
}

WordsText words_text(const Words *words)
{
    WordsText typed = {""};
    if (words->kind != WORDS_NONE && words->kind != WORDS_UNKNOWN)
        text_append(typed.text, sizeof typed.text, " %s%s%s", names[words->kind],
                    *words->rest.text ? " " : "", words->rest.text);
    return typed;
}
