#include "ui/keep_settings.h"

#include <stdlib.h>

#include "base/memory.h"

typedef struct {
    const Settings *settings; /* the app's, so that what is saved late is never out of date */
    bool is_keys;
    SettingId id;
} Change;

static bool save(const Change *change, Errors *notices)
{
    return change->is_keys ? settings_save_keys(change->settings, notices)
                           : settings_save(change->settings, change->id, notices);
}

static bool retry(void *change)
{
    return save(change, NULL);
}

static void keep(App *app, Change change)
{
    if (save(&change, app->notices))
        return;
    Change *waiting = memory_new(1, sizeof *waiting);
    *waiting = change;
    backlog_add(progress_backlog(app->progress), (Chore){waiting, retry, free});
}

void keep_setting(App *app, SettingId id)
{
    keep(app, (Change){.settings = &app->settings, .id = id});
}

void keep_keys(App *app)
{
    keep(app, (Change){.settings = &app->settings, .is_keys = true});
}
