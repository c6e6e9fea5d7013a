/* The editor's list of levels, and what it does to a whole level, through the real program. */
#include <unistd.h>

#include "base/text.h"
#include "format/pack_json.h"
#include "support/editing.h"
#include "ui/editor/editor_ui.h"

static void levels_are_copied_moved_found_and_deleted(void **state)
{
    (void)state;
    scratch_write(
        EDITED_FILE,
        "{\"levels\": [{\"title\": \"Ash\"}, {\"title\": \"Birch\"}, {\"title\": \"Cedar\"}]}");
    Pty *pty = editing_start();
    pty_type(pty, "cJ/ced" ENTER "m1" ENTER "/2" ENTER "x");
    pty_expect(pty, "Deleted Birch");
    editing_save(pty);
    editing_leave(pty, "q");
    Pack pack;
    assert_true(pack_load(&pack, scratch_path(EDITED_FILE), &(Errors){0}));
    assert_int_equal(pack.count, 3);
    for (size_t i = 0; i < pack.count; i++)
        assert_string_equal(pack_level_id(&pack, i), WORDS("3", "1", "4")[i]);
    pack_free(&pack);
}

static void a_faulty_level_is_mended(void **state)
{
    (void)state;
    scratch_write(EDITED_FILE,
                  "{\"levels\": [{}, {\"moveLimt\": 9, \"goals\": [{\"type\": \"jelly\"}]}]}");
    Pty *pty = editing_start();
    pty_expect(pty, "1 faulty");
    pty_type(pty, "!" ENTER "j ");
    pty_expect(pty, "cannot be read");
    pty_type(pty, "F ");
    pty_expect(pty, "Bot wins");
    editing_save(pty);
    editing_leave(pty, "qq");
    editing_expect_playable("2", "MOVES");
}

static void a_test_touches_no_progress_and_tuning_sets_the_limit(void **state)
{
    (void)state;
    scratch_write(EDITED_FILE, "{\"moveLimit\": 1, \"targetScore\": 3000, \"seed\": 7}");
    Player *player = player_new(scratch_read(EDITED_FILE));
    Pty *pty = editing_start();
    pty_expect(pty, "Bot wins");
    pty_type(pty, "t");
    player_settle(pty);
    player_type(pty, player_think(player));
    pty_click_on(pty, "Leave");
    pty_expect(pty, "Bot wins");
    assert_int_equal(access(scratch_path("state/sweetfall"), F_OK), -1);

    pty_type(pty, "T");
    pty_expect(pty, "Tuned for 50%");
    editing_save(pty);
    editing_leave(pty, "qq");
    player_free(player);
    const char *tuned =
        sweetfall_fed("{\"moveLimit\": 1, \"targetScore\": 3000, \"seed\": 7}", "tune", "-").out;
    assert_string_equal(scratch_read(EDITED_FILE), tuned);
}

static void the_difficulty_screen_shows_the_heat_the_curve_and_another_bot(void **state)
{
    (void)state;
    scratch_write(EDITED_FILE, "{\"levels\": [{\"title\": \"Gift\", \"targetScore\": 1}, "
                               "{\"moveLimit\": 5, \"specials\": false,"
                               "\"startingPattern\": [\".....\", \".....\", \"_....\", \"j_...\"], "
                               "\"goals\": [{\"type\": \"jelly\"}]}]}");
    Pty *pty = editing_start();
    pty_type(pty, "D");
    pty_expect(pty, ".    * !");
    pty_type(pty, DOWN "b");
    pty_expect(pty, "casual bot");
    pty_expect(pty, " 4   99         .    .    .");
    pty_expect(pty, "100% of losses miss jelly");
    pty_type(pty, "q");
    editing_save(pty);
    editing_leave(pty, "q");
    assert_contains(scratch_read(EDITED_FILE), "\"winRateBot\": \"casual\"");
}

static void the_difficulty_screen_undoes_and_saves_as_every_screen_does(void **state)
{
    (void)state;
    scratch_write(EDITED_FILE, "{\"levels\": [{\"title\": \"Gift\", \"targetScore\": 1}, "
                               "{\"title\": \"Other\", \"targetScore\": 1}]}");
    Pty *pty = editing_start();
    pty_type(pty, "xD");
    pty_expect(pty, "1 of 1");
    pty_type(pty, "u");
    pty_expect(pty, "1 of 2 · Gift");
    pty_type(pty, DOWN "b");
    pty_expect(pty, "2 of 2 · Other");
    editing_save(pty);
    pty_expect(pty, "Games won");
    assert_contains(scratch_read(EDITED_FILE), "\"winRateBot\": \"casual\"");
    pty_close(pty);
}

static void a_share_is_rounded_to_none_or_all_only_if_it_is(void **state)
{
    (void)state;
    assert_string_equal(feedback_share(0).text, "0%");
    assert_string_equal(feedback_share(0.002).text, "<1%");
    assert_string_equal(feedback_share(0.43).text, "43%");
    assert_string_equal(feedback_share(0.998).text, ">99%");
    assert_string_equal(feedback_share(1).text, "100%");
}

static void a_heat_map_that_does_not_fit_shows_its_hottest_cell(void **state)
{
    (void)state;
    char level[512] =
        "{\"moveLimit\": 1, \"goals\": [{\"type\": \"jelly\"}], \"startingPattern\": [";
    for (int row = 1; row < SIDE_MAX; row++)
        text_append(level, sizeof level, "\"................\", ");
    text_append(level, sizeof level, "\"...............J\"]}");
    scratch_write(EDITED_FILE, level);
    Pty *pty = editing_start();
    pty_expect(pty, "yellow"); /* the palette, which has room for one column */
    pty_type(pty, "D");
    pty_resize(pty, 36, 14);
    pty_expect(pty, "16   .  .  .  .  .  .  .  .  . 99");
    pty_close(pty);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(levels_are_copied_moved_found_and_deleted),
        scratch_test(a_faulty_level_is_mended),
        scratch_test(a_test_touches_no_progress_and_tuning_sets_the_limit),
        scratch_test(the_difficulty_screen_shows_the_heat_the_curve_and_another_bot),
        scratch_test(the_difficulty_screen_undoes_and_saves_as_every_screen_does),
        scratch_test(a_share_is_rounded_to_none_or_all_only_if_it_is),
        scratch_test(a_heat_map_that_does_not_fit_shows_its_hottest_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
