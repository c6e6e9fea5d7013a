#include "bot/duel_boosters.h"

#include "bot/greedy.h"
#include "bot/lookahead.h"
#include "game/duel.h"

/* The least that is worth a hammer or a switch while there will be other chances, in points. */
enum { WORTH_A_BLOW = 8, WORTH_A_PLANNED_BLOW = 14 };
enum { SMALLEST_MATCH = 3, RANDOM_ODDS = 8 };
#define AIMING_WORK (2 * WORK_PER_MILLISECOND)

/* Each cell has three aims: the hammer, and the switch to the right and down. */
enum { AIMS_A_CELL = 3 };

static Move aim_at(Spot spot, unsigned aim)
{
    if (aim == 0)
        return (Move){MOVE_BOOSTER, BOOSTER_HAMMER, .from = spot};
    Spot to = spot;
    spot_step(&to, aim == 1 ? DIRECTION_RIGHT : DIRECTION_DOWN);
    return (Move){MOVE_BOOSTER, BOOSTER_SWITCH, .from = spot, .to = to};
}

static const Move shuffle = {.kind = MOVE_BOOSTER, .booster = BOOSTER_SHUFFLE};

static bool choose_at_random(Bot *bot, const Game *game, Move *move)
{
    if (rng_below(&bot->rng, RANDOM_ODDS))
        return false;
    const unsigned aim = rng_below(&bot->rng, AIMS_A_CELL + 1);
    *move = aim < AIMS_A_CELL ? aim_at(cells_random(game->board.open, &bot->rng), aim) : shuffle;
    return !game_refusal(game, *move);
}

static bool is_last_move(const Game *game)
{
    return duel_round(game) == game->level->rounds && game->duel.moves_left == 1;
}

/* Only the search bot sees the swap that a blow would set up. */
static int64_t worth_of(Bot *bot, Game *game, Side side)
{
    const bool plans = bot->spec.kind == BOT_SEARCH && game->move_count;
    const int64_t worth = plans ? greedy_best(bot, game).worth : lookahead_worth_to(game, side);
    game->is_frozen = true;
    return worth;
}

static bool choose_blow(Bot *bot, Game *guessed, Move *move)
{
    const Side side = guessed->duel.turn;
    const int least = is_last_move(guessed)          ? 0
                      : bot->spec.kind == BOT_SEARCH ? WORTH_A_PLANNED_BLOW
                                                     : WORTH_A_BLOW;
    const int64_t bar = worth_of(bot, guessed, side) + (int64_t)least * DUEL_POINT_WORTH;
    const Work until = bot->work + AIMING_WORK;
    int64_t best = bar;
    FOR_EACH_SPOT (spot, guessed->board.open)
        for (unsigned aim = 0; aim < AIMS_A_CELL && bot->work < until; aim++) {
            const Move blow = aim_at(spot, aim);
            if (game_refusal(guessed, blow))
                continue;
            Game after = *guessed;
            lookahead_play(&after, blow, &bot->work);
            const int64_t worth = worth_of(bot, &after, side);
            if (worth > best) {
                best = worth;
                *move = blow;
            }
        }
    return best > bar;
}

/* A board with nothing better than a plain three is shuffled, once half the duel is gone. */
static bool is_worth_a_shuffle(Bot *bot, Game *guessed)
{
    if (game_refusal(guessed, shuffle) || 2 * duel_round(guessed) <= guessed->level->rounds)
        return false;
    for (unsigned move = 0; move < guessed->move_count; move++) {
        Game after;
        lookahead_try(bot, guessed, move, &after);
        if (duel_side(&after, guessed->duel.turn).score > guessed->score + SMALLEST_MATCH ||
            duel_work_left(&after, guessed->duel.turn) <
                duel_work_left(guessed, guessed->duel.turn))
            return false;
    }
    return true;
}

static bool thinks_of_them(Bot *bot, const Game *game)
{
    return bot->spec.kind != BOT_CASUAL || is_last_move(game) ||
           rng_chance(&bot->rng, bot->spec.skill);
}

bool duel_boosters_choose(Bot *bot, const Game *game, Move *move)
{
    const uint8_t *in_hand = game->boosters.count;
    const bool can_strike = in_hand[BOOSTER_HAMMER] || in_hand[BOOSTER_SWITCH];
    if (!can_strike && !in_hand[BOOSTER_SHUFFLE])
        return false;
    if (bot->spec.kind == BOT_RANDOM)
        return choose_at_random(bot, game, move);
    if (!thinks_of_them(bot, game))
        return false;
    Game guessed;
    lookahead_guess(bot, game, &guessed);
    guessed.boosters = game->boosters;
    guessed.is_frozen = true;
    if (can_strike && choose_blow(bot, &guessed, move))
        return true;
    *move = shuffle;
    return is_worth_a_shuffle(bot, &guessed);
}
