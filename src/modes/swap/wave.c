#include "modes/swap/wave.h"

#include "game/goals.h"
#include "modes/swap/wear.h"

/* The rush stops sooner, since it may play several cascades in a row. */
enum { WAVE_MAX = 100, RUSH_WAVE_MAX = 20 };

static int64_t candy_score(const Level *level, int wave)
{
    if (level->has_combo_step)
        return level->combo_base + (int64_t)level->combo_step * (wave - 1);
    return level->plan.candy_score[MIN(wave, MULTIPLIED_WAVES) - 1];
}

static void apply_hits(Turn *turn, const Hits *hits)
{
    Game *game = turn->game;
    Board *board = &game->board;
    Cells hit = hits->matched | hits->blasted;
    if (board_uses(board, PLANES_ELEMENT | PLANES_ROPE))
        hit &= ~wear_apply(turn, hits);
    const Cells cleared =
        hit & (board_candies(board) | board_any_of(board, PLANES_FIRING & PLANES_HUELESS));
    const unsigned count = cells_count(cleared);
    game->counts.cleared += count;
    game_score(game, count * candy_score(game->level, turn->wave));
    goals_credit_hues(game, cleared);
    FOR_EACH_PLANE (plane, board, PLANES_PAIRING & game->level->plan.wanted)
        goals_credit(game, plane, cells_count(cleared & board->plane[plane]));
    board_clear(board, hit);
}

/* An ember needs an empty cell, which a fish may not have found. */
static void leave_embers(Board *board, const Wave *wave)
{
    const Cells empty = board_empty(board);
    board_add(board, PLANE_EMBER, (wave->embers | wave->wide_embers) & empty);
    board_add(board, PLANE_WIDE, wave->wide_embers & empty);
}

/* Adds all that the hits set off to them, and applies them. */
static void apply_blasts(Turn *turn, Hits *hits, const Spark *spark)
{
    Wave wave = {.turn = turn, .hit = hits_all(hits), .blasted = hits->blasted};
    if (spark->is_pair)
        pair_fire(&wave, spark->from, spark->to);
    blast_chain(&wave);
    hits->blasted = wave.blasted;
    apply_hits(turn, hits);
    leave_embers(&turn->game->board, &wave);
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
    const Hues hues = hues_matchable(game);
    const Cells matched = match_cells(matches);
    turn->wave++;
    game->counts.waves++;
    if (turn->trace)
        note_start(turn, matched, spark->struck);

    Hits hits = {.matched = matched, .blasted = spark->struck};
    if (board_uses(board, game->level->plan.hit_beside))
        hits.beside = wear_beside(game, matched);
    if (sets_off_blasts(board, hits_all(&hits), spark))
        apply_blasts(turn, &hits, spark);
    else
        apply_hits(turn, &hits);

    const bool makes = game->level->specials && make_is_due(matches);
    const Cells made = makes ? make_specials(game, matches, &hues, spark->swapped) : CELLS_NONE;
    if (turn->trace)
        turn_note(turn, BEAT_CLEAR, hits_all(&hits))->made = made;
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
