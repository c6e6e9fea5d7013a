/* The counters beside the field, or in a strip above it. */
#pragma once

#include "view/captions.h"
#include "view/layout.h"
#include "view/star_needs.h"

/* What the counters show at one moment. */
struct Readout {
    const Scene *scene;
    const ModeView *mode_view;
    const StageCaptions *captions;
    Moment moment;
    const Game *game; /* as far as the animation has got */
    int64_t score;    /* as far as it has rolled */
    bool shows_title; /* for want of a header */
    bool shows_rival_board;
    bool is_terse; /* as in a strip */
};

/* Where each of the mode's boosters was drawn, for the mouse. */
struct BoosterButtons {
    Rect rects[MODE_BOOSTER_MAX];
};

BoosterButtons panel_draw(const Readout *readout, Canvas *canvas, Rect rect);
BoosterButtons strip_draw(const Readout *readout, Canvas *canvas, Rect rect);

/* What the two have in common; in readout.c. */

typedef struct {
    const char *label;
    char text[24];
    StyleName style;
} Counter;

/* What heads a panel of that width, or NULL. */
const char *readout_title(const Readout *readout, int width);

/* The moves that are left, or with no limit those that were made. */
Counter readout_moves(const Readout *readout);
Counter readout_clock(const Readout *readout);

/* Each is for captions that have one. */
Counter readout_par(const Readout *readout);
Counter readout_to_beat(const Readout *readout);

/* What multiplies the points of candies. It has no label unless a trigger can raise it. */
Counter readout_multiplier(const Readout *readout);

/* The moves until the shortest fuse goes off. It has no label if none is lit. */
Counter readout_fuse(const Readout *readout);

bool readout_stars_go_by_score(const Level *level);

/* The stars that the game would earn if it were won at once; of those that go by score, none that a
 * bare win would bring. */
int readout_stars(const Readout *readout);
StarNeeds readout_star_needs(const Readout *readout);

/* "14/20" or "9 left", or "✓" once it is met. */
Counter readout_goal(const Readout *readout, int goal);

/* Draws what a goal counts. The room includes a space after it. */
enum { ICON_ROOM = 4 };
void readout_draw_icon(const Readout *readout, Canvas *canvas, Point at, int goal);

/* "1 hammer ×2" or, lest the key pass for a count, "1:hammer". Draws nothing if there is none in
 * hand. Returns where it is. */
Rect readout_draw_booster(const Readout *readout, Canvas *canvas, Point at, int slot);

/* Whether the player is ahead of the rival, as a style. */
StyleName readout_race_style(const Readout *readout);
const char *readout_rival_name(const Readout *readout);

/* At the top of `rect`, under a line that says whose it is. */
void readout_draw_rival_board(const Readout *readout, Canvas *canvas, Rect rect);
