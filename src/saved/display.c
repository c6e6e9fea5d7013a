#include "saved/display.h"

const char *const tile_size_names[] = {"auto",   "tiny",  "small", "compact",
                                       "medium", "large", "huge",  "giant"};
const char *const speed_names[] = {"off", "fast", "normal", "slow"};
