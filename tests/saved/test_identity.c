#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"
#include "format/pack_argument.h"
#include "format/pack_json.h"
#include "play/campaign.h"
#include "play/daily.h"
#include "saved/identity.h"
#include "saved/saves.h"
#include "support/games.h"

#define LEVEL(id, moves) "{'levelId': '" id "', 'targetScore': 1, 'moveLimit': " #moves "}"
#define PACK(head, levels) "{" head "'levels': [" levels "]}"
#define MINE(levels) PACK("'packId': 'mine', ", levels)

/* Levels */

static void levels_differ_by_every_key_that_bears_on_play_and_by_no_other(void **state)
{
    (void)state;
    static const char *const alike[] = {
        "{'levelId': 'x'}", "{'title': 'x'}",  "{'tip': 'x'}",
        "{'winRate': 0.5}", "{'fish': false}", "{'comment': 1, 'mode': 'swap'}",
    };
    static const char *const unlike[] = {
        "{}",
        "{'comboScoreBase': 51}",
        "{'moveLimit': 9}",
        "{'timeLimit': 9}",
        "{'seed': 9}",
        "{'seed': '18446744073709551614'}",
        "{'seed': '18446744073709551615'}",
        "{'fish': true}",
        "{'mode': 'blitz'}",
        "{'boosters': {'hammer': 1}}",
        "{'boardRows': 5}",
        "{'boardCols': 5}",
        "{'targetScore': 9}",
        "{'targetScore': 9, 'starScores': [10, 11]}",
        "{'obstacles': [{'type': 'ice', 'count': 2}]}",
        "{'startingPattern': ['r...', '....', '....']}",
        "{'startingPattern': ['.r..', '....', '....']}",
    };
    const Level *plain = level_written("{}");
    for (size_t i = 0; i < COUNT_OF(alike); i++) {
        assert_true(identity_same_level(level_written(alike[i]), plain));
        assert_true(identity_fingerprint(level_written(alike[i])) == identity_fingerprint(plain));
    }
    for (size_t i = 0; i < COUNT_OF(unlike); i++) {
        for (size_t k = 0; k < i; k++) {
            const Level *one = level_written(unlike[i]), *other = level_written(unlike[k]);
            assert_false(identity_same_level(one, other));
            assert_true(identity_fingerprint(one) != identity_fingerprint(other));
        }
    }
}

/* Stored files are named by it, so a new level key must leave it as it is. */
static void a_fingerprint_never_changes(void **state)
{
    (void)state;
    const Level *level = level_written(
        "{'moveLimit': 9, 'goals': [{'type': 'red', 'count': 5}], 'startingPattern': ['r...', "
        "'.I..', '...J'], 'obstacles': [{'type': 'ice', 'count': 2}]}");
    assert_int_equal(identity_fingerprint(level), UINT64_C(0x12ea350b24266fc9));
}

/* Packs. Each step is a run of its own, with only the disk in common. */

static const char *put(const char *name, const char *text)
{
    return scratch_write(name, quoted(text));
}

/* The stars of a pack's first level, after winning it if asked to. The pack is a scratch file, an
 * installed id, or JSON as from a pipe. */
static int visit(const char *name, bool wins)
{
    Errors notices = {0};
    Pack pack;
    if (*name == '{')
        assert_true(pack_parse(&pack, quoted(name), strlen(name), "stdin", &notices));
    else
        assert_true(pack_open(&pack, strchr(name, '.') ? scratch_path(name) : name, &notices));
    Progress *progress = progress_load(&notices);
    identity_recognise(&pack, progress);
    const Level level = pack_level(&pack, 0);
    if (wins) {
        identity_remember(&pack, progress);
        Session *session = session_resume_or_start(&(SessionSetup){
            pack.id, pack.key.text, &level, .has_seed = true, .seed = 1, .progress = progress});
        session_play_first(session, 1);
        assert_int_equal(session_game(session)->status, STATUS_WON);
        session_close(session);
    }
    const int stars = progress_of_level(progress, pack.key.text, level.id)->stars;
    progress_free(progress);
    pack_free(&pack);
    assert_string_equal(packs_lines(&notices), "");
    return stars;
}

static void win(const char *name)
{
    assert_int_equal(visit(name, true), 3);
}

static int stars(const char *name)
{
    return visit(name, false);
}

static void move(const char *from, const char *to)
{
    scratch_write(to, scratch_read(from));
    assert_int_equal(remove(scratch_path(from)), 0);
}

static void nothing_touches_a_built_in_pack(void **state)
{
    (void)state;
    static const char claim[] = PACK("'packId': 'orchard', ", LEVEL("first-pick", 9));
    put("a.json", claim);
    put("orchard.json", LEVEL("first-pick", 8));
    win("a.json");
    win("orchard.json");
    win(claim);
    assert_int_equal(stars("orchard"), 0);
    assert_int_equal(stars("a.json"), 3);
}

static void nothing_touches_an_installed_pack(void **state)
{
    (void)state;
    setenv("XDG_DATA_HOME", scratch_path("data"), true);
    put("data/sweetfall/packs/x.json", MINE(LEVEL("a", 9)));
    put("claim.json", MINE(LEVEL("a", 8)));
    win("claim.json");
    win(MINE(LEVEL("a", 7)));
    assert_int_equal(stars("mine"), 0);
    win("mine");
    assert_int_equal(stars("data/sweetfall/packs/x.json"), 3);
}

static void a_pack_with_no_id_is_known_by_its_place_or_else_its_levels(void **state)
{
    (void)state;
    put("é %41/level.json", LEVEL("a", 9));
    win("é %41/level.json");
    put("b/level.json", LEVEL("a", 8));
    put("copy/level.json", LEVEL("a", 9));
    assert_int_equal(stars("b/level.json"), 0);
    assert_int_equal(stars("copy/level.json"), 0);

    put("é %41/level.json", LEVEL("a", 7));
    assert_int_equal(stars("é %41/level.json"), 3);
    win("é %41/level.json");
    move("é %41/level.json", "renamed.json");
    assert_int_equal(stars("renamed.json"), 3);
    win("renamed.json");
    put("é %41/level.json", LEVEL("a", 6));
    assert_int_equal(stars("é %41/level.json"), 0);
}

#define TITLED(title, moves) "{'title': '" title "', 'targetScore': 1, 'moveLimit': " #moves "}"

static void a_pack_with_no_id_leaves_nothing_to_another_in_its_place(void **state)
{
    (void)state;
    put("level.json", TITLED("One", 9));
    win("level.json");
    move("level.json", "kept.json");
    put("level.json", "{'mode': 'blitz'}");
    assert_int_equal(stars("level.json"), 0);
    put("level.json", TITLED("Two", 8));
    assert_int_equal(stars("level.json"), 0);
    assert_int_equal(stars("kept.json"), 3);

    win("level.json");
    put("level.json", TITLED("Three", 7));
    assert_int_equal(stars("level.json"), 0);
    assert_int_equal(stars("kept.json"), 3);
    move("kept.json", "level.json");
    assert_int_equal(stars("level.json"), 3);
}

static void a_pack_may_be_given_a_title_an_id_or_a_link(void **state)
{
    (void)state;
    put("a.json", LEVEL("1", 9));
    win("a.json");
    assert_int_equal(symlink("a.json", scratch_path("link.json")), 0);
    assert_int_equal(stars("link.json"), 3);
    put("a.json", MINE(LEVEL("1", 9)));
    assert_int_equal(stars("a.json"), 3);
    put("a.json", TITLED("One", 8));
    assert_int_equal(stars("a.json"), 3);
    put("a.json", TITLED("Two", 9));
    assert_int_equal(stars("a.json"), 3);
}

static void a_pack_keeps_its_progress_when_it_is_installed(void **state)
{
    (void)state;
    setenv("XDG_DATA_HOME", scratch_path("data"), true);
    put("plain.json", LEVEL("a", 9));
    win("plain.json");
    put("data/sweetfall/packs/plain.json", LEVEL("a", 9));
    assert_int_equal(stars("plain"), 3);

    put("a.json", MINE(LEVEL("a", 9)));
    win("a.json");
    put("data/sweetfall/packs/a.json", MINE(LEVEL("a", 8)));
    assert_int_equal(stars("mine"), 0);
    put("a.json", MINE(LEVEL("a", 8)));
    assert_int_equal(stars("mine"), 3);
}

static void pipes_with_no_id_share_only_if_they_are_the_same(void **state)
{
    (void)state;
    win(LEVEL("a", 9));
    assert_int_equal(stars(LEVEL("a", 9)), 3);
    assert_int_equal(stars(LEVEL("a", 8)), 0);
}

static void a_pack_with_an_id_may_be_edited_copied_and_moved(void **state)
{
    (void)state;
    put("a.json", MINE(LEVEL("a", 9)));
    win("a.json");
    put("copy.json", MINE(LEVEL("a", 9)));
    assert_int_equal(stars("copy.json"), 3);
    put("a.json", MINE(LEVEL("a", 8)));
    assert_int_equal(stars("a.json"), 3);
    win("a.json");
    move("a.json", "b.json");
    assert_int_equal(stars("b.json"), 3);
    put("b.json", PACK("'packId': 'mine', 'title': 'New', ", LEVEL("a", 9) "," LEVEL("b", 9)));
    assert_int_equal(stars("b.json"), 3);
}

static void unrelated_packs_that_claim_one_id_never_share(void **state)
{
    (void)state;
    put("a.json", MINE(LEVEL("a", 9)));
    put("b.json", MINE(LEVEL("a", 8)));
    put("c.json", PACK("'packId': 'mine', 'title': 'Other', ", LEVEL("a", 7)));
    win("a.json");
    assert_int_equal(stars("b.json"), 0);
    remove(scratch_path("a.json"));
    assert_int_equal(stars("c.json"), 0);
}

static void an_id_alone_does_not_make_a_pack_the_heir_of_one_that_is_gone(void **state)
{
    (void)state;
    put("a.json", MINE(LEVEL("a", 9)));
    win("a.json");
    remove(scratch_path("a.json"));
    static const char *const others[] = {
        MINE(LEVEL("a", 8)),
        MINE(LEVEL("a", 8) "," LEVEL("b", 7)),
        MINE("{'levelId': 'a', 'boardRows': 5, 'boardCols': 5, 'seed': 1}"),
    };
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        put("b.json", others[i]);
        assert_int_equal(stars("b.json"), 0);
    }
}

#define WITH(keys, title, moves)                                                                   \
    "{" keys ", 'title': '" title "', 'targetScore': 1, 'moveLimit': " #moves "}"
#define DRAWN(corner) "'startingPattern': ['" corner "....', '.....', '.....', '.....', '..J..']"
#define RULED(ice) "'seed': 4, 'fish': true, 'obstacles': [{'type': 'ice', 'count': " #ice "}]"
#define BARE(keys, moves) "{" keys ", 'targetScore': 1, 'moveLimit': " #moves "}"

/* The first level of each is won, and is then both retitled and retuned. */
static const struct {
    const char *head, *before, *after;
    int stars;
} rewrites[] = {
    {"", WITH(DRAWN("I"), "One", 9), WITH(DRAWN("I") ", 'candyTypes': 4", "Two", 8), 3},
    {"", WITH(DRAWN("I"), "One", 9), WITH(DRAWN("J"), "Two", 8), 0},
    {"", WITH(RULED(2), "One", 9), WITH(RULED(2) ", 'starScores': [2, 3]", "Two", 8), 3},
    {"", WITH(RULED(2), "One", 9), WITH(RULED(3), "Two", 8), 0},
    {"", WITH("'tip': 'Look up'", "One", 9), WITH("'tip': 'Look up'", "Two", 8), 3},
    {"", WITH("'boardRows': 5, 'boardCols': 5, 'seed': 1", "One", 9),
     WITH("'boardRows': 5, 'boardCols': 5, 'seed': 1", "Two", 8), 0},
    {"", TITLED("One", 9) "," TITLED("Last", 7), TITLED("Two", 8) "," TITLED("Last", 6), 3},
    {"", TITLED("One", 9) "," LEVEL("z", 7), TITLED("Two", 8) "," LEVEL("z", 7) ",{}", 3},
    {"", TITLED("One", 9) "," LEVEL("z", 7), TITLED("Two", 8) "," LEVEL("z", 6), 0},
    {"'title': 'Kept', ", TITLED("One", 9), TITLED("Two", 8), 3},
};

static const char *text_of_pack(const char *id, const char *head, const char *levels)
{
    return scratch_keep(text_format("{%s%s'levels': [%s]}", id, head, levels));
}

static void a_rewritten_pack_is_known_by_what_it_has_kept(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(rewrites); i++) {
        const char *name = scratch_keep(text_format("%zu.json", i));
        put(name, text_of_pack("", rewrites[i].head, rewrites[i].before));
        win(name);
        put(name, text_of_pack("", rewrites[i].head, rewrites[i].after));
        assert_int_equal(stars(name), rewrites[i].stars);
    }
}

static void so_is_one_with_an_id_that_has_also_moved(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(rewrites); i++) {
        const char *id = scratch_keep(text_format("'packId': 'p%zu', ", i));
        put("here.json", text_of_pack(id, rewrites[i].head, rewrites[i].before));
        win("here.json");
        remove(scratch_path("here.json"));
        put("there.json", text_of_pack(id, rewrites[i].head, rewrites[i].after));
        assert_int_equal(stars("there.json"), rewrites[i].stars);
    }
}

static void a_pack_is_known_by_its_levels_as_they_were_last_played(void **state)
{
    (void)state;
    put("a.json", MINE(LEVEL("a", 9)));
    win("a.json");
    put("a.json", MINE(LEVEL("a", 9) "," LEVEL("b", 5)));
    win("a.json");
    remove(scratch_path("a.json"));
    put("b.json", MINE(LEVEL("a", 8) "," LEVEL("b", 5)));
    assert_int_equal(stars("b.json"), 3);
}

static void an_untitled_level_retuned_since_format_1_is_known_by_its_design(void **state)
{
    (void)state;
    const Level *level = level_written(BARE(DRAWN("I"), 9));
    Progress *progress = progress_load(&(Errors){0});
    Session *session = session_resume_or_start(&(SessionSetup){
        "level", "level", level, .has_seed = true, .seed = 1, .progress = progress});
    session_play_first(session, 1);
    session_close(session);
    progress_free(progress);
    put("other/level.json", BARE(DRAWN("J"), 9));
    put("level.json", BARE(DRAWN("I"), 8));
    assert_int_equal(stars("other/level.json"), 0);
    assert_int_equal(stars("level.json"), 3);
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

/* Records */

static void a_record_is_the_dailys_only_on_that_days_level_and_deal(void **state)
{
    (void)state;
    InstalledPacks packs = installed_packs_load_built_in();
    const Pack *daily = installed_packs_find(&packs, DAILY_PACK_ID);
    const Level level = daily_level(daily, 20000);
    Record *record = record_new(DAILY_PACK_ID, &level, level.seed, (Boosters){0});
    assert_true(campaign_pack_has(daily, record));
    record->attempt.seed++;
    assert_false(campaign_pack_has(daily, record));
    record->attempt.seed--;
    record->level.move_limit++;
    assert_false(campaign_pack_has(daily, record));
    record_free(record);
    installed_packs_free(&packs);
}

static const char *verdict_on(const char *pack)
{
    const Ran verified = sweetfall_fed(sweetfall("solve", pack).out, "replay", "--verify", "-");
    assert_int_equal(verified.status, 0);
    return verified.out;
}

static void verifying_says_when_the_level_is_not_the_installed_one(void **state)
{
    (void)state;
    assert_null(strstr(verdict_on("orchard"), "installed"));
    assert_contains(verdict_on(put("orchard.json", LEVEL("first-pick", 9))), "not the installed");
    assert_contains(verdict_on(put("orchard.json", LEVEL("made-up", 9))), "not the installed");
    assert_contains(verdict_on(put("other.json", LEVEL("a", 9))), "pack is not installed");
}

#define fixture_test(test, folder)                                                                 \
    cmocka_unit_test_prestate_setup_teardown(test, scratch_setup, scratch_teardown,                \
                                             (char[]){folder})

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(levels_differ_by_every_key_that_bears_on_play_and_by_no_other),
        scratch_test(a_fingerprint_never_changes),
        scratch_test(nothing_touches_a_built_in_pack),
        scratch_test(nothing_touches_an_installed_pack),
        scratch_test(a_pack_with_no_id_is_known_by_its_place_or_else_its_levels),
        scratch_test(a_pack_with_no_id_leaves_nothing_to_another_in_its_place),
        scratch_test(a_pack_may_be_given_a_title_an_id_or_a_link),
        scratch_test(a_pack_keeps_its_progress_when_it_is_installed),
        scratch_test(pipes_with_no_id_share_only_if_they_are_the_same),
        scratch_test(a_pack_with_an_id_may_be_edited_copied_and_moved),
        scratch_test(unrelated_packs_that_claim_one_id_never_share),
        scratch_test(an_id_alone_does_not_make_a_pack_the_heir_of_one_that_is_gone),
        scratch_test(a_rewritten_pack_is_known_by_what_it_has_kept),
        scratch_test(so_is_one_with_an_id_that_has_also_moved),
        scratch_test(a_pack_is_known_by_its_levels_as_they_were_last_played),
        scratch_test(an_untitled_level_retuned_since_format_1_is_known_by_its_design),
        fixture_test(stored_progress_stays_with_its_pack, "format-1-played"),
        fixture_test(stored_progress_stays_with_its_pack, "format-2"),
        fixture_test(stored_games_play_on_in_their_own_files, "format-1-played"),
        fixture_test(stored_games_play_on_in_their_own_files, "format-2"),
        fixture_test(a_pack_edited_since_format_1_keeps_its_progress_unless_one_is_installed,
                     "format-1-played"),
        scratch_test(a_record_is_the_dailys_only_on_that_days_level_and_deal),
        scratch_test(verifying_says_when_the_level_is_not_the_installed_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
