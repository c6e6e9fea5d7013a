#include "modes/swap/wave.h"

#include "game/goals.h"

/* The rush stops sooner, since it may play several cascades in a row. */
enum { WAVE_MAX = 100, RUSH_WAVE_MAX = 20 };
enum { LAYER_SCORE = 100 };

#define PLANES_BRITTLE (PLANES_BLOCK | PLANE(PLANE_ICE) | PLANE(PLANE_DYNAMITE))
#define PLANES_BREAKABLE (PLANES_COVER | PLANES_BLOCK | PLANE(PLANE_JELLY) | PLANES_ROPE)

static void credit_layers(Game *game, GoalType type, Cells cells)
{
    game_score(game, LAYER_SCORE * cells_count(cells));
    goals_credit(game, type, cells);
}

/* Takes the top layer of one kind from `cells`. */
static inline void peel(Game *game, GoalType type, Plane first, int depth, Cells cells)
{
    Board *board = &game->board;
    if (!board_uses(board, PLANE(first)) || !cells_any(cells &= board->plane[first]))
        return;
    credit_layers(game, type, cells);
    FOR_EACH_PLANE (layer, board, (PLANE(depth) - 1) << first) {
        const Cells above =
            layer + 1 < first + (unsigned)depth ? board->plane[layer + 1] : CELLS_NONE;
        board_put(board, layer, cells_select(cells, above, board->plane[layer]));
    }
}

/* Returns the cells where a cover or block took the hit. */
static Cells break_obstacles(Turn *turn, Cells hit)
{
    Game *game = turn->game;
    const Cells shielded = hit & board_fixed(&game->board);
    turn->broke_chocolate |= cells_any(hit & game->board.plane[PLANE_CHOCOLATE]);
    peel(game, GOAL_ICE, PLANE_ICE, ICE_MAX, hit);
    peel(game, GOAL_CHAIN, PLANE_CHAIN, CHAIN_MAX, hit);
    peel(game, GOAL_FROSTING, PLANE_FROSTING, FROSTING_MAX, hit);
    peel(game, GOAL_CHOCOLATE, PLANE_CHOCOLATE, 1, hit);
    peel(game, GOAL_JELLY, PLANE_JELLY, JELLY_MAX, hit & ~shielded);
    peel(game, GOAL_ROPE, PLANE_ROPE_RIGHT, 1, hit & east(hit));
    peel(game, GOAL_ROPE, PLANE_ROPE_DOWN, 1, hit & south(hit));
    return shielded;
}

static int64_t candy_score(const Level *level, int wave)
{
    if (level->has_combo_step)
        return level->combo_base + (int64_t)level->combo_step * (wave - 1);
    return level->plan.candy_score[MIN(wave, MULTIPLIED_WAVES) - 1];
}

static void credit_fired(Game *game, Cells fired)
{
    for (GoalType type = GOAL_STRIPED; type <= GOAL_FISH; type++)
        if (level_wants(game->level, type))
            goals_credit(game, type, fired & board_any_of(&game->board, goal_planes(type)));
}

static void apply_hits(Turn *turn, Cells hit)
{
    Game *game = turn->game;
    Board *board = &game->board;
    if (board_uses(board, PLANES_BREAKABLE))
        hit &= ~break_obstacles(turn, hit);
    const Cells cleared =
        hit & (board_candies(board) | board_any_of(board, PLANES_FIRING & PLANES_HUELESS));
    const unsigned count = cells_count(cleared);
    game->counts.cleared += count;
    game_score(game, count * candy_score(game->level, turn->wave));
    goals_credit_hues(game, cleared);
    if (board_uses(board, PLANES_PAIRING))
        credit_fired(game, cleared);
    board_clear(board, hit & ~board->plane[PLANE_CAKE]);
}

/* An ember needs an empty cell, which a fish may not have found. */
static void leave_embers(Board *board, const Wave *wave)
{
    const Cells empty = board_empty(board);
    board_add(board, PLANE_EMBER, (wave->embers | wave->wide_embers) & empty);
    board_add(board, PLANE_WIDE, wave->wide_embers & empty);
}

/* Applies the hits and all that they set off. Returns every cell that was hit. */
static Cells apply_blasts(Turn *turn, Cells hit, const Spark *spark)
{
    Wave wave = {.turn = turn, .hit = hit};
    if (spark->is_pair)
        pair_fire(&wave, spark->from, spark->to);
    blast_chain(&wave);
    apply_hits(turn, wave.hit);
    leave_embers(&turn->game->board, &wave);
    return wave.hit;
}

static bool sets_off_blasts(const Board *board, Cells hit, const Spark *spark)
{
    return spark->is_pair || board_uses(board, PLANE(PLANE_EMBER)) ||
           (board_uses(board, PLANES_FIRING) &&
            cells_any(hit & board_any_of(board, PLANES_FIRING)));
}

static void note_start(Turn *turn, Cells matched, Cells struck)
{
    turn_note(turn, BEAT_WAVE, matched)->count = turn->wave;
    if (!turn->is_rush && cells_any(struck))
        blast_hit(&(Wave){.turn = turn}, BLAST_HAMMER, cells_first(struck), struck);
}

static void play_wave(Turn *turn, const Matches *matches, const Spark *spark)
{
    Game *game = turn->game;
    const Board *board = &game->board;
    const Hues hues = hues_matchable(board);
    const Cells matched = match_cells(matches);
    turn->wave++;
    game->counts.waves++;
    if (turn->trace)
        note_start(turn, matched, spark->struck);

    Cells hit = matched | spark->struck;
    if (board_uses(board, PLANES_BRITTLE))
        hit |= cells_beside(matched) & board_any_of(board, PLANES_BRITTLE);
    if (sets_off_blasts(board, hit, spark))
        hit = apply_blasts(turn, hit, spark);
    else
        apply_hits(turn, hit);

    const bool makes = game->level->specials && make_is_due(matches);
    const Cells made = makes ? make_specials(game, matches, &hues, spark->swapped) : CELLS_NONE;
    if (turn->trace)
        turn_note(turn, BEAT_CLEAR, hit)->made = made;
}

static void stop_runaway(Turn *turn)
{
    Board *board = &turn->game->board;
    board_clear(board, board->plane[PLANE_EMBER]);
    settle_board(turn);
    deal_new_hues(turn);
}

void wave_cascade(Turn *turn, const Spark *spark)
{
    static const Spark no_spark;
    const Board *board = &turn->game->board;
    Matches matches = match_find(turn->game);
    bool is_due = match_exists(&matches) || spark->is_pair || cells_any(spark->struck);
    do {
        if (is_due && turn->wave == (turn->is_rush ? RUSH_WAVE_MAX : WAVE_MAX)) {
            stop_runaway(turn);
            return;
        }
        if (is_due)
            play_wave(turn, &matches, spark);
        settle_board(turn);
        spark = &no_spark;
        matches = match_find(turn->game);
        is_due = match_exists(&matches) || board_uses(board, PLANE(PLANE_EMBER));
    } while (is_due);
}
