#include <errno.h>
#include <signal.h>
#include <string.h>

#include "base/short_code.h"
#include "base/spelling.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/shared.h"

enum { COMMAND_MAX = 32 };

static const Command *find_command(const char *name)
{
    const Command *const *command = commands;
    while (*command && strcmp((*command)->name, name) != 0)
        command++;
    return *command;
}

static ExitStatus refuse_command(const char *word)
{
    static const Command program = {.name = ""};
    const char *names[COMMAND_MAX];
    size_t count = 0;
    for (const Command *const *command = commands; *command; command++)
        if (*(*command)->name)
            names[count++] = (*command)->name;
    const char *meant = spelling_nearest(word, names, count);
    if (meant)
        return usage_error(&program, "unknown command '%s'; did you mean '%s'?", word, meant);
    if (strpbrk(word, "./") || short_code_is_meant(word) || cli_names_pack(word))
        return usage_error(&program, "unknown command '%s'; did you mean 'play %s'?", word, word);
    return usage_error(&program, "unknown command '%s'", word);
}

static void print_overview(const Command *menu)
{
    printf("Usage: sweetfall [OPTION...]\n"
           "       sweetfall COMMAND [OPTION...] [ARGUMENT...]\n\n"
           "A match-3 game for the terminal. With no command it opens the menu.\n\nCommands:\n");
    for (const Command *const *command = commands; *command; command++)
        if (*command != menu)
            printf("  %-10s%s\n", (*command)->name, (*command)->summary);
    printf("\nOptions:\n");
    options_print(menu);
    printf("  --version           show the version\n\n"
           "Each command has its own --help. The manual is sweetfall(6); for making levels\n"
           "and bots, see sweetfall-levels(5) and sweetfall-tools(6).\n");
}

static ExitStatus print_help(const Command *command)
{
    if (!*command->name) {
        print_overview(command);
        return EXIT_DONE;
    }
    const bool has_operands = command->operands && *command->operands;
    printf("Usage: sweetfall %s [OPTION...]%s%s\n  %s\n\n", command->name, has_operands ? " " : "",
           has_operands ? command->operands : "", command->summary);
    if (command->details)
        printf("%s\n\n", command->details);
    if (has_operands && strstr(command->operands, "PACK"))
        printf("PACK is a file, - for standard input, or an id that 'sweetfall list' shows.\n\n");
    printf("Options:\n");
    options_print(command);
    return EXIT_DONE;
}

static ExitStatus dispatch(int argc, char **argv)
{
    const char *first = argc > 1 ? argv[1] : "";
    if (strcmp(first, "--version") == 0) {
        puts("sweetfall " SWEETFALL_VERSION);
        return EXIT_DONE;
    }
    const bool asks_help = strcmp(first, "help") == 0;
    const bool is_named = *first && *first != '-';
    const char *name = asks_help ? (argc > 2 ? argv[2] : "") : is_named ? first : "";
    const Command *command = find_command(name);
    if (!command)
        return refuse_command(name);
    if (asks_help)
        return print_help(command);

    Arguments arguments;
    if (!arguments_parse(&arguments, command, argc - is_named, argv + is_named))
        return EXIT_USAGE;
    return arguments.wants_help ? print_help(command) : command->run(&arguments);
}

int main(int argc, char **argv)
{
    if (!text_init()) {
        fputs("sweetfall: found no UTF-8 locale; install C.UTF-8 or en_US.UTF-8, or set LC_ALL to "
              "another that `locale -a` lists\n",
              stderr);
        return EXIT_FAULT;
    }
    signal(SIGXFSZ, SIG_IGN); /* a limit on file sizes is then a failed write like any other */
    const ExitStatus status = dispatch(argc, argv);
    errno = 0;
    if (fflush(stdout) == 0 && !ferror(stdout))
        return (int)status;
    fprintf(stderr, "sweetfall: cannot write to standard output%s%s\n", errno ? ": " : "",
            errno ? strerror(errno) : "");
    return EXIT_FAULT;
}
