/* All the text that the arcade takes from outside: words, a nickname, an address, sshd's account of
 * a key, and a host's name. What it makes of each is safe to show, and reads back as itself. */
#include "arcade/door/caller.h"
#include "arcade/door/words.h"
#include "fuzz/harness.h"

static void try_words(const char *text)
{
    const Words words = words_read(text);
    const WordsText typed = words_text(&words);
    assert_harmless(typed.text);
    assert_null(strpbrk(typed.text, "/;$'\""));
    assert_null(strstr(typed.text, " -"));
    const Words again = words_read(typed.text);
    assert_string_equal(words_text(&again).text, typed.text);
}

static void try_nickname(const char *text)
{
    Errors errors = {0};
    Nickname name, again;
    const bool is_name = nickname_read(text, &name, &errors);
    assert_told(is_name, &errors);
    if (!is_name)
        return;
    assert_harmless(name.text);
    assert_true(nickname_read(name.text, &again, NULL));
    assert_string_equal(again.text, name.text);
}

void fuzz_one(const char *text, size_t size, Rng *rng)
{
    (void)size, (void)rng;
    try_words(text);
    try_nickname(text);

    Address address, same;
    if (address_read(text, &address)) {
        assert_true(address_read(address.text, &same));
        assert_string_equal(same.text, address.text);
    }

    char *key = caller_key_in(text);
    assert_true(!key || (*key && !strchr(key, '\n') && strstr(text, key)));
    free(key);

    SshLine line;
    if (caller_ssh_line(text, &line))
        assert_null(strpbrk(line.text, "/;$'\""));
}
