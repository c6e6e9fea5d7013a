#include "ui/menu.h"
#include "cli/commands.h"
#include "cli/interactive.h"
#include "ui/editor/screens.h"

static void open_menu(App *app, const void *unused)
{
    static const MenuRow own_rows[] = {
        {MENU_LAST, "Editor", .open = pack_chooser_open, .blurb = "Make levels of your own."}, {0}};
    (void)unused;
    menu_open(app, own_rows);
}

static ExitStatus run(const Arguments *arguments)
{
    return cli_run_screens(arguments, open_menu, NULL);
}

const Command command_menu = {.name = "", .has_display_options = true, .run = run};
