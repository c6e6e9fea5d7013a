/* What the panel and the result say that a star takes. */
#include "base/text.h"
#include "support/packs.h"
#include "support/picture.h"
#include "view/star_needs.h"

static Game game_of(const char *text)
{
    const Level *level = level_written(text);
    Game game;
    game_start(&game, level, 1, level->boosters);
    return game;
}

#define BLOOM "{'mode': 'bloom', 'layers': [{'rows': ['...', '...']}]}"

static void each_mode_names_what_counts_in_it(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"{'moveLimit': 9, 'targetScore': 10, 'starScores': [1700, 3200]}", "★★ 1,700 points",
         "★★★ 3,200 points"},
        {"{'moveLimit': 18, 'targetScore': 10}", "★★ save 3 moves", "★★★ save 6 moves"},
        {"{'timeLimit': 240, 'targetScore': 10}", "★★ save 0:40", "★★★ save 1:20"},
        {"{'mode': 'blitz', 'targetScore': 1000}", "★★ 1,500 points", "★★★ 2,000 points"},
        {"{'mode': 'blitz', 'goals': [{'type': 'red', 'count': 100}]}", "★★ 150% of each goal",
         "★★★ 200% of each goal"},
        {BLOOM, "★★ no booster", "★★★ keep 2 free in the tray, no booster, no undo"},
        {"{'moveLimit': 9, 'goals': [{'type': 'red', 'count': 3}], 'starScores': [1, 2]}",
         "★★ 1 point", "★★★ 2 points"},
        {"{'targetScore': 10}", "", ""},
        {"{'moveLimit': 9}", "", ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Game game = game_of(cases[i][0]);
        assert_string_equal(star_needs(&game, 1).text, "");
        assert_string_equal(star_needs(&game, 2).text, cases[i][1]);
        assert_string_equal(star_needs(&game, 3).text, cases[i][2]);
    }
}

static void in_play_it_is_the_best_star_still_to_be_had(void **state)
{
    (void)state;
    Game game = game_of("{'moveLimit': 18, 'targetScore': 10}");
    game.moves_used = 12;
    assert_string_equal(star_needs_now(&game, false).text, "★★★ save 6 moves");
    game.moves_used = 13;
    assert_string_equal(star_needs_now(&game, false).text, "★★ save 3 moves");
    game.moves_used = 16;
    assert_string_equal(star_needs_now(&game, false).text, "");

    game = game_of("{'moveLimit': 18, 'targetScore': 10, 'starMoves': [2, 9]}");
    assert_string_equal(star_needs_now(&game, false).text, "★★★ save 9 moves");
    game.moves_used = 10;
    game.moves_granted = 5;
    assert_string_equal(star_needs_now(&game, false).text, "★★ save 7 moves");
    game = game_of("{'timeLimit': 90, 'targetScore': 10, 'starSeconds': [10, 65]}");
    assert_string_equal(star_needs_now(&game, false).text, "★★★ save 1:05");

    game = game_of("{'moveLimit': 9, 'targetScore': 10, 'starScores': [1700, 3200]}");
    assert_string_equal(star_needs_now(&game, false).text, "★★ 1,700 points");
    game.score = 1700;
    assert_string_equal(star_needs_now(&game, false).text, "★★★ 3,200 points");
    game = game_of(BLOOM);
    assert_string_equal(star_needs_now(&game, true).text, "★★ no booster");
}

static void the_panel_says_it_and_what_a_goal_wants(void **state)
{
    (void)state;
    const Skin skin = picture_skin(COLORS_256, false);
    const Game game = game_of("{'moveLimit': 9, 'goals': [{'type': 'striped', 'count': 3}],"
                              "'starScores': [1700, 3200]}");
    Stage *stage = stage_new(&skin, &game, (Moment){0});
    Canvas wide = picture_of(stage, (Size){120, 40}, (Moment){0});
    Canvas narrow = picture_of(stage, (Size){40, 20}, (Moment){0});
    assert_contains(picture_text(&wide), "fire striped");
    assert_contains(picture_text(&wide), "★★ 1,700 points");
    assert_contains(picture_text(&narrow), "★★ 1,700 points");
    canvas_free(&wide);
    canvas_free(&narrow);
    stage_free(stage);
}

static void assert_panel_says(const Game *game, uint32_t clock, const char *text)
{
    const Skin skin = picture_skin(COLORS_256, false);
    Stage *stage = stage_new(&skin, game, (Moment){0});
    Canvas canvas = picture_of(stage, (Size){120, 40}, (Moment){clock, clock});
    assert_contains(picture_text(&canvas), text);
    canvas_free(&canvas);
    stage_free(stage);
}

static void a_star_goes_out_as_soon_as_it_is_out_of_reach(void **state)
{
    (void)state;
    Game game = game_of("{'moveLimit': 18, 'targetScore': 9000, 'starMoves': [2, 9]}");
    game.moves_used = 8;
    assert_panel_says(&game, 0, "★★★ save 9 moves");
    game.moves_used = 9;
    assert_panel_says(&game, 0, " ★★☆");
    assert_panel_says(&game, 0, "★★ save 2 moves");

    game = game_of("{'timeLimit': 90, 'targetScore': 9000, 'starSeconds': [10, 65]}");
    assert_panel_says(&game, 25000, "★★★ save 1:05");
    assert_panel_says(&game, 25001, "★★ save 0:10");
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(each_mode_names_what_counts_in_it),
        scratch_test(in_play_it_is_the_best_star_still_to_be_had),
        scratch_test(the_panel_says_it_and_what_a_goal_wants),
        scratch_test(a_star_goes_out_as_soon_as_it_is_out_of_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
