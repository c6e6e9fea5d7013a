/* The input stands as the unsaved work that an editor left. Recovering it never touches the pack's
 * file, and gives a draft that can be shown, taken back and done again. */
#include "editor/editor.h"
#include "fuzz/harness.h"
#include "support/fixtures.h"

static const char pack[] = "{\"levels\": [{}]}\n";

static void go_back_and_forth(Editor *editor)
{
    const char *recovered = scratch_keep(draft_text(editor->draft));
    assert_harmless(recovered);
    while (editor_undo(editor))
        continue;
    while (editor_redo(editor))
        continue;
    assert_string_equal(scratch_keep(draft_text(editor->draft)), recovered);
}

void fuzz_one(const char *text, size_t size, Rng *rng)
{
    (void)rng;
    const char *path = scratch_write("pack.json", pack);
    harness_write(journal_left_of(path), text, size);
    Editor *editor = editor_open(path, &(Errors){0});
    if (editor->leftover && editor_recover(editor))
        go_back_and_forth(editor);
    editor_close(editor);
    assert_string_equal(scratch_read("pack.json"), pack);
}
