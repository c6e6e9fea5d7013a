#include "modes/swap/duel.h"

#include "game/duel.h"
#include "modes/swap/plan.h"
#include "modes/swap/swap.h"
#include "modes/swap/turn.h"

enum { USUAL_ROUNDS = 5 };

/* Turns */

static void change_sides(Game *game)
{
    const SideState next = game->duel.waiting;
    game->duel.waiting = duel_side(game, game->duel.turn);
    game->duel.turn = side_other(game->duel.turn);
    game->score = next.score;
    game->boosters = next.boosters;
    memcpy(game->tally, next.tally, sizeof next.tally);
}

static void end_with(Game *game, Status status, Ending ending)
{
    if (game->duel.turn != SIDE_PLAYER)
        change_sides(game);
    game->status = status;
    game->ending = status == STATUS_WON ? ENDING_NONE : ending;
    game->move_count = 0;
    game->swaps = (Swaps){0};
    game->duel.moves_left = 0;
}

static void end_for(Game *game, Side winner, Ending ending)
{
    end_with(game, winner == SIDE_PLAYER ? STATUS_WON : STATUS_LOST, ending);
}

static void end_by_lead(Game *game)
{
    const int64_t lead = duel_lead(game);
    if (lead)
        end_for(game, lead > 0 ? SIDE_PLAYER : SIDE_RIVAL, ENDING_BEATEN);
    else
        end_with(game, STATUS_OVER, ENDING_DRAWN);
}

/* Turns what the swap rules made of the mover's game into the duel's end. Returns whether it is. */
static bool has_ended(Game *game)
{
    const Side mover = game->duel.turn;
    if (game->status == STATUS_WON)
        end_for(game, mover, ENDING_BEATEN);
    else if (game->ending == ENDING_FUSE)
        end_for(game, side_other(mover), ENDING_FUSE);
    else if (game->ending != ENDING_NONE)
        end_by_lead(game);
    return game->status != STATUS_PLAYING;
}

static bool has_trick_due(const Game *game)
{
    return game->duel.turn == SIDE_RIVAL && !game->is_frozen && duel_trick_is_next(game);
}

static void end_turn(Game *game, Trace *trace)
{
    DuelState *duel = &game->duel;
    if (has_trick_due(game)) {
        swap_play_trick(game, trace);
        if (has_ended(game))
            return;
    }
    duel->turns_done++;
    duel->moves_left = TURN_MOVES;
    duel->has_earned_move = false;
    if (duel->turns_done < 2 * game->level->rounds)
        change_sides(game);
    else
        end_by_lead(game);
}

static void play(Game *game, Move move, Trace *trace)
{
    DuelState *duel = &game->duel;
    game->swap_made_special = false;
    duel->moves_left -= move.kind == MOVE_SWAP;
    swap_mode()->play(game, move, trace);
    if (has_ended(game) || move.kind != MOVE_SWAP)
        return;
    if (game->swap_made_special && !duel->has_earned_move) {
        duel->has_earned_move = true;
        duel->moves_left++;
        Beat *beat = turn_note(&(Turn){.game = game, .trace = trace}, BEAT_GRANT, CELLS_NONE);
        if (beat)
            beat->count = 1;
    }
    if (!duel->moves_left)
        end_turn(game, trace);
}

/* The rest of the table */

static void set_defaults(Level *level)
{
    level->hue_count = 6;
    level->pattern = board_undealt(7, 7);
    level->rounds = USUAL_ROUNDS;
    level->boosters.count[BOOSTER_HAMMER] = level->boosters.count[BOOSTER_SHUFFLE] = 1;
}

static void prepare(Level *level, Errors *errors)
{
    plan_level(level, errors);
    for (int goal = 0; goal < level->goal_count; goal++)
        if (!level->goals[goal].count)
            errors_add(errors, "goals[%d]: in a duel a goal needs a count, to be first to", goal);
}

/* Both sides have the level's boosters, and no others. */
static void start(Game *game, uint64_t seed)
{
    swap_mode()->start(game, seed);
    game->boosters = game->level->boosters;
    game->duel = (DuelState){.moves_left = TURN_MOVES, .waiting.boosters = game->boosters};
    duel_let_open(game, duel_opener(seed));
}

static const char *resume(Game *game)
{
    const DuelState *duel = &game->duel;
    const bool is_on = game->status == STATUS_PLAYING;
    const Side turn = duel->turns_done % 2 ? side_other(duel->first) : duel->first;
    if (is_on && (game->ending || duel->turn != turn || duel->moves_left < 1 ||
                  duel->moves_left > TURN_MOVES || duel->turns_done >= 2 * game->level->rounds))
        return "its turn does not fit its round";
    const char *fault = swap_mode()->resume(game);
    if (!fault && is_on)
        has_ended(game);
    return fault;
}

static int64_t goals_wanted(const Level *level)
{
    int64_t wanted = 0;
    for (int goal = 0; goal < level->goal_count; goal++)
        wanted += level->goals[goal].count;
    return wanted;
}

/* One for the win, and one each for a lead of a tenth and of a quarter of what the rival has: of
 * the goals or, with none, in points. */
static int stars(const Game *game, bool used_undo)
{
    (void)used_undo;
    const int64_t wanted = goals_wanted(game->level);
    const int64_t own = wanted ? wanted - duel_work_left(game, SIDE_PLAYER) : game->score;
    const int64_t rival =
        wanted ? wanted - duel_work_left(game, SIDE_RIVAL) : game->duel.waiting.score;
    const int64_t lead = own - rival;
    return lead > 0 ? 1 + (10 * lead >= rival) + (4 * lead >= rival) : 1;
}

/* For the player, and the opposite for the rival. A move in hand and a special on the board are
 * worth most to the side whose turn it is. */
static int64_t evaluate(const Game *game)
{
    enum { POINT = DUEL_POINT_WORTH, GOAL = 3 * POINT, MOVE = 9 * POINT, SPECIAL = 3 * POINT };
    const Side mover = game->duel.turn;
    int64_t worth = POINT * (game->score - game->duel.waiting.score) +
                    GOAL * (duel_work_left(game, side_other(mover)) - duel_work_left(game, mover));
    const bool other_has_a_turn_more = game->duel.turn == game->duel.first;
    const int moves_ahead = game->duel.moves_left - other_has_a_turn_more * TURN_MOVES;
    if (game->status == STATUS_PLAYING)
        worth += (int64_t)MOVE * moves_ahead +
                 SPECIAL * (int64_t)board_total(&game->board, PLANES_FIRING);
    return game->duel.turn == SIDE_PLAYER ? worth : -worth;
}

static Move legal_move(const Game *game, unsigned index)
{
    return swap_mode()->move(game, index);
}

static const char *refusal(const Game *game, Move move)
{
    return swap_mode()->refusal(game, move);
}

static void pass_time(Game *game, uint32_t clock, Trace *trace)
{
    swap_mode()->pass_time(game, clock, trace);
}

static void redraw_hidden(Game *game, Rng *rng)
{
    swap_mode()->redraw_hidden(game, rng);
}

const Mode *duel_mode(void)
{
    static const Mode mode = {
        .id = MODE_DUEL,
        .summary = "take turns with a rival",
        .move_kind = MOVE_SWAP,
        .boosters = {BOOSTER_HAMMER, BOOSTER_SWITCH, BOOSTER_SHUFFLE},
        .booster_count = 3,
        .has_own_goal = true,
        .has_board = true,
        .has_rival = true,
        MODE_RULES(set_defaults, prepare, start, resume, legal_move, refusal, play, pass_time,
                   stars, evaluate, redraw_hidden),
    };
    return &mode;
}
