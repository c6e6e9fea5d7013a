/* A level: everything that its author chose. A flat value that no game changes. */
#pragma once

#include "base/errors.h"
#include "board/board.h"
#include "game/move.h"
#include "game/pile.h"

typedef struct Mode Mode;

typedef enum {
    /* The goals from HUE_RED to HUE_WHITE clear candies of that Hue. */
    GOAL_STRIPED = HUE_COUNT,
    GOAL_WRAPPED,
    GOAL_RAINBOW,
    GOAL_FISH,
    GOAL_CAKE,
    GOAL_EMPTY,
    GOAL_JELLY,
    GOAL_ICE,
    GOAL_CHAIN,
    GOAL_FROSTING,
    GOAL_CHOCOLATE,
    GOAL_ROPE,
} GoalType;
enum { GOAL_TYPE_COUNT = GOAL_ROPE + 1, GOAL_MAX = 6 };
extern const char *const goal_names[GOAL_TYPE_COUNT]; /* NULL for 0 */

typedef struct {
    GoalType type;
    int count; /* 0 means all there is: only from GOAL_EMPTY on */
} Goal;

typedef enum {
    OBSTACLE_JELLY,
    OBSTACLE_ICE,
    OBSTACLE_CHAIN,
    OBSTACLE_FROSTING,
    OBSTACLE_CHOCOLATE,
    OBSTACLE_DYNAMITE,
    OBSTACLE_FUSE,
} ObstacleType;
enum { OBSTACLE_TYPE_COUNT = OBSTACLE_FUSE + 1, OBSTACLE_MAX = 16 };
extern const char *const obstacle_names[OBSTACLE_TYPE_COUNT];

typedef struct {
    ObstacleType type;
    int count;  /* scattered by the deal */
    int layers; /* from 1; a fuse's length */
    Millionths drop_weight;
} Obstacle;

#define SCORE_MAX ((int64_t)1 << 52)
enum { MOVE_LIMIT_MAX = 999, TIME_LIMIT_MAX = 3600, MULTIPLIED_WAVES = 5 };

/* What level_prepare works out once, so that no move has to. */
typedef struct {
    int extra_cost;      /* of trying a move, for the bots' budgets; a plain swap costs 1 */
    uint32_t goal_types; /* a bit for each GoalType that the level counts */
    int64_t candy_score[MULTIPLIED_WAVES]; /* in each wave, by the multiplier */
    bool drops;                            /* whether any obstacle comes with new candies */
    Cells spouts;                          /* where new pieces enter */
    Cells mouths;                          /* where portals lead */
    Cells belt_ends;                       /* the belts that wrap round */
    Cells exits;                           /* marked or implied */
    Cells cake_routes;                     /* the cells from which a fall leads to an exit */
    Cells pits;                 /* those that a cake can get into, but from there to none */
    Cells slides_into[2];       /* where a slide to the left, and to the right, may end */
    Spot belt_next[SPOT_COUNT]; /* where each belt takes its piece */
    PilePlan pile;
} LevelPlan;

/* Limits and targets are 0 where there is none. */
typedef struct {
    const Mode *mode;
    char id[128], title[256], tip[512]; /* safe to show */
    bool id_is_number;

    int hue_count;
    int move_limit;
    int time_limit; /* seconds */
    int64_t target_score;
    Goal goals[GOAL_MAX];
    int goal_count;
    int64_t star_scores[2];
    bool has_seed;
    uint64_t seed;
    enum { WIN_RATE_UNSET, WIN_RATE_SET, WIN_RATE_EXEMPT } win_rate_is;
    Millionths win_rate;
    Boosters boosters;

    /* Swap and blitz */
    Board pattern;

    /* Swap */
    Obstacle obstacles[OBSTACLE_MAX];
    int obstacle_count;
    int combo_base;
    Millionths combo_multiplier;
    bool has_combo_step;
    int combo_step;
    bool four_makes_dynamite;
    int blast_radius, cakes_at_once;
    bool specials, refill, shuffle, fish;

    /* Blitz */
    int streak_window; /* milliseconds */

    /* Bloom */
    Pile pile;

    LevelPlan plan;
} Level;

/* Call after filling in or changing a level, with each value in its range, and before playing it.
 * Lists every reason why the level cannot work, and returns whether there was none. */
bool level_prepare(Level *level, Errors *errors);

/* Whether a game can be won or lost, rather than just be over. */
bool level_has_goal(const Level *level);

/* Whether nothing is left to chance: no refill, and every colour fixed. */
bool level_is_puzzle(const Level *level);

static inline bool level_is_timed(const Level *level)
{
    return level->time_limit > 0;
}

/* Whether a game can stop other than by being won or by a move limit. */
static inline bool level_can_run_out(const Level *level)
{
    return level_is_timed(level) || !level->shuffle || !level->refill;
}

/* The deal that stands for a level where one is to be judged or shown. */
static inline uint64_t level_sample_seed(const Level *level)
{
    return level->has_seed ? level->seed : 1;
}

static inline uint32_t level_milliseconds(const Level *level)
{
    return (uint32_t)level->time_limit * 1000;
}

static inline bool level_wants(const Level *level, unsigned goal_type)
{
    return level->plan.goal_types >> goal_type & 1;
}
