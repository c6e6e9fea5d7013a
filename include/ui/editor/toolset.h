/* The inside of the paint screen, and what it does differently for a board and for a pile. */
#pragma once

#include "editor/paint.h"
#include "editor/planting.h"
#include "ui/editor/editor_ui.h"

typedef struct {
    Key key;
    char name[NAME_SIZE];
    int kind, value; /* what they mean is up to the toolset */
    int least, most; /* if the value can be varied */
    const char *help;
} Tool;
enum { TOOL_MAX = 26 + ELEMENT_MAX };

typedef struct Toolset Toolset;

/* Places are a cell's column and row, or a Flower's x and y. */
typedef struct {
    EditorUi *ui;
    const Toolset *toolset;
    Level level;       /* a copy of the editor's, which the toolset changes */
    size_t index;      /* of that level */
    uint64_t revision; /* of the editor, when the copy was made */

    Tool tools[TOOL_MAX];
    int tool_count, tool;
    int palette_columns;
    int page_size;        /* of the palette, as last drawn */
    int values[TOOL_MAX]; /* of each tool */
    Point cursor;
    Symmetry symmetry;
    int held; /* the cell that a portal will start from, or the flower being moved; or -1 */
    bool is_shaping;

    /* A press and the drag that follows it, which undo takes back as one. */
    struct {
        bool is_on, is_dragged, has_changed;
        Point start;
        Paint paint;                                      /* on a board */
        bool visited[FLOWER_Y_MAX + 1][FLOWER_X_MAX + 1]; /* on a pile */
    } stroke;

    int ceiling;  /* the highest layer of a pile on show; 0 for all */
    bool is_fine; /* a pile's cursor goes by quarters of a flower */

    Rect field, view; /* as last drawn: all of the board or pile, and the room that shows it */
    TileSize tiles;
} PaintScreen;

struct Toolset {
    const Tool *tools;
    int tool_count;
    bool paints_elements; /* which then have a tool each, after the colours */
    const char *verb;     /* of ACTION_SHAPE */
    const char *shaping_help;

    Size (*least)(const Level *level);
    Size (*with_sprites)(const Level *level); /* NULL if the least size has them */
    Size least_step; /* in characters, from one place to the next in the least size */
    Point (*middle)(const Level *level);

    /* Sets the paint screen's field and tiles. */
    void (*draw)(App *app, PaintScreen *screen, Rect room);
    void (*draw_tool)(Brush brush, Point at, const Tool *tool, int value);
    Phrase (*name_tool)(const Level *level, const Tool *tool, int value);
    Phrase (*describe)(const App *app, const PaintScreen *screen);

    /* The place nearest to a point of the screen, and the nearest to `steps` from the cursor. */
    Point (*place_at)(const PaintScreen *screen, Point point);
    Point (*place_after)(const PaintScreen *screen, Point steps, bool is_stroke);

    /* Use the tool at the cursor, and on from there to `to`, where the cursor then is. */
    void (*press)(PaintScreen *screen);
    void (*drag)(PaintScreen *screen, Point to);

    /* Erasing, filling and the like; the cursor's actions come here while shaping. */
    void (*act)(PaintScreen *screen, Intent intent);
};

#define DECLARE_TOOLSET(ID, name) extern const Toolset name##_toolset;
EACH_MODE(DECLARE_TOOLSET)

static inline const Toolset *toolset_of(const Level *level)
{
#define TOOLSET(ID, name) &name##_toolset,
    static const Toolset *const toolsets[] = {EACH_MODE(TOOLSET)};
    return toolsets[level->mode->id];
}

/* The whole screen. */
void paint_layout_draw(App *app, PaintScreen *screen);

/* The tools, each with its key, its name and a sample, which is TILES_TINY or TILES_SMALL.
 * The palette keeps within `height` if it can, and is drawn in the size that this gives. */
Size palette_size(const PaintScreen *screen, TileSize samples, int height);
void palette_draw(App *app, PaintScreen *screen, Rect rect, TileSize samples);

/* The first tool of the palette's next page, or of the one before. */
int palette_turn(const PaintScreen *screen, int sign);

/* Makes the tools those for the level, which gains the element `in_hand` if that is the library's.
 * The tool of that name is chosen, if there is one. */
void palette_fill(PaintScreen *screen, const char *in_hand);

static inline const Tool *chosen_tool(const PaintScreen *screen)
{
    return &screen->tools[screen->tool];
}

/* The tools that every palette begins with. Their value is a Hue. */
#define HUE_TOOLS(kind, random_help, help)                                                         \
    {'.', "random", kind, HUE_NONE, 0, 0, random_help}, {'r', "red", kind, HUE_RED, 0, 0, help},   \
        {'g', "green", kind, HUE_GREEN, 0, 0, help}, {'b', "blue", kind, HUE_BLUE, 0, 0, help},    \
        {'y', "yellow", kind, HUE_YELLOW, 0, 0, help},                                             \
        {'p', "purple", kind, HUE_PURPLE, 0, 0, help},                                             \
        {'o', "orange", kind, HUE_ORANGE, 0, 0, help},                                             \
    {                                                                                              \
        'w', "white", kind, HUE_WHITE, 0, 0, help                                                  \
    }
