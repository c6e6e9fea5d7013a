#include "editor/planting.h"

#include <stdlib.h>
#include <string.h>

#include "modes/bloom/flowers.h"

static bool is_on_field(int x, int y)
{
    return x >= 0 && x <= FLOWER_X_MAX && y >= 0 && y <= FLOWER_Y_MAX;
}

static bool is_at(Flower flower, Flower place)
{
    return flower.x == place.x && flower.y == place.y;
}

/* Layers */

int planting_layers(const Pile *pile, int layers[FLOWER_MAX])
{
    int highest = 0;
    for (int flower = 0; flower < pile->flower_count; flower++) {
        layers[flower] = 1;
        for (int below = 0; below < flower; below++)
            if (layers[below] >= layers[flower] &&
                flowers_overlap(pile->flowers[below], pile->flowers[flower]))
                layers[flower] = layers[below] + 1;
        highest = MAX(highest, layers[flower]);
    }
    return highest;
}

int planting_flower_at(const Pile *pile, Flower place, int ceiling)
{
    int layers[FLOWER_MAX], near = -1;
    planting_layers(pile, layers);
    for (int i = pile->flower_count; i-- > 0;) {
        const Flower flower = pile->flowers[i];
        if (layers[i] <= ceiling && is_at(flower, place))
            return i;
        if (layers[i] <= ceiling && near < 0 && abs(flower.x - place.x) <= FLOWER_WIDTH / 2 &&
            abs(flower.y - place.y) <= FLOWER_HEIGHT / 2)
            near = i;
    }
    return near;
}

typedef struct {
    int rank;
    Flower flower;
} Ranked;

static int by_rank(const void *a, const void *b)
{
    return ((const Ranked *)a)->rank - ((const Ranked *)b)->rank;
}

/* Layer by layer, and in each the flowers of one lattice in reading order, as a file's "layers"
 * have them. What covers what stays the same. */
static void sort(Pile *pile)
{
    int layers[FLOWER_MAX];
    Ranked ranked[FLOWER_MAX];
    planting_layers(pile, layers);
    for (int i = 0; i < pile->flower_count; i++) {
        const Flower flower = pile->flowers[i];
        const int lattice = flower.y % FLOWER_HEIGHT * FLOWER_WIDTH + flower.x % FLOWER_WIDTH;
        ranked[i] = (Ranked){layers[i] << 20 | lattice << 16 | flower.y << 8 | flower.x, flower};
    }
    qsort(ranked, (size_t)pile->flower_count, sizeof *ranked, by_rank);
    for (int i = 0; i < pile->flower_count; i++)
        pile->flowers[i] = ranked[i].flower;
}

static void adopt(Pile *pile, const Pile *changed)
{
    Pile sorted = *pile;
    sort(&sorted);
    const bool was_sorted = memcmp(sorted.flowers, pile->flowers, sizeof pile->flowers) == 0;
    *pile = *changed;
    if (was_sorted)
        sort(pile);
}

/* Images */

Symmetry planting_symmetry(const Pile *pile, Mirror mirror)
{
    const PileBounds bounds = pile_bounds(pile);
    return (Symmetry){mirror, bounds.left + bounds.right, bounds.top + bounds.bottom};
}

bool planting_image(Flower flower, Symmetry symmetry, int flips, Flower *image)
{
    const int x = flips & MIRROR_ACROSS ? symmetry.across - flower.x : flower.x;
    const int y = flips & MIRROR_DOWN ? symmetry.down - flower.y : flower.y;
    *image = (Flower){(uint8_t)x, (uint8_t)y, flower.hue};
    return is_on_field(x, y);
}

/* Of several flowers in one place, the twin is the one with as many below it there. Or -1. */
static int twin_of(const Pile *pile, int flower, Symmetry symmetry, int flips)
{
    Flower image;
    if (!planting_image(pile->flowers[flower], symmetry, flips, &image))
        return -1;
    int below = 0;
    for (int i = 0; i < flower; i++)
        below += is_at(pile->flowers[i], pile->flowers[flower]);
    for (int i = 0; i < pile->flower_count; i++)
        if (is_at(pile->flowers[i], image) && below-- == 0)
            return i;
    return -1;
}

static FlowerSet with_twins(const Pile *pile, int flower, Symmetry symmetry)
{
    FlowerSet twins = {0};
    FOR_EACH_IMAGE (flips, symmetry.mirror) {
        const int twin = twin_of(pile, flower, symmetry, flips);
        if (twin >= 0)
            flowers_add(&twins, twin);
    }
    return twins;
}

/* Changes */

static bool has_one_at(const Pile *pile, int first, Flower place)
{
    for (int i = first; i < pile->flower_count; i++)
        if (is_at(pile->flowers[i], place))
            return true;
    return false;
}

bool planting_add(Pile *pile, Flower flower, Symmetry symmetry)
{
    Pile changed = *pile;
    FOR_EACH_IMAGE (flips, symmetry.mirror) {
        Flower image;
        if (!planting_image(flower, symmetry, flips, &image) ||
            has_one_at(&changed, pile->flower_count, image))
            continue;
        if (changed.flower_count == FLOWER_MAX)
            return false;
        changed.flowers[changed.flower_count++] = image;
    }
    adopt(pile, &changed);
    return true;
}

void planting_remove(Pile *pile, int flower, Symmetry symmetry)
{
    const FlowerSet gone = with_twins(pile, flower, symmetry);
    Pile changed = *pile;
    changed.flower_count = 0;
    for (int i = 0; i < pile->flower_count; i++)
        if (!flowers_has(&gone, i))
            changed.flowers[changed.flower_count++] = pile->flowers[i];
    adopt(pile, &changed);
}

void planting_dye(Pile *pile, int flower, Hue hue, Symmetry symmetry)
{
    const FlowerSet dyed = with_twins(pile, flower, symmetry);
    FOR_EACH_FLOWER (each, &dyed)
        pile->flowers[each].hue = (uint8_t)hue;
}

void planting_move(Pile *pile, int flower, Flower to, Symmetry symmetry)
{
    Pile changed = *pile;
    FOR_EACH_IMAGE (flips, symmetry.mirror) {
        const int twin = twin_of(pile, flower, symmetry, flips);
        Flower image;
        if (twin >= 0 && planting_image(to, symmetry, flips, &image))
            changed.flowers[twin] = (Flower){image.x, image.y, pile->flowers[twin].hue};
    }
    adopt(pile, &changed);
}

/* `step` is 1 to go up the pile, and -1 to go down. */
static bool pass_next_overlap(Pile *pile, int flower, int step)
{
    const Flower moved = pile->flowers[flower];
    int goal = flower + step;
    while (goal >= 0 && goal < pile->flower_count && !flowers_overlap(moved, pile->flowers[goal]))
        goal += step;
    if (goal < 0 || goal == pile->flower_count)
        return false;
    for (int i = flower; i != goal; i += step)
        pile->flowers[i] = pile->flowers[i + step];
    pile->flowers[goal] = moved;
    return true;
}

/* The leading twin goes first, so that the others keep their places until their turn. */
bool planting_restack(Pile *pile, int flower, bool upwards, Symmetry symmetry)
{
    const FlowerSet twins = with_twins(pile, flower, symmetry);
    Pile changed = *pile;
    bool has_moved = false;
    for (int i = 0; i < pile->flower_count; i++) {
        const int each = upwards ? pile->flower_count - 1 - i : i;
        if (flowers_has(&twins, each))
            has_moved |= pass_next_overlap(&changed, each, upwards ? 1 : -1);
    }
    adopt(pile, &changed);
    return has_moved;
}

int planting_add_layer(Pile *pile, Hue hue)
{
    int layers[FLOWER_MAX];
    const int top = planting_layers(pile, layers);
    bool has_corner[FLOWER_Y_MAX + 1 + FLOWER_HEIGHT][FLOWER_X_MAX + 1 + FLOWER_WIDTH] = {0};
    for (int i = 0; i < pile->flower_count; i++)
        has_corner[pile->flowers[i].y][pile->flowers[i].x] |= layers[i] == top;

    Pile changed = *pile;
    for (int y = 0; y <= FLOWER_Y_MAX; y++)
        for (int x = 0; x <= FLOWER_X_MAX && changed.flower_count < FLOWER_MAX; x++) {
            const bool *upper = &has_corner[y][x], *lower = &has_corner[y + FLOWER_HEIGHT][x];
            if (upper[0] && upper[FLOWER_WIDTH] && lower[0] && lower[FLOWER_WIDTH])
                changed.flowers[changed.flower_count++] =
                    (Flower){(uint8_t)(x + FLOWER_WIDTH / 2), (uint8_t)(y + FLOWER_HEIGHT / 2),
                             (uint8_t)hue};
        }
    const int added = changed.flower_count - pile->flower_count;
    adopt(pile, &changed);
    return added;
}

bool planting_slide(Pile *pile, Direction direction)
{
    Pile changed = *pile;
    for (int i = 0; i < pile->flower_count; i++) {
        const Flower flower = pile->flowers[i];
        const int x = flower.x + direction_across(direction) * FLOWER_WIDTH / 2;
        const int y = flower.y + direction_down(direction) * FLOWER_HEIGHT / 2;
        if (!is_on_field(x, y))
            return false;
        changed.flowers[i] = (Flower){(uint8_t)x, (uint8_t)y, flower.hue};
    }
    adopt(pile, &changed);
    return true;
}
