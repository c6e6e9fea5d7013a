/* The daily's page: a calendar, and what there is to say and do about a day. */
#pragma once

#include "ui/app.h"

void daily_page_open(App *app);

/* Plays the day's attempt while that is at stake, and else practises. `score_to_beat` may be 0. */
void daily_page_play(App *app, Day day, int64_t score_to_beat);

/* If playing that deal would rehearse an attempt that is at stake, says so and opens the page in
 * its place. Returns whether it did. */
bool daily_page_forbids(App *app, const Level *level, uint64_t seed);
