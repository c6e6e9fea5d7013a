/* The score lists of every level that has one. */
#pragma once

#include "ui/app.h"

void scores_open(App *app);
