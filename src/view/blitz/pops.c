#include "view/blitz/pops.h"

#include "modes/blitz/blitz.h"
#include "view/effects.h"
#include "view/face.h"
#include "view/grid_scene.h"

/* The board is live, so whatever lies over it is brief. */
enum { BURST_TIME = 330, BEAM_TIME = 260, SCORE_TIME = 520, MARK_TIME = 300 };

void pops_note(Pops *pops, const Scene *scene)
{
    if (scene->event == EVENT_POSITION || scene->event == EVENT_OPENING)
        pops->count = 0;
    for (size_t i = 0; i < scene->trace.count; i++) {
        const Beat *beat = &scene->trace.items[i];
        pops->items[pops->count++ % COUNT_OF(pops->items)] = (Pop){
            .kind = beat->kind,
            .from = beat->from,
            .points = beat->count,
            .cells = beat->cells,
            .before = scene->before.board,
            .began_power = beat->count && beat_game(beat).blitz.streak == POWER_STREAK,
            .began = scene->began,
            .ends = scene->began + skin_duration(scene->skin, SCORE_TIME),
        };
    }
}

static double progress_of(const Pop *pop, const Skin *skin, int64_t now, int length)
{
    return effect_progress((int)(now - pop->began), 0, skin_duration(skin, length));
}

static void draw_beams(Brush brush, Grid grid, Spot from, double progress)
{
    const int row = spot_row(from), col = spot_col(from);
    const Spot ends[] = {spot_at(row, 0), spot_at(row, grid.cols - 1), spot_at(0, col),
                         spot_at(grid.rows - 1, col)};
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        if (ends[i] != from)
            effect_beam(brush, grid_centre(grid, from), grid_centre(grid, ends[i]),
                        skin_color(brush.skin, TINT_FIRE), progress);
}

static void draw_marks(Brush brush, Grid grid, const Pop *pop, double progress)
{
    if (!effect_is_on(progress))
        return;
    const Pixel centre = grid_centre(grid, pop->from);
    if (pop->kind == BEAT_MISS)
        canvas_text(brush.canvas, centre.x - 1, pixel_row(centre.y),
                    skin_style(brush.skin, STYLE_BAD), "×××");
    FOR_EACH_SPOT (spot, pop->kind == BEAT_FORCE ? pop->cells : CELLS_NONE)
        effect_burst(brush, grid_centre(grid, spot), skin_color(brush.skin, TINT_HINT), spot,
                     progress);
}

static void draw_clearing(Brush brush, Grid grid, const Pop *pop, int64_t now)
{
    const Skin *skin = brush.skin;
    FOR_EACH_SPOT (spot, pop->cells)
        effect_burst(brush, grid_centre(grid, spot),
                     face_color(brush, board_get(&pop->before, spot)), spot,
                     progress_of(pop, skin, now, BURST_TIME));
    if (pop->kind == BEAT_BOMB)
        draw_beams(brush, grid, pop->from, progress_of(pop, skin, now, BEAM_TIME));
    effect_score(brush, grid_centre(grid, pop->from), pop->points,
                 progress_of(pop, skin, now, SCORE_TIME));
}

/* Along the top edge, where it hides the least. */
static void draw_call(Brush brush, Grid grid, double progress)
{
    effect_callout(brush, (Rect){grid.rect.x, grid.rect.y, grid.rect.width, 0}, "POWER PLAY ×3",
                   skin_color(brush.skin, TINT_STAR), progress);
}

static size_t kept_count(const Pops *pops)
{
    return MIN(pops->count, COUNT_OF(pops->items));
}

void pops_draw(const Pops *pops, const Scene *scene, Canvas *canvas, int64_t now)
{
    const Brush brush = scene_brush(scene, canvas);
    const Grid grid = grid_scene_grid(scene);
    for (const Pop *pop = pops->items; pop < pops->items + kept_count(pops); pop++) {
        if (now >= pop->ends)
            continue;
        if (pop->points)
            draw_clearing(brush, grid, pop, now);
        else
            draw_marks(brush, grid, pop, progress_of(pop, scene->skin, now, MARK_TIME));
        if (pop->began_power)
            draw_call(brush, grid, progress_of(pop, scene->skin, now, SCORE_TIME));
    }
}

bool pops_are_on(const Pops *pops, int64_t now)
{
    for (size_t i = 0; i < kept_count(pops); i++)
        if (now < pops->items[i].ends)
            return true;
    return false;
}
