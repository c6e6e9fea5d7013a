/* A theme that loads can draw any game; one that does not leaves the default theme whole. */
#include "format/theme_search.h"
#include "fuzz/exercise.h"

void fuzz_one(const char *text, size_t size, Rng *rng)
{
    static Theme usual;
    Errors errors = {0};
    if (!usual.candies[HUE_RED].glyph)
        assert_true(theme_load(&usual, THEME_DEFAULT, &errors));
    Theme theme;
    const bool loaded = theme_load(&theme, harness_write("theme.json", text, size), &errors);
    assert_told(loaded, &errors);
    if (!loaded) {
        assert_memory_equal(&theme, &usual, sizeof theme);
        return;
    }
    for (int hue = 0; hue < HUE_COUNT; hue++)
        assert_harmless(theme.candies[hue].name);
    Session *session = exercise_start(exercise_level(rng), rng_next(rng));
    exercise(session, &theme, rng);
    session_close(session);
}
