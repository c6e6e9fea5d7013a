/* Elements, sources and drops in the editing model. */
#include <stdlib.h>

#include "base/text.h"
#include "editor/paint.h"
#include "modes/swap/validate.h"
#include "support/editing.h"

static const char pack[] =
    "{\"defaults\": {\"candyTypes\": 5, \"moveLimit\": 20,"
    "  \"elements\": {\"owl\": {\"comment\": \"wise\", \"layers\": 3}},"
    "  \"legend\": {\"O\": {\"owl\": 3}}, \"goals\": [{\"type\": \"owl\"}]},"
    " \"levels\": [{\"colors\": [\"red\", \"green\", \"blue\", \"white\"],"
    "  \"elements\": {\"pie\": {\"comment\": \"sweet\", \"size\": [2, 2], \"layers\": 4},"
    "                 \"ant\": {\"layers\": 2, \"moves\": true},"
    "                 \"bush\": {\"onGone\": {\"place\": {\"ant\": 2}, \"radius\": 1}}},"
    "  \"startingPattern\": [\"G.....\", \".PP...\", \".PP.O.\", \"......\", \".A..B.\", "
    "\"......\"],"
    "  \"legend\": {\"P\": {\"pie\": 4}, \"A\": {\"ant\": 2}, \"B\": {\"bush\": 1},"
    "               \"G\": {\"source\": \"gun\"}},"
    "  \"obstacles\": [{\"type\": \"ant\", \"count\": 1, \"layers\": 2}],"
    "  \"sources\": {\"gun\": {\"first\": \"rAg\", \"drops\": [{\"cell\": {\"ant\": 2}, \"every\": "
    "9}]}}"
    "}]}";

/* From "elements.owl.layers". */
static KeyPath path_of(const char *text)
{
    KeyPath path = {0};
    for (char *rest = scratch_keep(text_copy(text)), *step; (step = strsep(&rest, "."));)
        path = key_path_to(path, step);
    return path;
}

/* Gives the reason for a refusal, or "". */
static const char *attempt(Editor *editor, NestedVerb verb, const char *path, const char *text)
{
    Errors errors = {0};
    const char *before = editing_text(editor);
    const bool ok =
        editor_change_nested(editor, &(NestedChange){verb, path_of(path), text}, false, &errors);
    const char *reason = ok ? "" : scratch_keep(text_copy(errors.items[0]));
    errors_free(&errors);
    if (!ok)
        assert_string_equal(editing_text(editor), before);
    return reason;
}

static void assert_sound(const Editor *editor)
{
    if (editor->faults.count)
        fail_msg("%s\n%s", editor->faults.items[0], editing_text(editor));
}

static void change(Editor *editor, NestedVerb verb, const char *path, const char *text)
{
    assert_string_equal(attempt(editor, verb, path, text), "");
    assert_sound(editor);
}

static void assert_value(const Editor *editor, const char *path, const char *expected)
{
    const KeyPath steps = path_of(path);
    assert_string_equal(scratch_keep(nested_text(editor->draft, editor->selected, &steps)),
                        expected);
}

static unsigned cells_with(const Level *level, const char *name)
{
    return cells_count(
        level->pattern.plane[plane_of_element(element_named(&level->elements, name))]);
}

static void close_editor(Editor *editor)
{
    editor_abandon(editor);
    editor_close(editor);
}

static void what_is_inherited_stays_so_until_it_is_changed(void **state)
{
    (void)state;
    Editor *editor = editing_open(pack);
    assert_sound(editor);
    const char *original = editing_text(editor);
    const Level level = editor->level;
    assert_false(editor_put(editor, &level, false));
    change(editor, NESTED_SET, "elements.owl.layers", "3");
    change(editor, NESTED_SET, "elements.owl.moves", "false");
    change(editor, NESTED_SET, "elements.crate.endless", "");
    assert_string_equal(editing_text(editor), original);

    const KeyPath owl = path_of("elements.owl");
    change(editor, NESTED_SET, "elements.pie.layers", "5");
    assert_int_equal(nested_origin(editor->draft, 0, &owl), ORIGIN_DEFAULTS);
    change(editor, NESTED_SET, "elements.owl.hitBy", "blast");
    assert_int_equal(nested_origin(editor->draft, 0, &owl), ORIGIN_LEVEL);
    assert_value(editor, "elements.owl", "layers 3, hitBy blast");
    while (editor_undo(editor))
        continue;
    assert_string_equal(editing_text(editor), original);
    close_editor(editor);
}

static void a_rename_reaches_every_use(void **state)
{
    (void)state;
    Editor *editor = editing_open(pack);
    change(editor, NESTED_RENAME, "elements.ant", "zebra");
    assert_null(strstr(editing_text(editor), "\"ant\""));
    assert_contains(editing_text(editor), "\"A\": { \"zebra\": 2 }");
    assert_value(editor, "sources.gun.first", "rAg");
    assert_value(editor, "elements.bush.onGone.place", "zebra 2");

    change(editor, NESTED_RENAME, "elements.owl", "bat");
    assert_contains(editing_text(editor), "\"owl\": null");
    assert_string_equal(editor->level.goals[0].name, "bat");
    assert_int_equal(cells_with(&editor->level, "bat"), 1);
    assert_int_equal(cells_with(&editor->level, "pie"), 4);

    change(editor, NESTED_RENAME, "sources.gun", "hose");
    assert_contains(editing_text(editor), "\"G\": { \"source\": \"hose\" }");
    assert_contains(attempt(editor, NESTED_RENAME, "elements.pie", "Bush"), "already has");
    assert_contains(attempt(editor, NESTED_RENAME, "elements.pie", "jelly"), "already means");
    assert_contains(attempt(editor, NESTED_RENAME, "elements.pie", "comment"), "already means");
    assert_contains(attempt(editor, NESTED_RENAME, "elements.rock", "stone"), "not defined");
    close_editor(editor);
}

static void a_deletion_takes_every_use(void **state)
{
    (void)state;
    Editor *editor = editing_open(pack);
    change(editor, NESTED_REMOVE, "elements.ant", "");
    assert_null(strstr(editing_text(editor), "\"ant\""));
    assert_value(editor, "sources.gun.first", "rg");
    change(editor, NESTED_REMOVE, "sources.gun", "");
    change(editor, NESTED_REMOVE, "elements.owl", "");
    assert_int_equal(editor->level.goal_count, 0);
    assert_int_equal(editor->level.elements.own_count, 2);
    assert_int_equal(cells_with(&editor->level, "pie"), 4);
    close_editor(editor);

    editor = editing_open("{\"defaults\": {\"legend\": {\"O\": {\"owl\": 1}}},"
                          " \"levels\": [{\"elements\": {\"owl\": {}}}, {}]}");
    assert_contains(attempt(editor, NESTED_REMOVE, "elements.owl", ""), "defaults use owl");
    assert_true(editor_remove(editor));
    assert_false(editor_save(editor, NULL));
    close_editor(editor);
}

static void a_rivals_trick_follows_its_element(void **state)
{
    (void)state;
    Editor *editor =
        editing_open("{\"mode\": \"duel\", \"elements\": {\"owl\": {}}, \"rival\": {\"name\":"
                     " \"Magpie\", \"trick\": {\"place\": {\"owl\": 1}, \"count\": 1}}}");
    change(editor, NESTED_RENAME, "elements.owl", "bat");
    assert_string_equal(editor->level.rival.trick.place.element, "bat");
    change(editor, NESTED_REMOVE, "elements.bat", "");
    assert_false(editor->level.rival.trick.is_given);
    close_editor(editor);
}

static void a_trigger_follows_its_element(void **state)
{
    (void)state;
    Editor *editor = editing_open(
        "{\"elements\": {\"owl\": {}}, \"triggers\": ["
        "{\"when\": \"move\", \"hit\": \"owl\"},"
        "{\"when\": \"move\", \"points\": 5, \"place\": {\"owl\": 1}, \"on\": \"red\"}]}");
    change(editor, NESTED_RENAME, "elements.owl", "bat");
    assert_string_equal(editor->level.triggers.items[0].effect.hit, "bat");
    change(editor, NESTED_REMOVE, "elements.bat", "");
    assert_int_equal(editor->faults.count, 0);
    assert_int_equal(editor->level.triggers.count, 1);
    assert_int_equal(editor->level.triggers.items[0].points, 5);
    close_editor(editor);
}

static void the_board_follows_a_definition(void **state)
{
    (void)state;
    Editor *editor = editing_open(pack);
    change(editor, NESTED_SET, "elements.ant.layers", "1");
    assert_int_equal(cells_with(&editor->level, "ant"), 1);
    assert_value(editor, "sources.gun.drops.1.cell", "ant 1");
    change(editor, NESTED_SET, "elements.pie.size", "3, 1");
    assert_int_equal(cells_with(&editor->level, "pie"), 3);
    assert_contains(editing_text(editor), "\"comment\": \"sweet\"");
    change(editor, NESTED_SET, "elements.bush.slot", "floor");
    assert_int_equal(board_get(&editor->level.pattern, spot_at(4, 4)).stacks[SLOT_FLOOR].layers, 1);
    close_editor(editor);
}

static void a_wrong_value_is_refused_and_a_clash_is_a_fault(void **state)
{
    (void)state;
    Editor *editor = editing_open(pack);
    assert_contains(attempt(editor, NESTED_SET, "elements.pie.layers", "10"), "from 1 to 9");
    assert_contains(attempt(editor, NESTED_SET, "elements.pie.onHit.place", "anty"), "\"anty\"");
    assert_contains(attempt(editor, NESTED_SET, "elements.jelly.layers", "2"), "built in");
    assert_string_equal(attempt(editor, NESTED_SET, "elements.pie.onHit.radius", "1"), "");
    assert_contains(editor->faults.items[0], "elements.pie.onHit");
    change(editor, NESTED_SET, "elements.pie.onHit.place", "red row");
    assert_contains(editing_text(editor), "\"color\": \"red\", \"special\": \"row\"");

    while (!*attempt(editor, NESTED_COPY, "elements.ice",
                     scratch_keep(text_format("ice%d", editor->level.elements.own_count))))
        assert_sound(editor);
    assert_int_equal(editor->level.elements.own_count, DEFINED_ELEMENT_MAX);
    assert_contains(attempt(editor, NESTED_SET, "elements.rock.layers", "1"), "no more than 16");
    close_editor(editor);
}

static void drops_and_colours_are_set(void **state)
{
    (void)state;
    Editor *editor = editing_open(pack);
    change(editor, NESTED_ADD, "drops", "");
    change(editor, NESTED_ADD, "drops", "");
    change(editor, NESTED_SET, "drops.2.cell", "crate");
    change(editor, NESTED_SET, "drops.2.chance", "0.25");
    change(editor, NESTED_RAISE, "drops.2", "");
    assert_value(editor, "drops", "crate 1 chance 0.25, row every 10");
    change(editor, NESTED_REMOVE, "drops.1", "");
    change(editor, NESTED_REMOVE, "drops.1", "");
    assert_false(draft_has_key(editor->draft, 0, "drops"));

    assert_true(editor_set_key(editor, "colors", "red 3, green, blue 2", NULL));
    assert_true(editor_set_key(editor, "colorScores", "red 2.5", NULL));
    assert_sound(editor);
    assert_contains(editing_text(editor), "\"colors\": { \"red\": 3, \"green\": 1, \"blue\": 2 }");
    assert_contains(editing_text(editor), "\"colorScores\": { \"red\": 2.5 }");
    assert_true(editor_set_key(editor, "candyTypes", "4", NULL));
    assert_true(editor_set_key(editor, "colors", "red, green, white", NULL));
    assert_sound(editor);
    assert_false(draft_has_key(editor->draft, 0, "candyTypes"));
    close_editor(editor);
}

static Paint random_paint(const Level *level, Rng *rng)
{
    static const Paint others[] = {
        {PAINT_ALL, 0},  {PAINT_WALL, 1},      {PAINT_SOURCE, SOURCE_NAMED},
        {PAINT_BELT, 1}, {PAINT_HUE, HUE_RED}, {PAINT_PIECE, 1 + PIECE_EMPTY}};
    const ElementId id = (ElementId)rng_below(rng, element_count(&level->elements));
    return rng_below(rng, 4)
               ? paint_of_element(
                     id, (int)rng_below(rng, element_of(&level->elements, id)->layers + 1U))
               : others[rng_below(rng, COUNT_OF(others))];
}

static void large_things_stay_whole_whatever_is_painted(void **state)
{
    (void)state;
    Editor *editor = editing_open(pack);
    change(editor, NESTED_COPY, "elements.treasure", "shell");
    change(editor, NESTED_SET, "elements.shell.size", "1, 3");
    change(editor, NESTED_COPY, "elements.pie", "log");
    change(editor, NESTED_SET, "elements.log.size", "4, 2");
    Rng rng = rng_seeded(1);
    unsigned seen = 0;
    for (int step = 0; step < 1000; step++) {
        Level level = editor->level;
        Board *board = &level.pattern;
        const Spot spot = cells_random(board_frame(board), &rng);
        if (step % 20 == 0)
            paint_resize(board, &level.elements, 3 + (int)rng_below(&rng, 5),
                         3 + (int)rng_below(&rng, 5));
        else if (step % 20 == 10)
            paint_slide(board, &level.elements, (Direction)rng_below(&rng, DIRECTION_COUNT));
        else
            paint_cells(board, &level.elements, step % 3 ? cells_of(spot) : paint_area(board, spot),
                        random_paint(&level, &rng), (Mirror)rng_below(&rng, MIRROR_COUNT));
        editor_put(editor, &level, false);
        assert_true(editor->is_legible);
        assert_true(board_equal(&editor->level.pattern, board));
        assert_true(validate_footprints(&level, board, NULL));
        seen += cells_with(&level, "log") > 0;
    }
    assert_true(seen > 20);
    close_editor(editor);
}

/* Whatever it is made to say, the file opens again, and undo leads back to the start. */
static void any_changes_can_be_mended_and_undone(void **state)
{
    (void)state;
    static const char *const texts[] = {"",       "1",   "2",    "true",  "floor", "cover",
                                        "buried", "2 2", "ant",  "pie 2", "blast", "none",
                                        "red",    "rA",  "newt", "gun"};
    Editor *editor = editing_open(pack);
    const char *original = editing_text(editor);
    Rng rng = rng_seeded(2);
    for (int step = 0; step < 600; step++) {
        KeyPath path =
            path_of((const char *[]){"elements", "elements", "sources", "drops"}[step % 4]);
        NestedVerb verb = NESTED_SET;
        for (KeyShape shape;
             (shape = key_shape_at(&path)).content != CONTENT_VALUE && verb == NESTED_SET;) {
            if (shape.content == CONTENT_KEYS) {
                path = key_path_to(
                    path, shape.table->fields[rng_below(&rng, (unsigned)shape.table->count)].name);
                continue;
            }
            const Entries entries = nested_entries(editor->draft, 0, &path);
            const NestedVerb others[] = {NESTED_ADD, NESTED_COPY, NESTED_REMOVE,
                                         shape.content == CONTENT_NAMES ? NESTED_RENAME
                                                                        : NESTED_RAISE};
            verb = !entries.count       ? NESTED_ADD
                   : rng_below(&rng, 4) ? NESTED_SET
                                        : others[rng_below(&rng, COUNT_OF(others))];
            if (verb != NESTED_ADD)
                path = key_path_to(path,
                                   entries.steps[rng_below(&rng, (unsigned)MIN(entries.count, 6))]);
        }
        Errors errors = {0};
        editor_change_nested(editor,
                             &(NestedChange){verb, path, texts[rng_below(&rng, COUNT_OF(texts))]},
                             false, &errors);
        if (step % 5 == 0) {
            editor_mend(editor);
            if (!editor->is_legible)
                fail_msg("%s\n%s", editor->faults.items[0], editing_text(editor));
        }
        errors_free(&errors);
    }
    close_editor(editing_open(editing_text(editor)));
    while (editor_undo(editor))
        continue;
    assert_string_equal(editing_text(editor), original);
    close_editor(editor);
}

static void mending_keeps_what_it_can_of_nested_keys(void **state)
{
    (void)state;
    Editor *editor = editing_open(
        "{\"elements\": {\"owl\": {\"layer\": 2, \"spreads\": true, \"help\": \"Hoots.\"}, "
        "\"jelly\": {},"
        "                \"moss2\": {\"spreads\": true, \"slot\": \"floor\", \"size\": 7}},"
        " \"startingPattern\": [\"....\", \".O..\", \"....\"], \"legend\": {\"O\": {\"owl\": 2}},"
        " \"colors\": [\"red\"], \"colorScores\": {\"red\": 2, \"pink\": 3},"
        " \"drops\": [{\"cell\": {\"owl\": 1}}, {\"cell\": {\"special\": \"row\"}, \"evry\": 5}],"
        " \"sources\": {\"gun\": {\"first\": \"rgZ\", \"drops\": 3}}}");
    assert_false(editor->is_legible);
    editor_mend(editor);
    assert_sound(editor);
    assert_value(editor, "elements", "owl, moss2");
    assert_value(editor, "elements.owl", "layers 2");
    assert_value(editor, "elements.owl.help", "Hoots.");
    assert_value(editor, "elements.moss2", "spreads, slot floor");
    assert_value(editor, "drops", "row every 5");
    assert_value(editor, "sources.gun", "first rg");
    assert_int_equal(cells_with(&editor->level, "owl"), 1);
    assert_int_equal(editor->level.hue_scores[HUE_RED], 2 * MILLION);
    close_editor(editor);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(what_is_inherited_stays_so_until_it_is_changed),
        scratch_test(a_rename_reaches_every_use),
        scratch_test(a_deletion_takes_every_use),
        scratch_test(a_rivals_trick_follows_its_element),
        scratch_test(a_trigger_follows_its_element),
        scratch_test(the_board_follows_a_definition),
        scratch_test(a_wrong_value_is_refused_and_a_clash_is_a_fault),
        scratch_test(drops_and_colours_are_set),
        scratch_test(large_things_stay_whole_whatever_is_painted),
        scratch_test(any_changes_can_be_mended_and_undone),
        scratch_test(mending_keeps_what_it_can_of_nested_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
