#include "bot/bot.h"

#include "bot/ponder.h"
#include "game/mode.h"

#define SEARCH_WORK (5 * WORK_PER_MILLISECOND)
enum { SEARCH_DEPTH = 4, CANDIDATE_MAX = 24, SAMPLE_MAX = 256 };
enum { VARIED_MOVES = 4, VARIED_CHOICES = 3 }; /* some 80 openings */

const char *const bot_names[BOT_KIND_COUNT] = {"random", "greedy", "search"};

Bot bot_new(BotKind kind, uint64_t seed)
{
    /* Not the stream of the game with this seed, which would give away its refills. */
    return (Bot){.kind = kind, .rng = rng_seeded(~seed)};
}

Bot bot_for_measuring(BotKind kind, const Level *level, uint64_t seed)
{
    Bot bot = bot_new(kind, seed);
    /* A puzzle has one answer, and in a pile the bot's guesses at hidden flowers vary its play. */
    bot.varies_opening = level->has_seed && !level_is_puzzle(level) && !level->mode->known_win;
    return bot;
}

/* The game as the bot imagines it. */
static void guess(Bot *bot, const Game *game, Game *guessed)
{
    *guessed = *game;
    guessed->boosters = (Boosters){0};
    game->level->mode->redraw_hidden(guessed, &bot->rng);
    bot->work += 2 + 4 * game->level->plan.extra_cost;
}

static void try_move(Bot *bot, const Game *game, unsigned move, Game *after)
{
    *after = *game;
    ponder_play(after, game_move(game, move), &bot->work);
}

typedef struct {
    int64_t worth;
    unsigned move;
} Choice;

/* Keeps the `room` best choices in order; of equals, the one offered first. */
static void offer(Choice best[], unsigned *count, unsigned room, Choice choice)
{
    unsigned place = *count;
    *count += *count < room;
    for (; place > 0 && best[place - 1].worth < choice.worth; place--)
        if (place < room)
            best[place] = best[place - 1];
    if (place < room)
        best[place] = choice;
}

/* Finds the moves that are worth most with the pieces now on the board, and returns how many. */
static unsigned rank_moves(Bot *bot, Game *game, Choice best[], unsigned room)
{
    unsigned count = 0;
    game->is_frozen = true;
    /* Starting anywhere breaks ties fairly. */
    unsigned move = rng_below(&bot->rng, game->move_count);
    for (unsigned tried = 0; tried < game->move_count; tried++) {
        Game after;
        try_move(bot, game, move, &after);
        offer(best, &count, room, (Choice){ponder_worth(&after), move});
        move = move + 1 == game->move_count ? 0 : move + 1;
    }
    game->is_frozen = false;
    return count;
}

static Choice best_move(Bot *bot, Game *game)
{
    Choice best = {0};
    rank_moves(bot, game, &best, 1);
    return best;
}

/* One of the best few moves, but none that passes up a win or throws the game away. */
static Choice good_move(Bot *bot, Game *game)
{
    Choice best[VARIED_CHOICES] = {0};
    unsigned count = rank_moves(bot, game, best, VARIED_CHOICES);
    while (best[0].worth - best[count - 1].worth > VERDICT / 4)
        count--;
    return best[rng_below(&bot->rng, count)];
}

static unsigned choose_greedily(Bot *bot, const Game *game)
{
    Game guessed;
    guess(bot, game, &guessed);
    const bool varies = bot->varies_opening && game->moves_used < VARIED_MOVES;
    return (varies ? good_move(bot, &guessed) : best_move(bot, &guessed)).move;
}

/* Plays on greedily. Each move meets the guessed refills but is chosen without them, since a plan
 * that used them would be counting on luck. */
static int64_t roll_out(Bot *bot, Game *game)
{
    for (int ply = 2; ponder_think(game); ply++) {
        const Choice best = best_move(bot, game);
        if (ply == SEARCH_DEPTH)
            return best.worth;
        ponder_play(game, game_move(game, best.move), &bot->work);
    }
    return ponder_worth(game);
}

/* Adds to each choice what comes of it in one guess at what is hidden. */
static void sample(Bot *bot, const Game *game, Choice choices[], unsigned count)
{
    Game guessed;
    guess(bot, game, &guessed);
    for (unsigned i = 0; i < count; i++) {
        Game after;
        try_move(bot, &guessed, choices[i].move, &after);
        choices[i].worth += roll_out(bot, &after);
    }
}

static unsigned keep_best(Choice choices[], unsigned count, unsigned room)
{
    unsigned kept = 0;
    for (unsigned i = 0; i < count; i++)
        offer(choices, &kept, room, choices[i]);
    return kept;
}

/* The greedy bot's favourites, as many as there is time for: on a huge board, only one. Each starts
 * with its worth so far, which favours the line that gains soonest. */
static unsigned shortlist(Bot *bot, const Game *game, Choice choices[static CANDIDATE_MAX])
{
    const Work before = bot->work;
    Game guessed;
    guess(bot, game, &guessed);
    const unsigned count = rank_moves(bot, &guessed, choices, CANDIDATE_MAX);
    const Work affordable = SEARCH_WORK / (4 * SEARCH_DEPTH * (bot->work - before));
    return (unsigned)CLAMP(affordable, 1, count);
}

/* Successive halving: each round has the same budget, and drops the worse half of the moves. */
static unsigned choose_by_search(Bot *bot, const Game *game)
{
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

Move bot_choose_now(Bot *bot, const Game *game)
{
    bot->choices = game->move_count;
    if (bot->kind == BOT_RANDOM)
        return game_move(game, rng_below(&bot->rng, game->move_count));
    return game_move(game, bot->kind == BOT_GREEDY ? choose_greedily(bot, game)
                                                   : choose_by_search(bot, game));
}

static Move choose_after_thinking(Bot *bot, const Game *game)
{
    Game later = *game;
    return ponder_think(&later) ? bot_choose_now(bot, &later) : ponder_wait(game);
}

Move bot_choose(Bot *bot, const Game *game)
{
    bot->choices = 0;
    if (level_is_timed(game->level))
        return choose_after_thinking(bot, game);
    return game->move_count ? bot_choose_now(bot, game) : ponder_wait(game);
}
