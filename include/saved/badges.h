/* The badges. Each is a row of data: a figure from saved/stats.h, and how high it must get. */
#pragma once

#include "saved/stats.h"

enum { BADGE_COUNT = 23, BADGE_SIDE = 8 };

typedef struct {
    const char *id; /* in the file, so it can never change */
    const char *name, *task;
    Stat stat;
    int64_t needs;
    const char *art[BADGE_SIDE]; /* pixels, in the letters of ui/badge_art.c */
} Badge;

extern const Badge badges[BADGE_COUNT];

/* A bit for each place in `badges`. */
typedef uint32_t BadgeSet;

BadgeSet badges_deserved(const Stats *stats);
