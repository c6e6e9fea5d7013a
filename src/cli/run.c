#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/user_file.h"
#include "cli/commands.h"
#include "cli/run_lines.h"
#include "cli/shared.h"

static const Option option_compact = {.name = "compact",
                                      .help = "print a short line of JSON, with numbered actions"};
static const Option option_from = {.name = "from",
                                   .kind = OPTION_TEXT,
                                   .value = "RECORD",
                                   .help = "go on from a record, in place of a PACK"};
static const Option option_record = {
    .name = "record", .kind = OPTION_TEXT, .value = "FILE", .help = "write the game's record"};

static ExitStatus play_operands(RunGame *run, char **moves, int count)
{
    for (int i = 0; i < count; i++) {
        const char *move = run_trim(moves[i]), *refusal = run_game_play(run, move);
        if (refusal)
            return cli_fault("move %d (%.40s) is illegal: %s", i + 1, move, refusal);
    }
    run_game_print(run);
    return EXIT_DONE;
}

static bool is_dash(const char *operand)
{
    return strcmp(operand, "-") == 0;
}

static bool is_same_file(const char *path, const char *other_path)
{
    struct stat file, other;
    return stat(path, &file) == 0 && stat(other_path, &other) == 0 && file.st_dev == other.st_dev &&
           file.st_ino == other.st_ino;
}

static void end_input(int signal_number)
{
    (void)signal_number;
    close(STDIN_FILENO);
}

/* The program at the other end may just go away, or stop this one, and still wants its record. */
static void outlive_the_driver(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGTERM, end_input);
    signal(SIGINT, end_input);
    signal(SIGHUP, end_input);
}

/* The file has no path if the game is not recorded. */
static ExitStatus write_record(const RunGame *run, UserFile *file)
{
    if (!file->path)
        return EXIT_DONE;
    fflush(stdout);
    Errors errors = {0};
    char *text = record_text(run->record);
    user_file_write(file, text, &errors);
    free(text);
    return cli_report(&errors);
}

/* A fault is better found before the game than after it. A stream would keep both records. */
static bool can_write_record(const RunGame *run, UserFile *file)
{
    if (!file->path || (file->is_stream && !file_is_folder(file->path)))
        return true;
    return write_record(run, file) == EXIT_DONE;
}

static ExitStatus play_moves(RunGame *run, UserFile *file, char **moves, int count)
{
    if (count == 0 || !is_dash(moves[0])) {
        const ExitStatus status = play_operands(run, moves, count);
        return status == EXIT_DONE ? write_record(run, file) : status;
    }
    if (file->path)
        outlive_the_driver();
    if (!can_write_record(run, file))
        return EXIT_FAULT;
    const ExitStatus status = run_lines(run);
    return write_record(run, file) == EXIT_DONE ? status : EXIT_FAULT;
}

/* These two say why there is no game, and return NULL. */

static Record *load_game(const char *path)
{
    Errors errors = {0};
    Record *record = record_load(path, &errors);
    cli_report(&errors);
    return record;
}

static Record *deal_game(const Arguments *arguments)
{
    Pack pack;
    if (!cli_open_pack(&pack, arguments->operands[0]))
        return NULL;
    Level level;
    Record *record = cli_level(arguments, &pack, &level)
                         ? record_new(pack.id, &level, cli_seed(arguments, &level), level.boosters)
                         : NULL;
    pack_free(&pack);
    return record;
}

static ExitStatus check_options(const Arguments *arguments)
{
    const char *from = arguments_text(arguments, &option_from);
    const char *record_path = arguments_text(arguments, &option_record);
    if (!from && !arguments->operand_count)
        return usage_error(&command_run, "needs %s", command_run.operands);
    if (from && (arguments_has(arguments, &option_level) || arguments_has(arguments, &option_seed)))
        return usage_error(&command_run, "a record brings its own level and seed, so --from takes "
                                         "no --level or --seed");
    if (arguments_has(arguments, &option_json) && arguments_has(arguments, &option_compact))
        return usage_error(&command_run, "give either --json or --compact, not both");
    if (record_path && is_dash(record_path))
        return usage_error(&command_run, "--record needs a file, as the position goes to '-'");
    if (record_path && !from && is_same_file(record_path, arguments->operands[0]))
        return usage_error(&command_run, "--record would overwrite the pack %s", record_path);
    return EXIT_DONE;
}

static ExitStatus check_moves(const char *from, const char *source, char **moves, int count)
{
    Move first;
    if (from && count && !is_dash(moves[0]) && !move_parse(run_trim(moves[0]), &first) &&
        access(moves[0], F_OK) == 0)
        return usage_error(&command_run, "a record brings its own level, so --from takes no PACK");
    for (int i = 0; i < count; i++) {
        if (is_dash(moves[i]) && count > 1)
            return usage_error(&command_run, "give either moves or '-', not both");
        if (is_dash(moves[i]) && is_dash(source))
            return usage_error(&command_run, "the %s and the moves cannot both be '-'",
                               from ? "record" : "pack");
    }
    return EXIT_DONE;
}

static RunOutput output_of(const Arguments *arguments)
{
    if (arguments_has(arguments, &option_compact))
        return RUN_COMPACT;
    return arguments_has(arguments, &option_json) ? RUN_JSON : RUN_TEXT;
}

static ExitStatus run(const Arguments *arguments)
{
    const char *from = arguments_text(arguments, &option_from);
    char **moves = arguments->operands + !from;
    const int count = arguments->operand_count - !from;
    if (check_options(arguments) != EXIT_DONE ||
        check_moves(from, from ? from : arguments->operands[0], moves, count) != EXIT_DONE)
        return EXIT_USAGE;
    Record *record = from ? load_game(from) : deal_game(arguments);
    if (!record)
        return EXIT_FAULT;
    const char *record_path = arguments_text(arguments, &option_record);
    UserFile file = record_path ? user_file_note(record_path) : (UserFile){0};
    RunGame game = run_game_open(record, output_of(arguments), record_path != NULL);
    const ExitStatus status = play_moves(&game, &file, moves, count);
    run_game_close(&game);
    return status;
}

const Command command_run = {
    .name = "run",
    .operands = "PACK [MOVE... | -]",
    .most_operands = OPERANDS_ANY,
    .summary = "play moves with no terminal, and print the position",
    .details = "A move is c4-d4 (swap), c4 (blitz), 17 (bloom), wait, or a booster such as\n"
               "hammer:c4. In a timed game, c4@1250 says when; else it comes 700 ms after the\n"
               "last. With '-' it prints the opening position, then answers each line of\n"
               "standard input: a move, 'try MOVE', 'undo', 'reset [SEED]' or 'describe'.\n"
               "A line that is refused gets an error, and play goes on.\n"
               "By default it plays the first level, with that level's seed or else 1.",
    .options = {&option_level, &option_seed, &option_from, &option_json, &option_compact,
                &option_record},
    .run = run,
};
