/* The level keys that hold a short list: goals, obstacles and what earns stars. */
#pragma once

#include "game/level.h"
#include "json/table.h"

typedef struct {
    Goal items[GOAL_MAX];
    int count;
} Goals;

typedef struct {
    Obstacle items[OBSTACLE_MAX];
    int count;
} Obstacles;

extern const JsonType goals_type, obstacles_type;
extern const JsonType star_marks_type; /* of an int64_t[2]; the second is at least 1 */

/* The keys of one goal, and of one obstacle. */
extern const JsonTable goal_table, obstacle_table;
