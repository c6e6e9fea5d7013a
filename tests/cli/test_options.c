#include <stdlib.h>
#include <sys/wait.h>

#include "base/text.h"
#include "cli/commands.h"
#include "support/games.h"

static void every_command_has_help_that_names_its_options(void **state)
{
    (void)state;
    const Ran overview = sweetfall("--help");
    for (const Command *const *each = commands; *each; each++) {
        const Command *command = *each;
        const Ran ran = *command->name ? sweetfall(command->name, "--help") : overview;
        assert_int_equal(ran.status, 0);
        assert_contains(overview.out, command->name);
        assert_string_equal(sweetfall("help", command->name).out, ran.out);
        for (int i = 0; i < OPTION_MAX && command->options[i]; i++)
            assert_contains(ran.out, command->options[i]->name);
        for (const char *line = ran.out; *line; line = strchr(line, '\n') + 1)
            if (strcspn(line, "\n") > 80)
                fail_msg("too wide: %.90s", line);
    }
    assert_string_equal(sweetfall("--version").out, "sweetfall " SWEETFALL_VERSION "\n");
}

static void wrong_usage_names_the_cause_and_exits_with_2(void **state)
{
    (void)state;
    static const struct {
        const char *arguments[6], *cause;
    } cases[] = {
        {{"lsit"}, "did you mean 'list'?"},
        {{"pack.json"}, "did you mean 'play pack.json'?"},
        {{"daily"}, "did you mean 'play daily'?"},
        {{"\033[2J"}, "unknown command '?[2J'"},
        {{"run"}, "needs PACK"},
        {{"list", "a", "b"}, "unexpected 'b'"},
        {{"--ascii", "play", "blitz"}, "a command goes before its options"},
        {{"run", "x", "--sede=1"}, "did you mean '--seed'?"},
        {{"run", "x", "-z"}, "unknown option '-z'"},
        {{"run", "x", "--seed"}, "--seed needs S"},
        {{"run", "x", "--seed", "-1"}, "not '-1'"},
        {{"run", "x", "--seed", "1.5"}, "not '1.5'"},
        {{"run", "x", "--seed", "18446744073709551616"}, "a whole number"},
        {{"run", "x", "--json=1"}, "--json takes no value"},
        {{"run", "x", "--level="}, "--level takes ID"},
        {{"run", "-", "-"}, "cannot both"},
        {{"run", "x", "a1-a2", "-"}, "not both"},
        {{"replay", "x", "--speed", "warp"}, "off|fast|normal|slow"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Ran ran = program_run(NULL, cases[i].arguments);
        assert_contains(ran.err, cases[i].cause);
        assert_int_equal(ran.status, EXIT_USAGE);
        assert_string_equal(ran.out, "");
    }
}

static void display_options_override_the_settings_for_one_run(void **state)
{
    (void)state;
    const char *saved = quoted("{'format': 1, 'bell': true, 'tiles': 'tiny', 'speed': 'slow'}");
    scratch_write("state/sweetfall/settings.json", saved);
    char *words[] = {"replay", "--no-bell", "file", "--speed=OFF", "--theme", "gems", "--no-color"};
    Arguments arguments;
    assert_true(arguments_parse(&arguments, &command_replay, COUNT_OF(words), words));
    const Settings settings = arguments_settings(&arguments, &(Errors){0});
    assert_true(!settings.bell && !settings.color && settings.mouse);
    assert_true(settings.speed == SPEED_OFF && settings.tiles == TILES_TINY);
    assert_string_equal(settings.theme, "gems");
    assert_string_equal(scratch_read("state/sweetfall/settings.json"), saved);
}

static void output_that_cannot_be_written_is_a_fault(void **state)
{
    (void)state;
    const int status = system(scratch_keep(
        text_format("'%s' --version >&- 2>'%s'", SWEETFALL_PROGRAM, scratch_path("err"))));
    assert_int_equal(WEXITSTATUS(status), EXIT_FAULT);
    assert_contains(scratch_read("err"), "cannot write to standard output");
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(every_command_has_help_that_names_its_options),
        scratch_test(wrong_usage_names_the_cause_and_exits_with_2),
        scratch_test(display_options_override_the_settings_for_one_run),
        scratch_test(output_that_cannot_be_written_is_a_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
