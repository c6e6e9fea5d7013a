#include "editor/element_uses.h"

#include <strings.h>

#include "editor/paint.h"

enum {
    THING_MAX = ELEMENT_EFFECTS * OWN_ELEMENT_MAX + 1 + TRIGGER_MAX + STREAM_COUNT * DROP_MAX +
                FIRST_KIND_MAX
};

/* Takes the items for which the condition holds of `item` out of an array, and keeps the order. */
#define REMOVE_WHERE(items, count, item, condition)                                                \
    do {                                                                                           \
        int kept = 0;                                                                              \
        for (int item = 0; (item) < (count); (item)++) /* NOLINT(*-parentheses) */                 \
            if (!(condition))                                                                      \
                (items)[kept++] = (items)[item];                                                   \
        (count) = kept;                                                                            \
    } while (0)

static bool is_same(const char *name, const char *other)
{
    return strcasecmp(name, other) == 0;
}

static Drops *drops_of(Level *level, int stream)
{
    return stream == STREAM_UNNAMED ? &level->sources.drops : &level->sources.named[stream].drops;
}

/* Those of the elements, the rival's trick, and then those of the triggers. */
static int effect_count(const Level *level)
{
    return ELEMENT_EFFECTS * level->elements.own_count + 1 + level->triggers.count;
}

static Effect *effect_of(Level *level, int index)
{
    const int trick = ELEMENT_EFFECTS * level->elements.own_count;
    if (index >= trick)
        return index == trick ? &level->rival.trick
                              : &level->triggers.items[index - trick - 1].effect;
    return &level->elements.own[index / ELEMENT_EFFECTS].effects[index % ELEMENT_EFFECTS];
}

/* Returns how many there are. */
static int list_things(Level *level, Thing *things[static THING_MAX])
{
    int count = 0;
    for (int i = 0; i < effect_count(level); i++)
        things[count++] = &effect_of(level, i)->place;
    for (int stream = 0; stream < STREAM_COUNT; stream++)
        for (int i = 0; i < drops_of(level, stream)->count; i++)
            things[count++] = &drops_of(level, stream)->items[i].thing;
    for (int i = 0; i < level->sources.first_kind_count; i++)
        things[count++] = &level->sources.first_kinds[i];
    return count;
}

static void limit_on_board(Level *level, ElementId id, int layers)
{
    const Slot slot = element_of(&level->elements, id)->slot;
    FOR_EACH_SPOT (spot, level->pattern.plane[plane_of_element(id)])
        if (board_get(&level->pattern, spot).stacks[slot].layers > layers)
            paint_cells(&level->pattern, &level->elements, cells_of(spot),
                        paint_of_element(id, layers), MIRROR_OFF);
}

void element_uses_limit(Level *level, ElementId id, int layers)
{
    const char *name = element_of(&level->elements, id)->name;
    limit_on_board(level, id, layers);
    Thing *things[THING_MAX];
    for (int i = list_things(level, things); i-- > 0;)
        if (is_same(things[i]->element, name))
            things[i]->layers = (uint8_t)MIN(things[i]->layers, layers);
    for (int i = 0; i < level->obstacle_count; i++)
        if (is_same(level->obstacles[i].name, name))
            level->obstacles[i].layers = MIN(level->obstacles[i].layers, layers);
}

static void remove_from_effect(Effect *effect, const char *name)
{
    if (is_same(effect->hit, name))
        memset(effect->hit, 0, NAME_SIZE);
    if (is_same(effect->place.element, name)) {
        effect->place = (Thing){0};
        effect->radius = EFFECT_UNSET;
        effect->count = effect->on = 0;
    }
    effect->is_given = effect_does_anything(effect);
}

static bool has_goal_to_itself(const Elements *elements, ElementId id)
{
    const char *goal = element_goal(element_of(elements, id));
    for (ElementId other = 0; other < element_count(elements); other++)
        if (other != id && is_same(element_goal(element_of(elements, other)), goal))
            return false;
    return true;
}

void element_uses_remove(Level *level, ElementId id)
{
    const Element *element = element_of(&level->elements, id);
    const char *name = element->name;
    PieceSources *sources = &level->sources;
    limit_on_board(level, id, 0);
    for (int i = 0; i < effect_count(level); i++)
        remove_from_effect(effect_of(level, i), name);
    if (is_same(level->rival.trick_from, name) || !level->rival.trick.is_given)
        memset(level->rival.trick_from, 0, NAME_SIZE);
    for (int stream = 0; stream < STREAM_COUNT; stream++) {
        Drops *drops = drops_of(level, stream);
        REMOVE_WHERE(drops->items, drops->count, i, is_same(drops->items[i].thing.element, name));
    }
    for (NamedSource *each = sources->named; each < sources->named + sources->named_count; each++)
        REMOVE_WHERE(each->first, each->first_count, i,
                     is_same(sources->first_kinds[each->first[i]].element, name));
    REMOVE_WHERE(level->triggers.items, level->triggers.count, i,
                 !trigger_does_anything(&level->triggers.items[i]));
    REMOVE_WHERE(level->obstacles, level->obstacle_count, i,
                 is_same(level->obstacles[i].name, name));
    if (has_goal_to_itself(&level->elements, id))
        REMOVE_WHERE(level->goals, level->goal_count, i,
                     is_same(level->goals[i].name, element_goal(element)));
}

/* Things are compared byte by byte, so nothing of the old name may stay behind the new one. */
static void replace_name(char name[static NAME_SIZE], const char *old, const char *fresh)
{
    if (!is_same(name, old))
        return;
    memset(name, 0, NAME_SIZE);
    snprintf(name, NAME_SIZE, "%s", fresh);
}

void element_uses_rename(Level *level, ElementId id, const char *name)
{
    char old[NAME_SIZE];
    memcpy(old, element_of(&level->elements, id)->name, NAME_SIZE);
    Thing *things[THING_MAX];
    for (int i = list_things(level, things); i-- > 0;)
        replace_name(things[i]->element, old, name);
    for (int i = 0; i < effect_count(level); i++)
        replace_name(effect_of(level, i)->hit, old, name);
    replace_name(level->rival.trick_from, old, name);
    for (int i = 0; i < level->elements.own_count; i++) {
        replace_name(level->elements.own[i].name, old, name);
        replace_name(level->elements.own[i].counts_as, old, name);
    }
    for (int i = 0; i < level->obstacle_count; i++)
        replace_name(level->obstacles[i].name, old, name);
    for (int i = 0; i < level->goal_count; i++)
        replace_name(level->goals[i].name, old, name);
}
