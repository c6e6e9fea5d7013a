/* It notices only some of the moves, and more of those near its last one. Of these it takes the one
 * that does most at once, for the goals or else the score, and does not see what cascades from it.
 * With no skill it notices a single move, and so plays at random. Past the usual skill it more and
 * more often stops to work a turn out as the greedy bot does. */
#include "bot/casual.h"

#include <stdlib.h>

#include "bot/greedy.h"
#include "bot/lookahead.h"

enum { NEAR = 2 }; /* cells, each way */

static Millionths squared(Millionths share)
{
    return (Millionths)((uint64_t)share * share / MILLION);
}

static Spot place_of(const Game *game, unsigned index)
{
    const Move move = game_move(game, index);
    return move.kind == MOVE_PICK ? flower_spot(game->level->pile.flowers[move.flower]) : move.from;
}

static bool notices(Bot *bot, const Game *game, unsigned move)
{
    const Millionths skill = bot->spec.skill, luck = rng_below(&bot->rng, MILLION);
    if (luck >= skill || luck < squared(skill))
        return luck < skill;
    const Spot place = place_of(game, move);
    return abs(spot_row(place) - spot_row(bot->gaze)) <= NEAR &&
           abs(spot_col(place) - spot_col(bot->gaze)) <= NEAR;
}

static unsigned choose_at_a_glance(Bot *bot, const Game *game)
{
    Game guessed, after;
    lookahead_guess(bot, game, &guessed);
    guessed.is_frozen = guessed.stops_cascades = true;
    Choice best = {0};
    unsigned count = 0;
    const unsigned first = rng_below(&bot->rng, game->move_count);
    for (unsigned passed = 0; passed < game->move_count; passed++) {
        const unsigned move = (first + passed) % game->move_count;
        if (passed && !notices(bot, game, move))
            continue;
        lookahead_try(bot, &guessed, move, &after);
        choices_offer(&best, &count, 1,
                      (Choice){lookahead_worth_to(&after, game->duel.turn), move});
    }
    return best.move;
}

static bool stops_to_think(Bot *bot)
{
    const Millionths skill = bot->spec.skill;
    return skill > USUAL_SKILL && rng_chance(&bot->rng, squared(2 * (skill - USUAL_SKILL)));
}

unsigned casual_choose(Bot *bot, const Game *game)
{
    const unsigned move =
        stops_to_think(bot) ? greedy_choose(bot, game) : choose_at_a_glance(bot, game);
    bot->gaze = place_of(game, move);
    return move;
}
