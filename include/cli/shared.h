/* What several commands have in common. What fails here says why on standard error. */
#pragma once

#include "bot/solve.h"
#include "cli/options.h"
#include "cli/progress_bar.h"
#include "format/pack.h"

extern const Option option_level, option_seed, option_json;

/* Prints the errors and frees them. Returns EXIT_FAULT if there were any. */
ExitStatus cli_report(Errors *errors);

/* Says "sweetfall: " and one line, and returns EXIT_FAULT. */
ExitStatus cli_fault(const char *format, ...) PRINTF_LIKE(1);

/* Prints a line on standard output, and frees it. */
void cli_put_line(char *text);

/* Before loading what a PACK operand names: says so if that may take a while, until hidden. */
ProgressBar cli_say_if_loading(const char *operand);

/* Loads what a PACK operand names. */
bool cli_open_pack(Pack *pack, const char *operand);

/* Whether there is a file or an installed pack of that name. */
bool cli_names_pack(const char *operand);

/* The level that --level names, else the pack's first. False if the pack has no such level. */
bool cli_level(const Arguments *arguments, const Pack *pack, Level *level);

/* The level that --level names, else them all. `count` is 0 if the pack has no such level. */
typedef struct {
    size_t first, count;
} LevelRange;
LevelRange cli_levels(const Arguments *arguments, const Pack *pack);

/* The record of those moves, played with no boosters, for the caller to free. */
char *cli_record_text(const Pack *pack, const Level *level, uint64_t seed, const MoveList *line);

/* --seed, else the level's own, else 1: so a script gets the same game on every run. */
uint64_t cli_seed(const Arguments *arguments, const Level *level);
