#include "view/goal_words.h"

#include <stdio.h>

typedef struct {
    const char *one, *many; /* `many` is "" where it is not known */
} Noun;

/* NULL unless the goal is of elements. */
static const Element *element_wanted(const Level *level, int goal)
{
    const GoalType *type = &level->plan.goals[goal];
    return type->kind == GOAL_ELEMENT ? element_of(&level->elements, type->element) : NULL;
}

static Noun noun_of(const Skin *skin, const Level *level, int goal)
{
    const GoalType *type = &level->plan.goals[goal];
    const Element *element = element_wanted(level, goal);
    const char *name = level->goals[goal].name;
    if (element)
        return (Noun){*element->counts_as ? name : element_label(element), element->look.plural};
    if (type->kind == GOAL_COLOR)
        return (Noun){skin->theme.candies[type->hue].name, skin->theme.candies[type->hue].plural};
    if (type->kind == GOAL_EMPTY)
        return (Noun){"piece", "pieces"};
    if (type->kind == GOAL_ROPE)
        return (Noun){"rope", "ropes"};
    return type->planes == PLANE(PLANE_RAINBOW) ? (Noun){"rainbow", "rainbows"}
                                                : (Noun){name, name};
}

/* Whether the board starts with just one, and no other can come. */
static bool is_alone(const Level *level, int goal)
{
    const Element *element = element_wanted(level, goal);
    const Planes planes = level->plan.goals[goal].planes;
    return element && board_total(&level->pattern, planes) == element_area(element) &&
           !level->obstacle_count && !level->plan.has_arrivals &&
           !(planes & (level->plan.placed | level->plan.growing | level->plan.spreading));
}

const char *goal_words_verb(const Level *level, int goal)
{
    const GoalKind kind = level->plan.goals[goal].kind;
    const Element *element = element_wanted(level, goal);
    if (!element)
        return kind == GOAL_SPECIAL ? "fire" : kind == GOAL_ROPE ? "cut" : "clear";
    if (element->exits)
        return "deliver";
    if (element->spreads)
        return "spread";
    if (element->endless)
        return "hit";
    return element->slot == SLOT_BURIED ? "dig up" : "clear";
}

const char *goal_words_name(const Skin *skin, const Level *level, int goal)
{
    const Noun noun = noun_of(skin, level, goal);
    const bool is_one = level->goals[goal].count == 1 || is_alone(level, goal);
    return is_one || !*noun.many ? noun.one : noun.many;
}

#define ORDER(...) (snprintf(order.text, sizeof order.text, __VA_ARGS__), order)

Description goal_words_order(const Skin *skin, const Level *level, int goal, int count)
{
    const Element *element = element_wanted(level, goal);
    const Noun noun = noun_of(skin, level, goal);
    const char *verb = goal_words_verb(level, goal);
    Description order;
    if (level->plan.goals[goal].kind == GOAL_EMPTY)
        return ORDER("empty the board");
    if (element && element->spreads)
        return count ? ORDER("spread %s over %d cell%s", noun.one, count, TEXT_PLURAL(count))
                     : ORDER("spread %s everywhere", noun.one);
    if (count <= 1 && is_alone(level, goal))
        return ORDER("%s the %s", verb, noun.one);
    if (count == 1)
        return ORDER("%s 1 %s", verb, noun.one);
    if (element && element->endless && (is_alone(level, goal) || *noun.many))
        return ORDER("hit the %s %d times", goal_words_name(skin, level, goal), count);
    if (*noun.many)
        return count ? ORDER("%s %d %s", verb, count, noun.many)
                     : ORDER("%s all %s", verb, noun.many);
    return count ? ORDER("%s %s ×%d", verb, noun.one, count) : ORDER("%s %s (all)", verb, noun.one);
}
