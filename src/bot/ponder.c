#include "bot/ponder.h"

#include "game/mode.h"

/* Small enough that the search's sums fit in 64 bits. */
#define WORTH_MAX ((int64_t)1 << 46)
#define VERDICT (4 * WORTH_MAX)

#define SEARCH_WORK (5 * WORK_PER_MILLISECOND)
enum { SEARCH_DEPTH = 4, CANDIDATE_MAX = 24, SAMPLE_MAX = 256 };
enum { RUSH_OR_SHUFFLE_WORK = 50 };
enum { SOONER_WIN_MOVES = 1 << 14 }; /* up to so many, a sooner win is worth more */

void ponder_play(Game *game, Move move, Work *work)
{
    const GameCounts before = game->counts;
    game_play(game, move, NULL);
    const Work waves = game->counts.waves - before.waves;
    *work += (1 + waves) * (1 + game->level->plan.extra_cost) +
             (game->counts.cleared - before.cleared) / 8;
    /* Neither the sugar rush nor a shuffle shows in those counts. */
    if (game->status == STATUS_WON || game->counts.shuffles != before.shuffles)
        *work += RUSH_OR_SHUFFLE_WORK;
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
        return worth + VERDICT -
               WORTH_MAX / SOONER_WIN_MOVES * MIN(game->moves_used, SOONER_WIN_MOVES);
    const bool ran_its_course = game->ending == ENDING_MOVES || game->ending == ENDING_TIME;
    return game->status == STATUS_PLAYING || ran_its_course ? worth : worth - VERDICT;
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

unsigned ponder_greedy(Bot *bot, const Game *game)
{
    Game guessed;
    guess(bot, game, &guessed);
    return best_move(bot, &guessed).move;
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
unsigned ponder_search(Bot *bot, const Game *game)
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
