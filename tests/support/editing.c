#include "support/editing.h"

Editor *editing_open(const char *text)
{
    Errors errors = {0};
    Editor *editor = editor_open(scratch_write(EDITED_FILE, text), &errors);
    if (!editor)
        fail_msg("%s", errors.items[0]);
    return editor;
}

const char *editing_text(const Editor *editor)
{
    return scratch_keep(draft_text(editor->draft));
}

Pty *editing_start(void)
{
    Pty *pty = PTY_START(.args = WORDS("edit", scratch_path(EDITED_FILE)), .home = SCRATCH_HOME);
    pty_expect(pty, EDITED_FILE);
    return pty;
}

Pty *editing_start_new(void)
{
    Pty *pty = editing_start();
    pty_expect(pty, "pack.json · new");
    return pty;
}

void editing_save(Pty *pty)
{
    pty_type(pty, "s");
    pty_expect(pty, "Saved /");
}

void editing_leave(Pty *pty, const char *keys)
{
    pty_type(pty, keys);
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_true(pty_is_restored(pty));
    pty_close(pty);
}

void editing_expect_playable(const char *id, const char *on_screen)
{
    const Ran ran = sweetfall("check", scratch_path(EDITED_FILE));
    assert_string_equal(ran.err, "");
    assert_int_equal(ran.status, 0);
    Pty *pty = PTY_START(.args = WORDS("play", scratch_path(EDITED_FILE), "--level", id));
    pty_expect(pty, on_screen);
    pty_close(pty);
}
