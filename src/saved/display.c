#include "saved/display.h"

const char *const tile_size_names[] = {"auto", "tiny", "small", "medium", "large"};
const char *const speed_names[] = {"off", "fast", "normal", "slow"};
