/* How bloom is shown and played. The scene's cursor is a free flower, or -1 if there is none. */
#pragma once

#include "view/look.h"

const Look *bloom_look(void);
