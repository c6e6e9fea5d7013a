/* What is drawn over the field while something happens. Each effect is a function of its
 * `progress`, and draws nothing outside 0 to 1. */
#pragma once

#include "base/rng.h"
#include "view/brush.h"

/* How far `time` is through a span: below 0 before it, and from 1 after it. */
static inline double effect_progress(int time, int start, int length)
{
    return length > 0 ? (double)(time - start) / length : time < start ? -1 : 1;
}

static inline bool effect_is_on(double progress)
{
    return progress >= 0 && progress < 1;
}

/* Slow at both ends. */
static inline double effect_ease(double progress)
{
    return progress * progress * (3 - 2 * progress);
}

/* The height of a thrown thing: up to 1, and down again. */
static inline double effect_arc(double progress)
{
    return 4 * progress * (1 - progress);
}

/* From 0 up to 1. */
static inline double effect_random_share(Rng *rng)
{
    return (double)rng_below(rng, MILLION) / MILLION;
}

/* Crumbs that fly out and drop; `seed` chooses their paths. */
void effect_burst(Brush brush, Pixel centre, Color color, unsigned seed, double progress);

/* A streak of light across the piece on the tile whose top left is `at`. */
void effect_glint(Brush brush, Pixel at, double progress);

/* A bolt with a bright head that runs from `from` to `to`, and then burns out from behind. It is at
 * `to` when progress reaches EFFECT_ARRIVAL. A beam is thick and straight; a ray is thin. */
#define EFFECT_ARRIVAL 0.6
void effect_beam(Brush brush, Pixel from, Pixel to, Color color, double progress);
void effect_ray(Brush brush, Pixel from, Pixel to, Color color, double progress);

/* A ring of fire that grows to `radius` pixels. */
void effect_ring(Brush brush, Pixel centre, int radius, double progress);

/* Points that float up. */
void effect_score(Brush brush, Pixel centre, int64_t points, double progress);

/* A banner that opens across the upper part of `field`. */
void effect_callout(Brush brush, Rect field, const char *text, Color color, double progress);
