#include "bot/search.h"

#include "bot/beam.h"
#include "bot/greedy.h"
#include "bot/lookahead.h"

#define SEARCH_WORK (5 * WORK_PER_MILLISECOND)
enum { SEARCH_DEPTH = 4, CANDIDATE_MAX = 24, SAMPLE_MAX = 256 };

/* Plays on greedily. Each move meets the guessed refills but is chosen without them, since a plan
 * that used them would be counting on luck. */
static int64_t roll_out(Bot *bot, Game *game, Side side)
{
    for (int ply = 2; lookahead_think(game); ply++) {
        const Choice best = greedy_best(bot, game);
        if (ply == SEARCH_DEPTH)
            return game->duel.turn == side ? best.worth : -best.worth;
        lookahead_play(game, game_move(game, best.move), &bot->work);
    }
    return lookahead_worth_to(game, side);
}

/* Adds to each choice what comes of it in one guess at what is hidden. */
static void sample(Bot *bot, const Game *game, Choice choices[], unsigned count)
{
    Game guessed;
    lookahead_guess(bot, game, &guessed);
    for (unsigned i = 0; i < count; i++) {
        Game after;
        lookahead_try(bot, &guessed, choices[i].move, &after);
        choices[i].worth += roll_out(bot, &after, game->duel.turn);
    }
}

static unsigned keep_best(Choice choices[], unsigned count, unsigned room)
{
    unsigned kept = 0;
    for (unsigned i = 0; i < count; i++)
        choices_offer(choices, &kept, room, choices[i]);
    return kept;
}

/* The greedy bot's favourites, as many as there is time for: on a huge board, only one. Each starts
 * with its worth so far, which favours the line that gains soonest. */
static unsigned shortlist(Bot *bot, const Game *game, Choice choices[static CANDIDATE_MAX])
{
    const Work before = bot->work;
    Game guessed;
    lookahead_guess(bot, game, &guessed);
    const unsigned count = greedy_rank(bot, &guessed, choices, CANDIDATE_MAX);
    const Work affordable = SEARCH_WORK / (4 * SEARCH_DEPTH * (bot->work - before));
    return (unsigned)CLAMP(affordable, 1, count);
}

/* Successive halving: each round has the same budget, and drops the worse half of the moves. */
unsigned search_choose(Bot *bot, const Game *game)
{
    if (beam_suits(game->level))
        return beam_choose(bot, game);
    Choice choices[CANDIDATE_MAX] = {0};
    unsigned count = shortlist(bot, game, choices);
    const int rounds = 32 - __builtin_clz((count - 1) | 1);
    for (; count > 1; count = keep_best(choices, count, (count + 1) / 2)) {
        const Work until = bot->work + SEARCH_WORK / rounds;
        for (int samples = 0; samples < SAMPLE_MAX && bot->work < until; samples++)
            sample(bot, game, choices, count);
    }
    return choices[0].move;
}
