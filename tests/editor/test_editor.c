/* The editing model: changes, undo, the file and the journal. */
#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/embedded.h"
#include "base/text.h"
#include "editor/paint.h"
#include "editor/planting.h"
#include "format/level_json.h"
#include "modes/modes.h"
#include "support/editing.h"

static const char authored[] = "{\n"
                               "  \"comment\": \"mine\",\n"
                               "  \"defaults\": { \"candyTypes\": 5 },\n"
                               "  \"levels\": [\n"
                               "    {\n"
                               "      \"moveLimit\": 9,\n"
                               "      \"comment\": \"first\",\n"
                               "      \"startingPattern\": [\n"
                               "        \". . . .\",\n"
                               "        \". W . .\",\n"
                               "        \". . . .\"\n"
                               "      ],\n"
                               "      \"legend\": { \"W\": { \"special\": \"wrapped\" } }\n"
                               "    },\n"
                               "    {\n"
                               "      \"title\": \"Second\"\n"
                               "    },\n"
                               "    {\n"
                               "      \"mode\": \"bloom\",\n"
                               "      \"flowers\": [[0, 0], [1, 0], [2, 0]]\n"
                               "    }\n"
                               "  ]\n"
                               "}\n";

static Editor *open_file(void)
{
    Editor *editor = editor_open(scratch_path(EDITED_FILE), &(Errors){0});
    assert_non_null(editor);
    return editor;
}

static void paint(Editor *editor, Spot spot, Paint with, bool joins)
{
    Level level = editor->level;
    paint_cells(&level.pattern, NULL, cells_of(spot), with, MIRROR_OFF);
    editor_put(editor, &level, joins);
}

static void set(Editor *editor, const char *key, const char *text)
{
    assert_true(editor_set_key(editor, key, text, &(Errors){0}));
}

static void every_shipped_pack_is_saved_as_it_was(void **state)
{
    (void)state;
    for (const Embedded *pack = embedded_packs; pack->name; pack++) {
        Editor *editor = editing_open(pack->text);
        for (size_t i = 0; i < draft_count(editor->draft); i++) {
            editor_select(editor, i);
            const Level level = editor->level;
            assert_false(editor_put(editor, &level, false));
        }
        assert_true(editor_save(editor, &(Errors){0}));
        assert_string_equal(scratch_read(EDITED_FILE), pack->text);
        editor_close(editor);
    }
}

static void stepping_through_the_modes_loses_nothing(void **state)
{
    (void)state;
    Editor *editor =
        editing_open("{\"moveLimit\": 18, \"startingPattern\": [\"jjj\", \"...\", \".2.\"]}");
    const char *before = editing_text(editor);
    set(editor, "mode", "blitz");
    assert_null(strstr(editing_text(editor), "jjj"));
    set(editor, "mode", "bloom");
    set(editor, "mode", "duel");
    set(editor, "mode", "swap");
    assert_string_equal(editing_text(editor), before);
    assert_false(editor_is_unsaved(editor));
    editor_close(editor);
}

static void a_swap_level_becomes_a_duel_with_its_board(void **state)
{
    (void)state;
    Editor *editor = editing_open(
        "{\"moveLimit\": 18, \"fish\": true, \"startingPattern\": [\"jjj\", \"...\", \".2.\"]}");
    const Board board = editor->level.pattern;
    set(editor, "mode", "duel");
    assert_int_equal(editor->level.mode->id, MODE_DUEL);
    assert_memory_equal(&editor->level.pattern, &board, sizeof board);
    assert_true(editor->level.fish);
    assert_null(strstr(editing_text(editor), "moveLimit"));
    editor_close(editor);
}

static void change_picture(Editor *editor, Rng *rng)
{
    Level level = editor->level;
    if (level.mode->id == MODE_BLOOM)
        planting_add(&level.pile, (Flower){.x = (uint8_t)rng_below(rng, 9)}, (Symmetry){0});
    else
        paint_cells(&level.pattern, NULL, cells_of(spot_at((int)rng_below(rng, 3), 1)),
                    (Paint){(PaintKind)rng_below(rng, PAINT_ALL), (int)rng_below(rng, 2)},
                    MIRROR_ACROSS);
    editor_put(editor, &level, false);
}

static void change_at_random(Editor *editor, Rng *rng)
{
    const unsigned count = (unsigned)draft_count(editor->draft), kind = rng_below(rng, 10);
    editor_select(editor, rng_below(rng, count));
    if (kind == 0)
        editor_add(editor, (ModeId)rng_below(rng, MODE_COUNT));
    else if (kind == 1)
        editor_copy(editor);
    else if (kind == 2)
        editor_move(editor, rng_below(rng, count));
    else if (kind == 3)
        editor_remove(editor);
    else if (kind == 4)
        editor_set_pack_key(editor, "author", rng_below(rng, 2) ? "Zoë" : "", &(Errors){0});
    else if (kind == 5)
        set(editor, "mode", mode_names[rng_below(rng, MODE_COUNT)]);
    else
        change_picture(editor, rng);
}

static void undo_and_redo_retrace_every_step(void **state)
{
    (void)state;
    enum { STEPS = 40 };
    for (uint64_t seed = 0; seed < 20; seed++) {
        Editor *editor =
            editing_open(seed % 2 ? authored : "{\"$schema\": \"x\", \"moveLimit\": 3}");
        Rng rng = rng_seeded(seed);
        const char *texts[STEPS + 1] = {editing_text(editor)};
        while (editor->changes.done < STEPS) {
            change_at_random(editor, &rng);
            while (editor_survey(editor))
                continue;
            texts[editor->changes.done] = editing_text(editor);
        }
        for (int step = STEPS; step-- > 0;) {
            assert_true(editor_undo(editor));
            assert_string_equal(editing_text(editor), texts[step]);
        }
        assert_false(editor_undo(editor) || editor_is_unsaved(editor));
        for (int step = 1; step <= STEPS; step++) {
            assert_true(editor_redo(editor));
            assert_string_equal(editing_text(editor), texts[step]);
        }
        editor_abandon(editor);
        editor_close(editor);
    }
}

/* Unlike the text, this is the same whether or not an id that is the position is written. */
static const char *meaning_of(const Editor *editor)
{
    const char *all = scratch_keep(draft_pack_key(editor->draft, "author"));
    for (size_t i = 0; i < draft_count(editor->draft); i++) {
        Level level;
        Errors faults = {0};
        draft_level(editor->draft, i, &level, &faults);
        errors_free(&faults);
        all = scratch_keep(
            text_format("%s\n%s", all, scratch_keep(json_line(level_to_json(&level)))));
    }
    return all;
}

static void unsaved_work_comes_back_whatever_it_was(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 12; seed++) {
        Editor *editor = editing_open(seed % 3 == 0 ? "" : seed % 3 == 1 ? "{}" : authored);
        Rng rng = rng_seeded(seed);
        for (int round = 0; round < 3; round++) {
            for (int step = 0; step < 20; step++) {
                const unsigned kind = rng_below(&rng, 12);
                if (kind == 0)
                    assert_true(editor_save(editor, &(Errors){0}));
                else if (kind < 4)
                    editor_undo(editor);
                else
                    change_at_random(editor, &rng);
            }
            editor_copy(editor);
            const char *meaning = meaning_of(editor);
            editor_close(editor);
            editor = open_file();
            assert_non_null(editor->leftover);
            assert_true(editor_recover(editor));
            assert_string_equal(meaning_of(editor), meaning);
            assert_true(editor_is_unsaved(editor));
            assert_false(editor_is_overtaken(editor));
        }
        editor_abandon(editor);
        editor_close(editor);
    }
}

static const char *journal_name(void)
{
    const char *folder = scratch_path("state/sweetfall/drafts");
    glob_t found;
    assert_int_equal(glob(scratch_keep(text_format("%s/*", folder)), 0, NULL, &found), 0);
    const char *name =
        scratch_keep(text_format("%s", strstr(found.gl_pathv[0], "state/sweetfall")));
    globfree(&found);
    return name;
}

static void a_journal_cut_short_gives_its_whole_changes(void **state)
{
    (void)state;
    Editor *editor = editing_open(authored);
    set(editor, "title", "One");
    set(editor, "title", "Two");
    editor_close(editor);
    const char *name = journal_name();
    assert_int_equal(truncate(scratch_path(name), (off_t)strlen(scratch_read(name)) - 9), 0);

    for (int round = 0; round < 2; round++) {
        editor = open_file();
        assert_true(editor_recover(editor));
        assert_string_equal(editor->level.title, round ? "Three" : "One");
        set(editor, "title", "Three");
        editor_close(editor);
    }
}

static void a_journal_that_cannot_be_read_hides_no_other(void **state)
{
    (void)state;
    static const char later[] = "{\"format\":99}\nof a later release\n";
    Editor *editor = editing_open(authored);
    set(editor, "title", "One");
    editor_close(editor);
    const char *name = journal_name();
    scratch_write(name, later);

    editor = open_file();
    assert_null(editor->leftover);
    set(editor, "title", "Two");
    editor_close(editor);

    editor = open_file();
    assert_non_null(editor->leftover);
    assert_true(editor_recover(editor));
    assert_string_equal(editor->level.title, "Two");
    editor_close(editor);
    assert_string_equal(scratch_read(name), later);
}

static void a_running_editor_keeps_its_journal_to_itself(void **state)
{
    (void)state;
    Editor *first = editing_open(authored);
    set(first, "title", "First");
    Editor *second = open_file();
    assert_null(second->leftover);
    set(second, "title", "Other");
    assert_true(editor_save(second, &(Errors){0}));
    editor_close(second);
    editor_close(first);

    Editor *again = open_file();
    assert_true(editor_recover(again));
    assert_string_equal(again->level.title, "First");
    assert_true(editor_is_overtaken(again));
    editor_close(again);
}

static void a_stroke_is_one_step_and_leaves_no_litter(void **state)
{
    (void)state;
    Editor *editor = editing_open(authored);
    paint(editor, spot_at(0, 0), (Paint){PAINT_FUSE, 7}, false);
    paint(editor, spot_at(0, 0), (Paint){PAINT_FUSE, 8}, true);
    paint(editor, spot_at(1, 1), (Paint){.kind = PAINT_ALL}, true);
    assert_contains(editing_text(editor), "\"W\": { \"special\": \"wrapped\" }");
    assert_contains(editing_text(editor), "\"fuse\": 8");
    assert_null(strstr(editing_text(editor), "\"fuse\": 7"));
    editor_undo(editor);
    assert_string_equal(editing_text(editor), authored);
    editor_close(editor);
}

static void a_comment_in_a_legend_outlasts_painting(void **state)
{
    (void)state;
    Editor *editor = editing_open("{\"legend\": {\"comment\": \"mine\"}}");
    assert_int_equal(editor->faults.count, 0);
    paint(editor, spot_at(0, 0), (Paint){PAINT_FUSE, 7}, false);
    assert_contains(editing_text(editor), "\"comment\": \"mine\", \"A\": { \"fuse\": 7 }");
    paint(editor, spot_at(0, 0), (Paint){.kind = PAINT_ALL}, false);
    assert_contains(editing_text(editor), "\"legend\": { \"comment\": \"mine\" }");
    editor_close(editor);
}

static void a_moved_level_keeps_its_id(void **state)
{
    (void)state;
    Editor *editor = editing_open(authored);
    editor_move(editor, 1);
    assert_contains(editing_text(editor), "\"levelId\": 2,\n      \"title\": \"Second\"");
    editor_move(editor, 0);
    assert_string_equal(editing_text(editor), authored);
    editor_close(editor);
}

static void saving_keeps_permissions_and_a_link(void **state)
{
    (void)state;
    const char *real = scratch_write("real.json", authored);
    assert_int_equal(chmod(real, 0640) | symlink(real, scratch_path(EDITED_FILE)), 0);
    Editor *editor = open_file();
    set(editor, "moveLimit", "12");
    assert_true(editor_save(editor, &(Errors){0}));
    editor_close(editor);

    struct stat link, file;
    assert_int_equal(lstat(scratch_path(EDITED_FILE), &link) | stat(real, &file), 0);
    assert_true(S_ISLNK(link.st_mode));
    assert_int_equal(file.st_mode & 0777, 0640);
    assert_contains(scratch_read("real.json"), "\"moveLimit\": 12,\n      \"comment\": \"first\"");
    editor = open_file();
    assert_null(editor->leftover);
    editor_close(editor);
}

static void a_shared_id_is_a_fault_until_one_is_changed(void **state)
{
    (void)state;
    Editor *editor = editing_open("{\"levels\": [{\"levelId\": \"a\"}, {}, {\"levelId\": \"a\"}]}");
    while (editor_survey(editor))
        continue;
    assert_int_equal(editor_count_faulty(editor), 2);
    set(editor, "levelId", "b");
    while (editor_survey(editor))
        continue;
    assert_int_equal(editor_count_faulty(editor), 0);
    editor_close(editor);
}

static void a_full_pack_takes_no_more(void **state)
{
    (void)state;
    Editor *editor = editing_open("{}");
    for (size_t i = 1; i < PACK_LEVEL_MAX; i++)
        assert_true(draft_splice(editor->draft, &(DraftSplice){i, .after = {"{}", i + 1}}));
    assert_true(editor_set_pack_key(editor, "title", "Full", &(Errors){0}));
    assert_false(editor_copy(editor) || editor_add(editor, MODE_SWAP));
    assert_true(editor_move(editor, PACK_LEVEL_MAX - 1) && editor_remove(editor));
    assert_true(editor_copy(editor));
    assert_string_equal(editor->level.id, "10001");
    editor_close(editor);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(stepping_through_the_modes_loses_nothing),
        scratch_test(a_swap_level_becomes_a_duel_with_its_board),
        scratch_test(every_shipped_pack_is_saved_as_it_was),
        scratch_test(undo_and_redo_retrace_every_step),
        scratch_test(unsaved_work_comes_back_whatever_it_was),
        scratch_test(a_journal_cut_short_gives_its_whole_changes),
        scratch_test(a_journal_that_cannot_be_read_hides_no_other),
        scratch_test(a_running_editor_keeps_its_journal_to_itself),
        scratch_test(a_stroke_is_one_step_and_leaves_no_litter),
        scratch_test(a_comment_in_a_legend_outlasts_painting),
        scratch_test(a_moved_level_keeps_its_id),
        scratch_test(saving_keeps_permissions_and_a_link),
        scratch_test(a_shared_id_is_a_fault_until_one_is_changed),
        scratch_test(a_full_pack_takes_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
