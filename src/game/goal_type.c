#include "game/goal_type.h"

#include <strings.h>

#include "base/text.h"
#include "base/util.h"

static const struct {
    const char *name;
    GoalType type;
} others[] = {
    {"rope", {GOAL_ROPE, .planes = PLANES_ROPE}},
    {"empty", {.kind = GOAL_EMPTY}},
    {"striped", {GOAL_SPECIAL, .planes = PLANES_STRIPED, .needs_count = true}},
    {"wrapped", {GOAL_SPECIAL, .planes = PLANE(PLANE_WRAPPED), .needs_count = true}},
    {"rainbow", {GOAL_SPECIAL, .planes = PLANE(PLANE_RAINBOW), .needs_count = true}},
    {"fish", {GOAL_SPECIAL, .planes = PLANE(PLANE_FISH), .needs_count = true}},
};
_Static_assert(ELEMENT_MAX + COUNT_OF(others) + HUE_COUNT <= GOAL_NAME_MAX, "all can be listed");

static GoalType element_goal_named(const Elements *elements, const char *name)
{
    GoalType type = {.kind = GOAL_UNKNOWN};
    for (ElementId id = 0; id < element_count(elements); id++) {
        const Element *element = element_of(elements, id);
        if (strcasecmp(name, element_goal(element)) != 0)
            continue;
        if (!type.planes)
            type = (GoalType){GOAL_ELEMENT, .element = id};
        type.planes |= PLANE(plane_of_element(id));
        type.needs_count |= element->exits || element->endless;
    }
    return type;
}

GoalType goal_type_named(const Elements *elements, const char *name)
{
    const int hue = text_find(name, hue_names, HUE_COUNT);
    if (hue >= 0)
        return (GoalType){GOAL_COLOR, (Hue)hue, .needs_count = true};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (strcasecmp(name, others[i].name) == 0)
            return others[i].type;
    return element_goal_named(elements, name);
}

size_t goal_type_names(const Elements *elements, const char *names[static GOAL_NAME_MAX])
{
    size_t count = 0;
    for (ElementId id = 0; id < element_count(elements); id++) {
        const char *name = element_goal(element_of(elements, id));
        if (text_find(name, names, count) < 0)
            names[count++] = name;
    }
    for (size_t i = 0; i < COUNT_OF(others); i++)
        names[count++] = others[i].name;
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++)
        names[count++] = hue_names[hue];
    return count;
}
