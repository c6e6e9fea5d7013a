/* A move's trace cut into shots, each with its place in milliseconds at normal speed. */
#pragma once

#include "game/trace.h"

/* One beat, or a run of falls or of blasts, which play as one. */
typedef struct {
    const Beat *first, *last;
    const Beat *previous; /* the last of the shot before, or NULL */
    const Game *origin;   /* of the whole move */
    int start, length;
    int pace; /* the percentage of their usual time that things take, as a chain speeds up */
    int wave; /* the number of the wave that it is part of */
    bool in_rush;
    Cells doomed;   /* hit earlier in this wave, and yet to be cleared */
    Cells dynamite; /* before a shot of blasts */
    int64_t score;  /* before this wave */
} Shot;

Board shot_board_before(const Shot *shot);
int64_t shot_score_before(const Shot *shot);

typedef struct {
    const Beat *next, *end;
    Shot shot;
    int waves; /* in all, rush included */
} Timeline;

Timeline timeline_of(const Game *before, const Trace *trace);

/* Moves on to the next shot. Returns false, and leaves `shot` as it was, after the last. */
bool timeline_advance(Timeline *timeline);

int timeline_length(Timeline timeline);

/* Advances to the shot that is playing at `time`. Returns false if all have ended by then. */
bool timeline_seek(Timeline *timeline, int time);

/* How far a shot, or one of the blasts in it, has got at `time`. See effect_progress. */
double shot_progress(const Shot *shot, int time);
double shot_blast_progress(const Shot *shot, const Beat *blast, int time);

/* The dynamite that a shot of blasts has yet to set off at `time`. */
Cells shot_primed(const Shot *shot, int time);
