#include "cli/interactive.h"

#include "cli/shared.h"
#include "format/theme_search.h"
#include "term/signals.h"
#include "ui/app.h"
#include "ui/screens.h"

ExitStatus cli_run_screens(const Arguments *arguments, ScreenOpener *open, const void *context)
{
    Errors notices = {0}, errors = {0};
    const Settings settings = arguments_settings(arguments, &notices);

    /* A saved theme that has gone missing must not lock the player out. */
    Theme theme;
    theme_load(&theme, settings.theme, arguments->settings[SETTING_THEME] ? &errors : &notices);

    errors.place = "sweetfall";
    App *app = errors.count ? NULL : app_open(&settings, &theme, TERM_LARGEST, &notices, &errors);
    if (app) {
        open(app, context);
        loop_run(app);
        app_close(app);
    }
    cli_report(&notices);
    signals_pass_on();
    return cli_report(&errors);
}

static void open_watch(App *app, const void *record)
{
    watch_open(app, replay_of_record(record), "Replay");
}

ExitStatus cli_watch(const Arguments *arguments, const Record *record)
{
    return cli_run_screens(arguments, open_watch, record);
}
