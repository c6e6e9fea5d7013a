/* What the commands that need a terminal have in common. */
#pragma once

#include "cli/options.h"
#include "saved/record.h"
#include "ui/app.h"

typedef void ScreenOpener(App *app, const void *context);

/* Takes over the terminal, with the command's display options, and runs from the screen that `open`
 * pushes until that closes. */
ExitStatus cli_run_screens(const Arguments *arguments, ScreenOpener *open, const void *context);

/* Shows a record being played. */
ExitStatus cli_watch(const Arguments *arguments, const Record *record);
