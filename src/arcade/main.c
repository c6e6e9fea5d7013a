/* The options, and the way from them to the host's commands or to a visitor's reception. */
#include <errno.h>
#include <getopt.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "arcade/door/folder.h"
#include "arcade/door/sandbox.h"
#include "arcade/operator.h"
#include "arcade/reception.h"
#include "arcade/spare_memory.h"
#include "base/text.h"
#include "term/signals.h"

enum { EXIT_USAGE = 2 };

/* An operator's command is the option of its index. */
enum {
    OPTION_DIR = OPERATOR_COMMAND_COUNT,
    OPTION_PLAYER,
    OPTION_HOST,
    OPTION_HELP,
    OPTION_VERSION
};

typedef struct {
    const char *folder, *player;
    SshLine ssh;
    const OperatorCommand *command;
    char *const *operands; /* the command's */
    char *const *words;
    bool wants_help, wants_version;
} Options;

static void print_help(void)
{
    puts("Usage: sweetfall-arcade [--dir DIR] [--player NAME] [--host HOST] [WORDS]\n"
         "       sweetfall-arcade [--dir DIR] COMMAND\n\n"
         "Sweetfall for many players on one host, run by sshd as a forced command.\n\n"
         "  --dir DIR           the arcade's folder: the public one, or else your own\n"
         "  --player NAME       who this is, in place of an SSH key\n"
         "  --host HOST         NAME or NAME:PORT, for the lines that players send friends\n\n"
         "Words, here or after the host's name in an ssh command:\n"
         "  duel [WORD]         duel anyone, or the friend who gives the same word\n"
         "  watch [NAME]        watch someone, or see who is here\n"
         "  scores [KIND]       the tables, which are printed if there is no terminal\n"
         "  CODE                play a friend's deal, or add a key\n\n"
         "Commands for the host:");
    for (size_t i = 0; i < OPERATOR_COMMAND_COUNT; i++) {
        const OperatorCommand *command = &operator_commands[i];
        printf("  --%s %-*s%s\n", command->option, 17 - (int)strlen(command->option),
               command->operands, command->summary);
    }
    puts("\nThe manual is sweetfall-arcade(8).");
}

static bool misused(const OperatorCommand *command, Errors *errors)
{
    return errors_add(errors, "usage: sweetfall-arcade [--dir DIR] --%s %s", command->option,
                      command->operands);
}

/* Takes the command's operands too, so that options may follow them. */
static bool take_command(int argc, char **argv, int index, Options *options, Errors *errors)
{
    if (options->command)
        return errors_add(errors, "give one command at a time");
    options->command = &operator_commands[index];
    options->operands = argv + optind;
    optind += options->command->operand_count;
    return optind <= argc || misused(options->command, errors);
}

/* Options end at the first word. getopt has said what is wrong with one that it refuses. */
static bool read_options(int argc, char **argv, Options *options, Errors *errors)
{
    struct option known[OPTION_VERSION + 2] = {
        [OPTION_DIR] = {"dir", required_argument, NULL, OPTION_DIR},
        {"player", required_argument, NULL, OPTION_PLAYER},
        {"host", required_argument, NULL, OPTION_HOST},
        {"help", no_argument, NULL, OPTION_HELP},
        {"version", no_argument, NULL, OPTION_VERSION},
    };
    for (int i = 0; i < OPERATOR_COMMAND_COUNT; i++)
        known[i] = (struct option){operator_commands[i].option, no_argument, NULL, i};
    const char *host = NULL;
    for (int option; (option = getopt_long(argc, argv, "+", known, NULL)) != -1;) {
        if (option == '?')
            return errors_add(errors, "--help lists the options");
        if (option < OPERATOR_COMMAND_COUNT && !take_command(argc, argv, option, options, errors))
            return false;
        options->folder = option == OPTION_DIR ? optarg : options->folder;
        options->player = option == OPTION_PLAYER ? optarg : options->player;
        host = option == OPTION_HOST ? optarg : host;
        options->wants_help |= option == OPTION_HELP;
        options->wants_version |= option == OPTION_VERSION;
    }
    options->words = argv + optind;
    if (options->command && *options->words)
        return misused(options->command, errors);
    return caller_ssh_line(host, &options->ssh) ||
           errors_add(errors, "--host takes NAME or NAME:PORT, as in games.example.org:2222");
}

/* Those of the forced command go before the visitor's own. */
static Words read_words(char *const words[])
{
    const char *asked = getenv("SSH_ORIGINAL_COMMAND");
    char joined[256] = "";
    for (size_t i = 0; words[i]; i++)
        text_append(joined, sizeof joined, "%s ", words[i]);
    return words_read(*words || !asked ? joined : asked);
}

/* Enters the folder, and then shuts the process in. */
static Database *open_arcade(const Options *options, Errors *errors)
{
    char *folder = options->folder ? text_copy(options->folder) : folder_usual(PUBLIC_FOLDER);
    /* A ban or a backup in a new, empty arcade would seem to have worked. */
    const bool is_in =
        (!options->command || folder_holds_arcade(folder, errors)) && folder_enter(folder, errors);
    free(folder);
    Database *db = is_in ? db_open(errors) : NULL;
    if (!db || sandbox_enter() != SANDBOX_FAILED)
        return db;
    errors_add(errors, "Landlock: %s", strerror(errno));
    db_close(db);
    return NULL;
}

static bool run_command(Database *db, const Options *options, Errors *errors)
{
    return options->command->run(db, options->operands, errors) &&
           (!db_fault_count(db) || errors_add(errors, "%s", db_fault(db)));
}

static bool run(const Options *options, Errors *errors)
{
    Arrival arrival = {caller_key(), caller_address(), options->ssh,
                       .words = read_words(options->words)};
    Database *db = open_arcade(options, errors);
    bool is_done = false;
    if (db && options->command) {
        is_done = run_command(db, options, errors);
    } else if (db) {
        errors->place = NULL; /* a visitor ran ssh, and knows no other program's name */
        is_done = reception_meet(db, &arrival, options->player, errors);
    }
    if (db)
        db_close(db);
    free(arrival.key);
    return is_done;
}

int main(int argc, char **argv)
{
    /* A write past a limit or to a closed pipe just fails. There is no shell to be suspended to. */
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGTSTP, SIG_IGN);
    spare_memory_begin();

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
