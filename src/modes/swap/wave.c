#include "modes/swap/wave.h"

#include "game/goals.h"
#include "modes/swap/deal.h"
#include "modes/swap/triggers.h"
#include "modes/swap/wear.h"

/* The rush stops sooner, since it may play several cascades in a row. */
enum { WAVE_MAX = 100, RUSH_WAVE_MAX = 20 };

static int64_t candy_score(const Level *level, int wave)
{
    if (level->has_combo_step)
        return level->combo_base + (int64_t)level->combo_step * (wave - 1);
    return level->plan.candy_score[MIN(wave, MULTIPLIED_WAVES) - 1];
}

/* For a level with colour scores or triggers. */
static NEVER_INLINE void score_with_care(Turn *turn, Cells cleared, int64_t each, DueEffects *due)
{
    const Level *level = turn->game->level;
    int64_t points = cells_count(cleared) * each;
    for (unsigned hues = level->plan.scored_hues; hues; hues &= hues - 1) {
        const Hue hue = (Hue)__builtin_ctz(hues);
        points += cells_count(cleared & board_of_hue(&turn->game->board, hue)) *
                  (each * level->hue_scores[hue] / MILLION - each);
    }
    game_score(turn->game, points);
    triggers_note_clearing(turn, cleared, points, due);
}

/* Returns the cells whose candy or rainbow is cleared. */
static ALWAYS_INLINE Cells apply_hits(Turn *turn, const Hits *hits, DueEffects *due)
{
    Game *game = turn->game;
    Board *board = &game->board;
    Cells hit = hits->matched | hits->blasted;
    if (board_uses(board, PLANES_ELEMENT | PLANES_ROPE))
        hit &= ~wear_apply(turn, hits, due);
    const Cells sweets = hit & (board_candies(board) | board->plane[PLANE_RAINBOW]);
    const Cells cleared = sweets | (hit & board->plane[PLANE_DYNAMITE]);
    const unsigned count = cells_count(cleared);
    game->counts.cleared += count;
    const int64_t each = candy_score(game->level, turn->wave);
    if (game->level->plan.has_plain_scores)
        game_score(game, count * each);
    else
        score_with_care(turn, cleared, each, due);
    goals_credit_hues(game, cleared);
    FOR_EACH_PLANE (plane, board, PLANES_PAIRING & game->level->plan.wanted)
        goals_credit(game, plane, cells_count(cleared & board->plane[plane]));
    board_clear(board, hit);
    return sweets;
}

/* An ember needs an empty cell, which a fish may not have found. */
static void leave_embers(Board *board, const Wave *wave)
{
    const Cells empty = board_empty(board);
    board_add(board, PLANE_EMBER, (wave->embers | wave->wide_embers) & empty);
    board_add(board, PLANE_WIDE, wave->wide_embers & empty);
}

/* Adds all that the hits set off to them. */
static void add_blasts(Wave *wave, Hits *hits, const Spark *spark)
{
    wave->hit = hits_all(hits);
    wave->blasted = hits->blasted;
    if (spark->is_pair)
        pair_fire(wave, spark->from, spark->to);
    blast_chain(wave);
    hits->blasted = wave->blasted;
}

static bool sets_off_blasts(const Board *board, Cells hit, const Spark *spark)
{
    return spark->is_pair || board_uses(board, PLANE(PLANE_EMBER)) ||
           (board_uses(board, PLANES_FIRING) &&
            cells_any(hit & board_any_of(board, PLANES_FIRING)));
}

static RARELY_CALLED void note_start(Turn *turn, Cells matched, Cells struck)
{
    turn_note(turn, BEAT_WAVE, matched)->count = turn->wave;
    if (!turn->is_rush && cells_any(struck))
        blast_hit(&(Wave){.turn = turn}, BLAST_HAMMER, cells_first(struck), struck);
}

static Hits first_hits(Turn *turn, Cells matched, Cells struck)
{
    const Game *game = turn->game;
    Hits hits = {.matched = matched, .blasted = struck};
    if (cells_any(turn->blasts.origins))
        hits.blasted |= blast_strikes(turn);
    if (board_uses(&game->board, game->level->plan.hit_beside))
        hits.beside = wear_beside(game, matched);
    return hits;
}

static void follow_hits(Turn *turn, Cells cleared, Cells made, DueEffects *due)
{
    const Board *board = &turn->game->board;
    if (board_uses(board, board->in_slot[SLOT_BURIED]))
        wear_unearth(turn, due);
    if (board_uses(board, turn->game->level->plan.spreading))
        wear_spread_floors(turn, cleared);
    if (due->planes & turn->game->level->plan.reacting)
        effects_react(turn, due);
    if (turn->game->level->triggers.count)
        triggers_after_wave(turn, due, made);
}

static ALWAYS_INLINE void play_wave(Turn *turn, const Matches *matches, const Spark *spark)
{
    Game *game = turn->game;
    const Cells matched = match_cells(matches);
    turn->wave++;
    game->counts.waves++;
    if (turn->trace)
        note_start(turn, matched, spark->struck);

    Shapes shapes;
    const bool makes = game->level->specials && make_is_due(matches);
    if (makes)
        make_find_shapes(game, matches, &shapes);
    DueEffects due;
    due.planes = 0;
    Hits hits = first_hits(turn, matched, spark->struck);
    Wave wave;
    const bool has_blasts = sets_off_blasts(&game->board, hits_all(&hits), spark);
    if (has_blasts) {
        wave = (Wave){.turn = turn};
        add_blasts(&wave, &hits, spark);
    }
    const Cells cleared = apply_hits(turn, &hits, &due);
    if (has_blasts)
        leave_embers(&game->board, &wave);

    Cells made = CELLS_NONE;
    if (makes) {
        made = make_specials(game, matches, &shapes, spark->swapped);
        game->swap_made_special |= cells_any(made & spark->swapped);
    }
    if (turn->trace)
        turn_note(turn, BEAT_CLEAR, hits_all(&hits))->made = made;
    if (game->level->plan.has_aftermath)
        follow_hits(turn, cleared, made, &due);
}

static void stop_runaway(Turn *turn)
{
    Board *board = &turn->game->board;
    board_clear(board, board->plane[PLANE_EMBER]);
    settle_board(turn);
    turn->blasts = (Strikes){0};
    deal_new_hues(turn);
}

void wave_cascade(Turn *turn, const Spark *spark)
{
    static const Spark no_spark;
    const Board *board = &turn->game->board;
    Matches matches = match_find(turn->game);
    bool is_due =
        match_exists(&matches) || spark->is_pair || cells_any(spark->struck | turn->blasts.origins);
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
        is_due = match_exists(&matches) || board_uses(board, PLANE(PLANE_EMBER)) ||
                 cells_any(turn->blasts.origins);
    } while (is_due && !turn->game->stops_cascades);
}
