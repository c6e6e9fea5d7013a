#include "view/bloom/pots.h"

#include <stdio.h>

#include "modes/bloom/packing.h"

/* What flowers stand in. */
typedef struct {
    Rect body; /* as wide as the rim, which in pixels lies on top of it */
    Color color, light, dark, ink;
    char label[32];
} Vessel;

static Style label_style(const Skin *skin, const Vessel *vessel)
{
    return (Style){vessel->ink, vessel->color, skin->depth == COLORS_NONE ? ATTR_REVERSE : 0};
}

/* It narrows to its foot, and is lit from the left. */
static void draw_vessel_in_pixels(Brush brush, const Vessel *vessel)
{
    const Rect body = vessel->body;
    const int top = 2 * body.y, depth = 2 * body.height;
    brush_fill(brush, (Pixel){body.x, top - 1}, (Size){body.width, 1}, vessel->light);
    for (int y = 0; y < depth; y++) {
        const int inset = MIN(1 + y / 3, (body.width - 3) / 2), width = body.width - 2 * inset;
        brush_fill(brush, (Pixel){body.x + inset, top + y}, (Size){width, 1}, vessel->dark);
        if (y > 0 || body.height < 3) /* the rim's shadow */
            brush_fill(brush, (Pixel){body.x + inset, top + y}, (Size){width - 1, 1},
                       vessel->color);
    }
    canvas_label(brush.canvas, (Rect){body.x, body.y + (body.height > 2), body.width, 1},
                 ALIGN_CENTRE, label_style(brush.skin, vessel), vessel->label);
}

static void draw_vessel_in_text(Brush brush, const Vessel *vessel)
{
    const Style solid = label_style(brush.skin, vessel), side = {vessel->color, COLOR_BENEATH, 0};
    Rect row = {vessel->body.x, vessel->body.y, vessel->body.width, 1};
    canvas_fill(brush.canvas, row, L' ', solid);
    canvas_label(brush.canvas, row, ALIGN_CENTRE, solid, vessel->label);
    for (int below = 1; below < vessel->body.height; below++) {
        const int inset = below > 1 && row.width > 4;
        row = (Rect){row.x + inset, row.y + 1, row.width - 2 * inset, 1};
        canvas_fill(brush.canvas, row, below + 1 < vessel->body.height ? L' ' : L'_', side);
        canvas_put(brush.canvas, row.x, row.y, L'\\', side);
        canvas_put(brush.canvas, row.x + row.width - 1, row.y, L'/', side);
    }
}

static void draw_vessel(Brush brush, const Vessel *vessel)
{
    (blossom_has_pixels(brush.skin) ? draw_vessel_in_pixels : draw_vessel_in_text)(brush, vessel);
}

/* The rows of `place` that are under its flowers. */
static Rect under_flowers(Brush brush, Rect place)
{
    const int rows = tile_size(brush.tiles).height;
    return (Rect){place.x, place.y + rows, place.width, place.height - rows};
}

/* Pots */

/* In text there is no shape to go by, so the label has the colour's glyph. */
static Vessel pot_vessel(Brush brush, Rect place, Pot pot)
{
    enum { ROOM_FOR_ALL = 7 };
    const Skin *skin = brush.skin;
    const Size tile = tile_size(brush.tiles);
    Vessel vessel = {under_flowers(brush, place), skin_hue(skin, pot.hue, SHADE_BASE),
                     skin_hue(skin, pot.hue, SHADE_LIGHT), skin_hue(skin, pot.hue, SHADE_DARK),
                     .ink = skin_color(skin, TINT_INK)};
    const Color shine = skin_color(skin, TINT_SHINE);
    if (skin->depth == COLORS_256 &&
        palette_contrast(shine, vessel.color) > palette_contrast(vessel.ink, vessel.color))
        vessel.ink = shine;
    Rect *body = &vessel.body;
    *body = rect_centred(*body, (Size){MIN(body->width, 2 * tile.width + 1), body->height});
    if (blossom_has_pixels(skin)) {
        const int stalks = body->height > tile.height;
        body->y += stalks;
        body->height -= stalks;
        snprintf(vessel.label, sizeof vessel.label, "%d/3", pot.filled);
    } else {
        snprintf(vessel.label, sizeof vessel.label,
                 body->width >= ROOM_FOR_ALL ? "%lc %d/3" : "%lc %d",
                 (wint_t)skin_glyph(skin, pot.hue), pot.filled);
    }
    return vessel;
}

/* From a flower's heart to the rim, leaning towards its middle. */
static void draw_stalk(Brush brush, Pixel flower, Rect body)
{
    const Pixel heart = blossom_heart(brush.tiles, flower);
    const Pixel foot = {(heart.x + body.x + body.width / 2 + (heart.x > body.x + body.width / 2)) /
                            2,
                        2 * body.y - 1};
    for (int y = heart.y; y < foot.y; y++)
        canvas_pixel(brush.canvas,
                     pixel_between(heart, foot, (double)(y - heart.y) / (foot.y - heart.y)).x, y,
                     blossom_leaf_color(brush.skin));
}

/* The ghost of the flower that is to come or, where three would run together, a bud. */
static void draw_wanted(Brush brush, Pixel at, Hue hue, int pitch)
{
    const Pixel heart = blossom_heart(brush.tiles, at);
    const Color color = blossom_color(brush.skin, hue, BLOSSOM_WANTED);
    if (pitch >= tile_size(brush.tiles).width)
        blossom_draw(brush, at, hue, BLOSSOM_WANTED);
    else if (blossom_has_pixels(brush.skin))
        brush_fill(brush, heart, (Size){MAX(pitch / 2, 1), MAX(pitch / 2, 1)}, color);
    else
        brush_mark(brush, heart, L'·', color);
}

void pots_draw_one(Brush brush, const PotRow *plan, int place, Pot pot, int drop, BlossomPose pose)
{
    if (!pot.hue)
        return;
    Canvas inside = canvas_clipped(brush.canvas, plan->pots[place]);
    brush.canvas = &inside;
    Vessel vessel = pot_vessel(brush, plan->pots[place], pot);
    vessel.body.y += drop;
    for (int i = 0; i < BUNCH; i++) { /* the empty places first, as the flowers may overlap them */
        const int slot = i < BUNCH - pot.filled ? BUNCH - 1 - i : i - (BUNCH - pot.filled);
        Pixel at = garden_in_pot(plan, place, slot);
        at.y += 2 * drop;
        if (slot >= pot.filled) {
            draw_wanted(brush, at, pot.hue, plan->pot_pitch);
            continue;
        }
        blossom_draw_shadow(brush, at, pot.hue, TINT_BACKGROUND);
        if (blossom_has_pixels(brush.skin))
            draw_stalk(brush, at, vessel.body);
        blossom_draw(brush, at, pot.hue, pose);
    }
    draw_vessel(brush, &vessel);
}

/* The tray */

static void draw_empty_place(Brush brush, Pixel at, int pitch)
{
    const int side = tile_size(brush.tiles).width;
    if (blossom_has_pixels(brush.skin))
        brush_fill(brush, (Pixel){at.x + (side - pitch) / 2, at.y + 1}, (Size){pitch - 1, side - 1},
                   skin_color(brush.skin, TINT_FLOOR_ALTERNATE));
    else
        draw_wanted(brush, at, HUE_NONE, pitch);
}

/* Three alike, which a player may expect to go by themselves. */
static bool has_bunch_waiting(const BloomState *bloom)
{
    for (Hue hue = HUE_RED; hue <= HUE_WHITE && bloom->pot_count; hue++)
        if (packing_tray_counts(bloom).of[hue] >= BUNCH && packing_fullest_pot(bloom, hue) < 0)
            return true;
    return false;
}

static void draw_tray(Brush brush, const PotRow *plan, const Game *game)
{
    const Skin *skin = brush.skin;
    const BloomState *bloom = &game->bloom;
    const int size = game->level->pile.tray_size;
    for (int place = bloom->tray_count; place < size; place++)
        draw_empty_place(brush, garden_in_tray(plan, place), plan->tray_pitch);
    for (int place = 0; place < bloom->tray_count; place++)
        if (bloom->tray[place])
            blossom_draw(brush, garden_in_tray(plan, place), bloom->tray[place], BLOSSOM_FREE);

    const bool is_tight = size - bloom->tray_count <= 1;
    const bool is_wooden =
        skin->depth == COLORS_256; /* in 8 colours, brown would be the red of a pot */
    const Color color = skin_color(skin, is_tight    ? TINT_BAD
                                         : is_wooden ? TINT_CHOCOLATE
                                                     : TINT_CHAIN);
    Vessel vessel = {under_flowers(brush, plan->tray), color, skin_color(skin, TINT_ROPE), color,
                     .ink = skin_color(skin, is_wooden ? TINT_SHINE : TINT_INK)};
    snprintf(vessel.label, sizeof vessel.label, "%s %d/%d%s",
             has_bunch_waiting(bloom) ? "no pot" : "tray", bloom->tray_count, size,
             is_tight ? "!" : "");
    draw_vessel(brush, &vessel);
}

void pots_draw(Brush brush, const Garden *garden, const Game *game)
{
    const BloomState *bloom = &game->bloom;
    const PotRow plan = garden_pot_row(garden, bloom->pot_count);
    for (int place = 0; place < bloom->pot_count; place++)
        pots_draw_one(brush, &plan, place, bloom->pots[place], 0, BLOSSOM_FREE);
    draw_tray(brush, &plan, game);
}
