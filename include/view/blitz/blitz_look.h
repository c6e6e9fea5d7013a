/* How blitz is shown and played. Falls follow the game's clock; all else is decoration. */
#pragma once

#include "view/look.h"

const Look *blitz_look(void);
