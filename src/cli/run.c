#include <ctype.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "base/user_file.h"
#include "cli/board_text.h"
#include "cli/commands.h"
#include "cli/shared.h"
#include "report/position.h"
#include "saved/record.h"

static const Option option_record = {
    .name = "record", .kind = OPTION_TEXT, .value = "FILE", .help = "write the game's record"};

enum { MOVE_LINE_MAX = 255 };

typedef struct {
    Record *record;
    Trace last;           /* of the last move */
    UserFile record_file; /* with no path if the game is not recorded */
    bool as_json;
} Run;

static void print_position(const Run *run)
{
    if (run->as_json)
        cli_put_line(position_text(&run->record->attempt.game, &run->last));
    else
        board_text_print(&run->record->attempt.game);
}

/* Drops the spaces, line ends and byte-order mark that a script may leave around a move. */
static char *trim(char *text)
{
    static const char mark[] = "\xEF\xBB\xBF";
    text += strncmp(text, mark, strlen(mark)) == 0 ? strlen(mark) : 0;
    char *end = text + strlen(text);
    while (end > text && isspace((unsigned char)end[-1]))
        *--end = '\0';
    return text + strspn(text, " \t");
}

/* Returns why the move cannot be played, or NULL. */
static const char *play(Run *run, const char *text)
{
    Attempt *attempt = &run->record->attempt;
    if (attempt->played == RECORD_MOVES_MAX)
        return "this game has as many moves as a record can hold";
    Move move;
    const char *refusal = game_read_move(&attempt->game, text, &move);
    if (refusal)
        return refusal;
    trace_reset(&run->last);
    Trace *trace = run->as_json ? &run->last : NULL;
    if (run->record_file.path)
        attempt_play(attempt, move, trace);
    else
        game_play(&attempt->game, move, trace);
    return NULL;
}

static ExitStatus play_operands(Run *run, char **moves, int count)
{
    for (int i = 0; i < count; i++) {
        const char *refusal = play(run, trim(moves[i]));
        if (refusal)
            return cli_fault("move %d (%.40s) is illegal: %s", i + 1, trim(moves[i]), refusal);
    }
    print_position(run);
    return EXIT_DONE;
}

typedef struct {
    char text[MOVE_LINE_MAX + 1]; /* as much as fits */
    size_t length;
    bool has_nul;
} InputLine;

/* A line may end in CR too. Gives up on one that may never end. */
static bool read_line(InputLine *line)
{
    *line = (InputLine){0};
    int byte;
    while ((byte = getchar()) != EOF && byte != '\n' && byte != '\r' && line->length <= MEBIBYTE) {
        if (line->length < MOVE_LINE_MAX)
            line->text[line->length] = (char)(byte ? byte : '?');
        line->length++;
        line->has_nul |= !byte;
    }
    return byte != EOF || line->length > 0;
}

static const char *line_fault(const InputLine *line)
{
    if (line->length > MOVE_LINE_MAX)
        return "the line is longer than the limit of 255 bytes";
    return line->has_nul ? "the line has a NUL byte, as in UTF-16; send UTF-8" : NULL;
}

static void answer(Run *run, InputLine *line)
{
    const char *text = trim(line->text), *refusal = line_fault(line);
    if (!refusal && !*text)
        return;
    refusal = refusal ? refusal : play(run, text);
    if (!refusal) {
        print_position(run);
        return;
    }
    char *error = text_format("%.40s: %s", text, refusal);
    text_defuse(error);
    cli_put_line(run->as_json ? position_error_text(error) : text_format("error: %s", error));
    free(error);
}

static ExitStatus play_lines(Run *run)
{
    print_position(run);
    for (InputLine line; fflush(stdout) == 0 && read_line(&line);) {
        if (line.length > MEBIBYTE)
            return cli_fault("standard input has a line of over 1 MiB, so it holds no moves");
        answer(run, &line);
    }
    return ferror(stdin) ? cli_fault("standard input was cut off") : EXIT_DONE;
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

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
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

static ExitStatus write_record(Run *run)
{
    if (!run->record_file.path)
        return EXIT_DONE;
    fflush(stdout);
    Errors errors = {0};
    char *text = record_text(run->record);
    user_file_write(&run->record_file, text, &errors);
    free(text);
    return cli_report(&errors);
}

/* A fault is better found before the game than after it. A stream would keep both records. */
static bool can_write_record(Run *run)
{
    const UserFile *file = &run->record_file;
    if (!file->path || (file->is_stream && !is_folder(file->path)))
        return true;
    return write_record(run) == EXIT_DONE;
}

static ExitStatus play_moves(Run *run, char **moves, int count)
{
    if (count == 0 || !is_dash(moves[0])) {
        const ExitStatus status = play_operands(run, moves, count);
        return status == EXIT_DONE ? write_record(run) : status;
    }
    if (run->record_file.path)
        outlive_the_driver();
    if (!can_write_record(run))
        return EXIT_FAULT;
    const ExitStatus status = play_lines(run);
    return write_record(run) == EXIT_DONE ? status : EXIT_FAULT;
}

static ExitStatus play_level(const Arguments *arguments, const Pack *pack, const Level *level)
{
    const char *record_path = arguments_text(arguments, &option_record);
    Run run = {.record = record_new(pack->id, level, cli_seed(arguments, level), level->boosters),
               .as_json = arguments_has(arguments, &option_json),
               .record_file = record_path ? user_file_note(record_path) : (UserFile){0}};
    const ExitStatus status =
        play_moves(&run, arguments->operands + 1, arguments->operand_count - 1);
    trace_free(&run.last);
    record_free(run.record);
    return status;
}

static ExitStatus run(const Arguments *arguments)
{
    const char *record_path = arguments_text(arguments, &option_record);
    if (record_path && is_dash(record_path))
        return usage_error(&command_run, "--record needs a file, as the position goes to '-'");
    if (record_path && is_same_file(record_path, arguments->operands[0]))
        return usage_error(&command_run, "--record would overwrite the pack %s", record_path);
    for (int i = 1; i < arguments->operand_count; i++) {
        if (is_dash(arguments->operands[i]) && arguments->operand_count > 2)
            return usage_error(&command_run, "give either moves or '-', not both");
        if (is_dash(arguments->operands[i]) && is_dash(arguments->operands[0]))
            return usage_error(&command_run, "the pack and the moves cannot both be '-'");
    }
    Pack pack;
    if (!cli_open_pack(&pack, arguments->operands[0]))
        return EXIT_FAULT;
    Level level;
    const ExitStatus status =
        cli_level(arguments, &pack, &level) ? play_level(arguments, &pack, &level) : EXIT_FAULT;
    pack_free(&pack);
    return status;
}

const Command command_run = {
    .name = "run",
    .operands = "PACK [MOVE... | -]",
    .least_operands = 1,
    .most_operands = OPERANDS_ANY,
    .summary = "play moves with no terminal, and print the position",
    .details = "A move is c4-d4 (swap), c4 (blitz), 17 (bloom), wait, or a booster such as\n"
               "hammer:c4. In a timed game, c4@1250 says when; else it comes 700 ms after the\n"
               "last. With '-' it prints the opening position, then answers each line of\n"
               "standard input; there an illegal move gets an error, and play goes on.\n"
               "By default it plays the first level, with that level's seed or else 1.",
    .options = {&option_level, &option_seed, &option_json, &option_record},
    .run = run,
};
