/* A level: everything that its author chose. A flat value that no game changes. */
#pragma once

#include "base/errors.h"
#include "board/gravity.h"
#include "game/bot_spec.h"
#include "game/goal_type.h"
#include "game/move.h"
#include "game/pile.h"
#include "game/rival.h"
#include "game/sources.h"
#include "game/trigger.h"

typedef struct Mode Mode;

enum { GOAL_MAX = 6, GOAL_COUNT_MAX = 999999, OBSTACLE_MAX = 16 };

typedef struct {
    char name[NAME_SIZE]; /* one of goal_type_names */
    int count;            /* 0 means all there is */
} Goal;

typedef struct {
    char name[NAME_SIZE]; /* one of obstacle_names */
    int count;            /* scattered by the deal */
    int layers;           /* from 1; a fuse's length */
    Millionths drop_weight;
} Obstacle;

#define OBSTACLE_FUSE "fuse"
#define OBSTACLE_DYNAMITE "dynamite"

/* Lists every name that an obstacle can have, and returns how many. */
enum { OBSTACLE_NAME_MAX = ELEMENT_MAX + 2 };
size_t obstacle_names(const Elements *elements, const char *names[static OBSTACLE_NAME_MAX]);

/* What an obstacle makes of a random candy. */
Cell obstacle_cell(const Elements *elements, const Obstacle *obstacle);

enum { GUIDE_STEP_MAX = 4 };

typedef struct {
    Move move;               /* with no clock */
    char say[TEXT_SIZE(80)]; /* safe to show */
} GuideStep;

/* See game/guide.h. */
typedef struct {
    GuideStep steps[GUIDE_STEP_MAX];
    int count;
} Guide;

#define SCORE_MAX ((int64_t)1 << 52)
enum { MOVE_LIMIT_MAX = 999, TIME_LIMIT_MAX = 3600, ROUND_MAX = 99, MULTIPLIED_WAVES = 5 };

/* What level_prepare works out once, so that no move has to. */
typedef struct {
    int extra_cost; /* of trying a move, for the bots' budgets; a plain swap costs 1 */
    GoalType goals[GOAL_MAX];
    unsigned color_goals; /* a bit for each goal that is a colour */
    Planes wanted;        /* what the other goals count */

    HueOdds odds;
    int64_t candy_score[MULTIPLIED_WAVES]; /* in each wave, by the multiplier */
    int layer_score, treasure_score;
    bool has_plain_scores; /* no colour has one of its own, and there is no trigger */
    unsigned scored_hues;  /* a bit for each colour that has a score of its own */

    /* The planes of the elements that have a property. */
    Planes exiting, spreading, growing, stopping;
    Planes large;      /* of several cells */
    Planes breakable;  /* something hits them */
    Planes removable;  /* and takes a layer */
    Planes hit_beside; /* with dynamite */
    Planes blast_proof;
    Planes choosy;         /* only matches of one colour count */
    Planes muffling;       /* the covers under which some candy does not match */
    Planes reacting;       /* with an effect when hit or gone, or whose hits a trigger counts */
    Planes acting;         /* with one for each thing after a move */
    bool acts_after_moves; /* whether any element or trigger may */
    bool has_aftermath;    /* whether anything is buried, spreads, reacts to hits or counts them */

    /* What can come onto the board. */
    Planes in_play; /* by any way but a match */
    Planes dropped; /* by drop rules and drop weights */
    Planes placed;  /* by effects */
    Planes sent;    /* for a goal, with no drop rule: those that exit */
    Cell obstacles[OBSTACLE_MAX];
    bool has_dropping_obstacles; /* which come with new candies */
    bool has_arrivals;           /* whether anything but a plain candy ever enters */
    bool has_simple_falls;       /* none of those, and no portal, exit or unusual source */

    Cells spouts;               /* the sources that nothing can fall into */
    bool has_stacked_spouts;    /* a column has several */
    Cells inner_sources;        /* the others */
    Cells ruled_sources;        /* those with first pieces or drop rules */
    Cells mouths;               /* where portals lead */
    Cells belt_ends;            /* the belts that wrap round */
    Cells exits;                /* marked or implied */
    Cells exit_routes;          /* the cells from which a fall leads to an exit */
    Cells pits;                 /* those from which what exits, once there, can reach none */
    Cells slides_into[2];       /* where a slide to the left, and to the right, may end */
    Spot belt_next[SPOT_COUNT]; /* where each belt takes its piece */
    PilePlan pile;
} LevelPlan;

/* Limits and targets are 0 where there is none. */
typedef struct {
    const Mode *mode;
    char id[TEXT_SIZE(127)], title[TEXT_SIZE(255)], tip[TEXT_SIZE(511)]; /* safe to show */
    char intro[TEXT_SIZE(120)], outro[TEXT_SIZE(120)];                   /* likewise */
    bool id_is_number;
    Guide guide;

    int hue_count; /* 0 where there are weights */
    int move_limit;
    int time_limit; /* seconds */
    int64_t target_score;
    Goal goals[GOAL_MAX];
    int goal_count;
    /* What earns two stars, and three: the score, and the moves and seconds left. Or {0}. */
    int64_t star_scores[2], star_moves[2], star_seconds[2];
    bool has_seed;
    uint64_t seed;
    enum { WIN_RATE_UNSET, WIN_RATE_SET, WIN_RATE_EXEMPT } win_rate_is;
    Millionths win_rate;
    BotSpec win_rate_bot; /* see level_bot */
    int bot_pace;         /* moves a minute; see game_bot_milliseconds */
    Boosters boosters;

    /* Swap and blitz */
    Board pattern;

    /* Swap */
    uint16_t hue_weights[HUE_COUNT];
    Millionths hue_scores[HUE_COUNT];
    Elements elements;
    PieceSources sources;
    Triggers triggers;
    Obstacle obstacles[OBSTACLE_MAX];
    int obstacle_count;
    int combo_base;
    Millionths combo_multiplier;
    bool has_combo_step;
    int combo_step;
    bool four_makes_dynamite;
    int blast_radius, cakes_at_once;
    bool specials, refill, shuffle, fish, wild_rainbow;

    /* Duel */
    int rounds;
    Rival rival;

    /* Blitz */
    int streak_window; /* milliseconds */

    /* Bloom */
    Pile pile;

    LevelPlan plan;
} Level;

/* Call after filling in or changing a level, with each value in its range, and before playing it.
 * Lists every reason why the level cannot work, and returns whether there was none. */
bool level_prepare(Level *level, Errors *errors);

/* The same, for a caller that wants no reasons. */
bool level_works(Level *level);

/* Whether a game can be won or lost, rather than just be over. */
bool level_has_goal(const Level *level);

/* Whether nothing is left to chance: no refill, and every colour fixed. */
bool level_is_puzzle(const Level *level);

/* The bot that its win rate is for. */
static inline BotSpec level_bot(const Level *level)
{
    return bot_spec_or(level->win_rate_bot, bot_spec(BOT_GREEDY));
}

static inline bool level_is_timed(const Level *level)
{
    return level->time_limit > 0;
}

/* Whether its author has said what must be left of a limit for each star. */
static inline bool level_has_stars_for_speed(const Level *level)
{
    return level->star_moves[1] || level->star_seconds[1];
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

/* The bot that a person meets in a duel. */
static inline BotSpec level_rival_bot(const Level *level)
{
    return bot_spec_or(level->rival.bot, bot_spec(BOT_CASUAL));
}

static inline uint32_t level_milliseconds(const Level *level)
{
    return (uint32_t)level->time_limit * 1000;
}

/* Whether a goal counts what is in any of `planes`. */
static inline bool level_wants(const Level *level, Planes planes)
{
    return level->plan.wanted & planes;
}

/* How often a colour is dealt, against the others. */
static inline uint16_t level_hue_weight(const Level *level, Hue hue)
{
    return level->hue_count ? (int)hue <= level->hue_count : level->hue_weights[hue];
}

static inline bool level_deals(const Level *level, Hue hue)
{
    return hue && level_hue_weight(level, hue);
}

static inline int level_hues_dealt(const Level *level)
{
    int count = level->hue_count;
    for (Hue hue = HUE_RED; !level->hue_count && hue <= HUE_WHITE; hue++)
        count += level_deals(level, hue);
    return count;
}

/* The element that has a plane. */
static inline const Element *level_element(const Level *level, Plane plane)
{
    return element_of(&level->elements, element_of_plane(plane));
}
