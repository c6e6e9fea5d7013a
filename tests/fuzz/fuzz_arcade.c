/* All the text that the arcade takes from a stranger: words, a nickname and an address. What it
 * makes of each is safe to show, and reads back as itself. */
#include "arcade/door/caller.h"
#include "arcade/door/words.h"
#include "fuzz/harness.h"

void fuzz_one(const char *text, size_t size, Rng *rng)
{
    (void)size, (void)rng;
    const Words words = words_read(text);
    const WordsText typed = words_text(&words);
    assert_harmless(typed.text);
    assert_null(strpbrk(typed.text, "-/;$'\""));

    Errors errors = {0};
    Nickname name, again;
    const bool is_name = nickname_read(text, &name, &errors);
    assert_told(is_name, &errors);
    if (is_name) {
        assert_harmless(name.text);
        assert_true(nickname_read(name.text, &again, NULL));
        assert_string_equal(again.text, name.text);
    }

    Address address, same;
    if (address_read(text, &address)) {
        assert_true(address_read(address.text, &same));
        assert_string_equal(same.text, address.text);
    }
}
