/* What `elements NAME...` prints. */
#pragma once

#include "board/element.h"

/* The value of a level's "elements" that defines these, each once, for the caller to free. */
char *element_definitions_text(const Element *const elements[], size_t count);
