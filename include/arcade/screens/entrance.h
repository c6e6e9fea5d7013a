/* Where a visitor is once the arcade knows who they are. */
#pragma once

#include "ui/app.h"

/* Opens the menu, with the arcade's rows, and over it whatever the visitor's words ask for. */
void entrance_open(App *app);
