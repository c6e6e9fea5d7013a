#include "cli/commands.h"

const Command *const commands[] = {
    &command_schema,
    NULL,
};
