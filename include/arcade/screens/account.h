/* A visitor's own page: their record, who may watch or invite them, and more keys. */
#pragma once

#include "ui/app.h"

void account_open(App *app);

/* What a guest goes without, and how to have it. */
const char *account_guest_words(const App *app);
