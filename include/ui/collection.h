/* The bouquets that the player has won. */
#pragma once

#include "ui/app.h"

void collection_open(App *app);
