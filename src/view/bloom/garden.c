#include "view/bloom/garden.h"

#include <limits.h>
#include <stdlib.h>

#include "modes/bloom/flowers.h"

/* What the field may take of 80 by 24, in small tiles. */
enum { SMALL_WIDTH_MAX = 56, SMALL_HEIGHT_MAX = 21 };

/* How closely flowers stand in the pots and in the tray, in quarters of their width. */
typedef struct {
    int pot, tray;
} Spacing;
static const Spacing spacings[] = {{4, 4}, {3, 4}, {2, 4}, {2, 3}, {1, 3}, {0, 3}, {0, 2}};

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
    int left = FLOWER_X_MAX, top = FLOWER_Y_MAX, right = 0, bottom = 0;
    for (const Flower *flower = pile->flowers; flower < pile->flowers + pile->flower_count;
         flower++) {
        left = MIN(left, flower->x);
        top = MIN(top, flower->y);
        right = MAX(right, flower->x + FLOWER_WIDTH);
        bottom = MAX(bottom, flower->y + FLOWER_HEIGHT);
    }
    return (Rect){left, top, MAX(right - left, 0), MAX(bottom - top, 0)};
}

static Size pile_size(const Pile *pile, TileSize tiles)
{
    const Rect extent = garden_extent(pile);
    return (Size){scaled(tiles, extent.width), (pixels_down(tiles, extent.height) + 1) / 2};
}

/* The bench */

static int row_width(TileSize tiles, int count, int spacing)
{
    return (count - 1) * scaled(tiles, spacing) + tile_size(tiles).width;
}

static int bench_gap(TileSize tiles, Spacing spacing)
{
    return scaled(tiles, spacing.pot > 2 ? 2 : 1);
}

static int bench_width(const Pile *pile, TileSize tiles, int pot_count, Spacing spacing)
{
    return pot_count * (row_width(tiles, BUNCH, spacing.pot) + bench_gap(tiles, spacing)) +
           row_width(tiles, pile->tray_size, spacing.tray);
}

static int bench_height(TileSize tiles)
{
    return tile_size(tiles).height + (tiles == TILES_SMALL ? 1 : 2);
}

BenchPlan garden_bench(const Garden *garden, int pot_count)
{
    const TileSize tiles = garden->tiles;
    const Rect bench = garden->bench;
    const Spacing *spacing = spacings;
    while (spacing + 1 < spacings + COUNT_OF(spacings) &&
           bench_width(garden->pile, tiles, pot_count, *spacing) > bench.width)
        spacing++;

    BenchPlan plan = {.pot_pitch = scaled(tiles, spacing->pot),
                      .tray_pitch = scaled(tiles, spacing->tray)};
    Rect place = rect_centred(
        bench, (Size){bench_width(garden->pile, tiles, pot_count, *spacing), bench.height});
    for (int pot = 0; pot < pot_count; pot++) {
        place.width = row_width(tiles, BUNCH, spacing->pot);
        plan.pots[pot] = place;
        place.x += place.width + bench_gap(tiles, *spacing);
    }
    place.width = row_width(tiles, garden->pile->tray_size, spacing->tray);
    plan.tray = place;
    return plan;
}

/* The whole */

/* A row of bed above and below the pile, and one between bed and bench, as far as there is room. */
static int spare_rows(const Pile *pile)
{
    return MIN(SMALL_HEIGHT_MAX - bench_height(TILES_SMALL) - garden_extent(pile).height, 3);
}

Size garden_size(const Level *level, TileSize tiles)
{
    const Pile *pile = &level->pile;
    const Size size = pile_size(pile, tiles);
    const int roomy = bench_width(pile, tiles, pile->pots, spacings[0]);
    const int crowded =
        bench_width(pile, tiles, pile->pots ? POT_PLACES : 0, spacings[COUNT_OF(spacings) - 1]);
    const int width = MAX(size.width + tile_size(tiles).width, MAX(roomy, crowded));
    return (Size){MIN(width, scaled(tiles, SMALL_WIDTH_MAX)),
                  size.height + spare_rows(pile) + bench_height(tiles)};
}

Garden garden_place(const Level *level, TileSize tiles, Rect room)
{
    const Pile *pile = &level->pile;
    const Rect field = rect_centred(room, garden_size(level, tiles));
    Garden garden = {pile, tiles, .bed = field, .bench = field};
    garden.bench.height = bench_height(tiles);
    garden.bench.y += field.height - garden.bench.height;
    garden.bed.height -= garden.bench.height + spare_rows(pile) % 2;

    const Rect extent = garden_extent(pile),
               place = rect_centred(garden.bed, pile_size(pile, tiles));
    garden.origin =
        (Pixel){place.x - scaled(tiles, extent.x), 2 * place.y - pixels_down(tiles, extent.y)};
    return garden;
}

Pixel garden_flower(const Garden *garden, int flower)
{
    const Flower place = garden->pile->flowers[flower];
    return (Pixel){garden->origin.x + scaled(garden->tiles, place.x),
                   garden->origin.y + pixels_down(garden->tiles, place.y)};
}

Pixel garden_in_pot(const BenchPlan *plan, int pot, int place)
{
    return (Pixel){plan->pots[pot].x + place * plan->pot_pitch, 2 * plan->pots[pot].y};
}

Pixel garden_in_tray(const BenchPlan *plan, int place)
{
    return (Pixel){plan->tray.x + place * plan->tray_pitch, 2 * plan->tray.y};
}

/* Of the flowers whose box touches a cell, the one with its middle nearest; the later of equals. */
static int nearest_of(const Garden *garden, const FlowerSet *flowers, Point point)
{
    const int side = tile_size(garden->tiles).width;
    int nearest = -1, least = INT_MAX;
    FOR_EACH_FLOWER (flower, flowers) {
        const Pixel at = garden_flower(garden, flower);
        const int across = 2 * (point.x - at.x) + 1 - side,
                  down = 2 * (2 * point.y - at.y) + 2 - side;
        const int distance = across * across + down * down;
        if (abs(across) < side && abs(down) <= side && distance <= least) {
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
