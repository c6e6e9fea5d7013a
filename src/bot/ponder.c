#include "bot/ponder.h"

#include "game/mode.h"

/* Small enough that the search's sums fit in 64 bits. */
#define WORTH_MAX ((int64_t)1 << 46)
#define VERDICT (4 * WORTH_MAX)

#define SEARCH_WORK (3 * WORK_PER_MILLISECOND)
enum { SEARCH_DEPTH = 4, SEARCH_BREADTH = 2, SAMPLE_MAX = 256 };

void ponder_play(Game *game, Move move, Work *work)
{
    const GameCounts before = game->counts;
    game_play(game, move, NULL);
    *work += 1 + (game->counts.waves - before.waves) + (game->counts.cleared - before.cleared) / 8;
    /* Neither the sugar rush nor a shuffle shows in those counts. */
    if (game->status == STATUS_WON || game->counts.shuffles != before.shuffles)
        *work += 50;
}

Move ponder_wait(const Game *game)
{
    const uint32_t thinking = level_is_timed(game->level) ? THINKING_MILLISECONDS : 0;
    return (Move){.kind = MOVE_WAIT, .clock = game->clock + thinking};
}

bool ponder_think(Game *game)
{
    if (game->status == STATUS_PLAYING && level_is_timed(game->level))
        game_play(game, ponder_wait(game), NULL);
    return game->move_count > 0;
}

int64_t ponder_worth(const Game *game)
{
    const int64_t opinion = game->level->mode->evaluate(game);
    const int64_t worth = CLAMP(opinion, -WORTH_MAX, WORTH_MAX);
    if (game->status == STATUS_WON)
        return worth + VERDICT - (WORTH_MAX >> 14) * MIN(game->moves_used, 1 << 14);
    const bool ran_its_course = game->ending == ENDING_MOVES || game->ending == ENDING_TIME;
    return game->status == STATUS_PLAYING || ran_its_course ? worth : worth - VERDICT;
}

/* The game as the bot imagines it. */
static void guess(Bot *bot, const Game *game, Game *guessed)
{
    *guessed = *game;
    guessed->boosters = (Boosters){0};
    game->level->mode->redraw_hidden(guessed, &bot->rng);
    bot->work += 2;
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

/* Finds the moves that are worth most right away, and returns how many it found. */
static unsigned rank_moves(Bot *bot, const Game *game, Choice best[], unsigned room)
{
    unsigned count = 0;
    /* Starting anywhere breaks ties fairly. */
    unsigned move = rng_below(&bot->rng, game->move_count);
    for (unsigned tried = 0; tried < game->move_count; tried++) {
        Game after;
        try_move(bot, game, move, &after);
        offer(best, &count, room, (Choice){ponder_worth(&after), move});
        move = move + 1 == game->move_count ? 0 : move + 1;
    }
    return count;
}

unsigned ponder_greedy(Bot *bot, const Game *game)
{
    Game guessed;
    guess(bot, game, &guessed);
    guessed.is_frozen = true;
    Choice best = {0};
    rank_moves(bot, &guessed, &best, 1);
    return best.move;
}

/* The most that `depth` more moves can make of a game, which this uses up. */
static int64_t best_worth(Bot *bot, Game *game, int depth)
{
    if (depth == 0 || !ponder_think(game))
        return ponder_worth(game);
    Choice best[SEARCH_BREADTH];
    const unsigned count = rank_moves(bot, game, best, depth == 1 ? 1 : SEARCH_BREADTH);
    if (depth == 1)
        return best[0].worth;
    int64_t most = INT64_MIN;
    for (unsigned i = 0; i < count; i++) {
        Game after;
        try_move(bot, game, best[i].move, &after);
        const int64_t worth = best_worth(bot, &after, depth - 1);
        most = MAX(most, worth);
    }
    return most;
}

/* Adds to each choice its worth in one guess at what is hidden. Only the first move meets guessed
 * refills: a plan that went on to use them would be counting on luck. */
static void sample(Bot *bot, const Game *game, Choice choices[], unsigned count, int depth)
{
    Game guessed;
    guess(bot, game, &guessed);
    for (unsigned i = 0; i < count; i++) {
        Game after;
        try_move(bot, &guessed, choices[i].move, &after);
        after.is_frozen = true;
        choices[i].worth += best_worth(bot, &after, depth - 1);
    }
}

static unsigned keep_best(Choice choices[], unsigned count, unsigned room)
{
    unsigned kept = 0;
    for (unsigned i = 0; i < count; i++)
        offer(choices, &kept, room, choices[i]);
    return kept;
}

/* Successive halving: each round has the same budget, and drops the worse half of the moves. */
unsigned ponder_search(Bot *bot, const Game *game)
{
    Choice choices[MOVE_COUNT_MAX];
    unsigned count = game->move_count;
    for (unsigned move = 0; move < count; move++)
        choices[move] = (Choice){.move = move};

    const Work round_work = SEARCH_WORK / (32 - __builtin_clz(count));
    for (int samples = 0; count > 1; count = keep_best(choices, count, (count + 1) / 2)) {
        const Work until = bot->work + round_work;
        do
            sample(bot, game, choices, count, SEARCH_DEPTH);
        while (++samples < SAMPLE_MAX && bot->work < until);
    }
    return choices[0].move;
}
