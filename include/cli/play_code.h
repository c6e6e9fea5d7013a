/* `sweetfall play CODE`. */
#pragma once

#include "cli/options.h"

/* Whether the operands are a code, sound or mistyped. A file or an installed pack comes first. */
bool play_code_is_given(const Arguments *arguments);

ExitStatus play_code(const Arguments *arguments);
