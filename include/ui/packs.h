/* The list of installed packs. */
#pragma once

#include "ui/app.h"

void packs_open(App *app);
