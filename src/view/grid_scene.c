#include "view/grid_scene.h"

Size grid_scene_size(const Level *level, TileSize tiles)
{
    const Board *board = &level->pattern;
    const Cells sills = board->plane[PLANE_EXIT] | board->plane[PLANE_PORTAL];
    const int last = board->rows - 1;
    Size size = grid_size(board, tiles);
    /* The lower rim is worth a row where it shows the way out; smaller tiles need all they have. */
    const bool ends_on_a_row = board->rows * tile_pitch(tiles).height % 2 == 0;
    size.height +=
        tiles >= TILES_COMPACT && ends_on_a_row && cells_any(sills & cells_rows(last, last));
    return size;
}

void grid_scene_thumbnail(const Game *game, const Skin *skin, Canvas *canvas, Rect rect)
{
    grid_draw_thumbnail(canvas, skin, &game->level->elements, &game->board, rect);
}

Grid grid_scene_grid(const Scene *scene)
{
    return grid_place(&scene->game.board, scene->tiles, scene->field);
}

Rect grid_scene_around_cursor(const Scene *scene)
{
    enum { REACH = 2 }; /* as far as a line of three runs */
    const Rect tile = grid_rect(grid_scene_grid(scene), (Spot)scene->cursor);
    return (Rect){tile.x - REACH * tile.width, tile.y - REACH * tile.height,
                  (2 * REACH + 1) * tile.width, (2 * REACH + 1) * tile.height};
}

void grid_scene_keep_cursor(Scene *scene)
{
    if (scene->cursor < 0 || !cells_has(scene->game.board.open, (Spot)scene->cursor))
        scene->cursor = grid_middle(&scene->game.board);
}

void grid_scene_step(Scene *scene, Direction direction)
{
    Spot cursor = (Spot)scene->cursor;
    grid_move_cursor(&scene->game.board, &cursor, direction);
    scene->cursor = cursor;
}

void grid_scene_focus(const Scene *scene, Canvas *canvas)
{
    if (!scene->hides_cursor)
        brush_focus(scene_brush(scene, canvas),
                    grid_pixel(grid_scene_grid(scene), (Spot)scene->cursor));
}

bool grid_scene_spot_at(const Scene *scene, Point point, Spot *spot)
{
    return rect_has(scene->view, point) && grid_spot_at(grid_scene_grid(scene), point, spot) &&
           cells_has(scene->game.board.open, *spot);
}

Highlights grid_scene_highlights(const Scene *scene)
{
    if (scene->hides_cursor || scene->game.status != STATUS_PLAYING)
        return (Highlights){0};
    const Cells cursor = cells_of((Spot)scene->cursor);
    return scene->holding ? (Highlights){.held = cursor}
                          : (Highlights){.cursor = cursor, .is_aiming = scene_aims_hammer(scene)};
}
