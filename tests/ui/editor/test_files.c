/* Opening and saving in the editor, through the real program. */
#include <signal.h>

#include "base/text.h"
#include "support/editing.h"

static void what_cannot_be_edited_is_refused(void **state)
{
    (void)state;
    const char *path = scratch_write(EDITED_FILE, "{\"levels\": [{},]}");
    assert_contains(sweetfall("edit", path).err, "pack.json:1:");
    assert_contains(sweetfall("edit", "-").err, "only a plain file");
    scratch_write(EDITED_FILE, "{}");
    assert_contains(sweetfall("edit", path, "--level", "9").err, "no level \"9\"");
    assert_contains(sweetfall("edit", path).err, "ssh -t");
}

static void an_installed_pack_is_opened_by_its_id(void **state)
{
    (void)state;
    scratch_write("data/sweetfall/packs/file.json",
                  "{\"packId\": \"own\", \"levels\": [{\"title\": \"Alpha\"}]}");
    const char *data = scratch_keep(text_format("XDG_DATA_HOME=%s", scratch_path("data")));
    Pty *pty = PTY_START(.args = WORDS("edit", "own"), .env = WORDS(data));
    pty_expect(pty, "Alpha");
    pty_close(pty);
    assert_contains(sweetfall("edit", "orchard").err, "built in");
}

static void a_pack_copied_in_the_menu_is_listed(void **state)
{
    (void)state;
    const char *data = scratch_keep(text_format("XDG_DATA_HOME=%s", scratch_path("data")));
    Pty *pty = PTY_START(.env = WORDS(data));
    pty_click_on(pty, "Editor");
    pty_click_on(pty, "Copy The Orchard");
    pty_type(pty, "Orchard" ENTER);
    pty_expect(pty, "orchard-2.json");
    pty_type(pty, "p" DOWN ENTER "Windfalls" ENTER "qs");
    pty_expect(pty, "Saved /");
    pty_type(pty, "q");
    pty_click_on(pty, "New pack");
    pty_type(pty, ENTER);
    pty_expect(pty, "my-levels.json");
    pty_type(pty, "qqq");
    pty_expect(pty, "Quit");
    pty_click_on(pty, "Swap");
    pty_type(pty, END);
    pty_expect(pty, "Windfalls");
    pty_expect(pty, "My levels");
    pty_close(pty);
}

static void unsaved_work_survives_any_end(void **state)
{
    (void)state;
    const int signals[] = {SIGHUP, SIGTERM, SIGKILL};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        scratch_write(EDITED_FILE, "{}");
        Pty *pty = editing_start();
        pty_expect(pty, "d4  random");
        pty_type(pty, "c ");
        pty_expect(pty, "d4  chocolate");
        if (signals[i] == SIGHUP)
            pty_hang_up(pty);
        else
            kill(pty->pid, signals[i]);
        pty_wait_exit(pty);
        pty_close(pty);
        assert_string_equal(scratch_read(EDITED_FILE), "{}");

        pty = editing_start();
        pty_expect(pty, "Unsaved work");
        editing_leave(pty, "q");
        pty = editing_start();
        pty_click_on(pty, "Recover them");
        pty_expect(pty, "d4  chocolate");
        editing_save(pty);
        editing_leave(pty, "qq");
        assert_contains(scratch_read(EDITED_FILE), ". . . c . . . .");
    }
}

static void a_changed_file_is_not_overwritten_unasked(void **state)
{
    (void)state;
    Pty *pty = editing_start_new();
    pty_type(pty, "c ");
    scratch_write(EDITED_FILE, LONG_LEVEL);
    pty_type(pty, "s");
    pty_expect(pty, "The file has changed");
    pty_type(pty, "qqq");
    pty_click_on(pty, "Save and leave");
    pty_click_on(pty, "Save mine under");
    pty_type(pty, ENTER);
    pty_expect(pty, "such a file");
    editing_leave(pty, "2" ENTER);
    assert_string_equal(scratch_read(EDITED_FILE), LONG_LEVEL);
    assert_contains(scratch_read(EDITED_FILE "2"), ". c .");

    pty = editing_start();
    pty_expect(pty, "Long Haul");
    scratch_write(EDITED_FILE, "{}");
    pty_type(pty, "s");
    pty_click_on(pty, "Overwrite theirs");
    pty_expect(pty, "Saved /");
    editing_leave(pty, "qq");
    assert_contains(scratch_read(EDITED_FILE), "Long Haul");
}

static void a_guess_at_caps_lock_never_saves_over_the_file(void **state)
{
    (void)state;
    Pty *pty = editing_start_new();
    pty_type(pty, "c qX");
    pty_expect(pty, "CAPS");
    pty_type(pty, "S");
    pty_expect(pty, "Save as");
    assert_null(scratch_read(EDITED_FILE));
    pty_close(pty);
}

static void a_failed_save_says_why_and_loses_nothing(void **state)
{
    (void)state;
    Pty *pty = PTY_START(.args = WORDS("edit", scratch_path("later/pack.json")));
    pty_expect(pty, "d4  random");
    pty_type(pty, "c qq" ENTER);
    pty_expect(pty, "Not saved");
    pty_expect(pty, "No such");
    scratch_write("later/other", "");
    pty_click_on(pty, "Try again");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
    assert_contains(scratch_read("later/pack.json"), ". c .");
}

static void leaving_asks_and_may_throw_the_work_away(void **state)
{
    (void)state;
    Pty *pty = editing_start_new();
    pty_type(pty, "c qq");
    pty_expect(pty, "Save before leaving?");
    editing_leave(pty, DOWN ENTER);
    assert_null(scratch_read(EDITED_FILE));
    editing_leave(editing_start_new(), "qq");
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(what_cannot_be_edited_is_refused),
        scratch_test(an_installed_pack_is_opened_by_its_id),
        scratch_test(a_pack_copied_in_the_menu_is_listed),
        scratch_test(unsaved_work_survives_any_end),
        scratch_test(a_changed_file_is_not_overwritten_unasked),
        scratch_test(a_guess_at_caps_lock_never_saves_over_the_file),
        scratch_test(a_failed_save_says_why_and_loses_nothing),
        scratch_test(leaving_asks_and_may_throw_the_work_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
