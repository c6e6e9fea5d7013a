#include "bot/greedy.h"

#include "bot/lookahead.h"

enum { VARIED_MOVES = 4, VARIED_CHOICES = 3 }; /* some 80 openings */

void choices_offer(Choice best[], unsigned *count, unsigned room, Choice choice)
{
    unsigned place = *count;
    *count += *count < room;
    for (; place > 0 && best[place - 1].worth < choice.worth; place--)
        if (place < room)
            best[place] = best[place - 1];
    if (place < room)
        best[place] = choice;
}

unsigned greedy_rank(Bot *bot, Game *game, Choice best[], unsigned room)
{
    unsigned count = 0;
    game->is_frozen = true;
    /* Starting anywhere breaks ties fairly. */
    unsigned move = rng_below(&bot->rng, game->move_count);
    for (unsigned tried = 0; tried < game->move_count; tried++) {
        Game after;
        lookahead_try(bot, game, move, &after);
        choices_offer(best, &count, room,
                      (Choice){lookahead_worth_to(&after, game->duel.turn), move});
        move = move + 1 == game->move_count ? 0 : move + 1;
    }
    game->is_frozen = false;
    return count;
}

Choice greedy_best(Bot *bot, Game *game)
{
    Choice best = {0};
    greedy_rank(bot, game, &best, 1);
    return best;
}

/* One of the best few moves, but none that passes up a win or throws the game away. */
static Choice good_move(Bot *bot, Game *game)
{
    Choice best[VARIED_CHOICES] = {0};
    unsigned count = greedy_rank(bot, game, best, VARIED_CHOICES);
    while (best[0].worth - best[count - 1].worth > VERDICT / 4)
        count--;
    return best[rng_below(&bot->rng, count)];
}

unsigned greedy_choose(Bot *bot, const Game *game)
{
    Game guessed;
    lookahead_guess(bot, game, &guessed);
    const bool varies = bot->varies_opening && game->moves_used < VARIED_MOVES;
    return (varies ? good_move(bot, &guessed) : greedy_best(bot, &guessed)).move;
}
