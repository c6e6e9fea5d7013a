#include "cli/commands.h"
#include "cli/interactive.h"
#include "ui/screens.h"

static void open_menu(App *app, const void *unused)
{
    (void)unused;
    menu_open(app);
}

static ExitStatus run(const Arguments *arguments)
{
    return cli_run_screens(arguments, open_menu, NULL);
}

const Command command_menu = {.name = "", .has_display_options = true, .run = run};
