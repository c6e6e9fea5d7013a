/* A command's options and operands: one description both parses them and writes the help. */
#pragma once

#include <stdint.h>

#include "saved/settings.h"

typedef enum {
    EXIT_DONE,
    EXIT_FAULT, /* a bad file, an illegal move, no solution */
    EXIT_USAGE,
} ExitStatus;

typedef enum { OPTION_FLAG, OPTION_TEXT, OPTION_NUMBER, OPTION_CHOICE } OptionKind;

typedef struct {
    const char *name; /* without its dashes */
    char letter;      /* of its short form, if it has one */
    OptionKind kind;
    const char *value; /* what the help calls its value: "FILE". A choice lists its own. */
    const char *help;
    uint64_t least, most; /* of a number */
    const char *const *choices;
    int choice_count;
    uint64_t preset; /* the number or choice when the option is not given */
} Option;

enum { OPTION_MAX = 16, OPERANDS_ANY = INT32_MAX };

typedef struct Arguments Arguments;

typedef struct {
    const char *name;     /* "" for the menu */
    const char *operands; /* as the usage line shows them: "PACK [MOVE...]" */
    int least_operands, most_operands;
    const char *summary;               /* one short line, for the list of commands */
    const char *details;               /* more for its --help, in lines of under 80; or NULL */
    const Option *options[OPTION_MAX]; /* --help needs no entry */
    bool has_display_options;
    ExitStatus (*run)(const Arguments *arguments);
} Command;

struct Arguments {
    const Command *command;
    char **operands;
    int operand_count;
    bool wants_help;
    struct {
        const char *text;
        uint64_t number;
    } values[OPTION_MAX];
    const char *settings[SETTING_COUNT]; /* the display options that were given */
};

/* Parses what follows argv[0]. On wrong usage, says so on standard error and returns false. */
bool arguments_parse(Arguments *arguments, const Command *command, int argc, char **argv);

/* Each of these takes one of the command's own options. */
bool arguments_has(const Arguments *arguments, const Option *option);
const char *arguments_text(const Arguments *arguments, const Option *option); /* or NULL */
uint64_t arguments_number(const Arguments *arguments, const Option *option);  /* or a choice */

/* The saved settings, with the display options laid over them for this run. */
Settings arguments_settings(const Arguments *arguments, Errors *notices);

/* Says what is wrong and where the help is, and returns EXIT_USAGE. */
ExitStatus usage_error(const Command *command, const char *format, ...) PRINTF_LIKE(2);

/* Prints the lines of help for a command's options. */
void options_print(const Command *command);
