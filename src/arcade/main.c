/* The options, and the way from them to the host's commands, the printed tables or a visit. */
#include <errno.h>
#include <getopt.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "arcade/door/caller.h"
#include "arcade/door/folder.h"
#include "arcade/door/sandbox.h"
#include "arcade/operator.h"
#include "arcade/print_tables.h"
#include "arcade/run.h"
#include "arcade/store/bans.h"
#include "base/text.h"
#include "term/signals.h"

enum { EXIT_USAGE = 2 };
enum { PRINTING_SECONDS = 60 }; /* for a client that does not read what it asked for */

/* An operator's command is the option of its index. */
enum { OPTION_DIR = 'd', OPTION_PLAYER = 'p', OPTION_HELP = 'h', OPTION_VERSION = 'v' };

typedef struct {
    const char *folder, *player;
    const OperatorCommand *command;
    char *const *operands;
    bool wants_help, wants_version;
} Options;

static void print_help(void)
{
    puts("Usage: sweetfall-arcade [--dir DIR] [--player NAME] [WORDS]\n"
         "       sweetfall-arcade [--dir DIR] COMMAND\n\n"
         "Sweetfall for many players on one host, run by sshd as a forced command.\n\n"
         "  --dir DIR           the arcade's folder (~/.local/share/sweetfall-arcade)\n"
         "  --player NAME       who this is, in place of an SSH key\n\n"
         "Words, here or after the host's name in an ssh command:\n"
         "  duel [WORD]         duel anyone, or the friend who gives the same word\n"
         "  watch [NAME]        watch someone, or see who is here\n"
         "  scores [KIND]       the tables, which are printed if there is no terminal\n\n"
         "Commands for the host:");
    for (size_t i = 0; i < OPERATOR_COMMAND_COUNT; i++) {
        const OperatorCommand *command = &operator_commands[i];
        printf("  --%s %-*s%s\n", command->option, 17 - (int)strlen(command->option),
               command->operands, command->summary);
    }
    puts("\nThe manual is sweetfall-arcade(8).");
}

/* Options end at the first word. getopt has said what is wrong with one that it refuses. */
static bool read_options(int argc, char **argv, Options *options, Errors *errors)
{
    enum { OWN_COUNT = 4 };
    struct option known[OWN_COUNT + OPERATOR_COMMAND_COUNT + 1] = {
        {"dir", required_argument, NULL, OPTION_DIR},
        {"player", required_argument, NULL, OPTION_PLAYER},
        {"help", no_argument, NULL, OPTION_HELP},
        {"version", no_argument, NULL, OPTION_VERSION},
    };
    for (int i = 0; i < OPERATOR_COMMAND_COUNT; i++)
        known[OWN_COUNT + i] = (struct option){operator_commands[i].option, no_argument, NULL, i};
    for (int option; (option = getopt_long(argc, argv, "+", known, NULL)) != -1;) {
        if (option == '?')
            return errors_add(errors, "--help lists the options");
        if (option < OPERATOR_COMMAND_COUNT && options->command)
            return errors_add(errors, "give one command at a time");
        if (option < OPERATOR_COMMAND_COUNT)
            options->command = &operator_commands[option];
        options->folder = option == OPTION_DIR ? optarg : options->folder;
        options->player = option == OPTION_PLAYER ? optarg : options->player;
        options->wants_help |= option == OPTION_HELP;
        options->wants_version |= option == OPTION_VERSION;
    }
    options->operands = argv + optind;
    const OperatorCommand *command = options->command;
    if (command && argc - optind != command->operand_count)
        return errors_add(errors, "usage: sweetfall-arcade [--dir DIR] --%s %s", command->option,
                          command->operands);
    return true;
}

/* Those of the forced command go before the visitor's own. */
static Words read_words(char *const operands[])
{
    const char *asked = getenv("SSH_ORIGINAL_COMMAND");
    char joined[256] = "";
    for (size_t i = 0; operands[i]; i++)
        text_append(joined, sizeof joined, "%s ", operands[i]);
    return words_read(*operands || !asked ? joined : asked);
}

static void tell_how_to_play(const Arrival *arrival, bool has_terminal)
{
    const SshLine ssh = caller_ssh_line();
    if (arrival->words.kind == WORDS_UNKNOWN)
        fputs("This is the Sweetfall arcade, and those are not words that it knows.\n", stderr);
    else if (!has_terminal)
        fputs("The Sweetfall arcade needs a terminal, which -t asks for.\n", stderr);
    fprintf(stderr, "\n    %s%s\n\n", ssh.text, words_text(&arrival->words).text);
    fputs("After the host's name you can say: duel, duel WORD, watch NAME, or scores.\n", stderr);
    fputs(arrival->key || arrival->player ? "You came with a key, so your games are kept.\n"
                                          : "You came with no key, so you would play as a guest.\n",
          stderr);
}

static bool receive(Database *db, const Options *options, Arrival *arrival, Errors *errors)
{
    const bool has_terminal = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    alarm(PRINTING_SECONDS); /* a visit sets its own */
    if (options->player)
        arrival->player = players_vouched_for(db, options->player, errors);
    else if (arrival->key)
        arrival->player = players_with_key(db, arrival->key);
    if (options->player && !arrival->player)
        return false;
    if (bans_keep_out(db, arrival->player, arrival->address.text))
        return errors_add(errors, "Sorry, the host has closed this arcade to you.");
    if (arrival->words.kind == WORDS_SCORES && !has_terminal)
        return print_tables(db, arrival->words.rest.text) ||
               errors_add(errors, "The tables are: ratings, daily, endless, expeditions, levels.");
    if (has_terminal && arrival->words.kind != WORDS_UNKNOWN)
        return run_visit(db, arrival, errors);
    tell_how_to_play(arrival, has_terminal);
    return false;
}

static bool run(const Options *options, Errors *errors)
{
    /* A ban or a backup in a new, empty arcade would seem to have worked. */
    if (options->command && !folder_holds_arcade(options->folder, errors))
        return false;
    Arrival arrival = {caller_key(), caller_address(), .words = read_words(options->operands)};
    Database *db = folder_enter(options->folder, errors) ? db_open(errors) : NULL;
    bool is_done = false;
    if (db && sandbox_enter() == SANDBOX_FAILED)
        errors_add(errors, "Landlock: %s", strerror(errno));
    else if (db && options->command)
        is_done = options->command->run(db, options->operands, errors);
    else if (db)
        is_done = receive(db, options, &arrival, errors);
    if (db && options->command && is_done && db_fault_count(db))
        is_done = errors_add(errors, "%s", db_fault(db));
    if (db)
        db_close(db);
    free(arrival.key);
    return is_done;
}

/* A host runs hundreds of these, and glibc would hold on to what each has freed. */
static void give_back_memory(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 16 * 1024);
    mallopt(M_TRIM_THRESHOLD, 16 * 1024);
    mallopt(M_TOP_PAD, 0);
#endif
}

int main(int argc, char **argv)
{
    /* A write past a limit or to a closed pipe just fails. There is no shell to be suspended to. */
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGTSTP, SIG_IGN);
    give_back_memory();

    Errors errors = {.place = "sweetfall-arcade"};
    Options options = {0};
    int status = EXIT_SUCCESS;
    if (!text_init())
        status = !errors_add(&errors, "found no UTF-8 locale; install C.UTF-8 or en_US.UTF-8");
    else if (!read_options(argc, argv, &options, &errors))
        status = EXIT_USAGE;
    else if (options.wants_help)
        print_help();
    else if (options.wants_version)
        puts("sweetfall-arcade " SWEETFALL_VERSION);
    else if (!run(&options, &errors))
        status = EXIT_FAILURE;
    errors_print(&errors, stderr);
    errors_free(&errors);
    signals_pass_on();
    return fflush(stdout) == 0 ? status : EXIT_FAILURE;
}
