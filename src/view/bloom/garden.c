#include "view/bloom/garden.h"

#include <limits.h>
#include <stdlib.h>

#include "modes/bloom/flowers.h"
#include "view/bloom/blossom.h"

/* What the field may take of 80 by 24, in small tiles. */
enum { SMALL_WIDTH_MAX = 56, SMALL_HEIGHT_MAX = 21 };

/* In quarters of a flower. With larger tiles the pot row closes up to this, so as not to be what
 * makes them too large for a window. */
enum { POT_ROW_WIDTH_WANTED = 46 };

/* The rows under the flowers on the pot row, in small tiles: for a whole pot, and stalks
 * as well. */
enum { ROWS_FOR_POT = 2, ROWS_FOR_STALKS = 3 };

/* How closely flowers stand in the pots and in the tray, and those to each other, in quarters. */
typedef struct {
    int pot, tray, gap;
} Spacing;
static const Spacing spacings[] = {{4, 4, 3}, {4, 4, 1}, {3, 4, 1}, {3, 3, 1},
                                   {2, 3, 1}, {1, 3, 1}, {1, 2, 1}, {1, 1, 1}};
enum { TIGHTEST_UNSCROLLED = COUNT_OF(spacings) - 2 };

/* Quarters of a flower as columns or pixels, which are square. */
static int scaled(TileSize tiles, int quarters)
{
    return quarters * tile_size(tiles).width / FLOWER_WIDTH;
}

static int pixels_down(TileSize tiles, int halves)
{
    return scaled(tiles, halves * FLOWER_WIDTH / FLOWER_HEIGHT);
}

Rect garden_extent(const Pile *pile)
{
    const PileBounds bounds = pile_bounds(pile);
    return (Rect){bounds.left, bounds.top, MAX(bounds.right + FLOWER_WIDTH - bounds.left, 0),
                  MAX(bounds.bottom + FLOWER_HEIGHT - bounds.top, 0)};
}

static Size pile_size(const Pile *pile, TileSize tiles)
{
    const Rect extent = garden_extent(pile);
    return (Size){scaled(tiles, extent.width), (pixels_down(tiles, extent.height) + 1) / 2};
}

/* The pot row */

static int row_width(TileSize tiles, int count, int spacing)
{
    return (count - 1) * scaled(tiles, spacing) + tile_size(tiles).width - 1;
}

static int pot_row_width(const Pile *pile, TileSize tiles, int pot_count, Spacing spacing)
{
    return pot_count * (row_width(tiles, BUNCH, spacing.pot) + scaled(tiles, spacing.gap)) +
           row_width(tiles, pile->tray_size, spacing.tray);
}

/* What a pile and the flowers on the pot row leave of 80 by 24. */
static int spare_rows(const Pile *pile)
{
    return SMALL_HEIGHT_MAX - garden_extent(pile).height - tile_size(TILES_SMALL).height;
}

static int rows_under_flowers(const Pile *pile)
{
    return CLAMP(spare_rows(pile) - 1, 1, pile->pots ? ROWS_FOR_STALKS : 1);
}

static int pot_row_height(const Pile *pile, TileSize tiles)
{
    return 2 * tile_size(tiles).height - ROWS_FOR_POT + rows_under_flowers(pile);
}

PotRow garden_pot_row(const Garden *garden, int pot_count)
{
    const TileSize tiles = garden->tiles;
    const Rect pot_row = garden->pot_row;
    const Spacing *spacing = spacings;
    while (spacing + 1 < spacings + COUNT_OF(spacings) &&
           pot_row_width(garden->pile, tiles, pot_count, *spacing) > pot_row.width)
        spacing++;

    PotRow plan = {.pot_pitch = scaled(tiles, spacing->pot),
                   .tray_pitch = scaled(tiles, spacing->tray),
                   .tiles = tiles};
    Rect place = rect_centred(
        pot_row, (Size){pot_row_width(garden->pile, tiles, pot_count, *spacing), pot_row.height});
    for (int pot = 0; pot < pot_count; pot++) {
        place.width = row_width(tiles, BUNCH, spacing->pot);
        plan.pots[pot] = place;
        place.x += place.width + scaled(tiles, spacing->gap);
    }
    place.width = row_width(tiles, garden->pile->tray_size, spacing->tray);
    plan.tray = place;
    plan.tray.height = 2 * tile_size(tiles).height - 1;
    plan.tray.y += pot_row.height - plan.tray.height;
    return plan;
}

/* The whole */

/* A row of bed below the pile, and one between bed and pot row, as far as there is room. */
static int margin_rows(const Pile *pile)
{
    return MIN(spare_rows(pile) - rows_under_flowers(pile), 2);
}

Size garden_size(const Level *level, TileSize tiles)
{
    const Pile *pile = &level->pile;
    const Size size = pile_size(pile, tiles);
    const int wanted = scaled(tiles, tiles == TILES_SMALL ? SMALL_WIDTH_MAX : POT_ROW_WIDTH_WANTED);
    const int roomy = MIN(pot_row_width(pile, tiles, pile->pots, spacings[0]), wanted);
    const int crowded =
        pot_row_width(pile, tiles, pile->pots ? POT_PLACES : 0, spacings[TIGHTEST_UNSCROLLED]);
    return (Size){MAX(size.width + 3, MAX(roomy, crowded)),
                  size.height + margin_rows(pile) + pot_row_height(pile, tiles)};
}

Garden garden_place(const Level *level, TileSize tiles, Rect room)
{
    const Pile *pile = &level->pile;
    const Rect field = rect_centred(room, garden_size(level, tiles));
    Garden garden = {pile, tiles, .bed = field, .pot_row = field};
    garden.pot_row.height = pot_row_height(pile, tiles);
    garden.pot_row.y += field.height - garden.pot_row.height;
    garden.bed.height -= garden.pot_row.height + margin_rows(pile) / 2;

    const Rect extent = garden_extent(pile),
               place = rect_centred(garden.bed, pile_size(pile, tiles));
    garden.origin =
        (Pixel){place.x + 1 - scaled(tiles, extent.x), 2 * place.y - pixels_down(tiles, extent.y)};
    return garden;
}

Garden garden_in_view(Garden garden, Rect view)
{
    const int bottom = view.y + view.height;
    if (garden.bed.y < view.y || garden.pot_row.y + garden.pot_row.height > bottom) {
        garden.pot_row.height = 2 * tile_size(garden.tiles).height - 1;
        garden.pot_row.y = bottom - garden.pot_row.height;
    }
    garden.pot_row = rect_overlap(garden.pot_row, view);
    garden.bed =
        rect_overlap(garden.bed, (Rect){view.x, view.y, view.width, garden.pot_row.y - view.y});
    return garden;
}

Garden garden_without_pots(const Garden *garden)
{
    Garden whole = *garden;
    whole.bed.height = garden->pot_row.y + garden->pot_row.height - garden->bed.y;
    return whole;
}

Pixel garden_pixel(const Garden *garden, Flower place)
{
    return (Pixel){garden->origin.x + scaled(garden->tiles, place.x),
                   garden->origin.y + pixels_down(garden->tiles, place.y)};
}

Pixel garden_flower(const Garden *garden, int flower)
{
    return garden_pixel(garden, garden->pile->flowers[flower]);
}

/* Where there is room for stalks the three fan out, the middle one highest. */
Pixel garden_in_pot(const PotRow *plan, int pot, int place)
{
    const Rect rect = plan->pots[pot];
    const bool has_stalks = rect.height > 2 * tile_size(plan->tiles).height;
    return (Pixel){rect.x + place * plan->pot_pitch, 2 * rect.y - (!has_stalks || place == 1)};
}

Pixel garden_in_tray(const PotRow *plan, int place)
{
    return (Pixel){plan->tray.x + place * plan->tray_pitch, 2 * plan->tray.y - 1};
}

/* Of the flowers whose box touches a cell, the one with its middle nearest; the later of equals. */
static int nearest_of(const Garden *garden, const FlowerSet *flowers, Point point)
{
    const int side = tile_size(garden->tiles).width;
    int nearest = -1, least = INT_MAX;
    FOR_EACH_FLOWER (flower, flowers) {
        const Pixel heart = blossom_heart(garden->tiles, garden_flower(garden, flower));
        const int across = 2 * (point.x - heart.x), down = 2 * (2 * point.y - heart.y) + 1;
        const int distance = across * across + down * down;
        if (abs(across) <= side && abs(down) <= side && distance <= least) {
            least = distance;
            nearest = flower;
        }
    }
    return nearest;
}

int garden_flower_at(const Garden *garden, const BloomState *bloom, Point point)
{
    const int free = nearest_of(garden, &bloom->free, point);
    return free >= 0 ? free : nearest_of(garden, &bloom->left, point);
}
