/* The course of a move, from the swap to the verdict, and the mode's table. */
#include "modes/swap/swap.h"

#include "game/goals.h"
#include "modes/swap/deal.h"
#include "modes/swap/effects.h"
#include "modes/swap/evaluate.h"
#include "modes/swap/plan.h"
#include "modes/swap/supply.h"
#include "modes/swap/triggers.h"
#include "modes/swap/validate.h"
#include "modes/swap/wave.h"

enum { GRANTED_MOVES = 5 };

static void play(Game *game, Move move, Trace *trace);

static Move swap_between(Spot from, bool is_down)
{
    return (Move){.kind = MOVE_SWAP, .from = from, .to = (Spot)(from + spot_at(is_down, !is_down))};
}

static Move legal_move(const Game *game, unsigned index)
{
    const Swaps *swaps = &game->swaps;
    const bool is_down = index >= swaps->across_count;
    return swap_between(cells_nth(swaps->cells[is_down], index - is_down * swaps->across_count),
                        is_down);
}

static const char *exchange_refusal(const Board *board, Move move)
{
    if (!spot_is_beside(move.from, move.to))
        return "those cells are not side by side";
    if (!cells_has(board->open, move.from) || !cells_has(board->open, move.to))
        return "that is off the board";
    if (!cells_has(board_movable(board), move.from) || !cells_has(board_movable(board), move.to))
        return "that cell holds nothing that can move";
    const Swaps possible = match_possible_swaps(board);
    return swaps_have(&possible, move.from, move.to) ? NULL : "a rope is in the way";
}

static const char *refusal(const Game *game, Move move)
{
    if (move.kind == MOVE_SWAP || move.booster == BOOSTER_SWITCH) {
        const char *reason = exchange_refusal(&game->board, move);
        if (reason || move.kind == MOVE_BOOSTER || swaps_have(&game->swaps, move.from, move.to))
            return reason;
        return "that swap makes no match";
    }
    if (move.booster == BOOSTER_HAMMER && !cells_has(game->board.open, move.from))
        return "that is off the board";
    if (move.booster == BOOSTER_MOVES && !game->level->move_limit)
        return "this level has no move limit";
    return NULL;
}

static bool would_save(const Game *game, Booster booster, Move aim)
{
    aim.kind = MOVE_BOOSTER;
    aim.booster = (uint8_t)booster;
    if (!game->boosters.count[booster] || refusal(game, aim))
        return false;
    Game trial = *game;
    trial.boosters = (Boosters){0};
    play(&trial, aim, NULL);
    return trial.status == STATUS_PLAYING || trial.status == STATUS_WON;
}

static bool booster_could_save(const Game *game)
{
    if (would_save(game, BOOSTER_MOVES, (Move){0}) || would_save(game, BOOSTER_SHUFFLE, (Move){0}))
        return true;
    if (!game->boosters.count[BOOSTER_HAMMER] && !game->boosters.count[BOOSTER_SWITCH])
        return false;
    FOR_EACH_SPOT (spot, game->board.open)
        if (would_save(game, BOOSTER_HAMMER, (Move){.from = spot}) ||
            would_save(game, BOOSTER_SWITCH, swap_between(spot, false)) ||
            would_save(game, BOOSTER_SWITCH, swap_between(spot, true)))
            return true;
    return false;
}

static void stop_unless_saved(Game *game, Ending ending)
{
    game->ending = ending;
    game->move_count = 0;
    if (!booster_could_save(game))
        game_end(game, ending);
}

static void offer_moves(Turn *turn)
{
    Game *game = turn->game;
    game->ending = ENDING_NONE;
    if (game_is_out_of_moves(game)) {
        stop_unless_saved(game, ENDING_MOVES);
        return;
    }
    match_list_swaps(game);
    if (game->move_count || (game->is_frozen && game->level->refill))
        return;
    if (!(game->level->shuffle && game->level->refill && deal_shuffle(turn)))
        stop_unless_saved(game, ENDING_STUCK);
}

static void win(Turn *turn)
{
    if (!turn->game->is_frozen && !turn->game->level->mode->has_rival)
        rush_play(turn);
    turn->game->status = STATUS_WON;
    turn->game->ending = ENDING_NONE;
    turn->game->move_count = 0;
}

static void exchange(Turn *turn, Move move)
{
    Board *board = &turn->game->board;
    Spark spark = {
        .swapped = cells_of(move.from) | cells_of(move.to), .from = move.from, .to = move.to};
    spark.is_pair = move.kind == MOVE_SWAP && board_uses(board, PLANES_PAIRING) &&
                    pair_is_at(board, spark.swapped);
    board_swap(board, spark.swapped);
    Beat *beat = turn_note(turn, BEAT_SWAP, spark.swapped);
    if (beat) {
        beat->from = beat->source[move.to] = move.from;
        beat->to = beat->source[move.from] = move.to;
    }
    wave_cascade(turn, &spark);
}

static void use_booster(Turn *turn, Move move)
{
    if (move.booster == BOOSTER_HAMMER)
        wave_cascade(turn, &(const Spark){.struck = cells_of(move.from)});
    else if (move.booster == BOOSTER_SWITCH)
        exchange(turn, move);
    else if (move.booster == BOOSTER_SHUFFLE)
        deal_shuffle(turn);
    else
        turn_grant_moves(turn, GRANTED_MOVES);
}

/* Lets the elements act after a move, and then the triggers. */
static NEVER_INLINE bool wins_by_effects(Turn *turn, Move move)
{
    const LevelPlan *plan = &turn->game->level->plan;
    const bool any_is_there =
        (plan->acting | plan->growing) & (turn->game->board.used | plan->wanted);
    const bool has_acted = any_is_there && effects_after_move(turn);
    if (!triggers_after_move(turn, move.to) && !has_acted)
        return false;
    wave_cascade(turn, &(const Spark){0});
    return goals_met(turn->game);
}

static void play(Game *game, Move move, Trace *trace)
{
    Turn turn = {.game = game, .trace = trace};
    Board *board = &game->board;
    const bool is_move = move.kind == MOVE_SWAP;
    if (is_move)
        exchange(&turn, move);
    else
        use_booster(&turn, move);
    if (is_move && board_uses(board, PLANES_BELT))
        upkeep_move_belts(&turn);

    const bool has_won = goals_met(game);
    if (!has_won && is_move && board_uses(board, PLANES_FUSE) && upkeep_burn_fuses(&turn))
        game_end(game, ENDING_FUSE);
    else if (has_won ||
             (is_move && game->level->plan.acts_after_moves && wins_by_effects(&turn, move)))
        win(&turn);
    else
        offer_moves(&turn);
    board_remove(board, PLANE(PLANE_NEW_FUSE), CELLS_ALL);
}

void swap_play_trick(Game *game, Trace *trace)
{
    Turn turn = {.game = game, .trace = trace};
    effects_play_trick(&turn);
    wave_cascade(&turn, &(const Spark){0});
    if (goals_met(game))
        win(&turn);
    else
        offer_moves(&turn);
    board_remove(&game->board, PLANE(PLANE_NEW_FUSE), CELLS_ALL);
}

static void start(Game *game, uint64_t seed)
{
    (void)seed;
    if (deal_board(game))
        return;
    /* A level whose good deals are rare still has the one that let it load. */
    const Rng own = game->rng;
    game->rng = PROVEN_DEAL;
    deal_board(game);
    game->rng = own;
}

static const char *resume(Game *game)
{
    const Board *board = &game->board;
    if (!board_same_layout(board, &game->level->pattern))
        return "its holes, sources, portals or belts are not the level's";
    if (!validate_footprints(game->level, board, NULL))
        return "an element of several cells is not whole";
    if (board_uses(board, PLANE(PLANE_UNDEALT) | PLANE(PLANE_EMBER) | PLANE(PLANE_BOMB)))
        return "it holds a piece that cannot be there between moves";
    game->move_count = 0;
    if (game->status == STATUS_PLAYING && game->ending == ENDING_NONE)
        offer_moves(&(Turn){.game = game});
    return NULL;
}

static void pass_time(Game *game, uint32_t clock, Trace *trace)
{
    (void)trace;
    game->clock = clock;
    if (game_milliseconds_left(game) == 0)
        game_end(game, ENDING_TIME);
}

static int stars_for_share(int64_t left, int64_t limit)
{
    return 1 + (left * 6 >= limit) + (left * 3 >= limit);
}

/* With two limits the tighter one counts; granted moves do not. */
static int stars(const Game *game, bool used_undo)
{
    (void)used_undo;
    const Level *level = game->level;
    if (level_is_puzzle(level))
        return 3;
    const int for_moves =
        stars_for_share(game_moves_left(game) - game->moves_granted, level->move_limit);
    const int for_time = stars_for_share(game_milliseconds_left(game), level_milliseconds(level));
    return MIN(for_moves, for_time);
}

/* A source's scripted first pieces are no more in sight than other refills, so they are skipped. */
static void redraw_hidden(Game *game, Rng *rng)
{
    const PieceSources *sources = &game->level->sources;
    game->rng = (Rng){rng_next(rng)};
    for (int i = 0; i < sources->named_count; i++)
        game->entered[i] = MAX(game->entered[i], (uint32_t)sources->named[i].first_count);
}

static void set_defaults(Level *level)
{
    level->hue_count = 6;
    level->pattern = board_undealt(8, 8);
}

const Mode *swap_mode(void)
{
    static const Mode mode = {
        .id = MODE_SWAP,
        .summary = "swap candies into lines",
        .move_kind = MOVE_SWAP,
        .boosters = {BOOSTER_HAMMER, BOOSTER_SWITCH, BOOSTER_SHUFFLE, BOOSTER_MOVES},
        .booster_count = 4,
        .has_board = true,
        .starter = {20, 10000},
        MODE_RULES(set_defaults, plan_level, start, resume, legal_move, refusal, play, pass_time,
                   stars, evaluate_game, redraw_hidden),
        .promise = evaluate_promise,
        .is_hopeless = supply_has_run_out,
    };
    return &mode;
}
