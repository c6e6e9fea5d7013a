#include "bot/beam.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"
#include "bot/lookahead.h"
#include "game/mode.h"

#define PLAN_WORK (4 * WORK_PER_MILLISECOND)
#define BEAM_WORK (10 * WORK_PER_MILLISECOND) /* plain moves are cheap: it takes half as long */
enum {
    DEPTH = 5,
    WIDTH = 256,
    TRIED = 48,        /* against refills */
    TRIED_ALIKE = 10,  /* of those, with one first move */
    PLAN_SAMPLES = 11, /* how many samples a plan's worth with no refills counts as */
};

/* In hundredths. A gain counts for so much of the one before it, or the bot would put off a good
 * move for ever, and a move that no plan foresees gains so much of a planned one. */
enum { DISCOUNT = 82, ENDGAME_DISCOUNT = 86, USUAL_SHARE = 85 };

typedef struct {
    int64_t worth;
    uint64_t position; /* tells where it ends from where others do */
    unsigned first;    /* the number of its first move */
    int length;
    Move moves[DEPTH];
    int64_t gained; /* with no discount */
} Plan;

/* The best plans of one length. It has twice the room, so that it seldom needs sorting. */
typedef struct {
    Plan plans[2 * WIDTH];
    int count;
    int64_t least_worth; /* of a plan that could still be among them */
} Beam;

bool beam_suits(const Level *level)
{
    return level->mode->promise && !level_has_goal(level) && !level_can_run_out(level) &&
           !(level->plan.in_play & ~PLANE(PLANE_UNDEALT)) && !level->specials;
}

static int64_t worth_of(const Game *game)
{
    const Mode *mode = game->level->mode;
    return mode->evaluate(game) + (game->status == STATUS_PLAYING ? mode->promise(game) : 0);
}

/* Little can be put off by a plan that reaches the end of the game. */
static int64_t discounted(const Game *start, int64_t gain, int moves)
{
    const bool is_near_end = start->level->move_limit && game_moves_left(start) <= DEPTH;
    for (; moves > 0; moves--)
        gain = gain * (is_near_end ? ENDGAME_DISCOUNT : DISCOUNT) / 100;
    return gain;
}

/* No two that differ compare equal, so every C library sorts them alike. */
static int compare_plans(const void *first, const void *second)
{
    const Plan *a = first, *b = second;
    if (a->worth != b->worth)
        return a->worth < b->worth ? 1 : -1;
    return memcmp(a->moves, b->moves, sizeof a->moves);
}

/* Planning */

/* Sorts the plans and keeps the best, with only one of those that lead to the same board. */
static void trim(Beam *beam)
{
    qsort(beam->plans, (size_t)beam->count, sizeof *beam->plans, compare_plans);
    int kept = 0;
    for (int i = 0; i < beam->count && kept < WIDTH; i++) {
        int same = 0;
        while (same < kept && beam->plans[same].position != beam->plans[i].position)
            same++;
        if (same == kept)
            beam->plans[kept++] = beam->plans[i];
    }
    beam->count = kept;
    if (kept == WIDTH)
        beam->least_worth = beam->plans[kept - 1].worth;
}

/* Offers `longer` the plan with each move that can follow it. */
static void extend(Bot *bot, const Game *start, const Plan *plan, Beam *longer)
{
    Game game = *start;
    for (int i = 0; i < plan->length; i++)
        lookahead_play(&game, plan->moves[i], &bot->work);
    const int64_t before = worth_of(&game);
    for (unsigned move = 0; move < game.move_count; move++) {
        Game after;
        lookahead_try(bot, &game, move, &after);
        const int64_t gain = worth_of(&after) - before;
        const int64_t worth = plan->worth + discounted(start, gain, plan->length);
        if (worth < longer->least_worth)
            continue;
        Plan *added = &longer->plans[longer->count++];
        *added = *plan;
        added->worth = worth;
        added->position = hash_words(0, after.board.hue, sizeof after.board.hue);
        added->first = plan->length ? plan->first : move;
        added->moves[added->length++] = game_move(&game, move);
        added->gained += gain;
        if (longer->count == 2 * WIDTH)
            trim(longer);
    }
}

/* Fills one of `beams` with the longest plans that there are, the best first, and returns it. */
static const Beam *make_plans(Bot *bot, const Game *game, Beam beams[static 2])
{
    Game start;
    lookahead_guess(bot, game, &start);
    start.is_frozen = true;
    Beam *beam = beams;
    beam->plans[0] = (Plan){0};
    beam->count = 1;
    const Work end = bot->work + PLAN_WORK;
    for (int depth = 0; depth < DEPTH && bot->work < end; depth++) {
        const Work until = bot->work + (end - bot->work) / (DEPTH - depth) + 1;
        Beam *longer = beam == beams ? beams + 1 : beams;
        longer->count = 0;
        longer->least_worth = INT64_MIN;
        for (int i = 0; i < beam->count && bot->work < until; i++)
            extend(bot, &start, &beam->plans[i], longer);
        trim(longer);
        if (!longer->count)
            break;
        beam = longer;
    }
    return beam;
}

/* The best plans, but not too many that open alike. Each starts as if it had been sampled. */
static int shortlist(const Beam *beam, Plan plans[static TRIED])
{
    int count = 0;
    for (const Plan *plan = beam->plans; plan < beam->plans + beam->count && count < TRIED;
         plan++) {
        int alike = 0;
        for (int i = 0; i < count; i++)
            alike += plans[i].first == plan->first;
        if (alike < TRIED_ALIKE) {
            plans[count] = *plan;
            plans[count++].worth *= PLAN_SAMPLES;
        }
    }
    return count;
}

/* Trying plans out */

/* How much more than `usual` moves a plan gains, up to where the refills spoil it. */
static int64_t follow(Bot *bot, const Game *start, const Plan *plan, int64_t usual)
{
    Game game = *start;
    int64_t total = 0, before = worth_of(&game);
    for (int i = 0; i < plan->length && !game_refusal(&game, plan->moves[i]); i++) {
        lookahead_play(&game, plan->moves[i], &bot->work);
        const int64_t gain = worth_of(&game) - before;
        total += discounted(start, gain - usual, i);
        before += gain;
    }
    return total;
}

/* Adds to each plan what comes of it in one guess at the refills, unless the work runs out. */
static void sample(Bot *bot, const Game *game, Plan plans[], int count, int64_t usual, Work end)
{
    Game guessed;
    lookahead_guess(bot, game, &guessed);
    int64_t gains[TRIED];
    for (int i = 0; i < count; i++) {
        if (bot->work >= end)
            return;
        gains[i] = follow(bot, &guessed, &plans[i], usual);
    }
    for (int i = 0; i < count; i++)
        plans[i].worth += gains[i];
}

static bool open_alike(const Plan plans[], int count)
{
    while (count > 1 && plans[count - 1].first == plans[0].first)
        count--;
    return count <= 1;
}

/* Successive halving: each round has the same budget, and drops the worse half of the plans. */
unsigned beam_choose(Bot *bot, const Game *game)
{
    const Work end = bot->work + BEAM_WORK;
    Beam *beams = memory_new(2, sizeof *beams);
    Plan plans[TRIED] = {0};
    int count = shortlist(make_plans(bot, game, beams), plans);
    free(beams);
    const int64_t usual = plans[0].gained * USUAL_SHARE / 100 / MAX(plans[0].length, 1);
    for (; !open_alike(plans, count); count = (count + 1) / 2) {
        const int rounds_left = 32 - __builtin_clz((unsigned)count - 1);
        const Work until = bot->work + (end - bot->work) / rounds_left;
        while (bot->work < until)
            sample(bot, game, plans, count, usual, end);
        qsort(plans, (size_t)count, sizeof *plans, compare_plans);
    }
    return plans[0].first;
}
