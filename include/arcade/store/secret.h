/* Numbers that no player can guess. */
#pragma once

#include <stdint.h>

uint64_t secret_number(void);
