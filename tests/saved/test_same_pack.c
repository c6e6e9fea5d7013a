/* A pack keeps its progress through edits and moves, and takes no other's. */
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"
#include "support/pack_visits.h"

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
#define RULED(ice) "'seed': 4, 'fish': true, 'obstacles': [{'type': 'ice', 'count': " #ice "}]"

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

static void a_copy_with_its_keys_in_another_order_is_the_same_pack(void **state)
{
    (void)state;
    put("a.json",
        MINE("{'levelId': 'a', 'targetScore': 1, 'boosters': {'hammer': 1, 'moves': 2}}"));
    win("a.json");
    put("b.json", MINE("{'boosters': {'moves': 2, 'hammer': 1}, 'comment': 'Sorted', 'levelId': "
                       "'a', 'targetScore': 1}"));
    assert_int_equal(stars("b.json"), 3);
    put("b.json",
        MINE("{'levelId': 'a', 'targetScore': 1, 'boosters': {'hammer': 2, 'moves': 1}}"));
    assert_int_equal(stars("b.json"), 0);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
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
        scratch_test(a_copy_with_its_keys_in_another_order_is_the_same_pack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
