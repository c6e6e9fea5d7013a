#include "view/blitz/gems.h"

#include "modes/blitz/falls.h"
#include "modes/blitz/groups.h"
#include "view/effects.h"

static int tile_pixels(TileSize tiles)
{
    return tile_pitch(tiles).height;
}

/* Draws a piece `rise` pixels above its cell. It comes into sight at the top of its column. */
static void draw_raised(Brush brush, Grid grid, const Board *board, Spot spot, int rise)
{
    const int col = spot_col(spot);
    const Rect top = grid_rect(grid, cells_first(board->open & cells_columns(col, col)));
    Canvas column = canvas_clipped(brush.canvas, (Rect){top.x, top.y, top.width, grid.rect.height});
    Pixel at = grid_pixel(grid, spot);
    at.y -= rise;
    brush.canvas = &column;
    tile_draw_piece(brush, at, board_get(board, spot), POSE_PLAIN);
}

/* A gem that has yet to land is never drawn as if it had: it is above its cell or, with animation
 * off, dim. */
static void draw_falling(Brush brush, Grid grid, const Game *game)
{
    if (brush.skin->speed == SPEED_OFF) {
        grid_draw_posed(grid, brush, &game->board, game->blitz.falling, POSE_DIM);
        return;
    }
    const int stride = brush_has_pixels(brush) ? 1 : 2; /* text can only move by whole rows */
    const int in_tile = tile_pixels(brush.tiles) / stride;
    FOR_EACH_SPOT (spot, game->blitz.falling) {
        const int strides = (blitz_height(game, spot) * in_tile - 1) / HEIGHT_STEPS + 1;
        draw_raised(brush, grid, &game->board, spot, strides * stride);
    }
}

/* Bands between neighbouring gems of `group`, `reach` pixels each way from the middle. */
static void draw_links(Brush brush, Grid grid, Cells group, int reach, Color color)
{
    const int side = tile_pixels(brush.tiles), thickness = 1 + 2 * reach;
    FOR_EACH_SPOT (spot, group & cells_left(group)) {
        const Pixel centre = grid_centre(grid, spot);
        brush_fill(brush, (Pixel){centre.x, centre.y - reach}, (Size){side, thickness}, color);
    }
    FOR_EACH_SPOT (spot, group & cells_up(group)) {
        const Pixel centre = grid_centre(grid, spot);
        brush_fill(brush, (Pixel){centre.x - reach, centre.y}, (Size){thickness, side}, color);
    }
}

/* One line round the whole. */
static void draw_outline(Brush brush, Grid grid, Cells group)
{
    const int side = tile_pixels(brush.tiles);
    const Color floor = skin_color(brush.skin, TINT_FLOOR);
    FOR_EACH_SPOT (spot, group) {
        const Pixel at = grid_pixel(grid, spot);
        brush_fill(brush, (Pixel){at.x - 1, at.y}, (Size){side + 1, side + 1},
                   skin_color(brush.skin, TINT_FIRE));
        brush_fill(brush, (Pixel){at.x, at.y + 1}, (Size){side - 1, side - 1}, floor);
    }
    FOR_EACH_SPOT (spot, group & cells_left(group)) {
        const Pixel at = grid_pixel(grid, spot);
        brush_fill(brush, (Pixel){at.x + side - 1, at.y + 1}, (Size){1, side - 1}, floor);
    }
    FOR_EACH_SPOT (spot, group & cells_up(group)) {
        const Pixel at = grid_pixel(grid, spot);
        brush_fill(brush, (Pixel){at.x, at.y + side}, (Size){side - 1, 1}, floor);
    }
    const Cells pairs = group & cells_left(group);
    FOR_EACH_SPOT (spot, pairs & cells_up(pairs)) { /* where four meet */
        const Pixel at = grid_pixel(grid, spot);
        canvas_pixel(brush.canvas, at.x + side - 1, at.y + side, floor);
    }
}

/* What a tap would clear, from behind its gems. Chips of one colour run together, even through the
 * cursor, which changes so few cells that its steps stay cheap. All else gets an outline. */
static void draw_target(Brush brush, Grid grid, Cells target, Spot cursor, Hue hue)
{
    const Color color = skin_hue(brush.skin, hue, SHADE_BASE);
    const bool runs_together = hue && !brush_has_sprites(brush);
    if (runs_together)
        draw_links(brush, grid, target, 1, color);
    else
        draw_outline(brush, grid, target);
    tile_draw_highlight(brush, grid_pixel(grid, cursor), HIGHLIGHT_CURSOR);
    if (runs_together)
        draw_links(brush, grid, target, 0, color);
}

bool gems_sparkle(const Skin *skin)
{
    return skin_has_frills(skin) && skin->depth == COLORS_256;
}

/* One gem after another catches the light, brightly and then faintly. */
static void draw_sparkle(Brush brush, Grid grid, const Game *game)
{
    enum { PHASES = 3 };
    const unsigned tick = game->clock / SPARKLE_TIME, phase = tick % PHASES;
    Rng rng = rng_seeded(tick / PHASES);
    const Spot spot = cells_random(game->board.open, &rng);
    if (!gems_sparkle(brush.skin) || phase == 0 || cells_has(game->blitz.falling, spot))
        return;
    const Pixel at = grid_pixel(grid, spot);
    const Color color = skin_color(brush.skin, TINT_SHINE);
    if (!brush_has_sprites(brush)) {
        brush_mark(brush, (Pixel){at.x, at.y + tile_pixels(brush.tiles) / 2},
                   phase == 1 ? L'✦' : L'·', color);
        return;
    }
    const int reach = phase == 1;
    brush_fill(brush, (Pixel){at.x + 1 - reach, at.y + 2}, (Size){1 + 2 * reach, 1}, color);
    brush_fill(brush, (Pixel){at.x + 1, at.y + 2 - reach}, (Size){1, 1 + 2 * reach}, color);
}

void gems_draw(const Scene *scene, Canvas *canvas, const Game *game, Spot aim, Moment moment)
{
    const Brush brush = scene_brush(scene, canvas);
    const Grid grid = grid_scene_grid(scene);
    const Board *board = &game->board;
    const Spot cursor = (Spot)scene->cursor;
    Highlights highlights = grid_scene_highlights(scene);
    if (scene_hint_is_lit(scene, moment))
        highlights.hint = cells_has(board->plane[PLANE_BOMB], scene->hint.from)
                              ? cells_of(scene->hint.from)
                              : blitz_target(game, scene->hint.from);
    const Cells lit = cells_any(highlights.cursor) ? blitz_target(game, aim) : CELLS_NONE;
    const Cells flashing = brush_has_pixels(brush) ? CELLS_NONE : lit;

    grid_draw_floors(grid, brush, board, &highlights);
    if (cells_any(lit & ~flashing))
        draw_target(brush, grid, lit & ~highlights.hint, cursor, board_hue_at(board, aim));
    draw_falling(brush, grid, game);
    grid_draw_posed(grid, brush, board, flashing, POSE_FLASH);
    grid_draw_pieces(grid, brush, board, ~(game->blitz.falling | flashing), &highlights);
    draw_sparkle(brush, grid, game);
}

static double share_of(Spot spot, unsigned salt)
{
    Rng rng = rng_seeded(spot + salt * SPOT_COUNT);
    return effect_random_share(&rng);
}

/* The lower rows come first, and each column a little out of step with the next. */
void gems_draw_rain(const Scene *scene, Canvas *canvas, double progress)
{
    const Brush brush = scene_brush(scene, canvas);
    const Grid grid = grid_scene_grid(scene);
    const Board *board = &scene->game.board;
    grid_draw_floors(grid, brush, board, &(Highlights){0});
    FOR_EACH_SPOT (spot, board->open) {
        const double wait = 0.45 * (board->rows - 1 - spot_row(spot)) / board->rows +
                            0.2 * share_of((Spot)spot_col(spot), 0);
        const double own = CLAMP((progress - wait) / 0.35, 0, 1);
        draw_raised(brush, grid, board, spot, (int)(2 * grid.rect.height * (1 - own * own)));
    }
}

/* Each gem is tossed up and outwards, and drops out of sight. */
void gems_draw_scatter(const Scene *scene, Canvas *canvas, double progress)
{
    const Brush brush = scene_brush(scene, canvas);
    const Grid grid = grid_scene_grid(scene);
    const Board *board = &scene->game.board;
    const int height = 2 * grid.rect.height;
    grid_draw_floors(grid, brush, board, &(Highlights){0});
    FOR_EACH_SPOT (spot, progress < 1 ? board->open : CELLS_NONE) {
        const double outwards = (spot_col(spot) + 0.5) / board->cols - 1 + share_of(spot, 1);
        const double toss = 0.3 + 0.7 * share_of(spot, 2);
        Pixel at = grid_pixel(grid, spot);
        at.x += (int)(outwards * grid.rect.width * progress);
        at.y += (int)(height * progress * (2.4 * progress - toss));
        tile_draw_piece(brush, at, board_get(board, spot), POSE_PLAIN);
    }
}
