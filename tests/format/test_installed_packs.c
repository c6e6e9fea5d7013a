#include <stdlib.h>
#include <sys/stat.h>

#include "base/embedded.h"
#include "base/text.h"
#include "format/installed_packs.h"
#include "format/pack_argument.h"
#include "support/packs.h"

static void install(const char *folder, const char *file, const char *text)
{
    setenv("XDG_DATA_HOME", scratch_path("home"), true);
    setenv(
        "XDG_DATA_DIRS",
        scratch_keep(text_format("relative::%s:%s", scratch_path("first"), scratch_path("second"))),
        true);
    scratch_write(scratch_keep(text_format("%s/sweetfall/packs/%s", folder, file)), quoted(text));
}

static const char *open_faults(const char *argument)
{
    Pack pack;
    Errors errors = {0};
    pack_open(&pack, argument, &errors);
    pack_free(&pack);
    return packs_lines(&errors);
}

static void the_built_in_packs_load_without_the_files(void **state)
{
    (void)state;
    install("home", "broken.json", "{'levels': [{}, {'fish': 2}]}");
    install("home", "own.json", "{}");
    InstalledPacks packs = installed_packs_load_built_in();
    assert_non_null(installed_packs_find(&packs, "daily"));
    assert_null(installed_packs_find(&packs, "own"));
    assert_int_equal(packs.skipped.count, 0);
    installed_packs_free(&packs);
}

static void packs_come_built_in_then_by_folder_and_name(void **state)
{
    (void)state;
    install("second", "a.json", "{'packId': 'last', 'levels': [{}]}");
    install("first", "twin.json", "{'title': 'hidden'}");
    install("home", "twin.json", "{'title': 'shown'}");
    install("home", "notes.txt", "not a pack");
    install("home", "early.json", "{}");
    assert_int_equal(mkfifo(scratch_path("home/sweetfall/packs/pipe.json"), 0600), 0);

    InstalledPacks packs = installed_packs_load();
    size_t next = 0;
    for (const Embedded *file = embedded_packs; file->name; file++)
        assert_true(packs.items[next++].built_in);
    assert_true(packs.count >= next + 3);
    assert_string_equal(packs.items[next].id, "early");
    assert_false(packs.items[next].built_in);
    assert_string_equal(packs.items[next + 1].title, "shown");
    assert_ptr_equal(installed_packs_find(&packs, "LAST"), &packs.items[next + 2]);
    assert_string_equal(packs_lines(&packs.skipped), "");
    installed_packs_free(&packs);
}

static void a_broken_pack_is_skipped_but_tells_its_faults_when_asked_for(void **state)
{
    (void)state;
    install("home", "cut.json", "{'levels': [");
    install("home", "odd.json", "{'packId': 'typos', 'levels': [{'a': 1, 'b': 2}]}");
    install("home", "sound.json", "{}");
    InstalledPacks packs = installed_packs_load();
    assert_non_null(installed_packs_find(&packs, "sound"));
    assert_null(installed_packs_find(&packs, "typos"));
    assert_int_equal(packs.skipped.count, 2);
    assert_contains(packs.skipped.items[1], "odd.json: levels[0]: unknown key \"a\" (and more)");
    installed_packs_free(&packs);

    assert_contains(open_faults("cut"), "cut.json:1:13: not valid JSON");
    assert_contains(open_faults("typos"), "unknown key \"b\"");
}

static void an_argument_is_a_file_or_an_id(void **state)
{
    (void)state;
    install("first", "x.json", "{'packId': 'tests', 'levels': [{}]}");
    assert_string_equal(open_faults(PACKS_SAMPLE_PATH), "");
    assert_string_equal(open_faults("tests"), ""); /* though a folder here has that name */
    assert_string_equal(open_faults("include"),
                        "include: a folder, not a pack; see 'sweetfall list'\n");
    assert_string_equal(open_faults("./tests"), "./tests: Is a directory\n");
    assert_string_equal(open_faults("tsets"),
                        "tsets: no such file or installed pack; did you mean \"tests\"?\n");
}

static void each_built_in_file_is_named_for_its_id(void **state)
{
    (void)state;
    InstalledPacks packs = installed_packs_load_built_in();
    for (size_t i = 0; embedded_packs[i].name; i++)
        assert_string_equal(packs.items[i].id, installed_packs_built_in_id(&embedded_packs[i]));
    installed_packs_free(&packs);
}

static void only_what_will_be_read_counts_towards_a_slow_load(void **state)
{
    (void)state;
    install("home", "own.json", "{'title': 'mine'}");
    const off_t own = (off_t)strlen(scratch_read("home/sweetfall/packs/own.json"));
    assert_true(pack_bytes_to_open("own") >= own);
    assert_int_equal(pack_bytes_to_open(scratch_path("home/sweetfall/packs/own.json")), own);
    assert_int_equal(pack_bytes_to_open("Orchard"), 0);
    assert_int_equal(pack_bytes_to_open("-"), 0);
    assert_int_equal(pack_bytes_to_open("./none.json"), 0);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(the_built_in_packs_load_without_the_files),
        scratch_test(packs_come_built_in_then_by_folder_and_name),
        scratch_test(a_broken_pack_is_skipped_but_tells_its_faults_when_asked_for),
        scratch_test(an_argument_is_a_file_or_an_id),
        cmocka_unit_test(each_built_in_file_is_named_for_its_id),
        scratch_test(only_what_will_be_read_counts_towards_a_slow_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
