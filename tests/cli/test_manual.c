/* sweetfall(6) and sweetfall-tools(6) against the program's own tables. */
#include <stdlib.h>

#include "base/file.h"
#include "base/text.h"
#include "cli/commands.h"
#include "support/program.h"
#include "ui/editor/toolset.h"
#include "ui/play_keys.h"
#include "ui/screens.h"

/* The part of the page from one text up to the next of another. */
static char *part_of(const char *text, const char *from, const char *to)
{
    assert_contains(text, from);
    const char *start = strstr(text, from), *end = strstr(start + 1, to);
    return scratch_keep(strndup(start, end ? (size_t)(end - start) : strlen(start)));
}

static const char game_page[] = "man/sweetfall.6", tools_page[] = "man/sweetfall-tools.6";

/* Up to the next heading of its own level or above. */
static const char *section(const char *path, const char *heading)
{
    size_t size;
    const char *page = scratch_keep(file_read(path, MEBIBYTE, &size, &(Errors){0}));
    assert_non_null(page);
    return part_of(page, heading, strstr(heading, ".Sh ") ? "\n.Sh " : "\n.S");
}

static bool has_word(const char *text, const char *word)
{
    for (const char *at = text; (at = strstr(at, word)); at++)
        if ((at == text || strchr(" &", at[-1])) && strchr(" \n", at[strlen(word)]))
            return true;
    return false;
}

static void expect_option(const char *text, const char *prefix, const char *name)
{
    if (!has_word(text, scratch_keep(text_format("Fl -%s%s", prefix, name))))
        fail_msg("--%s%s is missing from\n%s", prefix, name, text);
}

static void expect_command(const char *commands_section, const Command *command)
{
    const char *entry =
        part_of(commands_section, scratch_keep(text_format("Cm %s", command->name)), "\n.It ");
    for (size_t i = 0; i < OPTION_MAX && command->options[i]; i++) {
        const Option *option = command->options[i];
        expect_option(entry, "", option->name);
        for (int choice = 0; choice < option->choice_count; choice++)
            assert_true(has_word(entry, option->choices[choice]));
    }
}

static void every_command_is_there_with_its_options(void **state)
{
    (void)state;
    const char *text = scratch_keep(text_format("%s\n%s", section(tools_page, ".Sh COMMANDS"),
                                                section(game_page, ".Sh COMMANDS")));
    for (const Command *const *command = commands; *command; command++)
        if (*(*command)->name)
            expect_command(text, *command);
}

static void every_display_option_is_there(void **state)
{
    (void)state;
    const char *text = section(game_page, ".Sh DISPLAY OPTIONS");
    for (const Setting *setting = setting_table; setting < setting_table + SETTING_COUNT;
         setting++) {
        expect_option(text, "", setting->option);
        if (setting->kind == SETTING_IS_SWITCH)
            expect_option(text, "no-", setting->option);
        for (int i = 0; setting->kind == SETTING_IS_CHOICE && i < setting->choice_count; i++)
            assert_true(has_word(text, setting->choices[i]));
    }
}

static const Keymap usual_keys;

static const char *name_of(Key key, const Binding *binding)
{
    if (key >= KB_LEFT && key < KB_HOME &&
        (binding->span == DIRECTION_COUNT || key >= KB_SHIFT_LEFT))
        return key < KB_SHIFT_LEFT ? "arrows" : "Shift+arrows";
    return scratch_keep(text_copy(key_to_name(key).text));
}

/* The lines that name keys. */
static const char *key_lines(const char *text)
{
    const char *lines = "";
    for (const char *at = text; (at = strstr(at, "Ic ")); at++)
        lines = scratch_keep(text_format("%s%.*s\n", lines, (int)strcspn(at, "\n"), at));
    return lines;
}

static void expect_keys(const char *text, const Binding *table)
{
    const char *lines = key_lines(text);
    for (const Binding *binding = table; binding->action; binding++) {
        const BoundKeys bound = keys_bound(&usual_keys, table, binding);
        for (size_t i = 0; bound.keys[i]; i++) {
            const Key key = bound.keys[i];
            if (!has_word(lines, name_of(key, binding)))
                fail_msg("the key %s is missing", name_of(key, binding));
            if (key > ' ' && key <= '~' &&
                !strchr(keys_names(&usual_keys, table, binding).text, key))
                fail_msg("the help leaves out the key %c", key);
        }
    }
}

static void every_key_is_there(void **state)
{
    (void)state;
    expect_keys(section(game_page, ".Ss \\&In a game"), play_keys);
    expect_keys(section(game_page, ".Ss \\&In a replay"), watch_keys);
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        const char *name = control_table[control].name;
        const char *page = strstr(name, "edit") == name ? tools_page : game_page;
        assert_true(has_word(section(page, ".Ss Your own keys"), name));
    }
}

/* `kind` heads the keys that screens of its kind share. */
static void expect_editor_keys(const char *kind, const char *heading, const Binding *table)
{
    expect_keys(scratch_keep(text_format("%s\n%s\n%s\n", section(tools_page, ".Ss On every screen"),
                                         section(tools_page, kind), section(tools_page, heading))),
                table);
}

static void expect_tools(const Toolset *toolset)
{
    const char *lines = key_lines(section(tools_page, "Each tool has a key"));
    for (const Tool *tool = toolset->tools; tool < toolset->tools + toolset->tool_count; tool++) {
        if (!has_word(lines, name_of(tool->key, paint_screen_keys)))
            fail_msg("the tool %s is missing", tool->name);
        assert_int_equal(keys_look_up(&usual_keys, paint_screen_keys, tool->key).action,
                         ACTION_NONE);
    }
}

static void every_key_of_the_editor_is_there(void **state)
{
    (void)state;
    const char *list = ".Ss \\&In every list", *painting = ".Ss Painting and drawing";
    expect_editor_keys(list, ".Ss \\&In the list of levels", level_list_keys);
    expect_editor_keys(painting, ".Ss On the paint screen", paint_screen_keys);
    expect_editor_keys(list, ".Ss \\&In the properties", properties_keys);
    expect_editor_keys(list, ".Ss Elements, sources, drops and triggers", entry_list_keys);
    expect_editor_keys(painting, ".Ss On the sprite screen", sprite_screen_keys);
    expect_editor_keys(list, ".Ss On the difficulty screen", difficulty_keys);
    expect_tools(&swap_toolset);
    expect_tools(&blitz_toolset);
    expect_tools(&bloom_toolset);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_command_is_there_with_its_options),
        scratch_test(every_display_option_is_there),
        scratch_test(every_key_is_there),
        scratch_test(every_key_of_the_editor_is_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
