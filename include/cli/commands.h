/* The commands, each in a file of its name. */
#pragma once

#include "cli/options.h"

extern const Command command_menu;
extern const Command command_play;
extern const Command command_list;
extern const Command command_run;
extern const Command command_replay;
extern const Command command_check;
extern const Command command_sim;
extern const Command command_solve;
extern const Command command_tune;
extern const Command command_gen;
extern const Command command_edit;
extern const Command command_elements;
extern const Command command_schema;

/* In the order of the help, and ending with NULL. The one named "" runs when none is given. */
extern const Command *const commands[];
