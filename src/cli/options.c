#include "cli/options.h"

#include <assert.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/spelling.h"
#include "base/text.h"

enum { ENTRY_MAX = OPTION_MAX + 2 * SETTING_COUNT + 1, ENTRY_CODE = 256, HELP_COLUMN = 22 };

/* An option that a command line may have, and where its value goes. */
typedef struct {
    Option option;
    char name[32];
    enum { GOES_TO_VALUES, GOES_TO_SETTINGS, GOES_TO_HELP } goes;
    int slot;
    const char *implied; /* what a switch's option sets it to */
} Entry;

typedef struct {
    Entry items[ENTRY_MAX];
    int count;
} Entries;

static Entry *add_entry(Entries *entries, const char *prefix, Option option, int slot)
{
    Entry *entry = &entries->items[entries->count++];
    *entry = (Entry){.option = option, .slot = slot};
    snprintf(entry->name, sizeof entry->name, "%s%s", prefix, option.name);
    return entry;
}

static void add_setting(Entries *entries, int id)
{
    const Setting *setting = &setting_table[id];
    const bool is_switch = setting->kind == SETTING_IS_SWITCH;
    const Option option = {
        .name = setting->option,
        .kind = is_switch          ? OPTION_FLAG
                : setting->choices ? OPTION_CHOICE
                                   : OPTION_TEXT,
        .value = "NAME|FILE",
        .help = setting->help,
        .choices = setting->choices,
        .choice_count = setting->choice_count,
    };
    for (int off = 0; off <= is_switch; off++) {
        Entry *entry = add_entry(entries, off ? "no-" : "", option, id);
        entry->goes = GOES_TO_SETTINGS;
        entry->implied = is_switch ? setting->choices[!off] : NULL;
    }
}

static void list_entries(Entries *entries, const Command *command)
{
    const Option help = {.name = "help", .letter = 'h', .help = "show this help"};
    entries->count = 0;
    for (int i = 0; i < OPTION_MAX && command->options[i]; i++)
        add_entry(entries, "", *command->options[i], i);
    for (int id = 0; command->has_display_options && id < SETTING_COUNT; id++)
        add_setting(entries, id);
    add_entry(entries, "", help, 0)->goes = GOES_TO_HELP;
}

/* What stands for an option's value in the help. */
typedef struct {
    char text[96];
} Placeholder;

static Placeholder placeholder_of(const Option *option)
{
    Placeholder placeholder = {""};
    char *end = placeholder.text;
    if (option->kind == OPTION_TEXT || option->kind == OPTION_NUMBER)
        stpcpy(end, option->value);
    for (int i = 0; option->kind == OPTION_CHOICE && i < option->choice_count; i++)
        end = stpcpy(stpcpy(end, i ? "|" : ""), option->choices[i]);
    return placeholder;
}

void options_print(const Command *command)
{
    Entries entries;
    list_entries(&entries, command);
    for (const Entry *entry = entries.items; entry < entries.items + entries.count; entry++) {
        const Option *option = &entry->option;
        const Placeholder value = placeholder_of(option);
        int width = option->letter ? printf("  -%c, ", option->letter) : printf("  ");
        width += printf("--%s%s%s%s", entry->implied ? "[no-]" : "", entry->name,
                        *value.text ? " " : "", value.text);
        if (width > HELP_COLUMN - 2)
            printf("\n%*s%s\n", HELP_COLUMN, "", option->help);
        else
            printf("%*s%s\n", HELP_COLUMN - width, "", option->help);
        entry += entry->implied != NULL; /* that line covered its opposite too */
    }
}

/* Parsing */

ExitStatus usage_error(const Command *command, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *cause = text_vformat(format, arguments);
    va_end(arguments);
    text_defuse(cause);
    const char *space = *command->name ? " " : "";
    fprintf(stderr, "sweetfall%s%s: %s\nTry 'sweetfall%s%s --help'.\n", space, command->name, cause,
            space, command->name);
    free(cause);
    return EXIT_USAGE;
}

static bool parse_value(const Command *command, const Entry *entry, const char *text,
                        uint64_t *number)
{
    const Option *option = &entry->option;
    if (option->kind == OPTION_NUMBER) {
        const char *rest = text_read_digits(text, number);
        if (rest && !*rest && *number >= option->least && *number <= option->most)
            return true;
        usage_error(command, "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                    entry->name, option->least, option->most, text);
        return false;
    }
    const int choice = option->kind == OPTION_CHOICE
                           ? text_find(text, option->choices, (size_t)option->choice_count)
                           : 0;
    *number = (uint64_t)choice;
    if (choice >= 0 && (option->kind == OPTION_FLAG || *text))
        return true;
    usage_error(command, "--%s takes %s, not '%s'", entry->name, placeholder_of(option).text, text);
    return false;
}

static bool take_option(Arguments *arguments, const Entry *entry, const char *text)
{
    uint64_t number;
    if (!parse_value(arguments->command, entry, text, &number))
        return false;
    if (entry->goes == GOES_TO_HELP) {
        arguments->wants_help = true;
    } else if (entry->goes == GOES_TO_VALUES) {
        arguments->values[entry->slot].text = text;
        arguments->values[entry->slot].number = number;
    } else {
        Settings trial = settings_default();
        arguments->settings[entry->slot] = entry->implied ? entry->implied : text;
        if (!settings_set(&trial, (SettingId)entry->slot, arguments->settings[entry->slot])) {
            usage_error(arguments->command, "the value of --%s is too long", entry->name);
            return false;
        }
    }
    return true;
}

/* The entry that a code from getopt_long stands for, or NULL. */
static const Entry *find_entry(const Entries *entries, int code)
{
    for (int i = 0; code && i < entries->count; i++)
        if (code == ENTRY_CODE + i || code == entries->items[i].option.letter)
            return &entries->items[i];
    return NULL;
}

static void refuse_option(const Command *command, const Entries *entries, const char *word)
{
    const Entry *entry = find_entry(entries, optopt);
    const char *names[ENTRY_MAX];
    for (int i = 0; i < entries->count; i++)
        names[i] = entries->items[i].name;
    const char *bare = word + strspn(word, "-");
    char *typed = text_format("%.*s", (int)strcspn(bare, "="), bare);
    const char *meant = spelling_nearest(typed, names, (size_t)entries->count);

    if (entry && entry->option.kind == OPTION_FLAG)
        usage_error(command, "--%s takes no value", entry->name);
    else if (entry)
        usage_error(command, "--%s needs %s", entry->name, placeholder_of(&entry->option).text);
    else if (optopt)
        usage_error(command, "unknown option '-%c'", optopt);
    else if (meant)
        usage_error(command, "unknown option '--%s'; did you mean '--%s'?", typed, meant);
    else
        usage_error(command, "unknown option '--%s'", typed);
    free(typed);
}

static bool parse_options(Arguments *arguments, int argc, char **argv)
{
    Entries entries;
    list_entries(&entries, arguments->command);
    struct option longs[ENTRY_MAX + 1] = {0};
    char letters[2 * ENTRY_MAX + 1] = "", *end = letters;
    for (int i = 0; i < entries.count; i++) {
        const Entry *entry = &entries.items[i];
        const bool has_value = entry->option.kind != OPTION_FLAG;
        longs[i] = (struct option){entry->name, has_value, NULL, ENTRY_CODE + i};
        if (entry->option.letter)
            end += sprintf(end, "%c%s", entry->option.letter, has_value ? ":" : "");
    }

    optind = opterr = 0;
    for (int code; (code = getopt_long(argc, argv, letters, longs, NULL)) != -1;) {
        const Entry *entry = find_entry(&entries, code);
        if (!entry)
            refuse_option(arguments->command, &entries, argv[optind - 1]);
        if (!entry || !take_option(arguments, entry, optarg ? optarg : ""))
            return false;
    }
    return true;
}

bool arguments_parse(Arguments *arguments, const Command *command, int argc, char **argv)
{
    *arguments = (Arguments){.command = command};
    if (!parse_options(arguments, argc, argv))
        return false;
    arguments->operands = argv + optind;
    const int count = arguments->operand_count = argc - optind;
    if (arguments->wants_help ||
        (count >= command->least_operands && count <= command->most_operands))
        return true;
    if (count < command->least_operands)
        usage_error(command, "needs %s", command->operands);
    else
        usage_error(command, "unexpected '%s'%s", arguments->operands[command->most_operands],
                    *command->name ? "" : "; a command goes before its options");
    return false;
}

/* Asking */

static int slot_of(const Arguments *arguments, const Option *option)
{
    int slot = 0;
    while (slot < OPTION_MAX && arguments->command->options[slot] != option)
        slot++;
    assert(slot < OPTION_MAX);
    return slot;
}

const char *arguments_text(const Arguments *arguments, const Option *option)
{
    return arguments->values[slot_of(arguments, option)].text;
}

bool arguments_has(const Arguments *arguments, const Option *option)
{
    return arguments_text(arguments, option) != NULL;
}

uint64_t arguments_number(const Arguments *arguments, const Option *option)
{
    return arguments_has(arguments, option) ? arguments->values[slot_of(arguments, option)].number
                                            : option->preset;
}

Settings arguments_settings(const Arguments *arguments, Errors *notices)
{
    Settings settings = settings_load(notices);
    for (int id = 0; id < SETTING_COUNT; id++)
        if (arguments->settings[id])
            settings_set(&settings, (SettingId)id, arguments->settings[id]);
    return settings;
}
