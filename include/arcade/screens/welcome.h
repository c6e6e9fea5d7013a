/* The first screen of someone whom the arcade does not know: a new key, or a guest. */
#pragma once

#include "ui/app.h"

void welcome_open(App *app);
