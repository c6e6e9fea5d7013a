#include "bot/sketch.h"

#include <ctype.h>

#include "bot/shapes.h"
#include "modes/modes.h"

static int between(Rng *rng, int least, int most)
{
    return least + (int)rng_below(rng, (unsigned)(most - least + 1));
}

static void give_title(Level *level, const char *theme, Outline outline)
{
    snprintf(level->title, sizeof level->title, "%s %s", theme, outline.name);
    level->title[0] = (char)toupper((unsigned char)level->title[0]);
}

static void paint(Level *level, Cells region, Cell cell)
{
    FOR_EACH_SPOT (spot, level->pattern.open & region)
        board_set(&level->pattern, spot, cell);
}

static Outline shape_board(Level *level, int rows, int cols, Rng *rng)
{
    const Outline outline = shapes_random_outline(rows, cols, rng);
    level->pattern = board_undealt(rows, cols);
    paint(level, ~outline.cells, (Cell){.piece = PIECE_HOLE});
    return outline;
}

/* A goal, and what is painted over a region for it. */
typedef struct {
    const char *name;
    const char *element;
    int layers;
    Goal goal;
    const char *floor; /* under the element, if any */
} Flavor;

static const Flavor flavors[] = {
    {"Jelly", "jelly", 1, .goal = {"jelly", 0}},
    {"Jam", "jelly", 2, .goal = {"jelly", 0}},
    {"Frozen", "ice", 1, .goal = {"ice", 0}},
    {"Glacier", "ice", 2, .goal = {"ice", 0}},
    {"Chained", "chain", 1, .goal = {"chain", 0}},
    {"Frosted", "frosting", 1, .goal = {"frosting", 0}},
    {"Marzipan", "frosting", 3, .goal = {"frosting", 0}},
    {"Trifle", "frosting", 1, .goal = {"jelly", 0}, .floor = "jelly"},
    {"Cocoa", "chocolate", 1, .goal = {"chocolate", 0}},
    {"Bakery", "frosting", 1, .goal = {"cake", 2}},
    {"Pinstripe", "chain", 1, .goal = {"striped", 5}},
};

static Cell flavor_cell(const Flavor *flavor)
{
    const Cell cell =
        cell_with(NULL, CELL_CANDY, element_named(NULL, flavor->element), flavor->layers);
    return flavor->floor ? cell_with(NULL, cell, element_named(NULL, flavor->floor), 1) : cell;
}

static void use_flavor(Level *level, Outline outline, Cells region, Rng *rng)
{
    const Flavor *flavor = &flavors[rng_below(rng, COUNT_OF(flavors))];
    paint(level, region, flavor_cell(flavor));
    give_title(level, flavor->name, outline);
    level->goals[level->goal_count++] = flavor->goal;
}

/* Ready elements, which are known only by their properties */

static bool can_be_a_goal(const Element *element)
{
    return element->hit_by || element->exits || element->spreads || element->slot == SLOT_BURIED;
}

/* A whole region of these would be too much, or cannot be drawn a cell at a time. */
static bool comes_in_few(const Element *element)
{
    const bool needs_blasts = element->hit_by == HIT_BLAST;
    return element_area(element) > 1 || element->slot == SLOT_BURIED || element->endless ||
           element->on_move.is_given || needs_blasts || element->hit_by_hue;
}

/* Adds an element to the level's own, with those that its effects place. */
static void adopt(Elements *elements, ReadyElements ready, const char *name)
{
    for (const Element *each = ready.items; each < ready.items + ready.count; each++) {
        if (strcmp(each->name, name) != 0 || element_named(elements, name) != ELEMENT_NONE)
            continue;
        elements->own[elements->own_count++] = *each;
        adopt(elements, ready, each->on_hit.place.element);
        adopt(elements, ready, each->on_gone.place.element);
        adopt(elements, ready, each->on_move.place.element);
    }
}

static void lay_out(Level *level, const Element *element, Cells region, Rng *rng)
{
    const int layers = between(rng, (element->layers + 1) / 2, element->layers);
    if (element->slot == SLOT_BURIED)
        paint(level, region | cells_up(region), flavor_cell(&flavors[0]));
    if (comes_in_few(element)) {
        Obstacle *few = &level->obstacles[level->obstacle_count++];
        *few = (Obstacle){.count = element_area(element) > 1 ? 2 : between(rng, 3, 5),
                          .layers = layers};
        strcpy(few->name, element->name);
    } else {
        const ElementId id = element_named(&level->elements, element->name);
        paint(level, region, cell_with(&level->elements, CELL_CANDY, id, layers));
    }
}

static void use_element(Level *level, ReadyElements ready, const Element *element, Cells region,
                        Rng *rng)
{
    Elements *elements = &level->elements;
    adopt(elements, ready, element->name);
    elements_sort(elements);
    if (!element->exits)
        lay_out(level, element, region, rng);
    Goal *goal = &level->goals[level->goal_count++];
    strcpy(goal->name, element_goal(element));
    goal->count = element->exits ? 2 : element->endless ? 5 * between(rng, 3, 6) : 0;
    level->hue_count = MAX(level->hue_count, (int)element->hit_by_hue);
}

/* Each mode's sketch */

static void sketch_swap(Level *level, const SketchPlan *plan, Rng *rng)
{
    const int rows = between(rng, 7, 9), cols = between(rng, 7, 9);
    const Outline outline = shape_board(level, rows, cols, rng);
    const Cells region = shapes_random_region(rows, cols, rng);
    const ReadyElements ready = plan->ready;
    const size_t pick = rng_below(rng, 2 * (unsigned)ready.count);
    level->hue_count = between(rng, 4, 6);
    level->fish = between(rng, 0, 3) == 0;
    level->move_limit = SKETCH_MOVES;
    if (pick < ready.count && can_be_a_goal(&ready.items[pick])) {
        use_element(level, ready, &ready.items[pick], region, rng);
        give_title(level, element_label(&ready.items[pick]), outline);
    } else {
        use_flavor(level, outline, region, rng);
    }
    if (between(rng, 0, 2) == 0) {
        Goal *goal = &level->goals[level->goal_count++];
        strcpy(goal->name, hue_names[between(rng, HUE_RED, level->hue_count)]);
        goal->count = 5 * between(rng, 4, 10);
    }
}

/* Both sides meet the same board, so its shape and one obstacle are all there is to choose. */
static void sketch_duel(Level *level, const SketchPlan *plan, Rng *rng)
{
    const int side = between(rng, 7, 8);
    const Outline outline = shape_board(level, side, side, rng);
    const Flavor *flavor = &flavors[rng_below(rng, COUNT_OF(flavors))];
    paint(level, shapes_random_region(side, side, rng), flavor_cell(flavor));
    give_title(level, flavor->name, outline);
    if (plan->ease == 0) /* without a trick, the greedy bot is at best an even match */
        level->rival.trick = (Effect){.is_given = true, .blast = 1, .radius = EFFECT_UNSET};
}

static void sketch_blitz(Level *level, const SketchPlan *plan, Rng *rng)
{
    (void)plan;
    static const char *const themes[] = {"Flash", "Sprint", "Dash"};
    const int rows = between(rng, 8, 10), cols = between(rng, 8, 11), length = between(rng, 0, 2);
    give_title(level, themes[length], shape_board(level, rows, cols, rng));
    level->hue_count = between(rng, 4, 6);
    level->time_limit = 30 + 15 * length;
    level->target_score = 1000 * level->time_limit;
}

static Cells where_four_meet(Cells layer)
{
    layer &= cells_left(layer);
    return layer & cells_up(layer);
}

static void add_layer(Pile *pile, Cells layer, int shift)
{
    FOR_EACH_SPOT (spot, layer)
        pile->flowers[pile->flower_count++] =
            (Flower){.x = (uint8_t)((2 * spot_col(spot) + shift) * FLOWER_WIDTH / 2),
                     .y = (uint8_t)((2 * spot_row(spot) + shift) * FLOWER_HEIGHT / 2)};
}

/* Each layer has a flower wherever four of the layer below meet. Gives how many flowers that is. */
static int add_peak(Pile *pile, Cells base)
{
    int height = 0;
    for (Cells layer = base; cells_any(layer); layer = where_four_meet(layer))
        add_layer(pile, layer, height++);
    return pile->flower_count;
}

/* A pile is narrow, as its depth is what makes it hard. Its peak stands on as many further layers
 * as its ease asks for. */
static void sketch_bloom(Level *level, const SketchPlan *plan, Rng *rng)
{
    static const struct {
        int pots, tray_size, hues, least_flowers;
    } by_ease[SKETCH_EASE_MAX + 1] = {{1, 3, 7, 84}, {1, 3, 7, 57}, {1, 4, 6, 57}, {2, 3, 6, 57},
                                      {2, 4, 5, 0},  {2, 6, 5, 0},  {3, 6, 5, 0},  {4, 8, 4, 0}};
    Pile *pile = &level->pile;
    const Outline outline = shapes_random_outline(5, 7, rng);
    const int least = by_ease[plan->ease].least_flowers;
    for (int footings = 1; add_peak(pile, outline.cells) < least; footings++) {
        pile->flower_count = 0;
        for (int i = footings; i > 0; i--)
            add_layer(pile, i % 2 ? where_four_meet(outline.cells) : outline.cells, i % 2);
    }
    pile->flower_count -= pile->flower_count % BUNCH;
    pile->tightness = 3 * MILLION / 4;
    pile->pots = by_ease[plan->ease].pots;
    pile->tray_size = by_ease[plan->ease].tray_size;
    level->hue_count = by_ease[plan->ease].hues;
    give_title(level, "Blossom", outline);
}

Level sketch_at_random(const SketchPlan *plan, Rng *rng)
{
#define SKETCHER(ID, name) sketch_##name,
    static void (*const sketchers[])(Level *, const SketchPlan *, Rng *) = {EACH_MODE(SKETCHER)};
    Level level = mode_default_level(plan->mode);
    sketchers[plan->mode](&level, plan, rng);
    return level;
}
