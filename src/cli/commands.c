#include "cli/commands.h"

const Command *const commands[] = {
    NULL,
};
