#include "view/glossary.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>

#include "view/describe.h"

typedef struct {
    Planes planes; /* where it is on a board */
    Cell sample;
    const char *name, *help;
} Feature;

#define CANDY(color, ...)                                                                          \
    {                                                                                              \
        .piece = PIECE_CANDY, .hue = color, __VA_ARGS__                                            \
    }
#define FLOOR(...)                                                                                 \
    {                                                                                              \
        .piece = PIECE_EMPTY, __VA_ARGS__                                                          \
    }

static const Feature features[] = {
    {PLANE(PLANE_ROW), CANDY(HUE_RED, .special = SPECIAL_ROW), "row stripes",
     "From four across. Clears its row."},
    {PLANE(PLANE_COLUMN), CANDY(HUE_BLUE, .special = SPECIAL_COLUMN), "column stripes",
     "From four down. Clears its column."},
    {PLANE(PLANE_WRAPPED), CANDY(HUE_GREEN, .special = SPECIAL_WRAPPED), "wrapped",
     "From an L or a T. Blasts all around it, twice."},
    {PLANE(PLANE_RAINBOW),
     {.piece = PIECE_RAINBOW},
     "rainbow",
     "From five in a line. Swap it to clear a colour."},
    {PLANE(PLANE_FISH), CANDY(HUE_BLUE, .special = SPECIAL_FISH), "fish",
     "From a 2×2 square. Swims off to hit a goal."},
    {PLANE(PLANE_DYNAMITE),
     {.piece = PIECE_DYNAMITE},
     "dynamite",
     "Match beside it to blast all around it. It pairs with no special."},
    {PLANES_FUSE, CANDY(HUE_GREEN, .fuse = 9), "fuse",
     "Clear it before it counts down, or you lose."},
    {PLANES_ROPE, FLOOR(.rope_right = true), "rope",
     "No swaps across it. Hit both its sides at once."},
    {PLANE(PLANE_EXIT), FLOOR(.exit = true), "exit",
     "Where what falls to an exit leaves the board."},
    {PLANE(PLANE_PORTAL), FLOOR(.has_portal = true), "portal",
     "What falls in comes out at its other end."},
    {PLANES_BELT, FLOOR(.has_belt = true, .belt = DIRECTION_RIGHT), "belt",
     "Carries its pieces one cell after each move."},
};

void glossary_add(Glossary *glossary, Cell sample, const char *name, const char *help)
{
    if (glossary->count == GLOSSARY_MAX)
        return;
    GlossaryEntry *entry = &glossary->entries[glossary->count++];
    *entry = (GlossaryEntry){.sample = sample};
    snprintf(entry->help, sizeof entry->help, "%s", help ? help : "");
    snprintf(entry->name, sizeof entry->name, "%s", name);
}

static Planes planes_to_come(const Level *level)
{
    Planes planes = level->plan.in_play | (level->plan.wanted & PLANES_ELEMENT);
    if (level->specials)
        planes |= PLANE(PLANE_WRAPPED) | PLANE(PLANE_RAINBOW) |
                  (level->fish ? PLANE(PLANE_FISH) : 0) |
                  (level->four_makes_dynamite ? PLANE(PLANE_DYNAMITE) : PLANES_STRIPED);
    return planes;
}

typedef struct {
    int least, most;
} Thickness;

/* Of a floor or a cover, as the level lays it. Anything else counts as one layer. */
static Thickness thickness_laid(const Level *level, ElementId id)
{
    const Slot slot = element_of(&level->elements, id)->slot;
    const Plane plane = plane_of_element(id);
    if ((slot != SLOT_FLOOR && slot != SLOT_COVER) || !cells_any(level->pattern.plane[plane]))
        return (Thickness){1, 1};
    Thickness laid = {INT_MAX, 1};
    FOR_EACH_SPOT (spot, level->pattern.plane[plane]) {
        const int layers = board_get(&level->pattern, spot).stacks[slot].layers;
        laid = (Thickness){MIN(laid.least, layers), MAX(laid.most, layers)};
    }
    return laid;
}

/* A cover is shown on a candy that it lets match. */
static Cell sample_with_layers(const Elements *elements, ElementId id, int layers)
{
    const Element *element = element_of(elements, id);
    const Cell candy = {PIECE_CANDY, .hue = element->hit_by_hue ? element->hit_by_hue : HUE_RED};
    return cell_with(elements, element->slot == SLOT_COVER ? candy : CELL_EMPTY, id, layers);
}

static Cell element_sample(const Level *level, ElementId id)
{
    const Element *element = element_of(&level->elements, id);
    /* A built-in piece that is numbered is known by its number; any other has a glyph. */
    const bool is_numbered =
        id < built_in_element_count && element->slot == SLOT_PIECE && element->layers > 1;
    return sample_with_layers(&level->elements, id,
                              is_numbered ? 2 : thickness_laid(level, id).least);
}

static void add_features(Glossary *glossary, const Level *level, Planes planes)
{
    for (const Feature *each = features; each < features + COUNT_OF(features); each++) {
        if (!(planes & each->planes))
            continue;
        if (each->sample.piece == PIECE_RAINBOW && level->wild_rainbow)
            glossary_add(
                glossary, each->sample, "wild rainbow",
                "From five in a line. Swap it to clear a colour, or line it up as any colour.");
        else
            glossary_add(glossary, each->sample, each->name, each->help);
    }
}

static void add_source(Glossary *glossary, const Skin *skin, const Level *level, uint8_t source)
{
    const Description drops = describe_stream(skin, level, stream_of(source));
    const Cell sample = {PIECE_EMPTY, .source = source};
    if (source == SOURCE_OFF)
        glossary_add(glossary, sample, "no source", "No new pieces enter here.");
    else
        glossary_add(glossary, sample,
                     source == SOURCE_ON ? "source" : level->sources.named[stream_of(source)].name,
                     *drops.text && source != SOURCE_ON ? drops.text : "New pieces enter here.");
}

static void add_sources(Glossary *glossary, const Skin *skin, const Level *level)
{
    uint32_t marked = 0; /* a bit for each kind of source */
    FOR_EACH_SPOT (spot, board_marked_sources(&level->pattern))
        marked |= 1U << board_source_at(&level->pattern, spot);
    for (uint8_t source = SOURCE_OFF; marked >> source; source++)
        if (marked >> source & 1)
            add_source(glossary, skin, level, source);
    if (level->sources.drops.count)
        glossary_add(glossary, CELL_CANDY, "new pieces",
                     describe_stream(skin, level, STREAM_UNNAMED).text);
}

static void add_elements(Glossary *glossary, const Skin *skin, const Level *level, Planes planes)
{
    FOR_EACH_OF (plane, planes) {
        const Element *element = level_element(level, plane);
        glossary_add(glossary, element_sample(level, element_of_plane(plane)),
                     element_label(element), describe_element(skin, level, element).text);
    }
}

static void add_trick(Glossary *glossary, const Skin *skin, const Level *level)
{
    const ElementId id = element_named(&level->elements, level->rival.trick_from);
    glossary_add(glossary, id == ELEMENT_NONE ? CELL_CANDY : element_sample(level, id),
                 "the rival's trick", describe_trick(skin, level).text);
}

/* The level's own elements come first, as a player is the least likely to know them. */
void glossary_of_swap(const Skin *skin, const Game *game, Glossary *glossary)
{
    const Level *level = game->level;
    const Planes planes = game->board.used | level->pattern.used | planes_to_come(level);
    const Planes built_in = PLANES_FROM(PLANE_ELEMENT, built_in_element_count);
    add_elements(glossary, skin, level, planes & PLANES_ELEMENT & ~built_in);
    if (level->rival.trick.is_given)
        add_trick(glossary, skin, level);
    for (int i = 0; i < level->triggers.count; i++)
        glossary_add(glossary, CELL_CANDY, "a rule",
                     describe_trigger(skin, level, &level->triggers.items[i]).text);
    add_features(glossary, level, planes & PLANES_TRAVELLING);
    add_elements(glossary, skin, level, planes & built_in);
    add_features(glossary, level, planes & ~PLANES_TRAVELLING);
    if (cells_any(level->pattern.walls))
        glossary_add(glossary, (Cell){.is_wall = true}, "wall", "Nothing falls through it.");
    add_sources(glossary, skin, level);
}

/* Goals */

Cell glossary_goal_sample(const Level *level, int goal)
{
    const GoalType *type = &level->plan.goals[goal];
    if (type->kind == GOAL_COLOR)
        return (Cell){.piece = PIECE_CANDY, .hue = type->hue};
    if (type->kind == GOAL_ELEMENT)
        return element_sample(level, type->element);
    for (const Feature *each = features; each < features + COUNT_OF(features); each++)
        if (each->planes & type->planes)
            return each->sample;
    return CELL_CANDY; /* of any colour */
}

/* Sights */

PRINTF_LIKE(3) static void add_sight(Sights *sights, Cell sample, const char *format, ...)
{
    if (sights->count == SIGHT_MAX)
        return;
    Sight *sight = &sights->items[sights->count++];
    sight->sample = sample;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sight->name, sizeof sight->name, format, arguments);
    va_end(arguments);
}

Sights glossary_sights(const Level *level)
{
    const Planes laid = level->pattern.used | level->plan.in_play;
    const Planes exits = laid & level->plan.exiting ? PLANE(PLANE_EXIT) : 0;
    const Planes planes = (laid | exits) & ~(level->plan.wanted | PLANES_PAIRING);
    Sights sights = {0};
    FOR_EACH_OF (plane, planes & PLANES_ELEMENT)
        add_sight(&sights, element_sample(level, element_of_plane(plane)), "%s",
                  element_label(level_element(level, plane)));
    for (const Feature *each = features; each < features + COUNT_OF(features); each++)
        if (planes & each->planes)
            add_sight(&sights, each->sample, "%s", each->name);
    return sights;
}

void glossary_add_buried(Sights *sights, const Level *level)
{
    FOR_EACH_OF (plane, level->pattern.used & PLANES_ELEMENT) {
        const Element *element = level_element(level, plane);
        const Cells cells = level->pattern.plane[plane];
        if (element->slot != SLOT_BURIED || !cells_any(cells))
            continue;
        const Cell laid = board_get(&level->pattern, cells_first(cells));
        Cell sample = {PIECE_CANDY, .hue = HUE_RED};
        sample.stacks[SLOT_FLOOR] = laid.stacks[SLOT_FLOOR];
        sample.stacks[SLOT_BURIED] = laid.stacks[SLOT_BURIED];
        add_sight(sights, sample, "over %s", element_label(element));
    }
}

static void add_thickness(Sights *sights, const Level *level, ElementId id, int layers)
{
    add_sight(sights, sample_with_layers(&level->elements, id, layers), "%s ×%d",
              element_label(element_of(&level->elements, id)), layers);
}

void glossary_add_layers(Sights *sights, const Level *level)
{
    FOR_EACH_OF (plane, level->pattern.used & PLANES_ELEMENT) {
        const ElementId id = element_of_plane(plane);
        const Thickness laid = thickness_laid(level, id);
        if (laid.most > laid.least)
            add_thickness(sights, level, id, laid.most);
        if (laid.least > 1 && level_element(level, plane)->slot == SLOT_FLOOR) /* once worn */
            add_thickness(sights, level, id, 1);
    }
}
