/* What the host can do from a shell. None of it can be asked for over the arcade's own SSH. */
#pragma once

#include "arcade/store/database.h"

typedef struct {
    const char *option, *operands, *summary;
    int operand_count;
    bool (*run)(Database *db, char *const operands[], Errors *errors);
} OperatorCommand;

enum { OPERATOR_COMMAND_COUNT = 10 };
extern const OperatorCommand operator_commands[OPERATOR_COMMAND_COUNT];
