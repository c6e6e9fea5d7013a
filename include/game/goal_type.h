/* What the name of a goal means. */
#pragma once

#include "board/board.h"
#include "board/element.h"

typedef enum {
    GOAL_UNKNOWN,
    GOAL_COLOR,
    GOAL_SPECIAL,
    GOAL_ELEMENT,
    GOAL_ROPE,
    GOAL_EMPTY
} GoalKind;

typedef struct {
    GoalKind kind;
    Hue hue;
    ElementId element; /* the first that counts for it */
    Planes planes;     /* of what it counts; none for a colour or an empty board */
    bool needs_count;
} GoalType;

GoalType goal_type_named(const Elements *elements, const char *name);

/* Lists every name that a goal can have, and returns how many. Elements come first. */
enum { GOAL_NAME_MAX = ELEMENT_MAX + 16 };
size_t goal_type_names(const Elements *elements, const char *names[static GOAL_NAME_MAX]);
