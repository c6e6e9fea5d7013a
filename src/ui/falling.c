#include "ui/falling.h"

enum { FALL_MILLISECONDS = 320, TURN_MILLISECONDS = 40, TURN_MAX = 9 };

void falling_draw_piece(FallingPieces falling, Pixel home, int turn, Cell cell)
{
    const Brush brush = falling.brush;
    const int64_t fallen =
        falling.elapsed - skin_duration(brush.skin, MIN(turn, TURN_MAX) * TURN_MILLISECONDS);
    const int length = skin_duration(brush.skin, FALL_MILLISECONDS);
    if (fallen < 0)
        return;
    const double share = fallen < length ? (double)fallen / length : 1;
    const Pixel above = {home.x, 2 * (brush.canvas->clip.y - tile_size(brush.tiles).height)};
    tile_draw_piece(brush, pixel_between(above, home, share * share), cell, POSE_PLAIN);
}

/* Unlike its neighbours, with now and then a special: not on pale paper, where white stripes would
 * cut it to bits. */
static Cell candy_at(const Skin *skin, int column, int row)
{
    static const Special specials[11] = {
        [3] = SPECIAL_ROW, [6] = SPECIAL_WRAPPED, [9] = SPECIAL_COLUMN};
    if (column == 1 && row == 1)
        return (Cell){.piece = PIECE_RAINBOW};
    return (Cell){.piece = PIECE_CANDY,
                  .hue = (Hue)(HUE_RED + (column + 2 * row) % HUE_ORANGE),
                  .special = skin_is_light(skin)
                                 ? SPECIAL_NONE
                                 : specials[(column * 4 + row * 3) % (int)COUNT_OF(specials)]};
}

/* Small and with no colour, pieces would be stray punctuation. */
static bool can_decorate(Brush brush)
{
    return brush.skin->depth != COLORS_NONE || brush.tiles >= TILES_LARGE;
}

void falling_draw_heaps(FallingPieces falling, Rect rect, int gap)
{
    if (!can_decorate(falling.brush))
        return;
    const Size tile = tile_size(falling.brush.tiles);
    const int columns = (rect.width - gap) / 2 / tile.width;
    const int tallest = MIN(rect.height / tile.height, columns + 1);
    for (int column = 0; column < 2 * columns; column++) {
        const int from_edge = column < columns ? column : 2 * columns - 1 - column;
        const int inset = from_edge * tile.width;
        const int x = rect.x + (column < columns ? inset : rect.width - inset - tile.width);
        for (int row = 0; row < MAX(tallest - from_edge, 1); row++) {
            const int y = rect.y + rect.height - (row + 1) * tile.height;
            falling_draw_piece(falling, (Pixel){x, 2 * y}, 2 * row + column % 3,
                               candy_at(falling.brush.skin, column, row));
        }
    }
}

void falling_draw_row(FallingPieces falling, Rect rect)
{
    if (!can_decorate(falling.brush))
        return;
    const Size tile = tile_size(falling.brush.tiles);
    const int count = rect.width / tile.width;
    const Rect row = rect_centred(rect, (Size){count * tile.width, tile.height});
    for (int i = 0; i < count; i++)
        falling_draw_piece(falling, (Pixel){row.x + i * tile.width, 2 * row.y}, i,
                           candy_at(falling.brush.skin, i, 0));
}

int64_t falling_next_frame(const App *app, int64_t began)
{
    const int length = skin_duration(&app->skin, FALL_MILLISECONDS + TURN_MAX * TURN_MILLISECONDS);
    return app->now - began < length ? app->now + skin_frame_interval(&app->skin) : FRAME_NEVER;
}
