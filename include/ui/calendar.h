/* A month of dailies, as a grid of days. */
#pragma once

#include "base/file.h"
#include "ui/app.h"

/* A click on a day sends ACTION_PICK with the day as its value. */
typedef struct {
    Day selected, today;
    Paths games; /* from saves_list */
} Calendar;

/* With `has_stars` each week has a second row, for its stars. */
Size calendar_size(bool has_stars);
void calendar_draw(const Calendar *calendar, App *app, Rect rect);

/* Moves the selection as the intent asks, but not past today. Returns whether the intent chooses
 * the selected day. */
bool calendar_act(Calendar *calendar, Intent intent);
