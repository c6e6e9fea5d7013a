/* Saving what the player changes in the settings. What fails waits in the backlog. */
#pragma once

#include "ui/app.h"

void keep_setting(App *app, SettingId id);
void keep_keys(App *app);
