/* What is refused of elements and sources that are well formed, and how defaults give them. */
#include "base/text.h"
#include "support/packs.h"

#define A(keys) "'elements': {'ox': {" keys "}}"
#define A_B(a, b) "'elements': {'ox': {" a "}, 'pie': {" b "}}"
#define ROWS(first, second) ", 'startingPattern': ['" first "', '" second "', '.....', '.....']"
#define WITH(cell) ", 'legend': {'A': " cell "}"
#define ONE(cell) ROWS(".....", "..A..") WITH(cell)
#define ONE_A ONE("{'ox': 1}")
#define ALL(name) ", 'goals': [{'type': '" name "'}]"
#define SOME(count, name) ", 'goals': [{'type': '" name "', 'count': " #count "}]"
#define SCATTER(name) ", 'obstacles': [{'type': '" name "', 'count': 2}]"
#define DROP(cell) "'drops': [{'cell': " cell ", 'every': 5}]"
#define COVER "'slot': 'cover'"
#define FLOOR "'slot': 'floor'"
#define BURIED "'slot': 'buried'"
#define MOVES "'moves': true"
#define INERT "'hitBy': []"

typedef struct {
    const char *keys, *message;
} Fault;

static const char *faults_of(const char *keys)
{
    return packs_faults(scratch_keep(text_format("{%s}", keys)));
}

static void assert_faults(const Fault faults[], size_t count)
{
    int wrong = 0;
    for (const Fault *fault = faults; fault < faults + count; fault++)
        if (!strstr(faults_of(fault->keys), fault->message)) {
            print_error("{%s}\nlacks: %s\n  has: %s\n", fault->keys, fault->message,
                        faults_of(fault->keys));
            wrong++;
        }
    assert_int_equal(wrong, 0);
}

static void a_key_must_fit_its_slot_and_the_other_keys(void **state)
{
    (void)state;
    static const Fault faults[] = {
        {A(FLOOR ", " MOVES), "elements.ox: \"moves\" does not fit the slot \"floor\""},
        {A(COVER ", 'exits': true"), "elements.ox: \"exits\" does not fit the slot \"cover\""},
        {A("'spreads': true"), "elements.ox: \"spreads\" does not fit the slot \"piece\""},
        {A(FLOOR ", 'stopsBlast': true"), "elements.ox: \"stopsBlast\" does not fit the slot"},
        {A(COVER ", 'size': [2, 1]"), "elements.ox: \"size\" does not fit the slot \"cover\""},
        {A("'hitBy': ['match']"), "elements.ox: \"match\" in \"hitBy\" does not fit the slot"},
        {A(FLOOR ", 'hitBy': ['beside']"), "elements.ox: \"beside\" in \"hitBy\" does not fit"},
        {A(BURIED ", 'hitBy': ['blast']"), "elements.ox: \"blast\" in \"hitBy\" does not fit"},
        {A(BURIED ", 'layers': 2"), "elements.ox: \"layers\" does not fit the slot \"buried\""},
        {A(BURIED ", 'onMove': {'grow': true}"), "elements.ox: \"grow\" does not fit the slot"},
        {A(MOVES ", 'size': [1, 2]"), "elements.ox: only what takes one cell can move"},
        {A("'size': [1, 2], 'onMove': {'grow': true}"),
         "elements.ox: only what takes one cell can grow"},
        {A("'exits': true, 'layers': 2"), "elements.ox: nothing hits what \"exits\""},
        {A(FLOOR ", 'spreads': true, 'hitBy': ['blast']"),
         "elements.ox: nothing hits what \"spreads\""},
        {A("'exits': true, 'onMove': {'grow': true}"),
         "elements.ox: what \"exits\" or \"spreads\" cannot"},
        {A("'hitBy': ['blast'], 'hitByColor': 'red'"),
         "elements.ox: \"hitByColor\" needs \"match\""},
        {A(INERT ", 'endless': true"), "elements.ox: nothing hits it, so it takes no \"endless\""},
        {A("'endless': true, 'onGone': {'blast': 1}"), "elements.ox: it never goes"},
        {A("'onHit': {'grow': true}"),
         "elements.ox.onHit: \"grow\" and \"unlessHit\" are for onMove"},
        {A("'onGone': {'blast': 1, 'every': 2}"), "elements.ox.onGone: \"every\" is for onMove"},
        {A("'onGone': {'blast': 1, 'radius': 2}"),
         "elements.ox.onGone: \"radius\", \"count\" and \"on\" go with"},
        {A("'onMove': {}"), "elements.ox.onMove: it does nothing"},
        {A("'onGone': {'place': {'ice': 1, 'jelly': 1}}"),
         "elements.ox.onGone.place: has room for one element"},
        {A("'onGone': {'place': {'piece': 'wall'}}"),
         "elements.ox.onGone.place must hold an element"},
        {A("'layers': 2, 'onGone': {'place': {'ox': 3}}"),
         "elements.ox.onGone.place: layers must be at most 2 for ox, not 3"},
        {A("'onGone': {'place': {'ox': 1, 'color': 'red'}}"),
         "elements.ox.onGone.place: ox is no candy"},
        {A("'onGone': {'place': {'zz': 1}}"), "elements.ox.onGone.place: unknown key \"zz\""},
    };
    assert_faults(faults, COUNT_OF(faults));
}

static void a_name_that_means_something_is_refused(void **state)
{
    (void)state;
    static const char *const names[] = {"jelly", "Cake",   "red",      "striped", "rope",
                                        "empty", "fuse",   "dynamite", "piece",   "exit",
                                        "wall",  "source", "color"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_contains(
            faults_of(scratch_keep(text_format("'elements': {'%s': {}}", names[i]))),
            scratch_keep(text_format("elements: the name \"%s\" already means", names[i])));
    static const Fault faults[] = {
        {"'elements': {'ox': {}, 'OX': {}}", "elements: key \"OX\" is given twice"},
        {A("'countsAs': 'red'"), "elements.ox.countsAs cannot be \"red\", which already means"},
        {"'sources': {'true': {}}", "sources: the name \"true\" already means something"},
    };
    assert_faults(faults, COUNT_OF(faults));
}

static void what_cannot_be_on_the_board_is_refused(void **state)
{
    (void)state;
    static const Fault faults[] = {
        {A("") ONE("{'ox': 2}"), "legend[\"A\"].ox cannot be 2, as the element's \"layers\" is 1"},
        {A(FLOOR) ONE("{'ox': 1, 'jelly': 1}"), "legend[\"A\"]: a cell has one floor at most"},
        {A("'size': [2, 1]") ONE("{'ox': 1, 'ice': 1}"),
         "legend[\"A\"]: \"ice\" needs a candy or a piece of one cell"},
        {A("'size': [2, 2]") ONE_A, "the ox of 2 by 2 cells that starts at c2 does not fit"},
        {A("'size': [2, 1]") ROWS(".....", "..AAA") WITH("{'ox': 1}"), "starts at e2 does not fit"},
        {A("'size': [2, 1]") ROWS(".....", "..AA.") WITH("{'ox': 1, 'belt': 'right'}"),
         "starts at c2 lies on a belt"},
        {A("'size': [2, 1], 'layers': 2")
             ROWS(".....", "..AB.") ", 'legend': {'A': {'ox': 1}, 'B': {'ox': 2}}",
         "starts at c2 has more layers in one cell than in another"},
        {A(BURIED) ONE_A, "the ox at c2 is buried under nothing"},
        {A(BURIED) SCATTER("ox"), "has room for the obstacles"},
        {A("") ", 'obstacles': [{'type': 'ox', 'dropWeight': 0.1}]",
         "obstacles[0]: ox cannot fall"},
        {A("'exits': true") ", 'obstacles': [{'type': 'ox', 'dropWeight': 0.1}]",
         "obstacles[0]: ox arrives for its goal"},
        {"'fish': true" ONE("{'piece': 'wall', 'source': true}"),
         "legend[\"A\"]: a wall has no floor"},
    };
    assert_faults(faults, COUNT_OF(faults));
}

static void what_no_source_can_send_is_refused(void **state)
{
    (void)state;
    static const Fault faults[] = {
        {"'colors': ['red', 'red', 'blue']", "colors has red twice"},
        {"'colors': {'red': 1, 'green': 0, 'blue': 1}",
         "colors must give a weight to 3 colours or more, not 2"},
        {"'colors': ['red', 'green', 'blue'], 'candyTypes': 4", "candyTypes"},
        {"'drops': [{'cell': {}}]", "drops[0]: a drop has either \"chance\" or \"every\""},
        {"'drops': [{'cell': {}, 'chance': 1, 'every': 2}]", "drops[0]: a drop has either"},
        {DROP("{'frosting': 1}"), "drops[0].cell: frosting cannot fall"},
        {"'sources': {'gun': {" DROP("{'ice': 1}") "}}",
         "sources.gun.drops[0].cell: ice cannot fall"},
        {"'sources': {'gun': {'first': 'r?'}}",
         "sources.gun.first has \"?\", which is neither built in"},
        {"'sources': {'gun': {'first': 'r_'}}",
         "sources.gun.first has \"_\", which is no piece that can fall"},
        {"'sources': {'gun': {'first': 'r1'}}", "sources.gun.first: frosting cannot fall"},
        {"'sources': {'gun': {}}" ONE("{'source': 't'}"),
         "the source \"t\" is not among the level's"},
    };
    assert_faults(faults, COUNT_OF(faults));
}

#define UNUSED_SOURCE(keys) ", 'sources': {'gun': {" keys "}}"
#define USED_SOURCE(keys) UNUSED_SOURCE(keys) ROWS("A....", ".....") WITH("{'source': 'gun'}")

static void a_goal_that_cannot_be_met_is_refused(void **state)
{
    (void)state;
    static const Fault faults[] = {
        {A("") ALL("ox"), "goals[0]: nothing in the level supplies ox"},
        {A("") ONE_A SOME(2, "ox"), "goals[0]: wants 2 ox, but the level supplies only 1"},
        {A("'size': [2, 1]") ROWS(".....", "..AA.") WITH("{'ox': 1}") SOME(2, "ox"),
         "supplies only 1"},
        {A("'countsAs': 'box'") ONE_A ALL("ox"), "goals[0]"},
        {A("'exits': true") ONE_A ALL("ox"), "goals[0]: the goal \"ox\" needs a count"},
        {A("'endless': true") ONE_A ALL("ox"), "goals[0]: the goal \"ox\" needs a count"},
        {A(FLOOR ", 'spreads': true") ALL("ox"), "some cell must have it, to spread from"},
        {A(FLOOR ", 'spreads': true") ONE_A SOME(20, "ox"),
         "goals[0]: wants 20 ox, but the level supplies only 19"},
        {"'colors': ['red', 'green', 'blue']" SOME(1, "white"),
         "goals[0]: nothing in the level supplies white: it is not among the colors"},

        {A(MOVES) ", " DROP("{'ox': 1}") ONE_A ALL("ox"), "goals[0]: ox keeps dropping"},
        {A(MOVES) ", 'obstacles': [{'type': 'ox', 'count': 1, 'dropWeight': 0.1}]" ALL("ox"),
         "goals[0]: ox keeps dropping"},
        {A(MOVES) USED_SOURCE(DROP("{'ox': 1}")) SCATTER("ox") ALL("ox"),
         "goals[0]: ox keeps dropping"},

        {A(INERT) ONE_A ALL("ox"), "goals[0]: nothing in the level supplies ox: nothing hits it"},
        {A(COVER ", " INERT) ONE_A ALL("ox"), "nothing hits it"},
        {A(FLOOR ", " INERT) ONE_A SOME(1, "ox"), "nothing hits it"},
        {A("'hitBy': ['blast']") ", 'specials': false" ONE_A ALL("ox"),
         "only a blast hits it, and the level has none"},
        {A("'hitBy': ['beside'], 'hitByColor': 'white'") ONE_A ALL("ox"),
         "no candy of the colour that hits it"},
        {A(INERT) ROWS("j....", "..A..") WITH("{'ox': 1, 'jelly': 1}") ALL("jelly"),
         "goals[0]: wants all jelly, but nothing can ever remove it from c2"},
        {A_B(BURIED, FLOOR ", 'spreads': true") ONE("{'ox': 1, 'pie': 1}") ALL("ox"),
         "some lies under what can never go"},
        {A_B("", INERT ", 'countsAs': 'ox'") ONE_A SCATTER("pie") ALL("ox"),
         "goals[0]: wants all ox, but nothing can ever remove the pie among the obstacles"},
        {A_B(FLOOR ", 'spreads': true", INERT) ONE_A SCATTER("pie") ALL("ox"),
         "goals[0]: wants all ox, but nothing can ever remove the pie among the obstacles"},

        {"'candyTypes': 5" UNUSED_SOURCE("'first': 'www'") SOME(3, "white"),
         "goals[0]: nothing in the level supplies white"},
        {"'candyTypes': 5" UNUSED_SOURCE(DROP("{'color': 'white'}")) SOME(3, "white"),
         "goals[0]: nothing in the level supplies white"},
        {"'refill': false" USED_SOURCE("'first': 'www'") SOME(3, "white"),
         "goals[0]: nothing in the level supplies white"},
        {"'refill': false, " DROP("{'color': 'white'}") SOME(3, "white"),
         "goals[0]: nothing in the level supplies white"},
        {A(MOVES) ", 'drops': [{'cell': {'ox': 1}, 'chance': 0}]" SOME(3, "ox"),
         "goals[0]: nothing in the level supplies ox"},
        {A(MOVES ", " INERT) UNUSED_SOURCE("'first': 'B'") ROWS(
             "A....", ".....") ", 'legend': {'A': {'source': 'gun'}, 'B': {'ox': 1}}" SOME(1, "ox"),
         "nothing hits it"},
    };
    assert_faults(faults, COUNT_OF(faults));
}

static void a_goal_that_can_be_met_by_any_means_loads(void **state)
{
    (void)state;
    static const char *const levels[] = {
        A(MOVES) ", " DROP("{'ox': 1}") SOME(99, "ox"),
        A("'endless': true") ONE_A SOME(99, "ox"),
        A("'onMove': {'grow': true}") SOME(99, "ox"),
        A("'onGone': {'place': {'jelly': 1}}") ONE_A SOME(9, "jelly"),
        A("'hitBy': ['blast']") ", 'specials': false, 'boosters': {'hammer': 1}" ONE_A ALL("ox"),
        A(MOVES ", " INERT) ONE("{'ox': 1, 'jelly': 1}") ALL("jelly"),
        A_B(FLOOR ", 'spreads': true", MOVES ", " INERT) ONE_A SCATTER("pie") ALL("ox"),
        "'candyTypes': 5" USED_SOURCE("'first': 'www'") SOME(3, "white"),
        "'candyTypes': 5" USED_SOURCE(DROP("{'color': 'white'}")) SOME(99, "white"),
    };
    for (size_t i = 0; i < COUNT_OF(levels); i++)
        assert_string_equal(faults_of(levels[i]), "");
}

/* The members "PREFIX0": {} and so on. */
static const char *names(const char *prefix, int count)
{
    char text[512] = "";
    for (int i = 0; i < count; i++)
        text_append(text, sizeof text, "%s'%s%d': {}", i ? ", " : "", prefix, i);
    return scratch_keep(text_format("%s", text));
}

static const char *faults_with_names(const char *key, int count)
{
    return faults_of(scratch_keep(text_format("'%s': {%s}", key, names("n", count))));
}

static const char *faults_with_first(int count)
{
    char first[FIRST_MAX + 2] = "";
    memset(first, 'r', (size_t)count);
    return faults_of(scratch_keep(text_format("'sources': {'gun': {'first': '%s'}}", first)));
}

static void each_limit_is_reached_and_not_passed(void **state)
{
    (void)state;
    assert_string_equal(faults_with_names("elements", 16), "");
    assert_contains(faults_with_names("elements", 17), "elements has 17 elements; the limit is 16");
    char nulls[512] = "";
    for (int i = 0; i < 17; i++)
        text_append(nulls, sizeof nulls, "%s'n%d': null", i ? ", " : "'elements': {", i);
    assert_contains(faults_of(scratch_keep(text_format("%s}", nulls))),
                    "elements cancels 17 elements; the limit is 16");
    assert_string_equal(faults_with_names("sources", 16), "");
    assert_contains(faults_with_names("sources", 17), "sources has more than 16 names");
    assert_string_equal(faults_with_first(100), "");
    assert_contains(faults_with_first(101), "sources.gun.first is past the limit of 100 pieces");
    assert_contains(packs_faults(scratch_keep(text_format(
                        "{'defaults': {'elements': {%s}}, 'levels': [{'elements': {%s}}]}",
                        names("d", 9), names("n", 8)))),
                    "levels[0]: elements: with the defaults it defines 17; the limit is 16");
    const char *three = "'obstacles': [{'type': 'crate', 'count': 1}, {'type': 'rock', 'count': "
                        "1}, {'type': 'sand', 'count': 1}";
    assert_string_equal(
        faults_of(scratch_keep(text_format("'elements': {%s}, %s]", names("n", 16), three))), "");
    assert_contains(
        faults_of(scratch_keep(text_format("'elements': {%s}, %s, {'type': 'web', 'count': 1}]",
                                           names("n", 16), three))),
        "with those from the library it has over 19 elements");
}

/* Defaults */

static void assert_level_is(const char *pack, size_t index, const char *keys)
{
    const Level level = packs_level(pack, index);
    assert_string_equal(packs_canonical(&level),
                        packs_canonical(level_written(
                            scratch_keep(text_format("{'levelId': %zu, %s}", index + 1, keys)))));
}

static void defaults_merge_name_by_name_and_null_cancels(void **state)
{
    (void)state;
    const char *pack =
        "{'defaults': {" A_B("'layers': 2", FLOOR) "}, 'levels': [{},"
                                                   "{'elements': {'ox': {" MOVES
                                                   "}, 'c': {}}}, {'elements': {'pie': null}}]}";
    assert_level_is(pack, 0, A_B("'layers': 2", FLOOR));
    assert_level_is(pack, 1, "'elements': {'ox': {" MOVES "}, 'pie': {" FLOOR "}, 'c': {}}");
    assert_level_is(pack, 2, A("'layers': 2"));
}

static void colors_and_candy_types_replace_each_other(void **state)
{
    (void)state;
#define COLORS "'colors': ['red', 'blue', 'white']"
    assert_level_is("{'defaults': {'candyTypes': 4}, 'levels': [{" COLORS "}]}", 0, COLORS);
    assert_level_is("{'defaults': {" COLORS "}, 'levels': [{'candyTypes': 4}]}", 0,
                    "'candyTypes': 4");
}

static void defaults_may_name_what_only_their_levels_define(void **state)
{
    (void)state;
#define SHARED                                                                                     \
    ROWS("S....", "..A..")                                                                         \
    ", 'legend': {'A': {'ox': 1}, 'S': {'source': 'gun'}}" SOME(3, "ox")                           \
        SCATTER("ox") ", " DROP("{'ox': 1}")
#define OWN A(MOVES) ", 'sources': {'gun': {'first': 'A'}}"
    assert_level_is("{'defaults': {'fish': true" SHARED "}, 'levels': [{" OWN "}]}", 0,
                    "'fish': true" SHARED ", " OWN);
    const char *faults =
        packs_faults("{'defaults': {'fish': true" SHARED "}, 'levels': [{" OWN "}, {}]}");
    assert_contains(faults, "levels[1]: ");
    assert_contains(faults, "this level has no element \"ox\"");
    assert_null(strstr(faults, "levels[0]"));
}

static void a_level_cannot_use_what_it_cancels(void **state)
{
    (void)state;
    assert_contains(
        packs_faults("{'defaults': {" A_B("'onGone': {'place': {'pie': 1}}",
                                          "") "}, 'levels': [{'elements': {'pie': null}}]}"),
        "levels[0]: elements.ox.onGone.place: this level has no element \"pie\"");
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(a_key_must_fit_its_slot_and_the_other_keys),
        scratch_test(a_name_that_means_something_is_refused),
        scratch_test(what_cannot_be_on_the_board_is_refused),
        scratch_test(what_no_source_can_send_is_refused),
        scratch_test(a_goal_that_cannot_be_met_is_refused),
        scratch_test(a_goal_that_can_be_met_by_any_means_loads),
        scratch_test(each_limit_is_reached_and_not_passed),
        scratch_test(defaults_merge_name_by_name_and_null_cancels),
        scratch_test(colors_and_candy_types_replace_each_other),
        scratch_test(defaults_may_name_what_only_their_levels_define),
        scratch_test(a_level_cannot_use_what_it_cancels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
