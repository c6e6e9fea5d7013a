#include "view/bloom/still.h"

#include <stdio.h>

#include "modes/bloom/flowers.h"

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

void still_draw_pile(Brush brush, const Garden *garden, const Game *game)
{
    const BloomState *bloom = &game->bloom;
    const FlowerSet covered = flowers_without(bloom->left, bloom->free);
    const FlowerSet next = pile_free(game->level, &covered);
    FOR_EACH_FLOWER (flower, &covered)
        blossom_draw(brush, garden_flower(garden, flower), bloom->hue[flower],
                     flowers_has(&next, flower) ? BLOSSOM_COVERED : BLOSSOM_BURIED);
    FOR_EACH_FLOWER (flower, &bloom->free)
        blossom_draw(brush, garden_flower(garden, flower), bloom->hue[flower], BLOSSOM_FREE);
}

/* The bench */

/* What the flowers stand in: the rows of `place` below them, with a label. */
static void draw_vessel(Brush brush, Rect place, Color color, Color lip, Color ink,
                        const char *label)
{
    const int flower_rows = tile_size(brush.tiles).height;
    Rect body = {place.x, place.y + flower_rows, place.width, place.height - flower_rows};
    const Style style = {ink, color, brush.skin->depth == COLORS_NONE ? ATTR_REVERSE : 0};
    if (body.height > 1) {
        canvas_fill(brush.canvas, (Rect){body.x, body.y, body.width, 1}, L' ', style);
        if (blossom_has_pixels(brush.skin))
            brush_fill(brush, (Pixel){body.x, 2 * body.y}, (Size){body.width, 1}, lip);
        body = (Rect){body.x + 1, body.y + 1, body.width - 2, 1};
    }
    canvas_fill(brush.canvas, body, L' ', style);
    canvas_label(brush.canvas, body, ALIGN_CENTRE, style, label);
    for (int side = 0; side < 2 && blossom_has_pixels(brush.skin); side++)
        canvas_pixel(brush.canvas, body.x + side * (body.width - 1), 2 * body.y + 1,
                     skin_color(brush.skin, TINT_BACKGROUND));
}

void still_draw_pot(Brush brush, const BenchPlan *plan, int place, Pot pot, int drop,
                    BlossomPose pose)
{
    enum { ROOM_FOR_COUNT = 8 };
    if (!pot.hue)
        return;
    const Skin *skin = brush.skin;
    Rect rect = plan->pots[place];
    Canvas inside = canvas_clipped(brush.canvas, rect);
    brush.canvas = &inside;
    for (int i = 0; i < BUNCH; i++) { /* the empty places first, as the flowers may overlap them */
        const int slot = i < BUNCH - pot.filled ? BUNCH - 1 - i : i - (BUNCH - pot.filled);
        const Pixel at = garden_in_pot(plan, place, slot);
        blossom_draw(brush, (Pixel){at.x, at.y + 2 * drop}, pot.hue,
                     slot < pot.filled ? pose : BLOSSOM_WANTED);
    }
    char label[16];
    snprintf(label, sizeof label, rect.width >= ROOM_FOR_COUNT ? "%lc %d/3" : "%lc%d",
             (wint_t)skin_glyph(skin, pot.hue), pot.filled);
    rect.y += drop;
    draw_vessel(brush, rect, skin_hue(skin, pot.hue, SHADE_BASE),
                skin_hue(skin, pot.hue, SHADE_LIGHT), skin_color(skin, TINT_INK), label);
}

void still_draw_tray(Brush brush, const BenchPlan *plan, const Game *game)
{
    const Skin *skin = brush.skin;
    const BloomState *bloom = &game->bloom;
    const int size = game->level->pile.tray_size, room = size - bloom->tray_count;
    for (int place = 0; place < size; place++)
        blossom_draw(brush, garden_in_tray(plan, place), HUE_NONE, BLOSSOM_WANTED);
    for (int place = 0; place < bloom->tray_count; place++)
        if (bloom->tray[place])
            blossom_draw(brush, garden_in_tray(plan, place), bloom->tray[place], BLOSSOM_FREE);

    char label[32];
    snprintf(label, sizeof label, "tray %d/%d%s", bloom->tray_count, size, room <= 1 ? " !" : "");
    const bool is_wooden = skin->depth == COLORS_256; /* with 8 colours, wood is a pot's red */
    const TintName tint = room <= 1 ? TINT_BAD : is_wooden ? TINT_CHOCOLATE : TINT_CHAIN;
    draw_vessel(brush, plan->tray, skin_color(skin, tint), skin_color(skin, TINT_ROPE),
                skin_color(skin, is_wooden ? TINT_SHINE : TINT_INK), label);
}

void still_draw_bench(Brush brush, const Garden *garden, const Game *game)
{
    const BloomState *bloom = &game->bloom;
    const BenchPlan plan = garden_bench(garden, bloom->pot_count);
    for (int place = 0; place < bloom->pot_count; place++)
        still_draw_pot(brush, &plan, place, bloom->pots[place], 0, BLOSSOM_FREE);
    still_draw_tray(brush, &plan, game);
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
    const Brush brush = {&inside, skin, TILES_SMALL};
    if (!size_fits(garden_size(game->level, TILES_SMALL), (Size){rect.width, rect.height})) {
        draw_mosaic(brush, game, rect);
        return;
    }
    const Garden garden = garden_place(game->level, TILES_SMALL, rect);
    still_draw_bed(brush, &garden);
    still_draw_pile(brush, &garden, game);
    still_draw_bench(brush, &garden, game);
}
