/* Text as a friend's code. One that reads has a spelling that says the same, and leads to a game or
 * says why not. */
#include "fuzz/harness.h"
#include "play/game_code.h"
#include "play/journey_code.h"

static void look_for_game(const ShortCode *code)
{
    static InstalledPacks packs;
    if (!packs.count)
        packs = installed_packs_load_built_in();
    Errors errors = {0};
    if (code->kind != SHORT_CODE_EXPEDITION) {
        assert_told(game_code_find(code, &packs, &(CodedGame){0}, &errors), &errors);
        return;
    }
    CodedJourney coded;
    const bool is_found = journey_code_find(code, &packs, &coded, &errors);
    assert_told(is_found, &errors);
    if (is_found)
        expedition_free(coded.expedition);
}

static void assert_reads_back(const ShortCode *code)
{
    ShortCode again;
    assert_true(short_code_read(short_code_text(code).text, &again));
    assert_int_equal(again.kind, code->kind);
    assert_int_equal(again.count, code->count);
    assert_memory_equal(again.numbers, code->numbers, (size_t)code->count * sizeof *code->numbers);
}

/* Changed text seldom keeps its checksum, so numbers of every size are tried as well. */
static ShortCode random_code(Rng *rng)
{
    static const ShortCodeKind kinds[] = {SHORT_CODE_DAILY, SHORT_CODE_GAME, SHORT_CODE_KEY,
                                          SHORT_CODE_EXPEDITION};
    ShortCode code = {.kind = kinds[rng_below(rng, COUNT_OF(kinds))]};
    code.count = 1 + (int)rng_below(rng, SHORT_CODE_NUMBERS_MAX);
    for (int i = 0; i < code.count; i++) {
        const unsigned dropped_bits = rng_below(rng, 64);
        code.numbers[i] = rng_next(rng) >> dropped_bits;
    }
    return code;
}

void fuzz_one(const char *text, size_t size, Rng *rng)
{
    (void)size;
    ShortCode code;
    short_code_is_meant(text);
    if (!short_code_read(text, &code))
        code = random_code(rng);
    assert_reads_back(&code);
    look_for_game(&code);
}
