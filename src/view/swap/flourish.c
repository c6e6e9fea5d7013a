/* Crumbs, points and call-outs. */
#include <stdio.h>

#include "base/text.h"
#include "view/effects.h"
#include "view/face.h"
#include "view/swap/frame.h"

enum { BURST_TIME = 380, SCORE_TIME = 620, PRAISED_WAVE = 2 };

static void draw_crumbs(const Frame *frame, const Shot *shot, int time)
{
    const double progress = effect_progress(time, shot->start, BURST_TIME);
    if (!effect_is_on(progress))
        return;
    const Board before = shot_board_before(shot);
    FOR_EACH_SPOT (spot, shot->first->cells) {
        const Cell cell = board_get(&before, spot);
        const bool is_beneath =
            shot->first->kind == BEAT_UNEARTH || shot->first->kind == BEAT_FLOOD;
        const Color color =
            is_beneath ? frame_change_color(frame, shot, spot) : face_top_color(frame->brush, cell);
        if (is_beneath || cell_is_filled(cell))
            effect_burst(frame->brush, grid_centre(frame->grid, spot), color,
                         (unsigned)shot->start * SPOT_COUNT + spot, progress);
    }
}

/* A fuse that has run out. */
static void draw_explosions(const Frame *frame, const Shot *shot, int time)
{
    const Board after = beat_board(shot->first);
    FOR_EACH_SPOT (spot, shot->first->cells & ~board_any_of(&after, PLANES_FUSE))
        effect_ring(frame->brush, grid_centre(frame->grid, spot), frame->grid.rect.width / 2,
                    effect_progress(time, shot->start, FLOURISH_TIME));
}

/* A ring closes in on each thing that a trick acts from. */
static void draw_omens(const Frame *frame, const Shot *shot, int time)
{
    const double progress = shot_progress(shot, time);
    if (!*shot->origin->level->rival.trick_from || !effect_is_on(progress))
        return;
    FOR_EACH_SPOT (spot, shot->first->cells)
        effect_ring(frame->brush, grid_centre(frame->grid, spot),
                    2 * tile_size(frame->grid.tiles).width, 1 - progress);
}

static void draw_points(const Frame *frame, const Shot *shot, int time)
{
    const Beat *beat = shot->first;
    const int64_t before = beat->kind == BEAT_CLEAR ? shot->score : shot_score_before(shot);
    if (!cells_any(beat->cells))
        return;
    const Spot middle = cells_nth(beat->cells, cells_count(beat->cells) / 2);
    effect_score(frame->brush, grid_centre(frame->grid, middle), beat->score - before,
                 effect_progress(time, shot->start, SCORE_TIME));
}

typedef struct {
    char text[CRY_SIZE];
    Hue hue;
    int start, length;
} Callout;

/* Replaces `callout` if the shot has something to say. */
static void note_callout(Callout *callout, const Shot *shot)
{
    static const char *const praise[] = {"Tasty", "Sweet", "Yummy", "Luscious", "Heavenly"};
    static const Hue hues[] = {HUE_GREEN, HUE_YELLOW, HUE_ORANGE, HUE_BLUE, HUE_RED};
    const BeatKind kind = shot->first->kind;
    Callout said = {.hue = HUE_YELLOW, .start = shot->start, .length = FLOURISH_TIME};
    if (kind == BEAT_CLEAR && shot->wave >= PRAISED_WAVE && !shot->in_rush) {
        const int rank = MIN(shot->wave - PRAISED_WAVE, (int)COUNT_OF(praise) - 1);
        snprintf(said.text, sizeof said.text, "%s! ×%d", praise[rank], shot->wave);
        said.hue = hues[rank];
    } else if (kind == BEAT_GRANT) {
        snprintf(said.text, sizeof said.text, "+%d move%s", shot->first->count,
                 TEXT_PLURAL(shot->first->count));
    } else if (kind == BEAT_TRICK) {
        const char *cry = shot->origin->level->rival.lines.trick;
        snprintf(said.text, sizeof said.text, "%s", *cry ? cry : "Trick!");
        said.hue = HUE_RED;
        said.length = shot->length;
    } else if (kind == BEAT_RUSH || kind == BEAT_SHUFFLE) {
        snprintf(said.text, sizeof said.text, kind == BEAT_RUSH ? "SUGAR RUSH!" : "Shuffle!");
        said.length = kind == BEAT_RUSH ? shot->length + FLOURISH_TIME / 2 : shot->length / 2;
    }
    if (*said.text)
        *callout = said;
}

static bool scores(const Shot *shot)
{
    const BeatKind kind = shot->first->kind;
    return shot->length > 0 && (kind == BEAT_CLEAR || kind == BEAT_DELIVER ||
                                kind == BEAT_UNEARTH || kind == BEAT_FLOOD);
}

/* The light passes over the specials from left to right, once the board has come to rest. */
static void draw_glints(const Frame *frame, Timeline timeline, int time)
{
    enum { GLINT_TIME = 300 };
    if (timeline_seek(&timeline, time) || !timeline.shot.first)
        return;
    const Board board = beat_board(timeline.shot.last);
    const int since = time - timeline.shot.start - timeline.shot.length;
    FOR_EACH_SPOT (spot, since < FLOURISH_TIME ? board.open : CELLS_NONE) {
        const Cell cell = board_get(&board, spot);
        const int wait = (FLOURISH_TIME - GLINT_TIME) * spot_col(spot) / board.cols;
        if (cell_is_filled(cell) && face_of(frame->brush, cell, POSE_PLAIN).is_special)
            effect_glint(frame->brush, grid_pixel(frame->grid, spot),
                         effect_progress(since, wait, GLINT_TIME));
    }
}

void frame_draw_flourishes(const Frame *frame, Timeline timeline, int time)
{
    draw_glints(frame, timeline, time);
    for (Timeline t = timeline; timeline_advance(&t) && t.shot.start <= time;) {
        if (scores(&t.shot))
            draw_crumbs(frame, &t.shot, time);
        else if (t.shot.first->kind == BEAT_BURN)
            draw_explosions(frame, &t.shot, time);
        else if (t.shot.first->kind == BEAT_TRICK)
            draw_omens(frame, &t.shot, time);
    }
    Callout callout = {0};
    while (timeline_advance(&timeline) && timeline.shot.start <= time) {
        if (scores(&timeline.shot))
            draw_points(frame, &timeline.shot, time);
        note_callout(&callout, &timeline.shot);
    }
    effect_callout(frame->brush, frame->grid.rect, callout.text,
                   skin_hue(frame->brush.skin, callout.hue, SHADE_BASE),
                   effect_progress(time, callout.start, callout.length));
}
