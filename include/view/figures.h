/* The whole look of an element: what its author gave, with the rest made up. */
#pragma once

#include "board/element.h"
#include "view/skin.h"

/* What is made up is unlike the skin's candies and the level's other elements. It depends on the
 * order of their definitions and not on the board, so it stays the same through a pack. */
Figure figure_of_element(const Skin *skin, const Elements *elements, ElementId id);

/* The letter of a figure's pixel, when its picture is stretched to `size`. */
char figure_pixel(const Figure *figure, Size size, int x, int y);
