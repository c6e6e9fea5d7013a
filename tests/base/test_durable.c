#include <sys/stat.h>
#include <unistd.h>

#include "base/durable.h"
#include "base/text.h"
#include "support/games.h"

static void a_file_is_replaced_and_keeps_its_mode(void **state)
{
    (void)state;
    const char *path = scratch_write("file", "a longer old text");
    chmod(path, 0640);
    assert_true(durable_write(path, "new", 3, &(Errors){0}));
    struct stat file;
    stat(path, &file);
    assert_int_equal(file.st_mode & 0777, 0640);
    assert_string_equal(scratch_read("file"), "new");
}

static void links_are_followed_even_to_a_file_yet_to_be(void **state)
{
    (void)state;
    scratch_write("folder/other", "");
    assert_int_equal(symlink("folder/target", scratch_path("near")), 0);
    assert_int_equal(symlink(scratch_path("near"), scratch_path("far")), 0);
    assert_true(durable_write(scratch_path("far"), "one", 3, &(Errors){0}));
    assert_true(durable_write(scratch_path("near"), "two", 3, &(Errors){0}));
    assert_string_equal(scratch_read("folder/target"), "two");
    assert_string_equal(scratch_read("far"), "two");
}

static void a_failure_names_the_file_and_the_cause(void **state)
{
    (void)state;
    Errors errors = {0};
    assert_false(durable_write(scratch_path("missing/file"), "", 0, &errors));
    expect_notice(&errors, "missing/file: cannot write: No such file");
    assert_false(durable_write(scratch_path(""), "", 0, &errors));
    expect_notice(&errors, "Is a directory");
    assert_int_equal(symlink("loop", scratch_path("loop")), 0);
    assert_false(durable_write(scratch_path("loop"), "", 0, &errors));
    expect_notice(&errors, "loop: cannot write");
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(a_file_is_replaced_and_keeps_its_mode),
        scratch_test(links_are_followed_even_to_a_file_yet_to_be),
        scratch_test(a_failure_names_the_file_and_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
