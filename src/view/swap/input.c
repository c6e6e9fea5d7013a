/* What keys and the mouse mean in swap. */

#include "view/grid_scene.h"
#include "view/swap/swap_view.h"
#include "view/swap/timeline.h"

/* The cells that the animation has yet to show as they end up. */
static Cells unseen_cells(const Scene *scene, Moment moment)
{
    if (!scene_is_animating(scene, moment) || scene->event == EVENT_REFUSAL)
        return CELLS_NONE;
    Timeline timeline = timeline_of(&scene->before, &scene->trace);
    if (!timeline_seek(&timeline, swap_view_time(scene, moment)))
        return scene->event == EVENT_OPENING ? CELLS_ALL : CELLS_NONE;
    Cells unseen = CELLS_NONE;
    for (const Beat *beat = timeline.shot.first; beat < timeline.end; beat++)
        FOR_EACH_SPOT (spot, beat->kind == BEAT_BURN ? CELLS_NONE : beat->cells)
            unseen |= cells_of(spot) | cells_of(beat->source[spot]);
    return unseen;
}

/* A move from the cursor to `to`, by the booster being aimed if there is one. */
static bool offer(Scene *scene, Spot to, Moment moment, Move *move)
{
    const Spot from = (Spot)scene->cursor;
    scene->holding = false;
    /* Against the clock every swap counts, so that a slow link or screen loses none. */
    if (!scene_is_against_clock(scene) &&
        cells_any(unseen_cells(scene, moment) & (cells_of(from) | cells_of(to))))
        return false;
    *move = (Move){.kind = scene->aiming ? MOVE_BOOSTER : MOVE_SWAP,
                   .booster = (uint8_t)(scene->aiming ? scene->booster : 0),
                   .from = from,
                   .to = scene_aims_hammer(scene) ? 0 : to};
    return true;
}

static bool swap_towards(Scene *scene, Direction direction, Moment moment, Move *move)
{
    Spot to = (Spot)scene->cursor;
    if (scene_aims_hammer(scene) || !spot_step(&to, direction) ||
        !cells_has(scene->game.board.open, to))
        return false;
    return offer(scene, to, moment, move);
}

static bool select_cell(Scene *scene, Moment moment, Move *move)
{
    if (scene_aims_hammer(scene))
        return offer(scene, (Spot)scene->cursor, moment, move);
    scene->holding =
        !scene->holding && cells_has(board_movable(&scene->game.board), (Spot)scene->cursor);
    return false;
}

static bool press(Scene *scene, Point point, Moment moment, Move *move)
{
    SwapPointer *pointer = scene->state;
    const Spot held = (Spot)scene->cursor;
    Spot spot;
    *pointer = (SwapPointer){0};
    if (!grid_scene_spot_at(scene, point, &spot)) {
        scene->holding = false;
        return false;
    }
    if (scene->holding && spot_is_beside(spot, held))
        return offer(scene, spot, moment, move);
    *pointer = (SwapPointer){.is_dragging = true, .was_held = scene->holding && spot == held};
    scene->cursor = spot;
    scene->holding = false;
    return select_cell(scene, moment, move);
}

/* Leaving the cell swaps it in the direction that the pointer has mostly gone. */
static bool drag(Scene *scene, Point point, Moment moment, Move *move)
{
    SwapPointer *pointer = scene->state;
    const Rect cell = grid_rect(grid_scene_grid(scene), (Spot)scene->cursor);
    if (!pointer->is_dragging || !scene->holding || rect_has(cell, point))
        return false;
    *pointer = (SwapPointer){0};
    const int across = (2 * (point.x - cell.x) + 1 - cell.width) * cell.height;
    const int down = (2 * (point.y - cell.y) + 1 - cell.height) * cell.width;
    return swap_towards(scene, direction_towards(across, down), moment, move);
}

/* Some terminals report no motion, so a release elsewhere is also a drag. */
static bool release(Scene *scene, Point point, Moment moment, Move *move)
{
    SwapPointer *pointer = scene->state;
    const bool moved = drag(scene, point, moment, move);
    scene->holding &= !pointer->was_held;
    *pointer = (SwapPointer){0};
    return moved;
}

bool swap_view_input(Scene *scene, Input input, Moment moment, Move *move)
{
    switch (input.kind) {
    case INPUT_CURSOR:
        if (scene->holding)
            return swap_towards(scene, input.direction, moment, move);
        grid_scene_step(scene, input.direction);
        return false;
    case INPUT_SWAP:
        return swap_towards(scene, input.direction, moment, move);
    case INPUT_SELECT:
        return select_cell(scene, moment, move);
    case INPUT_PRESS:
        return press(scene, input.point, moment, move);
    case INPUT_DRAG:
        return drag(scene, input.point, moment, move);
    case INPUT_RELEASE:
        return release(scene, input.point, moment, move);
    default:
        return false;
    }
}
