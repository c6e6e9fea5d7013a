#include "modes/blitz/blitz.h"

#include "board/gravity.h"
#include "game/goals.h"
#include "game/trace.h"
#include "modes/blitz/checks.h"
#include "modes/blitz/falls.h"
#include "modes/blitz/groups.h"

enum { GEM_SCORE = 100, BOMB_SCORE = 2000 };

static void list_moves(Game *game, Trace *trace)
{
    BlitzState *blitz = &game->blitz;
    blitz->heads = blitz_heads(game);
    if (!cells_any(blitz->heads | blitz->falling) && !game->is_frozen) {
        const Cells forced = blitz_force_group(game);
        game->counts.shuffles++;
        blitz->heads = blitz_heads(game);
        if (trace)
            trace_add(trace, BEAT_FORCE, game, &forced);
    }
    game->move_count = cells_count(blitz->heads);
}

/* Goals are judged only now: a round always runs to its limit. */
static void finish(Game *game, Ending ending)
{
    game_end(game, ending);
    if (goals_met(game)) {
        game->status = STATUS_WON;
        game->ending = ENDING_NONE;
    }
}

static void start(Game *game, uint64_t seed)
{
    (void)seed;
    Board *board = &game->board;
    *board = game->level->pattern;
    gravity_fill(board, board->plane[PLANE_UNDEALT], &game->level->plan.odds, &game->rng);
    board_put(board, PLANE_UNDEALT, CELLS_NONE);
    blitz_refill(game);
    list_moves(game, NULL);
    game->counts.shuffles = 0;
}

static void pass_time(Game *game, uint32_t clock, Trace *trace)
{
    game->clock = clock;
    if (clock - game->blitz.last_tap > (uint32_t)game->level->streak_window)
        game->blitz.streak = 0;
    if (blitz_land(game))
        list_moves(game, trace);
    if (!game_milliseconds_left(game))
        finish(game, ENDING_TIME);
}

static const char *resume(Game *game)
{
    const char *fault = blitz_position_fault(game);
    if (fault)
        return fault;
    game->blitz.heads = blitz_heads(game);
    game->move_count = 0;
    if (game->status != STATUS_PLAYING)
        return NULL;
    if (game->ending || !game_milliseconds_left(game) || game_is_out_of_moves(game))
        return "it is still on, though its round has ended";
    blitz_land(game);
    list_moves(game, NULL);
    return NULL;
}

static Move nth_move(const Game *game, unsigned index)
{
    return (Move){.kind = MOVE_TAP, .from = cells_nth(game->blitz.heads, index)};
}

static const char *refusal(const Game *game, Move move)
{
    return cells_has(game->board.open, move.from) ? NULL : "that cell is not on the board";
}

/* A miss costs only the streak, so the move that it used is given back. */
static void miss(Game *game, Spot spot, Trace *trace)
{
    game->blitz.streak = 0;
    game->moves_granted += game->level->move_limit > 0;
    if (trace)
        trace_add(trace, BEAT_MISS, game, &CELLS_NONE)->from = spot;
}

static void clear(Game *game, Spot spot, Cells cells, Trace *trace)
{
    Board *board = &game->board;
    const bool is_bomb = cells_has(board->plane[PLANE_BOMB], spot);
    const int count = (int)cells_count(cells);
    game->blitz.streak++;
    game->blitz.last_tap = game->clock;
    const int points =
        (is_bomb ? BOMB_SCORE : count * GEM_SCORE) * (blitz_has_power(game) ? POWER_FACTOR : 1);
    game_score(game, points);
    goals_credit_hues(game, cells);
    game->counts.waves++;
    game->counts.cleared += (unsigned)(count - is_bomb);

    const Cells made = !is_bomb && count >= BOMB_GROUP_MIN ? cells_of(spot) : CELLS_NONE;
    board_clear(board, cells);
    board_add(board, PLANE_BOMB, made);
    if (trace) {
        Beat *beat = trace_add(trace, is_bomb ? BEAT_BOMB : BEAT_TAP, game, &cells);
        beat->from = spot;
        beat->count = points;
        beat->made = made;
    }
}

static void play(Game *game, Move move, Trace *trace)
{
    const Cells cells = blitz_target(game, move.from);
    if (!cells_any(cells)) {
        miss(game, move.from, trace);
        return;
    }
    clear(game, move.from, cells, trace);
    blitz_drop(game);
    list_moves(game, trace);
    if (game_is_out_of_moves(game))
        finish(game, ENDING_MOVES);
}

static int stars_for(int64_t reached, int64_t target)
{
    return 1 + (2 * reached >= 3 * target) + (reached >= 2 * target);
}

/* With no target score, the colour goals are what must be beaten. */
static int stars(const Game *game, bool used_undo)
{
    (void)used_undo;
    const Level *level = game->level;
    if (level->target_score)
        return stars_for(game->score, level->target_score);
    int fewest = STARS_MAX;
    for (int i = 0; i < level->goal_count; i++)
        fewest = MIN(fewest, stars_for(game->tally[i], level->goals[i].count));
    return fewest;
}

/* Points in hand, and points to come: a bomb is nearly as good as scored, and gems that lie
 * together are on their way to being one. A gap in a frozen game is worth an average gem. */
static int64_t evaluate(const Game *game)
{
    enum { WORTH_OF_BOMB = 1200, WORTH_OF_LINK = 150, WORTH_OF_GOAL_GEM = 400 };
    const Level *level = game->level;
    const Board *board = &game->board;
    const bool can_go_on = game_milliseconds_left(game) > game_bot_milliseconds(level);
    int64_t to_come = 0;
    if (can_go_on && game->status == STATUS_PLAYING)
        to_come = cells_count(board->plane[PLANE_BOMB]) * WORTH_OF_BOMB +
                  blitz_link_count(board) * WORTH_OF_LINK +
                  cells_count(board_empty(board)) * 2 * WORTH_OF_LINK / (unsigned)level->hue_count;
    for (int i = 0; i < level->goal_count; i++)
        to_come -= (int64_t)goal_left(game, i) * WORTH_OF_GOAL_GEM;
    return game->score + to_come * (blitz_has_power(game) ? POWER_FACTOR : 1);
}

static void redraw_hidden(Game *game, Rng *rng)
{
    game->rng = (Rng){rng_next(rng)};
    gravity_fill(&game->board, blitz_unseen(game), &game->level->plan.odds, rng);
}

static void set_defaults(Level *level)
{
    level->hue_count = 5;
    level->pattern = board_undealt(10, 8);
    level->time_limit = 60;
}

const Mode *blitz_mode(void)
{
    static const Mode mode = {
        .id = MODE_BLITZ,
        .summary = "tap groups of gems, fast",
        .move_kind = MOVE_TAP,
        .has_bombs = true,
        .counts_only_colours = true,
        .has_board = true,
        .starter.target_score = 50000,
        MODE_RULES(set_defaults, blitz_prepare, start, resume, nth_move, refusal, play, pass_time,
                   stars, evaluate, redraw_hidden),
    };
    return &mode;
}
