#include "view/swap/swap_view.h"

#include "view/describe.h"
#include "view/duel/scoreboard.h"
#include "view/effects.h"
#include "view/glossary.h"
#include "view/grid_scene.h"
#include "view/swap/frame.h"

enum { ENTRANCE_TIME = 480, REFUSAL_TIME = 280, IDLE_HINT_TIME = 5000, SECOND = 1000 };

/* While the clock runs, a move hides the next position for just this long at every speed. */
enum { TIMED_MOVE_TIME = 500 };

static bool names_two_cells(Move move)
{
    return move.kind == MOVE_SWAP ||
           (move.kind == MOVE_BOOSTER && booster_cell_count((Booster)move.booster) == 2);
}

static Timeline timeline_of_scene(const Scene *scene)
{
    return timeline_of(&scene->before, &scene->trace);
}

static bool is_timed_move(const Scene *scene)
{
    return scene->trace.count && scene_is_against_clock(scene);
}

/* With animation off, the move's first step stands still for the whole time. */
static int timed_move_time(const Scene *scene, Moment moment)
{
    Timeline timeline = timeline_of_scene(scene);
    const int elapsed = scene_elapsed(scene, moment), length = timeline_length(timeline);
    if (scene->skin->speed != SPEED_OFF)
        return elapsed < TIMED_MOVE_TIME ? elapsed * length / TIMED_MOVE_TIME
                                         : length + MIN(elapsed - TIMED_MOVE_TIME, FLOURISH_TIME);
    timeline_advance(&timeline);
    return elapsed < TIMED_MOVE_TIME ? timeline.shot.length : INT32_MAX;
}

int swap_view_time(const Scene *scene, Moment moment)
{
    if (is_timed_move(scene))
        return timed_move_time(scene, moment);
    const int second = skin_duration(scene->skin, SECOND);
    const int64_t time =
        second ? (int64_t)scene_elapsed(scene, moment) * SECOND / second : INT32_MAX;
    return (int)MIN(time, INT32_MAX);
}

static int usual_length(const Scene *scene)
{
    if (scene->event == EVENT_OPENING)
        return ENTRANCE_TIME;
    if (scene->event == EVENT_REFUSAL)
        return names_two_cells(scene->move) ? REFUSAL_TIME : 0;
    return timeline_length(timeline_of_scene(scene));
}

static int begin(Scene *scene)
{
    /* The cursor goes with the candy that was moved. */
    if (scene->event == EVENT_MOVE && names_two_cells(scene->move))
        scene->cursor = scene->move.to;
    grid_scene_keep_cursor(scene);
    return is_timed_move(scene) ? TIMED_MOVE_TIME : skin_duration(scene->skin, usual_length(scene));
}

/* A hinted pair leans together while it blinks. */
static void draw_still(const Frame *frame, const Scene *scene, Moment moment)
{
    const bool leans = scene_hint_is_lit(scene, moment) && names_two_cells(scene->hint) &&
                       moment.now - scene->hint_began < HINT_PULSE &&
                       brush_has_sprites(frame->brush);
    if (leans)
        frame_draw_leaning(frame, &scene->game.board, scene->hint.from, scene->hint.to, 0.15);
    else
        grid_draw(frame->grid, frame->brush, &scene->game.board, &frame->highlights);
}

static void draw(const Scene *scene, Canvas *canvas, Moment moment)
{
    grid_scene_focus(scene, canvas);
    Frame frame = {scene_brush(scene, canvas), grid_scene_grid(scene),
                   grid_scene_highlights(scene)};
    if (scene_hint_is_lit(scene, moment) && names_two_cells(scene->hint))
        frame.highlights.hint = cells_of(scene->hint.from) | cells_of(scene->hint.to);
    const int time = swap_view_time(scene, moment);
    const double progress = effect_progress(scene_elapsed(scene, moment), 0, scene->length);
    Timeline timeline = timeline_of_scene(scene);
    if (timeline_seek(&timeline, time))
        frame_draw_shot(&frame, &timeline.shot, time);
    else if (effect_is_on(progress) && scene->event == EVENT_OPENING)
        frame_draw_entrance(&frame, &scene->game.board, progress);
    else if (effect_is_on(progress) && scene->event == EVENT_REFUSAL)
        frame_draw_leaning(&frame, &scene->game.board, scene->move.from, scene->move.to,
                           0.2 + 0.7 * effect_arc(progress));
    else
        draw_still(&frame, scene, moment);
    frame_draw_flourishes(&frame, timeline_of_scene(scene), time);
}

static const Beat *beat_shown(const Scene *scene, Moment moment)
{
    Timeline timeline = timeline_of_scene(scene);
    return timeline_seek(&timeline, swap_view_time(scene, moment)) ? timeline.shot.first : NULL;
}

/* The sugar rush counts them down as it turns them into stripes. */
static int moves_left(const Scene *scene, Moment moment)
{
    const int time = swap_view_time(scene, moment);
    const Game shown = scene_game_after(scene, beat_shown(scene, moment));
    int left = game_moves_left(&shown);
    if (!scene_is_animating(scene, moment))
        return left;
    for (Timeline t = timeline_of_scene(scene); timeline_advance(&t) && t.shot.start <= time;)
        if (t.shot.in_rush && t.shot.first->kind == BEAT_CONVERT)
            left = t.shot.first->count;
    return left;
}

/* The final board is described throughout, so that the line does not flicker as candies fall by. */
static Description describe(const Scene *scene, Moment moment)
{
    (void)moment;
    return describe_cell(scene->skin, scene->game.level, &scene->game.board, (Spot)scene->cursor);
}

static int64_t next_frame(const Scene *scene, Moment moment)
{
    const bool lingers =
        scene->trace.count && swap_view_time(scene, moment) < usual_length(scene) + FLOURISH_TIME;
    return lingers ? moment.now : FRAME_NEVER;
}

#define SWAP_PARTS                                                                                 \
    .state_size = sizeof(SwapPointer), .smallest = TILES_TINY, .has_compact_tiles = true,          \
    .around_cursor = grid_scene_around_cursor,                                                     \
    MODE_VIEW_PARTS(grid_scene_size, begin, swap_view_input, draw, beat_shown, describe,           \
                    glossary_of_swap, grid_scene_thumbnail),                                       \
    .next_frame = next_frame

const ModeView *swap_view(void)
{
    static const ModeView mode_view = {
        .verb = "swap",
        .rule = "Swap two neighbours to line up three of a colour. Longer lines and crossings "
                "make specials. Two that are striped, wrapped, fish or rainbow can be swapped "
                "together, to do far more.",
        .idle_hint = IDLE_HINT_TIME,
        SWAP_PARTS,
        .moves_left = moves_left,
    };
    return &mode_view;
}

const ModeView *duel_view(void)
{
    static const ModeView mode_view = {
        .verb = "swap",
        .rule = "Take turns of two swaps on one board; all that you clear is a point. A swap that "
                "makes a special earns one more move, once a turn, but the special is for "
                "whoever fires it. Boosters cost no move.",
        SWAP_PARTS,
        .draw_counters = scoreboard_draw,
        .speech = scoreboard_speech,
    };
    return &mode_view;
}
