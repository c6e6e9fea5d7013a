#include "view/bloom/still.h"

#include "modes/bloom/flowers.h"
#include "view/bloom/pots.h"

/* The pile */

void still_draw_bed(Brush brush, const Garden *garden)
{
    const Rect bed = garden->bed;
    const Color floor = skin_color(brush.skin, TINT_FLOOR);
    canvas_fill(brush.canvas, bed, L' ', (Style){floor, floor, 0});
    for (int corner = 0; corner < 4 && blossom_has_pixels(brush.skin); corner++)
        canvas_pixel(brush.canvas, bed.x + corner % 2 * (bed.width - 1),
                     2 * bed.y + corner / 2 * (2 * bed.height - 1),
                     skin_color(brush.skin, TINT_BACKGROUND));
}

static void draw_flowers(Brush brush, const Garden *garden, const BloomState *bloom,
                         const FlowerSet *flowers, BlossomPose pose)
{
    FOR_EACH_FLOWER (flower, flowers)
        blossom_draw(brush, garden_flower(garden, flower), bloom->hue[flower], pose);
}

FlowerSet still_next_free(const Game *game)
{
    const FlowerSet covered = flowers_without(game->bloom.left, game->bloom.free);
    return pile_free(game->level, &covered);
}

/* Each layer has a dark edge, which lifts it off the one beneath. */
static void draw_layer(Brush brush, const Garden *garden, const BloomState *bloom,
                       const FlowerSet *flowers, BlossomPose pose)
{
    FOR_EACH_FLOWER (flower, flowers)
        blossom_draw_shadow(brush, garden_flower(garden, flower), bloom->hue[flower], TINT_FLOOR);
    draw_flowers(brush, garden, bloom, flowers, pose);
}

static void draw_hidden(Brush brush, const Garden *garden, const BloomState *bloom,
                        const FlowerSet *next)
{
    const Flower *flowers = garden->pile->flowers;
    FOR_EACH_FLOWER (lower, next)
        FOR_EACH_FLOWER (upper, &bloom->free)
            if (flowers[lower].x == flowers[upper].x && flowers[lower].y == flowers[upper].y)
                blossom_draw_beneath(brush, garden_flower(garden, lower), bloom->hue[lower]);
}

void still_draw_pile(Brush brush, const Garden *garden, const Game *game)
{
    const BloomState *bloom = &game->bloom;
    const FlowerSet covered = flowers_without(bloom->left, bloom->free);
    const FlowerSet next = still_next_free(game);
    const FlowerSet buried = flowers_without(covered, next);
    Canvas bed = canvas_clipped(brush.canvas, garden->bed);
    brush.canvas = &bed;
    draw_flowers(brush, garden, bloom, &buried, BLOSSOM_BURIED);
    draw_layer(brush, garden, bloom, &next, BLOSSOM_COVERED);
    draw_layer(brush, garden, bloom, &bloom->free, BLOSSOM_FREE);
    draw_hidden(brush, garden, bloom, &next);
}

void still_draw_meadow(Brush brush, const Garden *garden)
{
    const Garden whole = garden_without_pots(garden);
    const Size tile = tile_size(brush.tiles);
    const int cols = whole.bed.width / tile.width, rows = whole.bed.height / tile.height;
    const Rect plot = rect_centred(whole.bed, (Size){cols * tile.width, rows * tile.height});
    still_draw_bed(brush, &whole);
    for (int row = 0; row < rows; row++)
        for (int col = row % 2; col < cols; col += 2)
            blossom_draw(brush,
                         (Pixel){plot.x + col * tile.width, 2 * (plot.y + row * tile.height)},
                         (Hue)(HUE_RED + (col / 2 + 2 * row) % HUE_WHITE), BLOSSOM_FREE);
}

/* Thumbnails */

/* Each flower is a square of pixels or else a glyph, at the largest scale that fits. */
static void draw_mosaic(Brush brush, const Game *game, Rect rect)
{
    const Pile *pile = &game->level->pile;
    const Rect extent = garden_extent(pile);
    const int side = CLAMP(MIN(rect.width * FLOWER_WIDTH / extent.width,
                               2 * rect.height * FLOWER_HEIGHT / extent.height),
                           1, FLOWER_WIDTH);
    const Rect place = rect_centred(rect, (Size){extent.width * side / FLOWER_WIDTH,
                                                 (extent.height * side / FLOWER_HEIGHT + 1) / 2});
    FOR_EACH_FLOWER (flower, &game->bloom.left) {
        const Hue hue = game->bloom.hue[flower];
        const Pixel at = {place.x + (pile->flowers[flower].x - extent.x) * side / FLOWER_WIDTH,
                          2 * place.y +
                              (pile->flowers[flower].y - extent.y) * side / FLOWER_HEIGHT};
        const BlossomPose pose =
            flowers_has(&game->bloom.free, flower) ? BLOSSOM_FREE : BLOSSOM_COVERED;
        if (side == FLOWER_WIDTH)
            blossom_draw(brush, at, hue, pose);
        else if (skin_has_pixels(brush.skin))
            brush_fill(brush, at, (Size){side, side}, blossom_color(brush.skin, hue, pose));
        else
            brush_mark(brush, at, skin_glyph(brush.skin, hue),
                       blossom_color(brush.skin, hue, pose));
    }
}

void still_draw_thumbnail(const Game *game, const Skin *skin, Canvas *canvas, Rect rect)
{
    Canvas inside = canvas_clipped(canvas, rect);
    const Brush brush = brush_of(&inside, skin, TILES_SMALL, NULL);
    if (!size_fits(garden_size(game->level, TILES_SMALL), (Size){rect.width, rect.height})) {
        draw_mosaic(brush, game, rect);
        return;
    }
    const Garden garden = garden_place(game->level, TILES_SMALL, rect);
    still_draw_bed(brush, &garden);
    still_draw_pile(brush, &garden, game);
    pots_draw(brush, &garden, game);
}
