/* Beams, rings, rays and fish, each travelling out from the special that fired. */
#include <math.h>
#include <stdlib.h>

#include "view/effects.h"
#include "view/face.h"
#include "view/swap/frame.h"

static int distance(Spot a, Spot b)
{
    return MAX(abs(spot_row(a) - spot_row(b)), abs(spot_col(a) - spot_col(b)));
}

/* In cells, to the furthest that a blast hits. */
static int reach_of(const Beat *blast)
{
    int reach = 0;
    FOR_EACH_SPOT (spot, blast->cells)
        reach = MAX(reach, distance(spot, blast->from));
    return reach;
}

static Cells reached_by(const Beat *blast, double progress)
{
    const bool is_aimed = blast->blast >= BLAST_RAINBOW;
    if (progress < 0)
        return CELLS_NONE;
    if (progress >= (blast->blast == BLAST_FISH ? 1 : EFFECT_ARRIVAL))
        return blast->cells;
    if (is_aimed)
        return CELLS_NONE;
    return blast->cells &
           cells_square(blast->from, (int)(reach_of(blast) * progress / EFFECT_ARRIVAL));
}

Cells blasts_reached(const Shot *shot, int time)
{
    Cells reached = CELLS_NONE;
    for (const Beat *blast = shot->first; blast <= shot->last; blast++)
        reached |= reached_by(blast, shot_blast_progress(shot, blast, time));
    return reached;
}

/* That of the special that fired, if it has one. */
static Hue blast_hue(const Beat *blast)
{
    const Board board = beat_board(blast);
    return board_hue_at(&board, blast->from);
}

static Color blast_color(const Frame *frame, const Beat *blast)
{
    const Hue hue = blast_hue(blast);
    return hue ? skin_hue(frame->brush.skin, hue, SHADE_BASE)
               : skin_color(frame->brush.skin, TINT_FIRE);
}

/* Runs from `start` both ways along `line`, as far as the blast went. */
static void draw_beams(const Frame *frame, const Beat *blast, Spot start, Cells line,
                       double progress)
{
    line &= beat_board(blast).open & blast->cells;
    if (!cells_any(line))
        return;
    const Spot ends[] = {cells_first(line), cells_last(line)};
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        if (ends[i] != start)
            effect_beam(frame->brush, grid_centre(frame->grid, start),
                        grid_centre(frame->grid, ends[i]), blast_color(frame, blast), progress);
}

static void draw_lines(const Frame *frame, const Beat *blast, double progress)
{
    const int row = spot_row(blast->from), col = spot_col(blast->from);
    for (int r = MAX(row - 1, 0); r <= MIN(row + 1, SIDE_MAX - 1) && blast->blast != BLAST_COLUMN;
         r++)
        draw_beams(frame, blast, spot_at(r, col), cells_rows(r, r), progress);
    for (int c = MAX(col - 1, 0); c <= MIN(col + 1, SIDE_MAX - 1) && blast->blast != BLAST_ROW; c++)
        draw_beams(frame, blast, spot_at(row, c), cells_columns(c, c), progress);
}

static void draw_rays(const Frame *frame, const Beat *blast, double progress)
{
    unsigned count = 0;
    FOR_EACH_SPOT (spot, blast->cells)
        effect_ray(frame->brush, grid_centre(frame->grid, blast->from),
                   grid_centre(frame->grid, spot),
                   skin_hue(frame->brush.skin, (Hue)(HUE_RED + count++ % HUE_ORANGE), SHADE_BASE),
                   progress);
}

static void draw_fish(const Frame *frame, const Beat *blast, double progress)
{
    const Board board = beat_board(blast);
    const Hue hue = blast_hue(blast);
    const Cell fish = {
        .piece = PIECE_CANDY, .hue = hue ? hue : HUE_ORANGE, .special = SPECIAL_FISH};
    Pixel at = pixel_between(grid_pixel(frame->grid, blast->from),
                             grid_pixel(frame->grid, blast->to), effect_ease(progress));
    at.y -= (int)(2 * tile_size(frame->grid.tiles).height * effect_arc(progress));
    tile_draw_highlight(frame->brush, grid_pixel(frame->grid, blast->to), HIGHLIGHT_HINT);
    grid_draw_posed(frame->grid, frame->brush, &board, cells_of(blast->to), POSE_PLAIN);
    tile_draw_piece(frame->brush, at, fish, POSE_PLAIN);
}

static void draw_blast(const Frame *frame, const Beat *blast, double progress)
{
    const int side = tile_size(frame->grid.tiles).width;
    const Pixel centre = grid_centre(frame->grid, blast->from);
    if (blast->blast == BLAST_SQUARE)
        effect_ring(frame->brush, centre, (2 * reach_of(blast) + 1) * side * 6 / 10, progress);
    else if (blast->blast == BLAST_HAMMER) /* closes in, and then strikes */
        effect_ring(frame->brush, centre, side, fabs(1.5 * progress - 0.99));
    else if (blast->blast == BLAST_RAINBOW)
        draw_rays(frame, blast, progress);
    else if (blast->blast == BLAST_FISH)
        draw_fish(frame, blast, progress);
    else
        draw_lines(frame, blast, progress);
}

void frame_draw_blasts(const Frame *frame, const Shot *shot, int time)
{
    for (const Beat *blast = shot->first; blast <= shot->last; blast++) {
        const double progress = shot_blast_progress(shot, blast, time);
        if (effect_is_on(progress))
            draw_blast(frame, blast, progress);
    }
}
