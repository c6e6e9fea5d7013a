/* Painting the board of a swap or a blitz level. */
#include "ui/editor/toolset.h"
#include "ui/page.h"
#include "view/describe.h"
#include "view/grid.h"

enum { RULER_WIDTH = 3 };

#define PIECE(piece) PAINT_PIECE, 1 + (piece), 0, 0
#define SPECIAL(special) PAINT_SPECIAL, special, 0, 0
#define MARK(kind) kind, 1, 0, 0
#define COLOURS                                                                                    \
    HUE_TOOLS(PAINT_HUE,                                                                           \
              "A colour that the deal chooses. Pick a tool by its key, or with {editToolAfter}.",  \
              "This colour, whatever the deal.")
#define HOLE                                                                                       \
    {                                                                                              \
        '_', "hole", PIECE(PIECE_HOLE), "No part of the board. Pieces fall across it."             \
    }

/* clang-format off */
static const Tool swap_tools[] = {
    COLOURS,
    HOLE,
    {'-', "empty", PIECE(PIECE_EMPTY), "A cell with nothing in it at the start."},
    {'W', "wall", MARK(PAINT_WALL), "A hole that stops a fall."},
    {'V', "source", PAINT_SOURCE, SOURCE_ON, SOURCE_OFF, SOURCE_ON, "Where new pieces enter. V again: by a name from sources, or none at all."},
    {'v', "exit", MARK(PAINT_EXIT), "Where cakes leave. With none, they leave at the foot of each column."},
    {'^', "belt", PAINT_BELT, 1 + DIRECTION_RIGHT, 1, DIRECTION_COUNT, "Carries its piece on after each move. It runs the way you drag; ^ turns it."},
    {'=', "row", SPECIAL(SPECIAL_ROW), "Stripes that clear the row."},
    {'|', "column", SPECIAL(SPECIAL_COLUMN), "Stripes that clear the column."},
    {'#', "wrapped", SPECIAL(SPECIAL_WRAPPED), "Blasts all around it, twice."},
    {'f', "fish", SPECIAL(SPECIAL_FISH), "Swims off to hit a goal."},
    {'*', "rainbow", PIECE(PIECE_RAINBOW), "Clears a colour."},
    {'!', "dynamite", PIECE(PIECE_DYNAMITE), "Goes off when a match is made beside it."},
    {'%', "fuse", PAINT_FUSE, 10, 1, FUSE_MAX, "Loses the level when it has counted down. {editLess} and {editMore} set its length."},
    {';', "rope side", MARK(PAINT_ROPE_RIGHT), "No swaps across the cell's right edge."},
    {',', "rope foot", MARK(PAINT_ROPE_DOWN), "No swaps across the cell's lower edge."},
    {'O', "portal", MARK(PAINT_PORTAL), "Choose the cell that pieces fall out of, and then where they go on."},
};

static const Tool blitz_tools[] = {
    COLOURS,
    HOLE,
    {'B', "bomb", PIECE(PIECE_BOMB), "Tapped, it clears its row and its column."},
};
/* clang-format on */
_Static_assert(COUNT_OF(swap_tools) + ELEMENT_MAX <= TOOL_MAX,
               "the paint screen has a value for each");

static Spot spot_of(Point place)
{
    return spot_at(place.y, place.x);
}

static Paint chosen_paint(const PaintScreen *screen)
{
    return (Paint){(PaintKind)chosen_tool(screen)->kind, screen->values[screen->tool]};
}

/* Places */

static Size least(const Level *level)
{
    return grid_size(&level->pattern, TILES_TINY);
}

static Size with_sprites(const Level *level)
{
    return grid_size(&level->pattern, TILES_COMPACT);
}

static Point middle(const Level *level)
{
    return (Point){(level->pattern.cols - 1) / 2, (level->pattern.rows - 1) / 2};
}

static Point place_after(const PaintScreen *screen, Point steps, bool is_stroke)
{
    (void)is_stroke;
    const Board *board = &screen->level.pattern;
    return (Point){CLAMP(screen->cursor.x + steps.x, 0, board->cols - 1),
                   CLAMP(screen->cursor.y + steps.y, 0, board->rows - 1)};
}

static Point place_at(const PaintScreen *screen, Point point)
{
    const Board *board = &screen->level.pattern;
    const Rect field = screen->field;
    const Point inside = {CLAMP(point.x, field.x, field.x + field.width - 1),
                          CLAMP(point.y, field.y, field.y + field.height - 1)};
    Spot spot = 0;
    grid_spot_at((Grid){field, screen->tiles, board->rows, board->cols}, inside, &spot);
    return (Point){MIN(spot_col(spot), board->cols - 1), MIN(spot_row(spot), board->rows - 1)};
}

/* Painting */

static void apply(PaintScreen *screen, Cells cells, Paint paint)
{
    paint_cells(&screen->level.pattern, &screen->level.elements, cells, paint,
                screen->symmetry.mirror);
}

/* A portal takes two presses, and one takes it away. */
static void press_portal(PaintScreen *screen, Spot spot)
{
    const int from = screen->held;
    screen->held = -1;
    if (from >= 0 && from != spot)
        apply(screen, cells_of((Spot)from), (Paint){PAINT_PORTAL, 1 + spot});
    else if (board_get(&screen->level.pattern, spot).has_portal)
        apply(screen, cells_of(spot), (Paint){PAINT_PORTAL, 0});
    else if (from < 0)
        screen->held = spot;
    screen->stroke.paint = (Paint){PAINT_PORTAL, 0};
}

static void press(PaintScreen *screen)
{
    const Spot spot = spot_of(screen->cursor);
    if (chosen_paint(screen).kind == PAINT_PORTAL) {
        press_portal(screen, spot);
        return;
    }
    screen->stroke.paint = paint_toggled(
        &screen->level.elements, board_get(&screen->level.pattern, spot), chosen_paint(screen));
    apply(screen, cells_of(spot), screen->stroke.paint);
}

static void drag(PaintScreen *screen, Point to)
{
    Paint *paint = &screen->stroke.paint;
    for (Point *at = &screen->cursor; at->x != to.x || at->y != to.y;) {
        const Direction way = direction_towards(to.x - at->x, to.y - at->y);
        if (paint->kind == PAINT_BELT && paint->value) {
            paint->value = screen->values[screen->tool] = 1 + (int)way;
            apply(screen, cells_of(spot_of(*at)), *paint);
        }
        *at = (Point){at->x + direction_across(way), at->y + direction_down(way)};
        /* A belt that comes round to its start closes its loop. */
        const bool is_start = at->x == screen->stroke.start.x && at->y == screen->stroke.start.y;
        if (!is_start)
            apply(screen, cells_of(spot_of(*at)), *paint);
    }
}

static void act(PaintScreen *screen, Intent intent)
{
    Board *board = &screen->level.pattern;
    const Elements *elements = &screen->level.elements;
    const Spot spot = spot_of(screen->cursor);
    const Direction way = (Direction)intent.value;
    const Paint paint = chosen_paint(screen);
    if (intent.action == ACTION_ERASE)
        apply(screen, cells_of(spot), (Paint){.kind = PAINT_ALL});
    else if (intent.action == ACTION_FILL && paint.kind != PAINT_PORTAL)
        apply(screen, paint_area(board, spot),
              paint_toggled(elements, board_get(board, spot), paint));
    else if (intent.action == ACTION_CURSOR)
        paint_resize(board, elements, board->rows + direction_down(way),
                     board->cols + direction_across(way));
    else if (intent.action == ACTION_STROKE)
        paint_slide(board, elements, way);
}

/* Drawing */

/* Faults name cells, so the board has its letters and numbers wherever they fit. */
static void draw_rulers(App *app, const PaintScreen *screen, Grid grid, Rect room)
{
    Canvas inside = canvas_clipped(&app->canvas, room);
    for (int col = 0; col < grid.cols; col++)
        canvas_put(&inside, grid_centre(grid, spot_at(0, col)).x, grid.rect.y - 1,
                   (wchar_t)('a' + col),
                   app_style(app, col == screen->cursor.x ? STYLE_KEY : STYLE_DIM));
    for (int row = 0; row < grid.rows && grid.rect.x - RULER_WIDTH >= room.x; row++)
        canvas_print(
            &inside, grid.rect.x - RULER_WIDTH, pixel_row(grid_centre(grid, spot_at(row, 0)).y),
            app_style(app, row == screen->cursor.y ? STYLE_KEY : STYLE_DIM), "%2d", row + 1);
}

static void draw_holes(App *app, const Board *board, Grid grid)
{
    FOR_EACH_SPOT (spot, board_frame(board) & ~board->open) {
        const Pixel centre = grid_centre(grid, spot);
        canvas_put(&app->canvas, centre.x, pixel_row(centre.y), L'_', app_style(app, STYLE_FAINT));
    }
}

/* With no colour, large tiles are bare outlines, and a random candy's is much like
 * a red's. */
static void mark_random_candies(App *app, const Board *board, Grid grid, Spot cursor)
{
    if (app->skin.depth != COLORS_NONE || grid.tiles < TILES_LARGE)
        return;
    FOR_EACH_SPOT (spot, board_any_of(board, PLANE(PLANE_UNDEALT)) & ~cells_of(cursor)) {
        const Cell cell = board_get(board, spot);
        const Pixel centre = grid_centre(grid, spot);
        if (!cell.stacks[SLOT_COVER].layers && !cell.special && !cell.fuse)
            canvas_put(&app->canvas, centre.x, pixel_row(centre.y), L'?',
                       app_style(app, STYLE_TEXT));
    }
}

/* Gives up a size of tile for the rulers, unless that would cost the sprites their detail. */
static Grid fit_with_rulers(const Board *board, const Skin *skin, Rect room)
{
    Grid grid = grid_fit(board, skin, room);
    Rect inner = room;
    rect_cut_top(&inner, 1);
    rect_cut_left(&inner, RULER_WIDTH);
    const Grid ruled = grid_fit(board, skin, inner);
    if (ruled.tiles >= TILES_LARGE && ruled.tiles < grid.tiles)
        return ruled;
    grid.rect.y += grid.rect.y == room.y && grid.rect.height < room.height;
    if (grid.rect.width <= inner.width)
        grid.rect.x = MAX(grid.rect.x, inner.x);
    return grid;
}

static void draw(App *app, PaintScreen *screen, Rect room)
{
    const Board *board = &screen->level.pattern;
    const Grid grid = fit_with_rulers(board, &app->skin, room);
    screen->field = grid.rect;
    screen->tiles = grid.tiles;

    const Spot cursor = spot_of(screen->cursor);
    Highlights highlights = {.cursor = cells_of(cursor)};
    FOR_EACH_IMAGE (flips, screen->symmetry.mirror)
        if (flips)
            highlights.hint |= cells_of(paint_image(board, cursor, (Mirror)flips));
    if (screen->held >= 0)
        highlights.held = cells_of((Spot)screen->held);
    draw_rulers(app, screen, grid, room);
    draw_holes(app, board, grid);
    Brush brush = grid_brush(grid, &app->canvas, &app->skin, &screen->level.elements);
    brush.has_wild_rainbow = screen->level.wild_rainbow;
    grid_draw(grid, brush, board, &highlights);
    mark_random_candies(app, board, grid, cursor);
    brush_focus(brush_of(&app->canvas, &app->skin, grid.tiles, NULL), grid_pixel(grid, cursor));
}

static void draw_tool(Brush brush, Point at, const Tool *tool, int value)
{
    tile_draw_sample(brush, at,
                     paint_sample(brush.elements, (Paint){(PaintKind)tool->kind, value}));
}

static Phrase name_tool(const Level *level, const Tool *tool, int value)
{
    Phrase name = {0};
    if (tool->kind == PAINT_BELT)
        phrase_add(&name, "%s %s", tool->name, direction_names[value - 1]);
    else if (tool->kind == PAINT_SOURCE && value >= SOURCE_NAMED)
        phrase_add(&name, "source %s", level->sources.named[value - SOURCE_NAMED].name);
    else if (tool->kind == PAINT_SOURCE)
        phrase_add(&name, value == SOURCE_ON ? "source" : "no source");
    else
        phrase_add(&name, tool->most ? "%s %d" : "%s", tool->name, value);
    return name;
}

static Phrase describe(const App *app, const PaintScreen *screen)
{
    const Board *board = &screen->level.pattern;
    Phrase phrase = {0};
    if (screen->is_shaping)
        phrase_add(&phrase, "%d rows of %d", board->rows, board->cols);
    else
        phrase_add(&phrase, "%s",
                   describe_cell(&app->skin, &screen->level, board, spot_of(screen->cursor)).text);
    return phrase;
}

#define BOARD_TOOLSET(tools_, elements)                                                            \
    {                                                                                              \
        .tools = (tools_), .tool_count = COUNT_OF(tools_), .paints_elements = (elements),          \
        .verb = "size",                                                                            \
        .shaping_help =                                                                            \
            "The arrows add or cut a row or a column; with Shift they slide the picture.",         \
        .least = least, .with_sprites = with_sprites, .middle = middle, .draw = draw,              \
        .least_step = {3, 1}, .draw_tool = draw_tool, .name_tool = name_tool,                      \
        .describe = describe, .place_at = place_at, .place_after = place_after, .press = press,    \
        .drag = drag, .act = act,                                                                  \
    }
const Toolset swap_toolset = BOARD_TOOLSET(swap_tools, true),
              blitz_toolset = BOARD_TOOLSET(blitz_tools, false);
const Toolset duel_toolset = BOARD_TOOLSET(swap_tools, true);
