/* The level keys that teach: "guide", "intro" and "outro". */
#include <stdlib.h>

#include "base/text.h"
#include "editor/level_keys.h"
#include "game/guide.h"
#include "saved/identity.h"
#include "support/packs.h"

#define PATTERN "'startingPattern': ['rrbr..', '......', '......', '......', '......', 'ggyg..']"
#define STEP(move) "{'move': '" move "', 'say': 'So, this.'}"
#define TWO_STEPS "{" PATTERN ", 'seed': 1, 'guide': [" STEP("d1-c1") ", " STEP("d6-c6") "]}"

static void a_guide_that_cannot_be_followed_is_refused_by_its_place(void **state)
{
    (void)state;
    static const char *const faults[][2] = {
        {"{" PATTERN ", 'seed': 1, 'guide': [" STEP("d1-c1") ", " STEP("a1-f6") "]}",
         "guide[1]: a1-f6 cannot be played"},
        {"{'levels': [{}, {'guide': [" STEP("a1-b1") "]}]}",
         "levels[1]: guide[0]: a1-b1 cannot be played"},
        {"{'guide': [" STEP("a1-b1") "]}", "it must work on every deal"},
        {"{" PATTERN ", 'guide': [" STEP("d1-c1") ", " STEP("d6-c6") "]}",
         "guide[1]: a second move needs a fixed deal"},
        {"{'mode': 'duel', 'seed': 1, 'guide': [" STEP("d1-c1") ", " STEP("d6-c6") "]}",
         "only a duel's first move"},
        {"{'mode': 'blitz', 'guide': [" STEP("d1-c1") "]}", "names one cell"},
        {"{'guide': [" STEP("shuffle") "]}", "guide[0].move must be a swap like"},
        {"{'guide': [" STEP("a1-b1@5") "]}", "guide[0].move must be a swap like"},
        {"{'guide': [{'move': 'a1-b1'}]}", "guide[0]: key \"say\" is missing"},
        {"{'guide': [{'move': 'a1-b1', 'say': ' '}]}", "guide[0]: \"say\" is empty"},
        {"{'guide': [{}, {}, {}, {}, {}]}", "guide has 5 steps; the limit is 4"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        assert_contains(packs_faults(faults[i][0]), faults[i][1]);
    assert_string_equal(packs_faults("{" PATTERN ", 'guide': [" STEP("D1-C1") "]}"), "");
    assert_string_equal(packs_faults("{'mode': 'bloom', 'layers': [{'rows': ['...']}], 'guide': "
                                     "[{'move': 2, 'say': 'Go'}]}"),
                        "");
}

static void it_goes_on_only_while_the_player_follows(void **state)
{
    (void)state;
    const Level *level = level_written(TWO_STEPS);
    const GuideStep *steps = level->guide.steps;
    Game start, game;
    game_start(&start, level, 1, level->boosters);
    assert_ptr_equal(guide_step(&start, 1, NULL, 0), &steps[0]);
    assert_null(guide_step(&start, 2, NULL, 0));

    const Move reversed = {MOVE_SWAP, .from = steps[0].move.to, .to = steps[0].move.from};
    game = start;
    game_play(&game, reversed, NULL);
    assert_ptr_equal(guide_step(&game, 1, &reversed, 1), &steps[1]);
    assert_null(guide_step(&game, 1, (Move[]){reversed, steps[1].move}, 2));
    assert_null(guide_step(&game, 1, &steps[1].move, 1));
}

static void they_are_written_back_but_leave_it_the_same_level(void **state)
{
    (void)state;
    const Level *plain = level_written("{" PATTERN "}");
    const Level *taught =
        level_written("{" PATTERN ", 'intro': 'Hi', 'outro': 'Bye', 'guide': [" STEP("d1-c1") "]}");
    assert_true(identity_same_level(plain, taught));
    assert_contains(
        packs_canonical(taught),
        quoted("'intro':'Hi','outro':'Bye','guide':[{'move':'d1-c1','say':'So, this.'}]"));
}

static void the_editor_takes_a_guide_as_one_line(void **state)
{
    (void)state;
    Level level = *level_written(TWO_STEPS);
    const char *text = scratch_keep(level_key_text(&level, "guide"));
    assert_string_equal(text, "d1-c1 So, this. | d6-c6 So, this.");
    assert_true(level_key_set(&level, "guide", "", &(Errors){0}));
    assert_int_equal(level.guide.count, 0);
    assert_true(level_key_set(&level, "guide", text, &(Errors){0}));
    assert_string_equal(packs_canonical(&level), packs_canonical(level_written(TWO_STEPS)));
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(a_guide_that_cannot_be_followed_is_refused_by_its_place),
        scratch_test(it_goes_on_only_while_the_player_follows),
        scratch_test(they_are_written_back_but_leave_it_the_same_level),
        scratch_test(the_editor_takes_a_guide_as_one_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
