#include "view/swap/timeline.h"

#include <math.h>

#include "view/effects.h"

enum {
    FALL_TIME = 155, /* for one step; more take the square root, as things that fall do */
    BLAST_TIME = 280,
    FISH_TIME = 420,
    PRIMING_TIME = 330, /* for which dynamite flashes */
    BLAST_DELAY = 130,  /* from a blast to those that it sets off */
    BLAST_DEPTH_MAX = 6,
    PACE_STEP = 9,
    PACE_MIN = 35,
    RUSH_PACE = 55,
    LONG_MOVE = 8000, /* from here on, everything is a blur */
    BLUR_PACE = 15,
    ENDLESS_MOVE = 12000, /* and from here on it is left out */
};

Board shot_board_before(const Shot *shot)
{
    return shot->previous ? beat_board(shot->previous) : shot->origin->board;
}

int64_t shot_score_before(const Shot *shot)
{
    return shot->previous ? shot->previous->score : shot->origin->score;
}

static int blast_start(const Shot *shot, const Beat *blast)
{
    return MIN(blast->count - shot->first->count, BLAST_DEPTH_MAX) * BLAST_DELAY;
}

static int blast_length(const Beat *blast)
{
    return blast->blast == BLAST_FISH ? FISH_TIME : BLAST_TIME;
}

static bool is_dynamite(const Shot *shot, const Beat *blast)
{
    return blast->blast != BLAST_HAMMER && cells_has(shot->dynamite, blast->from);
}

/* What a fish carries goes off only once it has landed, and dynamite once it has flashed. */
static int blast_wait(const Shot *shot, const Beat *blast)
{
    bool follows_fish = false, follows_dynamite = is_dynamite(shot, blast);
    for (const Beat *cause = shot->first; cause < blast && cause->count < blast->count; cause++) {
        follows_fish |= cause->blast == BLAST_FISH;
        follows_dynamite |= is_dynamite(shot, cause);
    }
    return follows_fish * (FISH_TIME - BLAST_DELAY) + follows_dynamite * PRIMING_TIME;
}

static int blasts_length(const Shot *shot)
{
    int length = 0;
    for (const Beat *blast = shot->first; blast <= shot->last; blast++) {
        const int end = blast_start(shot, blast) + blast_wait(shot, blast) + blast_length(blast);
        length = MAX(length, end);
    }
    return length;
}

static int usual_length(const Shot *shot)
{
    static const int lengths[] = {
        [BEAT_SWAP] = 120,    [BEAT_BELT] = 220,   [BEAT_SHUFFLE] = 900, [BEAT_WAVE] = 70,
        [BEAT_CONVERT] = 360, [BEAT_CLEAR] = 100,  [BEAT_DELIVER] = 320, [BEAT_LAND] = 90,
        [BEAT_BURN] = 70,     [BEAT_SPREAD] = 240, [BEAT_RUSH] = 1300,   [BEAT_GRANT] = 300,
        [BEAT_UNEARTH] = 560, [BEAT_FLOOD] = 90,   [BEAT_PLACE] = 320,   [BEAT_TRICK] = 900,
    };
    const BeatKind kind = shot->first->kind;
    if (kind == BEAT_FALL)
        return (int)((double)FALL_TIME * sqrt((double)(shot->last - shot->first + 1)));
    return kind == BEAT_FIRE ? blasts_length(shot) : lengths[kind];
}

static int pace_of(const Timeline *timeline)
{
    const Shot *shot = &timeline->shot;
    const BeatKind kind = shot->first->kind;
    if (shot->start > ENDLESS_MOVE)
        return 0;
    if (kind == BEAT_SHUFFLE || kind == BEAT_SPREAD || kind == BEAT_BELT || kind == BEAT_TRICK)
        return 100;
    if (shot->start > LONG_MOVE)
        return BLUR_PACE;
    if (shot->in_rush)
        return shot->wave > 1 && kind != BEAT_CONVERT && kind != BEAT_RUSH ? PACE_MIN : RUSH_PACE;
    return CLAMP(100 - PACE_STEP * (timeline->waves - 2), PACE_MIN, 100);
}

Timeline timeline_of(const Game *before, const Trace *trace)
{
    const Beat *end = trace->count ? trace->items + trace->count : trace->items;
    return (Timeline){.next = trace->items, .end = end, .shot = {.origin = before}};
}

/* Carries forward what the shot that has just ended leaves to those after it. */
static void leave_shot(Shot *shot)
{
    const BeatKind kind = shot->first->kind;
    shot->previous = shot->last;
    shot->start += shot->length;
    for (const Beat *beat = shot->first; beat <= shot->last; beat++)
        if (kind == BEAT_WAVE || kind == BEAT_FIRE)
            shot->doomed |= beat->cells;
    if (kind == BEAT_CLEAR)
        shot->doomed = CELLS_NONE;
}

bool timeline_advance(Timeline *timeline)
{
    Shot *shot = &timeline->shot;
    if (timeline->next == timeline->end)
        return false;
    if (shot->first)
        leave_shot(shot);
    shot->first = shot->last = timeline->next++;
    const BeatKind kind = shot->first->kind;
    while ((kind == BEAT_FALL || kind == BEAT_FIRE) && timeline->next < timeline->end &&
           timeline->next->kind == kind)
        shot->last = timeline->next++;
    if (kind == BEAT_WAVE) {
        timeline->waves++;
        shot->wave = shot->first->count;
        shot->score = shot_score_before(shot);
    }
    if (kind == BEAT_FIRE)
        shot->dynamite = shot_board_before(shot).plane[PLANE_DYNAMITE];
    shot->in_rush |= kind == BEAT_RUSH;
    shot->pace = pace_of(timeline);
    shot->length = usual_length(shot) * shot->pace / 100;
    return true;
}

int timeline_length(Timeline timeline)
{
    while (timeline_advance(&timeline))
        continue;
    return timeline.shot.start + timeline.shot.length;
}

bool timeline_seek(Timeline *timeline, int time)
{
    while (timeline_advance(timeline))
        if (time < timeline->shot.start + timeline->shot.length)
            return true;
    return false;
}

double shot_progress(const Shot *shot, int time)
{
    return effect_progress(time, shot->start, shot->length);
}

double shot_blast_progress(const Shot *shot, const Beat *blast, int time)
{
    const int start = blast_start(shot, blast) + blast_wait(shot, blast);
    return effect_progress(time, shot->start + start * shot->pace / 100,
                           blast_length(blast) * shot->pace / 100);
}

Cells shot_primed(const Shot *shot, int time)
{
    Cells primed = CELLS_NONE;
    for (const Beat *blast = shot->first; blast <= shot->last; blast++)
        if (is_dynamite(shot, blast) && shot_blast_progress(shot, blast, time) < 0)
            primed |= cells_of(blast->from);
    return primed;
}
