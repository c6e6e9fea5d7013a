/* Every way of writing to a file that its author names changes the text and nothing else. */
#include <fcntl.h>
#include <glob.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

#include "base/text.h"
#include "editor/editor.h"
#include "support/packs.h"

static const char level[] = "{\"comment\": \"new text\"}";

static void write_by_tuning(const char *path)
{
    assert_int_equal(sweetfall_fed(level, "tune", "-", "-o", path).status, 0);
}

static void write_by_recording(const char *path)
{
    assert_int_equal(
        sweetfall_fed("{\"title\": \"new text\"}", "run", "-", "--record", path).status, 0);
}

static void write_by_editing(const char *path)
{
    Editor *editor = editor_open(path, &(Errors){0});
    assert_true(editor_set_key(editor, "title", "new text", NULL));
    assert_true(editor_save(editor, NULL));
    editor_close(editor);
}

static void (*const writers[])(const char *path) = {write_by_tuning, write_by_recording,
                                                    write_by_editing};

static size_t count_files(const char *pattern)
{
    glob_t found = {0};
    glob(scratch_path(pattern), 0, NULL, &found);
    const size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

/* Runs a command in the scratch folder, with the program as $S, and gives its status. */
static int shell(const char *command)
{
    char *program = scratch_keep(realpath(SWEETFALL_PROGRAM, NULL));
    return WEXITSTATUS(system(
        scratch_keep(text_format("cd '%s'; S='%s'; %s", scratch_path(""), program, command))));
}

static void hard_links_stay_one_file(void **state)
{
    (void)state;
    const char *const old_texts[] = {"{}", scratch_keep(text_format("{%9999s}", ""))};
    for (size_t i = 0; i < COUNT_OF(writers) * COUNT_OF(old_texts); i++) {
        const char *path = scratch_write("packs/a.json", old_texts[i % COUNT_OF(old_texts)]);
        assert_int_equal(link(path, scratch_path("packs/b.json")), 0);
        writers[i / COUNT_OF(old_texts)](path);
        const char *text = scratch_read("packs/b.json");
        assert_contains(text, "new text");
        assert_string_equal(text + strlen(text) - 2, "}\n");
        assert_int_equal(count_files("packs/*"), 2);
        unlink(scratch_path("packs/b.json"));
    }
}

static void the_owner_group_and_mode_stay(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(writers); i++) {
        const char *path = scratch_write("a.json", "{}");
        if (chown(path, 1234, 5678) < 0)
            skip(); /* only root can give a file away */
        chmod(path, 0664);
        writers[i](path);
        struct stat file;
        assert_int_equal(stat(path, &file), 0);
        assert_int_equal(file.st_uid, 1234);
        assert_int_equal(file.st_gid, 5678);
        assert_int_equal(file.st_mode & 07777, 0664);
    }
}

static void extended_attributes_stay(void **state)
{
    (void)state;
#ifdef __linux__
    for (size_t i = 0; i < COUNT_OF(writers); i++) {
        const char *path = scratch_write("a.json", "{}");
        if (setxattr(path, "user.tag", "red", 3, 0) < 0)
            skip();
        writers[i](path);
        char tag[4] = "";
        assert_int_equal(getxattr(path, "user.tag", tag, 3), 3);
        assert_string_equal(tag, "red");
    }
#else
    skip();
#endif
}

static void an_open_descriptor_is_written_to_and_not_replaced(void **state)
{
    (void)state;
    static const char *const commands[] = {
        "$S tune p.json -o /dev/stdout >>log 2>/dev/null",
        "$S tune p.json -o /dev/fd/3 3>>log 2>/dev/null",
        "$S run p.json --record /dev/stderr 2>>log >/dev/null",
        "$S run p.json --record /dev/stderr - 2>>log >/dev/null </dev/null",
    };
    scratch_write("p.json", "{\"title\": \"Single\"}");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        scratch_write("log", "earlier\n");
        assert_int_equal(shell(commands[i]), 0);
        const char *log = scratch_read("log");
        assert_memory_equal(log, "earlier\n{", 9);
        assert_contains(log, "Single");
        assert_null(strstr(strstr(log, "Single") + 1, "Single"));
    }
}

/* The program has noted its output by the time that it opens the pipe, or answers through it. */
static void what_changed_meanwhile_is_not_overwritten(void **state)
{
    (void)state;
    static const char *const commands[] = {
        "{ echo theirs >out; cat p.json; } >pipe & $S tune pipe -o out 2>err",
        "{ read -r line <&3; echo theirs >out; exec >&-; cat <&3 >/dev/null; } 3<pipe >moves &"
        " $S run p.json --record out - >pipe <moves 2>err",
    };
    scratch_write("p.json", level);
    assert_int_equal(mkfifo(scratch_path("pipe"), 0600), 0);
    assert_int_equal(mkfifo(scratch_path("moves"), 0600), 0);
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        scratch_write("out", "{}");
        assert_int_equal(shell(commands[i]), 1);
        assert_string_equal(scratch_read("out"), "theirs\n");
        assert_contains(scratch_read("err"), "out: not written, as something else has changed it");
        assert_int_equal(count_files(".sweetfall-*"), 0);
    }
}

static const char *leave_temporary_file(pid_t writer)
{
    return scratch_write(scratch_keep(text_format(".sweetfall-%ld.tmp", (long)writer)), "{");
}

static pid_t dead_process(void)
{
    const pid_t child = fork();
    if (child == 0)
        _exit(0);
    assert_int_equal(waitpid(child, NULL, 0), child);
    return child;
}

static void what_a_kill_left_goes_at_the_next_write(void **state)
{
    (void)state;
    const char *const of_living = leave_temporary_file(getppid());
    const char *const of_other_machine = leave_temporary_file(dead_process());
    const char *const not_ours = scratch_write(".sweetfall-notes.tmp", "");
    const int held = open(of_other_machine, O_WRONLY | O_CLOEXEC);
    assert_int_equal(flock(held, LOCK_EX), 0);
    for (size_t i = 0; i < COUNT_OF(writers); i++) {
        const char *left = leave_temporary_file(dead_process());
        writers[i](scratch_write("a.json", "{}"));
        assert_int_equal(access(left, F_OK), -1);
    }
    assert_int_equal(access(of_living, F_OK), 0);
    assert_int_equal(access(of_other_machine, F_OK), 0);
    assert_int_equal(access(not_ours, F_OK), 0);
    close(held);
}

/* Passing the limit on a file's size raises a fatal signal in the middle of the write. */
static void a_signal_in_mid_write_leaves_nothing_behind(void **state)
{
    (void)state;
    const char *text = scratch_keep(text_format("{\"comment\": \"%9999s\"}", ""));
    scratch_write("p.json", text);
    assert_int_not_equal(
        shell("exec 2>/dev/null; ulimit -c 0; ulimit -f 1; $S tune p.json -o p.json; exit $?"), 0);
    assert_string_equal(scratch_read("p.json"), text);
    assert_int_equal(count_files(".sweetfall-*"), 0);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(hard_links_stay_one_file),
        scratch_test(the_owner_group_and_mode_stay),
        scratch_test(extended_attributes_stay),
        scratch_test(an_open_descriptor_is_written_to_and_not_replaced),
        scratch_test(what_changed_meanwhile_is_not_overwritten),
        scratch_test(what_a_kill_left_goes_at_the_next_write),
        scratch_test(a_signal_in_mid_write_leaves_nothing_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
