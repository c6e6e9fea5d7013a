/* Telling the others what this visit is doing and, while any of them watch, its moves. */
#pragma once

#include "ui/app.h"

/* Writes only what has changed since the last call. */
void presence_tell(App *app);
