/* The moment when a badge is earned: a banner that drops in over any screen, takes no key, and
 * leaves by itself. Several come one after another. */
#pragma once

#include "ui/app.h"

/* Gives the player the badges that they have come to deserve, and returns those. */
BadgeSet badge_banner_award(App *app);

/* Catches up with the time, and returns when it next has something to show, or FRAME_NEVER. */
int64_t badge_banner_advance(App *app);

/* For what would lie under the banner: when that has been on show for long enough, and
 * ending it. */
int64_t badge_banner_seen_time(const App *app);
void badge_banner_end(App *app);

void badge_banner_draw(App *app);
