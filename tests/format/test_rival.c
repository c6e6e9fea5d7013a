/* The level key "rival", and the picture that is its portrait. */
#include "base/text.h"
#include "saved/identity.h"
#include "support/packs.h"

#define DUEL(rival) "{'mode': 'duel', 'rival': {" rival "}}"
#define PORTRAIT(keys) DUEL("'portrait': {" keys "}")

static void a_rival_is_read_and_written_whole(void **state)
{
    (void)state;
    const Level level = packs_level(
        DUEL("'name': 'Zoë', 'bot': 'Casual:0.25', 'lines': {'loss': 'Oh.'}, 'portrait': {"
             "'rows': ['.a', '', 'A a'], 'palette': {'a': '#ff0000', 'A': 0}, 'art': [' (o)']}"),
        0);
    assert_true(bot_spec_equal(level.rival.bot, (BotSpec){BOT_CASUAL, MILLION / 4}));
    assert_int_equal(level.rival.portrait.palette.tints[0].rich, 196);
    const char *written = packs_canonical(&level);
    assert_contains(written, quoted("'rival':{'name':'Zoë','bot':'casual:0.25','lines':{'loss':"
                                    "'Oh.'},'portrait':{'palette':{'A':16,'a':196},'rows':['.a',"
                                    "' ','A a'],'art':[' (o)']}}"));
    assert_string_equal(packs_canonical(level_written(written)), written);
    assert_null(strstr(packs_canonical(level_written(DUEL("'lines': {}"))), "rival"));
}

static void each_fault_is_named(void **state)
{
    (void)state;
    static const char *const faults[][2] = {
        {DUEL("'bot': 'clever'"), "rival.bot must be random, casual"},
        {DUEL("'lines': {'start': '1234567890123456789012345678901234567890123456789'}"),
         "rival.lines.start is 49 characters long; the limit is 48"},
        {DUEL("'trick': {'place': {'gum': 1}}"), "gum"},
        {DUEL("'trick': {'grow': true}"), "are for onMove"},
        {DUEL("'trick': {'line': 'ring'}"), "rival.trick.line must be row, column or cross"},
        {DUEL("'trick': {'hit': 'gum'}"), "rival.trick.hit: \"gum\" is neither a colour nor"},
        {DUEL("'trick': {'hit': 'pillow'}"), "no blast hits pillow"},
        {DUEL("'trick': {'blast': 1}, 'trickFrom': 'gum'"), "there is no element \"gum\""},
        {DUEL("'trickFrom': 'keg'"), "rival.trickFrom: the rival has no \"trick\""},
        {PORTRAIT("'rows': ['x']"),
         "rival.portrait.rows[0] has \"x\", which is not in the palette"},
        {PORTRAIT("'rows': ['.............']"), "rows[0] must be up to 12 ASCII characters"},
        {PORTRAIT("'art': ['é']"), "art[0] must be up to 12 ASCII characters"},
        {PORTRAIT("'art': ['\\u001b[2J']"), "art[0] must be up to 12 ASCII characters"},
        {PORTRAIT("'art': ['', '', '', '', '', '', '']"), "art must have 1 to 6 rows"},
        {PORTRAIT("'palette': {'ab': 1}"), "\"ab\" must be one ASCII character"},
        {PORTRAIT("'palette': {'': 1}"), "\"\" must be one ASCII character"},
        {PORTRAIT("'palette': {'.': 1}"), "but no dot or space"},
        {PORTRAIT("'palette': {'a': 1, 'a': 2}"), "twice"},
        {PORTRAIT("'palette': {'a': 256}"), "palette[\"a\"] must be a whole number from 0 to 255"},
        {PORTRAIT("'palette': {'a': 1, 'b': 1, 'c': 1, 'd': 1, 'e': 1, 'f': 1, 'g': 1, 'h': 1, "
                  "'i': 1, 'j': 1, 'k': 1, 'l': 1, 'm': 1}"),
         "palette[\"m\"] is one colour too many; the limit is 12"},
        {"{'rival': {}}", "key \"rival\" is for duel levels"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        assert_contains(packs_faults(faults[i][0]), faults[i][1]);
}

static void only_its_bot_and_trick_make_it_another_level(void **state)
{
    (void)state;
    const Level plain = packs_level("{'mode': 'duel'}", 0);
    assert_true(identity_same_level(
        &plain,
        level_written(DUEL("'name': 'A', 'lines': {'win': 'B'}, 'portrait': {'art': ['C']}"))));
    assert_false(identity_same_level(&plain, level_written(DUEL("'bot': 'greedy'"))));
    assert_false(identity_same_level(&plain, level_written(DUEL("'trick': {'blast': 1}"))));
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(a_rival_is_read_and_written_whole),
        scratch_test(each_fault_is_named),
        scratch_test(only_its_bot_and_trick_make_it_another_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
