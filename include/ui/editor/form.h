/* The form in which a level's keys, or the pack's, are set. */
#pragma once

#include "ui/editor/workshop.h"

void form_open(App *app, Workshop *shop, bool is_for_pack);
