/* What each mode supplies to the play screen: how it is drawn, and what input means in it.
 * The stage (stage.h) does all that the modes share. Times are in milliseconds. */
#pragma once

#include "game/mode.h"
#include "game/trace.h"
#include "view/brush.h"

typedef struct {
    int64_t now;    /* since any fixed moment; animations run on it */
    uint32_t clock; /* the game's clock at that time, which stands still in a pause */
} Moment;

/* The time of a next frame that is not wanted. */
#define FRAME_NEVER INT64_MAX

typedef enum {
    INPUT_CURSOR,  /* `direction` */
    INPUT_SELECT,  /* pick up, put down, tap or pick */
    INPUT_SWAP,    /* `direction`: swap at once */
    INPUT_BOOSTER, /* `slot`, from 0. A mode's view sees only the aiming, in its scene */
    INPUT_PRESS,   /* the mouse, at `point` */
    INPUT_DRAG,
    INPUT_RELEASE,
} InputKind;

typedef struct {
    InputKind kind;
    Direction direction;
    int slot;
    Point point;
} Input;

/* The last thing that happened. */
typedef enum {
    EVENT_OPENING,  /* a fresh deal, which may make an entrance */
    EVENT_POSITION, /* a position came out of nowhere: resumed, undone or redone */
    EVENT_MOVE,     /* `move` led from `before` to `game`, by `trace` */
    EVENT_REFUSAL,  /* `move` was illegal */
} Event;

/* The playing field: what the stage knows and a mode's view draws. */
typedef struct {
    Game game; /* the true position, which an animation may have yet to reach */
    Game before;
    Trace trace;
    Move move;
    Event event;
    int length;    /* of the event's animation, as `begin` gave it */
    int64_t began; /* skipping the animation moves this back, so that it is over */

    const Skin *skin;
    TileSize tiles; /* never TILES_AUTO */
    Rect field;     /* where the mode's size was given room */
    Rect view;      /* the part of that on show: less than all if the window is too small */

    int cursor; /* a Spot, or a flower: the mode's to set; -1 at first */
    bool hides_cursor;
    int status_room; /* the characters that fit in the status line */
    bool holding;    /* the piece under the cursor is picked up; every event puts it down */
    bool aiming;     /* `booster` waits for its cells; every event ends that */
    Booster booster;
    bool hinting; /* `hint` is on show, since `hint_began` */
    Move hint;
    int64_t hint_began;

    void *state; /* the mode's own `state_size` bytes, zero at first */
} Scene;

/* A line in the key to what is on a board. */
typedef struct {
    Cell sample;
    char name[40];
    char help[400];
    void (*draw)(Brush brush, Point at); /* if set, draws a tile in place of `sample` */
} GlossaryEntry;

enum { GLOSSARY_MAX = 72 };
typedef struct {
    GlossaryEntry entries[GLOSSARY_MAX];
    int count;
} Glossary;

typedef struct {
    char text[400];
} Description;

/* These two are in panel.h. */
typedef struct Readout Readout;
typedef struct BoosterButtons BoosterButtons;

typedef struct {
    const char *verb; /* what INPUT_SELECT does, for the key hints: "swap" */
    const char *rule; /* how to play, in a sentence or two */
    size_t state_size;
    TileSize smallest;
    bool has_compact_tiles;
    bool is_live;   /* play goes on during an animation, so INPUT_SELECT never skips one */
    int panel_rows; /* how many draw_panel would like */
    int idle_hint;  /* how long before a hint comes unasked; 0 if none does */

    /* The room that the field takes, with all that belongs to it, such as pots and a tray. */
    Size (*size)(const Level *level, TileSize tiles);

    /* What must be in view when the field scrolls: the cursor, and some of what is around it. */
    Rect (*around_cursor)(const Scene *scene);

    /* Takes in the scene's new event, keeps the cursor on something, and returns how long the
     * event's animation lasts at the skin's speed. */
    int (*begin)(Scene *scene);

    /* Returns whether the input makes a move, which need be neither legal nor stamped. */
    bool (*input)(Scene *scene, Input input, Moment moment, Move *move);

    /* Draws the field. The canvas is clipped to a little more than that. */
    void (*draw)(const Scene *scene, Canvas *canvas, Moment moment);

    /* The beat that the animation has reached, for the score and the counters; NULL once it shows
     * the scene's game. */
    const Beat *(*beat)(const Scene *scene, Moment moment);

    /* What is under the cursor, in words. */
    Description (*describe)(const Scene *scene, Moment moment);

    /* Adds what a player may meet in this game. */
    void (*glossary)(const Skin *skin, const Game *game, Glossary *glossary);

    /* A still picture of a position, centred in `rect` and as large as fits. */
    void (*thumbnail)(const Game *game, const Skin *skin, Canvas *canvas, Rect rect);

    /* The rest may be NULL. */

    /* When something moves outside an event's animation: any time up to `moment.now` asks for
     * frames at the usual rate. The stage itself sees to events, hints, the score and the clock. */
    int64_t (*next_frame)(const Scene *scene, Moment moment);

    /* The move counter, where an animation spends moves that the rules leave. */
    int (*moves_left)(const Scene *scene, Moment moment);

    /* Draws the mode's own part of the panel, such as a streak meter or the bouquet, at the top of
     * `rect`, which may be a single row. Returns how many rows it took. */
    int (*draw_panel)(const Scene *scene, Canvas *canvas, Rect rect, Moment moment);

    /* Draws the whole of the panel or the strip, in place of the usual counters. */
    BoosterButtons (*draw_counters)(const Readout *readout, Canvas *canvas, Rect rect);

    /* What somebody says in place of the level's tip, for want of room in `panel`; or "". */
    const char *(*speech)(const Readout *readout, Rect panel);
} ModeView;

/* The functions that no view can do without, for its table: one too few does not compile. */
#define MODE_VIEW_PARTS(size_, begin_, input_, draw_, beat_, describe_, glossary_, thumbnail_)     \
    .size = (size_), .begin = (begin_), .input = (input_), .draw = (draw_), .beat = (beat_),       \
    .describe = (describe_), .glossary = (glossary_), .thumbnail = (thumbnail_)

#define DECLARE_VIEW(ID, name) const ModeView *name##_view(void);
EACH_MODE(DECLARE_VIEW)

const ModeView *mode_view_get(ModeId id);

static inline Brush scene_brush(const Scene *scene, Canvas *canvas)
{
    const Level *level = scene->game.level;
    return (Brush){canvas, scene->skin, scene->tiles, &level->elements, level->wild_rainbow};
}

/* The game after one of the scene's beats or, with NULL, after them all. */
static inline Game scene_game_after(const Scene *scene, const Beat *beat)
{
    return beat ? beat_game(beat) : scene->game;
}

/* The milliseconds since the scene's event. */
static inline int scene_elapsed(const Scene *scene, Moment moment)
{
    return (int)CLAMP(moment.now - scene->began, 0, INT32_MAX);
}

static inline bool scene_is_animating(const Scene *scene, Moment moment)
{
    return scene_elapsed(scene, moment) < scene->length;
}

/* Whether the booster that is being aimed takes one cell. */
static inline bool scene_aims_hammer(const Scene *scene)
{
    return scene->aiming && booster_cell_count(scene->booster) == 1;
}

static inline bool scene_is_against_clock(const Scene *scene)
{
    return level_is_timed(scene->game.level) && scene->game.status == STATUS_PLAYING;
}

/* A hint blinks for a while, and then stays lit. */
enum { HINT_BLINK = 200, HINT_PULSE = 6 * HINT_BLINK };

static inline bool scene_hint_is_lit(const Scene *scene, Moment moment)
{
    const int64_t age = moment.now - scene->hint_began;
    return scene->hinting && (age >= HINT_PULSE || age / HINT_BLINK % 2 == 0);
}
