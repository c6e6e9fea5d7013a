#include "cli/commands.h"

const Command *const commands[] = {
    &command_menu, &command_play,     &command_list,   &command_run,   &command_replay,
    &command_edit, &command_check,    &command_sim,    &command_solve, &command_tune,
    &command_gen,  &command_elements, &command_schema, NULL,
};
