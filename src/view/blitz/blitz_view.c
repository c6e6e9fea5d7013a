/* How blitz is shown and played. Falls follow the game's clock; all else is decoration. */
#include "base/text.h"
#include "modes/blitz/groups.h"
#include "view/blitz/gems.h"
#include "view/blitz/meters.h"
#include "view/blitz/pops.h"
#include "view/blitz/tap_lock.h"
#include "view/describe.h"
#include "view/effects.h"
#include "view/glossary.h"

enum { RAIN_TIME = 900, SCATTER_TIME = 1100, IDLE_HINT_TIME = 3000, REST_TIME = 80 };
enum { LEAP_CELLS = 3 };

/* The group under the cursor is lit and described only once the cursor rests, so that on a slow
 * link the cursor is not held up by redrawing each group that it passes. */
typedef struct {
    Pops pops;
    TapLock lock;
    Spot left; /* where the cursor last rested */
    int64_t rests_at;
} BlitzView;

static BlitzView *view_of(const Scene *scene)
{
    return scene->state;
}

static Spot lit_spot(const Scene *scene, Moment moment)
{
    return moment.now < view_of(scene)->rests_at ? view_of(scene)->left : (Spot)scene->cursor;
}

static Move wait_until(uint32_t clock)
{
    return (Move){.kind = MOVE_WAIT, .clock = clock};
}

/* The position that a tap at this moment would meet. The round's end is left for the stage. */
static Game game_at(const Scene *scene, Moment moment)
{
    Game game = scene->game;
    if (game.status == STATUS_PLAYING)
        game_play(&game, wait_until(MIN(moment.clock, level_milliseconds(game.level) - 1)), NULL);
    return game;
}

static bool is_closing(const Scene *scene)
{
    return scene->event == EVENT_MOVE && scene->game.status != STATUS_PLAYING;
}

static bool is_raining(const Scene *scene, Moment moment)
{
    return scene->event == EVENT_OPENING && scene_is_animating(scene, moment);
}

/* With a column on each side for the time bars. */
static Size size(const Level *level, TileSize tiles)
{
    const Size board = grid_scene_size(level, tiles);
    return (Size){board.width + 2, board.height};
}

static int begin(Scene *scene)
{
    grid_scene_keep_cursor(scene);
    view_of(scene)->rests_at = 0;
    pops_note(&view_of(scene)->pops, scene);
    if (scene->event == EVENT_OPENING)
        return skin_duration(scene->skin, RAIN_TIME);
    return is_closing(scene) ? skin_duration(scene->skin, SCATTER_TIME) : 0;
}

/* Input */

static bool input(Scene *scene, Input input, Moment moment, Move *move)
{
    Spot spot = (Spot)scene->cursor;
    if (input.kind == INPUT_CURSOR || input.kind == INPUT_SWAP) {
        view_of(scene)->left = lit_spot(scene, moment);
        view_of(scene)->rests_at = moment.now + REST_TIME;
        for (int steps = input.kind == INPUT_SWAP ? LEAP_CELLS : 1; steps > 0; steps--)
            grid_scene_step(scene, input.direction);
    }
    if (input.kind != INPUT_SELECT &&
        (input.kind != INPUT_PRESS || !grid_scene_spot_at(scene, input.point, &spot)))
        return false;
    scene->cursor = spot;
    const Game game = game_at(scene, moment);
    *move = (Move){.kind = MOVE_TAP, .from = spot};
    return tap_lock_admits(&view_of(scene)->lock, &game, spot);
}

/* Drawing */

static void draw(const Scene *scene, Canvas *canvas, Moment moment)
{
    grid_scene_focus(scene, canvas);
    const Game game = game_at(scene, moment);
    const double progress = effect_progress(scene_elapsed(scene, moment), 0, scene->length);
    if (game.status == STATUS_PLAYING)
        meters_draw_sides(scene_brush(scene, canvas), grid_scene_grid(scene), &game);
    if (is_raining(scene, moment))
        gems_draw_rain(scene, canvas, progress);
    else if (is_closing(scene) && scene->length)
        gems_draw_scatter(scene, canvas, progress);
    else
        gems_draw(scene, canvas, &game, lit_spot(scene, moment), moment);
    pops_draw(&view_of(scene)->pops, scene, canvas, moment.now);
}

static int draw_panel(const Scene *scene, Canvas *canvas, Rect rect, Moment moment)
{
    const Game game = game_at(scene, moment);
    const TapLock *lock = &view_of(scene)->lock;
    return tap_lock_is_on(lock, &game) ? meters_draw_lock(canvas, scene->skin, rect, lock, &game)
                                       : meters_draw_streak(canvas, scene->skin, rect, &game);
}

/* A tap counts at once. */
static const Beat *beat_shown(const Scene *scene, Moment moment)
{
    (void)scene;
    (void)moment;
    return NULL;
}

static int64_t next_frame(const Scene *scene, Moment moment)
{
    const Game game = game_at(scene, moment);
    const BlitzView *view = view_of(scene);
    const bool is_on = game.status == STATUS_PLAYING;
    if (pops_are_on(&view->pops, moment.now) || moment.now < view->rests_at ||
        (is_on && cells_any(game.blitz.falling)))
        return moment.now;
    const bool is_lively =
        meters_are_lively(scene->skin, &game) || tap_lock_is_on(&view->lock, &game);
    const int tick = is_lively ? METER_TICK : gems_sparkle(scene->skin) ? SPARKLE_TIME : 0;
    return is_on && tick ? moment.now + tick - game.clock % (unsigned)tick : FRAME_NEVER;
}

/* Words */

static Description describe(const Scene *scene, Moment moment)
{
    const Game game = game_at(scene, moment);
    if (tap_lock_is_on(&view_of(scene)->lock, &game))
        return (Description){"Missed again: wait, and look"};
    const Spot spot = lit_spot(scene, moment);
    const unsigned count = cells_count(blitz_target(&game, spot));
    Description description = describe_cell(scene->skin, game.level, &game.board, spot);
    if (count && board_hue_at(&game.board, spot))
        text_append(description.text, sizeof description.text, ", a group of %u%s", count,
                    count >= BOMB_GROUP_MIN ? ": leaves a bomb" : "");
    return description;
}

static void glossary(const Skin *skin, const Game *game, Glossary *glossary)
{
    (void)skin;
    (void)game;
    glossary_add(glossary, (Cell){.piece = PIECE_CANDY, .hue = HUE_RED}, "gem",
                 "Tap three or more that touch, for 100 each. It cannot be tapped while it falls.");
    glossary_add(glossary, (Cell){.piece = PIECE_BOMB}, "bomb",
                 "From a group of six. Tap it to clear its row and column, for 2,000.");
    glossary_add(glossary, (Cell){.piece = PIECE_HOLE}, "power play",
                 "From the sixth quick tap all points are tripled, until you miss or pause.");
}

const ModeView *blitz_view(void)
{
    static const ModeView mode_view = {
        .verb = "tap",
        .rule = "Tap groups of three or more before the time runs out, and never wait for the "
                "fall. Look first: from the second miss on, each locks tapping for longer. "
                "Taps in power play work them off.",
        .state_size = sizeof(BlitzView),
        .smallest = TILES_TINY,
        .has_compact_tiles = true,
        .is_live = true,
        .panel_rows = 3,
        .idle_hint = IDLE_HINT_TIME,
        MODE_VIEW_PARTS(size, begin, input, draw, beat_shown, describe, glossary,
                        grid_scene_thumbnail),
        .around_cursor = grid_scene_around_cursor,
        .next_frame = next_frame,
        .draw_panel = draw_panel,
    };
    return &mode_view;
}
