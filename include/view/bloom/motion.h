/* Plays back a move of bloom, one beat after another. */
#pragma once

#include "view/bloom/garden.h"
#include "view/mode_view.h"

/* One beat, part of the way through. */
typedef struct {
    const Beat *beat; /* NULL once they are all over */
    Game before, after;
    double progress;
} Motion;

/* How long the scene's beats take, at the skin's speed. */
int motion_length(const Scene *scene);

Motion motion_at(const Scene *scene, Moment moment);

/* The pile, and then the pot row with whatever is flying to it. */
void motion_draw_pile(Brush brush, const Garden *garden, const Motion *motion);
void motion_draw_pots(Brush brush, const Garden *garden, const Motion *motion);

/* The pile being laid, from the bottom up. */
void motion_draw_laying(Brush brush, const Garden *garden, const Game *game, double progress);

/* The finished bouquet, growing amid petals where bed and pot row were. */
void motion_draw_prize(Brush brush, const Garden *garden, const Level *level, double progress);
