/* Sketches levels at random, and keeps the first that tunes to a sensible game. */
#include "bot/generate.h"

#include <math.h>

#include "bot/shapes.h"
#include "bot/sim.h"
#include "bot/tune.h"
#include "modes/modes.h"

enum { SKETCH_MAX = 40, GLANCE_GAMES = 16, AIM_GAMES = 150, MOVES_FEWEST = 12, MOVES_MOST = 45 };
#define NEAR_ENOUGH 0.06
#define NEAR_ENOUGH_TO_STOP 0.04
#define HARDEST_PILE 0.25 /* few sketches are harder, so asking for less would never end */

static int between(Rng *rng, int least, int most)
{
    return least + (int)rng_below(rng, (unsigned)(most - least + 1));
}

static void give_title(Level *level, const char *theme, Outline outline)
{
    snprintf(level->title, sizeof level->title, "%s %s", theme, outline.name);
}

static Outline shape_board(Level *level, int rows, int cols, Rng *rng)
{
    const Outline outline = shapes_random_outline(rows, cols, rng);
    level->pattern = board_undealt(rows, cols);
    FOR_EACH_SPOT (spot, level->pattern.open & ~outline.cells)
        board_set(&level->pattern, spot, (Cell){.piece = PIECE_HOLE});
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

static void sketch_swap(Level *level, Rng *rng)
{
    const int rows = between(rng, 7, 9), cols = between(rng, 7, 9);
    const Outline outline = shape_board(level, rows, cols, rng);
    const Flavor *flavor = &flavors[rng_below(rng, COUNT_OF(flavors))];
    FOR_EACH_SPOT (spot, outline.cells & shapes_random_region(rows, cols, rng))
        board_set(&level->pattern, spot, flavor_cell(flavor));
    give_title(level, flavor->name, outline);
    level->hue_count = between(rng, 4, 6);
    level->fish = between(rng, 0, 3) == 0;
    level->move_limit = MOVES_MOST;
    level->goals[level->goal_count++] = flavor->goal;
    if (between(rng, 0, 2) == 0) {
        Goal *goal = &level->goals[level->goal_count++];
        strcpy(goal->name, hue_names[between(rng, HUE_RED, level->hue_count)]);
        goal->count = 5 * between(rng, 4, 10);
    }
}

/* Both sides meet the same board, so its shape and one obstacle are all there is to choose. */
static void sketch_duel(Level *level, Rng *rng)
{
    const int side = between(rng, 7, 8);
    const Outline outline = shape_board(level, side, side, rng);
    const Flavor *flavor = &flavors[rng_below(rng, COUNT_OF(flavors))];
    FOR_EACH_SPOT (spot, outline.cells & shapes_random_region(side, side, rng))
        board_set(&level->pattern, spot, flavor_cell(flavor));
    give_title(level, flavor->name, outline);
}

static void sketch_blitz(Level *level, Rng *rng)
{
    static const char *const themes[] = {"Flash", "Sprint", "Dash"};
    const int rows = between(rng, 8, 10), cols = between(rng, 8, 11), length = between(rng, 0, 2);
    give_title(level, themes[length], shape_board(level, rows, cols, rng));
    level->hue_count = between(rng, 4, 6);
    level->time_limit = 30 + 15 * length;
    level->target_score = 1000 * level->time_limit;
}

/* Each layer has a flower wherever four of the layer below meet. */
static void sketch_bloom(Level *level, Rng *rng)
{
    Pile *pile = &level->pile;
    const int rows = between(rng, 7, 8), cols = between(rng, 7, 10), depth = between(rng, 2, 4);
    const Outline outline = shapes_random_outline(rows, cols, rng);
    Cells layer = outline.cells;
    for (int height = 0; height < depth; height++) {
        FOR_EACH_SPOT (spot, layer)
            pile->flowers[pile->flower_count++] =
                (Flower){.x = (uint8_t)((2 * spot_col(spot) + height) * FLOWER_WIDTH / 2),
                         .y = (uint8_t)((2 * spot_row(spot) + height) * FLOWER_HEIGHT / 2)};
        layer &= cells_left(layer);
        layer &= cells_up(layer);
    }
    pile->flower_count -= pile->flower_count % BUNCH;
    pile->tightness = MILLION;
    pile->pots = between(rng, 1, 2);
    pile->tray_size = between(rng, 3, 6);
    level->hue_count = between(rng, 5, 7);
    give_title(level, "Blossom", outline);
}

/* A round runs its full time whatever the target, so its scores tell about where that belongs. */
static void aim_target_score(Level *level, double win_rate)
{
    SimResult rounds = {0};
    sim_sample(level, AIM_GAMES, &rounds);
    level->target_score = histogram_percentile(&rounds.scores, (unsigned)(100 * (1 - win_rate)));
    sim_free(&rounds);
}

/* Saves tuning a sketch that cannot get there. One has the most moves that anyone wants to play,
 * and the other the tightest deal. */
static bool is_promising(const Level *level, double win_rate)
{
    SimResult glance = {0};
    sim_sample(level, GLANCE_GAMES, &glance);
    const double rate = sim_win_rate(&glance);
    const int64_t moves = histogram_percentile(&glance.winning_moves, (unsigned)(100 * win_rate));
    sim_free(&glance);
    return knob_for(level, VARY_MOVES) == KNOB_TIGHTNESS
               ? rate <= MAX(win_rate, HARDEST_PILE)
               : rate >= win_rate && moves >= MOVES_FEWEST;
}

static double sampled_win_rate(const Level *level)
{
    SimResult result = {0};
    sim_sample(level, AIM_GAMES, &result);
    const double rate = sim_win_rate(&result);
    sim_free(&result);
    return rate;
}

/* Returns the win rate of a tuned sketch, or 0 if it came to nothing. */
static double try_sketch(Level *level, ModeId mode, Rng *rng, Millionths win_rate, BotSpec bot)
{
#define SKETCHER(ID, name) sketch_##name,
    static void (*const sketchers[])(Level *, Rng *) = {EACH_MODE(SKETCHER)};
    *level = mode_default_level(mode);
    level->win_rate_bot = bot;
    sketchers[mode](level, rng);

    Errors errors = {0};
    const bool works = level_prepare(level, &errors);
    errors_free(&errors);
    if (!works)
        return 0;
    if (level->mode->has_rival)
        return sampled_win_rate(level);
    if (knob_for(level, VARY_MOVES) == KNOB_TARGET_SCORE)
        aim_target_score(level, (double)win_rate / MILLION);
    else if (!is_promising(level, (double)win_rate / MILLION))
        return 0;
    return tune_level(level, (TunePlan){win_rate, .slack = NEAR_ENOUGH_TO_STOP}).win_rate;
}

double generate_level(Level *level, ModeId mode, uint64_t seed, Millionths win_rate, BotSpec bot)
{
    const double wanted = (double)win_rate / MILLION;
    Rng rng = rng_seeded(seed);
    double best = 0;
    for (int tries = 0; best == 0 || (tries < SKETCH_MAX && fabs(best - wanted) > NEAR_ENOUGH);
         tries++) {
        Level sketch;
        const double rate = try_sketch(&sketch, mode, &rng, win_rate, bot);
        if (rate > 0 && (best == 0 || fabs(rate - wanted) < fabs(best - wanted))) {
            *level = sketch;
            best = rate;
        }
    }
    /* The pack says what its levels are, even where that is not quite what was asked. */
    level->win_rate_is = WIN_RATE_SET;
    level->win_rate = fabs(best - wanted) <= NEAR_ENOUGH
                          ? win_rate
                          : (Millionths)lround(best * 100) * (MILLION / 100);
    return best;
}
