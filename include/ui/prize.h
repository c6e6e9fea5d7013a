/* What a win brings, shown one thing after another: a booster, then a bouquet or more of the
 * world's picture. The last stays. */
#pragma once

#include "play/campaign.h"
#include "play/session.h"
#include "ui/app.h"

/* {0} is none. */
typedef struct {
    bool has_booster;
    Booster booster;
    const Bouquet *bouquet; /* or NULL */
    World world;
    int stars_before, stars, most_stars; /* of the pack; 0 unless the picture grows */
} Prize;

enum { PRIZE_WIDTH = IMAGE_WIDTH_MAX, PRIZE_ROWS = IMAGE_HEIGHT_MAX / 2 + 1 };

/* The session, which has ended and been saved, must outlive it. `pack` may be NULL. */
Prize prize_of(const App *app, const Session *session, const Pack *pack);

/* The milliseconds until all of it is still; -1 if there is none. */
int prize_length(const Prize *prize, const App *app);

/* Draws it as it is `age` milliseconds after its start, with a caption, in at least PRIZE_ROWS. */
void prize_draw(const Prize *prize, App *app, Rect rect, int64_t age);
