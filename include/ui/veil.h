/* Fading what lies behind a dialog, so that the eye goes to the dialog. */
#pragma once

#include "view/skin.h"

enum { VEIL_PERCENT = 45 }; /* how far a colour fades */

/* Fades all that has been drawn. */
void veil_draw(Canvas *canvas, const Skin *skin);
