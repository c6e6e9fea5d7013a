/* Saving what the player changes in the settings. */
#include <stdlib.h>

#include "base/memory.h"
#include "ui/app.h"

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

static void save_or_queue(App *app, Change change)
{
    if (save(&change, app->notices))
        return;
    Change *waiting = memory_new(1, sizeof *waiting);
    *waiting = change;
    backlog_add(progress_backlog(app->progress), (PendingSave){waiting, retry, free});
}

void app_save_setting(App *app, SettingId id)
{
    save_or_queue(app, (Change){.settings = &app->settings, .id = id});
}

void app_save_keys(App *app)
{
    save_or_queue(app, (Change){.settings = &app->settings, .is_keys = true});
}
