/* Progress that a release has stored stays with the pack that earned it. */
#include <stdlib.h>

#include "base/text.h"
#include "format/pack_argument.h"
#include "saved/saves.h"
#include "support/pack_visits.h"

/* Format 1 kept a pack's progress under its bare id. */
static void win_under(const char *id, const char *level)
{
    Progress *progress = progress_load(&(Errors){0});
    Session *session = session_resume_or_start(&(SessionSetup){
        id, id, level_written(level), .has_seed = true, .seed = 1, .progress = progress});
    session_play_first(session, 1);
    session_close(session);
    progress_free(progress);
}

static void an_untitled_level_retuned_since_format_1_is_known_by_its_design(void **state)
{
    (void)state;
    win_under("level", BARE(DRAWN("I"), 9));
    put("other/level.json", BARE(DRAWN("J"), 9));
    put("level.json", BARE(DRAWN("I"), 8));
    assert_int_equal(stars("other/level.json"), 0);
    assert_int_equal(stars("level.json"), 3);
}

static void a_pack_that_gives_up_its_id_to_a_built_in_one_keeps_its_progress(void **state)
{
    (void)state;
    setenv("XDG_DATA_HOME", scratch_path("data"), true);
    static const char *const ids[] = {"dunes", "hollow", "moon", "duels", "expedition"};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        const char *level =
            scratch_keep(text_format("{'levelId': 'a', 'targetScore': 1, 'seed': %zu}", i));
        const char *new_id = scratch_keep(text_format("my-%s", ids[i]));
        win_under(ids[i], level);
        put("other.json", PACK("'packId': 'other', ", LEVEL("a", 8)));
        put("data/sweetfall/packs/own.json",
            scratch_keep(text_format(PACK("'packId': '%s', ", "%s"), new_id, level)));
        assert_int_equal(stars("other.json"), 0);
        assert_int_equal(stars(new_id), 3);
        win(new_id);
        assert_int_equal(stars(new_id), 3);
        assert_int_equal(stars(ids[i]), 0);
    }
}

static void no_file_takes_the_ranks_of_the_built_in_expedition(void **state)
{
    (void)state;
    win_under("expedition", LEVEL("rank 1", 9));
    put("expedition.json", LEVEL("rank 1", 9));
    put("other.json", LEVEL("rank 1", 9));
    assert_int_equal(stars("expedition.json"), 0);
    assert_int_equal(stars("other.json"), 0);
}

static void copy_fixture(const char *name)
{
    scratch_copy(scratch_keep(text_format("tests/fixtures/%s", name)), "state");
    scratch_copy("tests/fixtures/packs", "packs");
}

static void stored_progress_stays_with_its_pack(void **state)
{
    copy_fixture(*state);
    put("other/level.json", "{'targetScore': 1}");
    put("orchard.json", LEVEL("first-pick", 9));
    put("stranger.json",
        PACK("'packId': 'mine', 'title': 'X', ", "{'levelId': 'one', 'title': 'Y'}"));
    assert_int_equal(stars("other/level.json"), 0);
    assert_int_equal(stars("orchard.json"), 0);
    assert_int_equal(stars("stranger.json"), 0);
    win("other/level.json");

    assert_true(stars("orchard") > 0);
    static const char *const own[] = {"packs/level.json", "packs/named.json", "packs/puzzles.json"};
    for (size_t i = 0; i < COUNT_OF(own); i++) {
        assert_int_equal(stars(own[i]), 3);
        win(own[i]);
        move(own[i], own[i] + strlen("packs/"));
        assert_int_equal(stars(own[i] + strlen("packs/")), 3);
    }
    assert_contains(sweetfall("list", scratch_path("named.json")).out, "in progress");
    assert_contains(sweetfall("list", "orchard").out, "in progress");

    /* Under its old name, it may still not reach a built-in level. */
    Pack puzzles;
    assert_true(pack_open(&puzzles, "puzzles", &(Errors){0}));
    put("puzzles.json", scratch_keep(text_format(LEVEL("%s", 9), pack_level_id(&puzzles, 0))));
    pack_free(&puzzles);
    win("puzzles.json");
    assert_int_equal(stars("puzzles"), 0);
}

static void stored_games_play_on_in_their_own_files(void **state)
{
    copy_fixture(*state);
    Errors notices = {0};
    Progress *progress = progress_load(&notices);
    assert_int_equal(progress_boosters(progress).count[BOOSTER_SHUFFLE], 1);
    Paths games = saves_list();
    int moves = 0;
    for (size_t i = 0; i < games.count; i++) {
        Session *session = session_open(progress, games.items[i]);
        moves += session_game(session)->moves_used;
        assert_true(record_verify(session_record(session), &notices) && session_undo(session));
        session_close(session);
        const char *name = scratch_keep(text_format("state/sweetfall/games/%s", games.items[i]));
        assert_contains(scratch_read(name), "\"undone\"");
    }
    assert_int_equal(moves, 1 + 2 + 1);
    assert_int_equal(saved_game_count(), 3);
    file_free_paths(&games);
    progress_free(progress);
    assert_string_equal(packs_lines(&notices), "");
}

static void a_pack_edited_since_format_1_keeps_its_progress_unless_one_is_installed(void **state)
{
    copy_fixture(*state);
    put("edited.json", MINE(LEVEL("one", 5)));
    assert_int_equal(stars("edited.json"), 3);
    setenv("XDG_DATA_HOME", scratch_path("data"), true);
    move("packs/named.json", "data/sweetfall/packs/named.json");
    assert_int_equal(stars("edited.json"), 0);
    assert_int_equal(stars("mine"), 3);
}

#define fixture_test(test, folder)                                                                 \
    cmocka_unit_test_prestate_setup_teardown(test, scratch_setup, scratch_teardown,                \
                                             (char[]){folder})

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(an_untitled_level_retuned_since_format_1_is_known_by_its_design),
        scratch_test(a_pack_that_gives_up_its_id_to_a_built_in_one_keeps_its_progress),
        scratch_test(no_file_takes_the_ranks_of_the_built_in_expedition),
        fixture_test(stored_progress_stays_with_its_pack, "format-1-played"),
        fixture_test(stored_progress_stays_with_its_pack, "format-2"),
        fixture_test(stored_games_play_on_in_their_own_files, "format-1-played"),
        fixture_test(stored_games_play_on_in_their_own_files, "format-2"),
        fixture_test(a_pack_edited_since_format_1_keeps_its_progress_unless_one_is_installed,
                     "format-1-played"),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
