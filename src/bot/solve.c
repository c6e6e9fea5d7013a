/* A beam search that is run ever wider. A beam that never overflows has tried every line, so the
 * one search also finds shortest solutions and proves puzzles unsolvable. */
#include "bot/solve.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"
#include "bot/lookahead.h"
#include "game/mode.h"

enum { WIDTH_GROWTH = 8, WIDTH_MAX = 32768, DEPTH_MAX = 10000 };

/* A move from one of the beam's games. */
typedef struct {
    int64_t worth;
    uint64_t fingerprint;
    uint32_t parent; /* the step that led to that game, in the history */
    Move move;
} Step;

typedef struct {
    Step *items;
    size_t count, capacity;
} Steps;

typedef struct {
    Game *items;
    size_t count, capacity;
} Games;

typedef struct {
    Work work, budget;
    Steps history; /* ends with a step for each game of the beam; the first stands for the start */
    Steps offers;
    Games beam, next;
    bool overflowed;
} Search;

/* The same for two games of one depth whose futures are the same. */
static uint64_t fingerprint(const Game *game)
{
    const Board *board = &game->board;
    const uint64_t score = (uint64_t)MIN(game->score, game->level->target_score);
    uint64_t hash = rng_seeded(game->rng.state).state ^ rng_seeded(score).state ^ board->used;
    hash = hash_words(hash, game->tally, sizeof game->tally);
    hash = hash_words(hash, game->entered, sizeof game->entered);
    hash = hash_words(hash, game->counted,
                      (size_t)game->level->triggers.count * sizeof *game->counted);
    hash = hash_words(hash, board->hue, sizeof board->hue);
    FOR_EACH_PLANE (plane, board, board->used)
        hash = hash_words(hash, &board->plane[plane], sizeof(Cells));
    const bool has_own_state = game->level->mode->move_kind != MOVE_SWAP;
    return has_own_state
               ? hash_words(hash, &game->swaps, offsetof(Game, board) - offsetof(Game, swaps))
               : hash;
}

static size_t first_of_beam(const Search *search)
{
    return search->history.count - search->beam.count;
}

/* Returns whether the move wins; it is then the last offer. */
static bool offer_move(Search *search, size_t index, Move move)
{
    Game after = search->beam.items[index];
    lookahead_play(&after, move, &search->work);
    search->work += 2;
    if (after.status == STATUS_PLAYING || after.status == STATUS_WON)
        *LIST_APPEND(&search->offers) = (Step){lookahead_worth(&after), fingerprint(&after),
                                               (uint32_t)(first_of_beam(search) + index), move};
    return after.status == STATUS_WON;
}

static Move reversed(Move swap)
{
    return (Move){.kind = MOVE_SWAP, .from = swap.to, .to = swap.from, .clock = swap.clock};
}

static bool offer_moves(Search *search, size_t index)
{
    Game game = search->beam.items[index];
    const Move wait = lookahead_wait(&game);
    if (!lookahead_think(&game))
        return offer_move(search, index, wait);
    /* A swap is listed one way, but a pair of specials goes off where it is aimed. */
    const Cells specials = board_any_of(&game.board, PLANES_SPECIAL);
    for (unsigned i = 0; i < game.move_count; i++) {
        const Move move = game_move(&game, i);
        const bool is_aimed = move.kind == MOVE_SWAP && cells_has(specials, move.from) &&
                              cells_has(specials, move.to);
        if (offer_move(search, index, move) ||
            (is_aimed && offer_move(search, index, reversed(move))))
            return true;
    }
    return false;
}

static int compare_steps(const void *left, const void *right)
{
    const Step *a = left, *b = right;
    if (a->worth != b->worth)
        return a->worth > b->worth ? -1 : 1;
    if (a->fingerprint != b->fingerprint)
        return a->fingerprint < b->fingerprint ? -1 : 1;
    return a->parent != b->parent ? (a->parent < b->parent ? -1 : 1)
                                  : a->move.flower - b->move.flower;
}

/* Replaces the beam by the games of the best `width` offers. */
static void advance(Search *search, size_t width)
{
    const Steps *offers = &search->offers;
    const size_t first = first_of_beam(search);
    if (offers->count)
        qsort(offers->items, offers->count, sizeof(Step), compare_steps);
    search->next.count = 0;
    for (size_t i = 0; i < offers->count; i++) {
        const Step step = offers->items[i];
        if (i > 0 && step.fingerprint == offers->items[i - 1].fingerprint)
            continue;
        if (search->next.count == width) {
            search->overflowed = true;
            break;
        }
        Game *game = LIST_APPEND(&search->next);
        *game = search->beam.items[step.parent - first];
        lookahead_play(game, step.move, &search->work);
        search->work += 4;
        *LIST_APPEND(&search->history) = step;
    }
    const Games spent = search->beam;
    search->beam = search->next;
    search->next = spent;
}

static void retrace(const Search *search, size_t length, MoveList *line)
{
    line->items = memory_reserve(line->items, &line->capacity, length, sizeof(Move));
    line->count = length;
    for (Step step = search->offers.items[search->offers.count - 1]; length--;
         step = search->history.items[step.parent])
        line->items[length] = step.move;
}

static SolveResult search_beam(Search *search, const Game *start, size_t width, size_t depth_max,
                               MoveList *line)
{
    search->overflowed = false;
    search->history.count = search->beam.count = 0;
    *LIST_APPEND(&search->history) = (Step){0};
    *LIST_APPEND(&search->beam) = *start;
    search->beam.items[0].boosters = (Boosters){0};

    for (size_t depth = 1; depth <= depth_max && search->beam.count; depth++) {
        search->offers.count = 0;
        for (size_t i = 0; i < search->beam.count; i++) {
            if (offer_moves(search, i)) {
                retrace(search, depth, line);
                return search->overflowed ? SOLVE_FOUND : SOLVE_SHORTEST;
            }
            if (search->work > search->budget)
                return SOLVE_UNKNOWN;
        }
        if (depth < depth_max)
            advance(search, width);
    }
    return search->overflowed ? SOLVE_UNKNOWN : SOLVE_IMPOSSIBLE;
}

SolveResult solve_position(const Game *game, Work budget, MoveList *line)
{
    if (game->status != STATUS_PLAYING || !level_has_goal(game->level))
        return SOLVE_IMPOSSIBLE;
    if (game->level->mode->has_rival) /* who would not play along */
        return SOLVE_UNKNOWN;
    Search search = {.budget = budget};
    SolveResult best = SOLVE_UNKNOWN;
    for (size_t width = 1; width <= WIDTH_MAX && search.work <= budget; width *= WIDTH_GROWTH) {
        /* Once there is a line, a wider search looks only for a shorter one. */
        const bool has_line = best == SOLVE_FOUND;
        SolveResult result =
            search_beam(&search, game, width, has_line ? line->count - 1 : DEPTH_MAX, line);
        if (has_line && result == SOLVE_IMPOSSIBLE)
            result = SOLVE_SHORTEST;
        best = MAX(best, result);
        if (best == SOLVE_IMPOSSIBLE || best == SOLVE_SHORTEST ||
            (best == SOLVE_FOUND && !level_is_puzzle(game->level)))
            break;
    }
    free(search.history.items);
    free(search.offers.items);
    free(search.beam.items);
    free(search.next.items);
    /* Against the clock, a faster player has lines that the search does not. */
    return level_is_timed(game->level) && best == SOLVE_IMPOSSIBLE ? SOLVE_UNKNOWN : best;
}

SolveResult solve_deal(const Level *level, uint64_t seed, Work budget, MoveList *line)
{
    if (level->mode->known_win) {
        line->items = memory_reserve(line->items, &line->capacity, KNOWN_WIN_MAX, sizeof(Move));
        if ((line->count = level->mode->known_win(level, seed, line->items)))
            return SOLVE_FOUND;
    }
    Game game;
    game_start(&game, level, seed, (Boosters){0});
    /* A deal that searched in vain has had much of the time already. */
    return solve_position(&game, budget - work_of_deal(&game), line);
}

/* In a duel the rival replies just as it would in play, at the bot's cost. */
static Move next_move(Bot *bot, const Game *game, uint64_t seed)
{
    if (game->duel.turn == SIDE_PLAYER)
        return bot_choose(bot, game);
    Bot rival = bot_for_reply(level_rival_bot(game->level), game, seed);
    const Move move = bot_choose(&rival, game);
    bot->work += rival.work;
    return move;
}

bool solve_by_bot(Bot *bot, const Level *level, uint64_t seed, Work limit, MoveList *line)
{
    Game game;
    game_start(&game, level, seed, (Boosters){0});
    bot->work += work_of_deal(&game);
    line->count = 0;
    while (game.status == STATUS_PLAYING && bot->work < limit && line->count < DEPTH_MAX) {
        const Move move = next_move(bot, &game, seed);
        *LIST_APPEND(line) = move;
        lookahead_play(&game, move, &bot->work);
    }
    return game.status == STATUS_WON;
}

/* The first game is the one that `sim` plays for this seed, and is played to its end. */
static bool some_bot_wins(const Level *level, uint64_t seed, Work budget, MoveList *line)
{
    for (uint64_t game = 0; budget > 0; game++) {
        Bot bot = bot_for_measuring(bot_spec(BOT_GREEDY), level,
                                    level->has_seed ? 1 + game : seed + game);
        bot.varies_opening |= game > 0;
        if (solve_by_bot(&bot, level, seed, game ? budget : INT64_MAX, line))
            return true;
        budget -= bot.work;
    }
    return false;
}

SolveResult solve_by_all_means(const Level *level, uint64_t seed, Work budget, MoveList *line)
{
    const SolveResult result = solve_deal(level, seed, budget, line);
    return result == SOLVE_UNKNOWN && some_bot_wins(level, seed, budget / 2, line) ? SOLVE_FOUND
                                                                                   : result;
}
