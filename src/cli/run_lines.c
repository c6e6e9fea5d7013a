#include "cli/run_lines.h"

#include <stdlib.h>
#include <strings.h>

#include "base/file.h"
#include "base/spelling.h"
#include "base/text.h"
#include "cli/shared.h"
#include "report/compact.h"
#include "report/position.h"

enum { MOVE_LINE_MAX = 255 };

char *run_trim(char *text)
{
    static const char mark[] = "\xEF\xBB\xBF";
    text += strncmp(text, mark, strlen(mark)) == 0 ? strlen(mark) : 0;
    text += text_leading_space(text);
    text[text_length_before_space(text)] = '\0';
    return text;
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

/* Each request prints its answer, or else returns why it is refused. */

static const char *print_unless(const RunGame *run, const char *refusal)
{
    if (!refusal)
        run_game_print(run);
    return refusal;
}

static const char *answer_reset(RunGame *run, const char *text)
{
    uint64_t seed = run->record->attempt.seed;
    const char *rest = *text ? text_read_digits(text, &seed) : text;
    if (!rest || *rest)
        return "a seed is a whole number from 0 to 18446744073709551615";
    run_game_reset(run, seed);
    run_game_print(run);
    return NULL;
}

static const char *answer_undo(RunGame *run, const char *text)
{
    return print_unless(run, *text ? "undo takes nothing after it" : run_game_undo(run));
}

static const char *answer_try(RunGame *run, const char *text)
{
    return *text ? run_game_try(run, text) : "try needs a move after it";
}

static const char *answer_describe(RunGame *run, const char *text)
{
    if (*text)
        return "describe takes nothing after it";
    cli_put_line(compact_description(&run->record->level, run->record->attempt.seed));
    return NULL;
}

static const char *const request_names[] = {"reset", "undo", "try", "describe"};

static const char *answer_request(RunGame *run, const char *text)
{
    static const char *(*const answers[COUNT_OF(request_names)])(
        RunGame * run, const char *rest) = {answer_reset, answer_undo, answer_try, answer_describe};
    const size_t length = strcspn(text, " \t");
    for (size_t i = 0; i < COUNT_OF(request_names); i++)
        if (strlen(request_names[i]) == length && strncasecmp(text, request_names[i], length) == 0)
            return answers[i](run, text + length + text_leading_space(text + length));
    return print_unless(run, run_game_play(run, text));
}

/* For the caller to free. */
static char *error_text(const InputLine *line, const char *text, const char *refusal)
{
    char *word = text_format("%.*s", (int)strcspn(text, " \t"), text);
    const char *meant = spelling_nearest(word, request_names, COUNT_OF(request_names));
    const bool is_slip = meant && !line_fault(line) && strcasecmp(word, meant) != 0;
    free(word);
    return is_slip ? text_format("%.40s: no such request; did you mean '%s'?", text, meant)
                   : text_format("%.40s: %s", text, refusal);
}

static void answer(RunGame *run, InputLine *line)
{
    const char *text = run_trim(line->text), *refusal = line_fault(line);
    if (!refusal && *text)
        refusal = answer_request(run, text);
    if (!refusal)
        return;
    char *error = error_text(line, text, refusal);
    text_defuse(error);
    cli_put_line(run->output == RUN_TEXT ? text_format("error: %s", error)
                                         : position_error_text(error));
    free(error);
}

ExitStatus run_lines(RunGame *run)
{
    run_game_print(run);
    for (InputLine line; fflush(stdout) == 0 && read_line(&line);) {
        if (line.length > MEBIBYTE)
            return cli_fault("standard input has a line of over 1 MiB, so it holds no moves");
        answer(run, &line);
    }
    return ferror(stdin) ? cli_fault("standard input was cut off") : EXIT_DONE;
}
