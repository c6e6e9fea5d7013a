/* A booster is earned once and spent once, whatever becomes of the games and the files. */
#include <unistd.h>

#include "base/text.h"
#include "support/saving.h"

static int hammers(void)
{
    Progress *on_disk = progress_load(&notices);
    const int count = progress_boosters(on_disk).count[BOOSTER_HAMMER];
    progress_free(on_disk);
    return count;
}

/* Only the stars of a built-in pack earn one. */
static void earn_a_hammer(void)
{
    const char *const levels[] = {EASY_LEVEL, replaced(EASY_LEVEL, "easy", "easier")};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        Session *session =
            session_start(&(SessionSetup){"orchard", .level = level_written(levels[i]),
                                          .has_seed = true, .seed = 1, .progress = progress});
        session_play_first(session, 1);
        session_close(session);
    }
    assert_int_equal(hammers(), 1);
}

static void the_levels_boosters_go_first_and_undo_gives_back(void **state)
{
    (void)state;
    earn_a_hammer();
    Session *session = session_dealt(progress, level_written("{'boosters': {'hammer': 1}}"), 1);
    assert_null(session_play_text(session, "hammer:a1"));
    assert_int_equal(hammers(), 1);
    assert_null(session_play_text(session, "hammer:a1"));
    assert_int_equal(hammers(), 0);
    assert_true(session_marks(session).boosters);
    session_undo(session);
    assert_int_equal(hammers(), 1);
    session_redo(session, NULL);
    session_restart(session);
    assert_int_equal(session_game(session)->boosters.count[BOOSTER_HAMMER], 1);
    session_undo(session);
    assert_int_equal(hammers(), 0);
    session_close(session);
}

static void two_games_cannot_spend_one_booster(void **state)
{
    (void)state;
    earn_a_hammer();
    Progress *other = progress_load(&notices);
    Session *first = session_dealt(progress, level_written("{'levelId': 'a'}"), 1);
    Session *second = session_dealt(other, level_written("{'levelId': 'b'}"), 1);
    assert_null(session_play_text(first, "hammer:a1"));
    assert_contains(session_play_text(second, "hammer:a1"), "another game");
    session_undo(first);
    assert_null(session_play_text(second, "hammer:a1"));
    assert_false(session_redo(first, NULL));
    session_close(first);
    session_close(second);
    progress_free(other);
}

static void a_saved_game_has_the_boosters_that_the_player_has_now(void **state)
{
    (void)state;
    Session *session =
        session_dealt(progress, level_written("{'levelId': 'a', 'boosters': {'hammer': 1}}"), 1);
    assert_null(session_play_text(session, "hammer:a1"));
    session_close(session);
    earn_a_hammer();
    for (int in_hand = 1; in_hand >= 0; in_hand--) {
        session = session_resume(progress, "test", "a");
        assert_int_equal(session_game(session)->boosters.count[BOOSTER_HAMMER], in_hand);
        assert_true(record_verify(session_record(session), &notices));
        session_play_first(session, 1);
        session_close(session);

        session = session_dealt(progress, level_written("{'levelId': 'b'}"), 1);
        assert_int_equal(!session_play_text(session, "hammer:a1"), in_hand);
        session_close(session);
    }
}

static void one_game_open_twice_gives_a_booster_back_once(void **state)
{
    (void)state;
    earn_a_hammer();
    Session *first = session_dealt(progress, level_written(ZEN_LEVEL), 1);
    assert_null(session_play_text(first, "hammer:a1"));
    Progress *other = progress_load(&notices);
    Session *second = session_continue(other);
    assert_true(session_undo(first) && session_undo(second));
    assert_int_equal(hammers(), 1);
    session_close(first);
    session_close(second);
    expect_notice(&notices, "another window");
    progress_free(other);
}

static void a_booster_paid_for_but_never_saved_comes_back(void **state)
{
    (void)state;
    earn_a_hammer();
    save_game(ZEN_LEVEL, 1);
    const char *name = only_save_in("games"), *before = scratch_read(name);
    Session *session = session_continue(progress);
    assert_null(session_play_text(session, "hammer:a1"));
    session_close(session);
    scratch_write(name, before);
    session_close(session_continue(progress));
    assert_int_equal(hammers(), 1);
}

static void a_progress_file_cut_anywhere_loses_no_star_and_earns_no_booster_twice(void **state)
{
    (void)state;
    earn_a_hammer();
    const char *name = "state/sweetfall/progress.json", *whole = scratch_read(name);
    const int64_t best = progress_of_level(progress, "orchard", "easy")->scores[0].score;
    for (int length = (int)strlen(whole) - 2; length >= 0; length -= 23) {
        scratch_write(name, scratch_keep(text_format("%.*s", length, whole)));
        Progress *rebuilt = progress_load(&notices);
        expect_notice(&notices, "damaged");
        assert_contains(scratch_read(name), "\"easier\":{\"stars\":3");
        const LevelProgress *past = progress_of_level(rebuilt, "orchard", "easy");
        assert_true(past->stars == 3 && past->score_count == 1 && past->scores[0].score == best);
        const Boosters own = progress_boosters(rebuilt), one = {.count[BOOSTER_HAMMER] = 1};
        assert_memory_equal(&own, &one, sizeof own);
        progress_free(rebuilt);
    }
    remove(scratch_path(name));
    assert_int_equal(hammers(), 1);
}

static void a_booster_stays_spent_when_the_end_of_the_progress_is_lost(void **state)
{
    (void)state;
    earn_a_hammer();
    Session *session = session_dealt(progress, level_written(ZEN_LEVEL), 1);
    assert_null(session_play_text(session, "hammer:a1"));
    session_close(session);
    const char *name = "state/sweetfall/progress.json";
    assert_int_equal(truncate(scratch_path(name), (off_t)strlen(scratch_read(name)) - 30), 0);
    assert_int_equal(hammers(), 0);
    expect_notice(&notices, "damaged");
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        saving_test(the_levels_boosters_go_first_and_undo_gives_back),
        saving_test(two_games_cannot_spend_one_booster),
        saving_test(a_saved_game_has_the_boosters_that_the_player_has_now),
        saving_test(one_game_open_twice_gives_a_booster_back_once),
        saving_test(a_booster_paid_for_but_never_saved_comes_back),
        saving_test(a_progress_file_cut_anywhere_loses_no_star_and_earns_no_booster_twice),
        saving_test(a_booster_stays_spent_when_the_end_of_the_progress_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
