/* What each special hits when it fires, and what effects hit. */
#include "modes/swap/aim.h"
#include "modes/swap/wave.h"

void blast_hit(Wave *wave, Blast blast, Spot from, Cells area)
{
    area &= wave->turn->game->board.open;
    wave->hit |= area;
    wave->blasted |= area;
    Beat *beat = turn_note(wave->turn, BEAT_FIRE, area);
    if (beat) {
        beat->blast = blast;
        beat->from = from;
        beat->to = blast == BLAST_FISH ? cells_first(area) : from;
        beat->count = wave->depth;
    }
}

Cells blast_beams(const Game *game, Spot centre, int reach, bool is_across)
{
    const int row = spot_row(centre), col = spot_col(centre);
    const Cells lanes =
        is_across ? cells_rows(row - reach, row + reach) : cells_columns(col - reach, col + reach);
    if (!board_uses(&game->board, game->level->plan.stopping))
        return lanes;
    const Cells stoppers = board_any_of(&game->board, game->level->plan.stopping);
    Cells reached = lanes & (is_across ? cells_columns(col, col) : cells_rows(row, row));
    for (Cells edge = reached; cells_any(edge); reached |= edge) {
        edge &= ~stoppers;
        edge = ~reached & (is_across ? east(edge) | west(edge) : north(edge) | south(edge));
    }
    return reached;
}

static Cells commonest_candies(const Board *board)
{
    Cells commonest = CELLS_NONE;
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++)
        if (cells_count(board_of_hue(board, hue)) > cells_count(commonest))
            commonest = board_of_hue(board, hue);
    return commonest;
}

Spot blast_fish(Wave *wave, Spot from)
{
    Game *game = wave->turn->game;
    const Board *board = &game->board;
    const Cells unhit = board->open & ~wave->hit;
    const Cells choices[] = {
        unhit & aim_targets(game, wave->hit),
        unhit & aim_breakable(game) & ~board->plane[PLANE_EMBER],
        board->open & ~cells_of(from),
    };
    size_t best = 0;
    while (best < COUNT_OF(choices) && !cells_any(choices[best]))
        best++;
    const Spot target = best < COUNT_OF(choices) ? cells_random(choices[best], &game->rng) : from;
    blast_hit(wave, BLAST_FISH, from, cells_of(target));
    return target;
}

void blast_fire(Wave *wave, Plane plane, Spot from)
{
    const Game *game = wave->turn->game;
    const bool is_wide = plane == PLANE_EMBER && cells_has(game->board.plane[PLANE_WIDE], from);
    if (plane == PLANE_WRAPPED)
        wave->embers |= cells_of(from);

    if (plane == PLANE_ROW)
        blast_hit(wave, BLAST_ROW, from, blast_beams(game, from, 0, true));
    else if (plane == PLANE_COLUMN)
        blast_hit(wave, BLAST_COLUMN, from, blast_beams(game, from, 0, false));
    else if (plane == PLANE_RAINBOW)
        blast_hit(wave, BLAST_RAINBOW, from, commonest_candies(&game->board));
    else if (plane == PLANE_FISH)
        blast_fish(wave, from);
    else
        blast_hit(wave, BLAST_SQUARE, from,
                  cells_square(from, game->level->blast_radius + is_wide));
}

/* Fires the pieces of `planes` that have been hit so far. Returns whether there were any. */
static bool fire_all_hit(Wave *wave, Planes planes)
{
    const Board *board = &wave->turn->game->board;
    const Cells due = wave->hit & board_any_of(board, planes) & ~board_fixed(board) & ~wave->fired;
    if (!cells_any(due))
        return false;
    wave->fired |= due;
    FOR_EACH_PLANE (plane, board, planes)
        FOR_EACH_SPOT (spot, due & board->plane[plane])
            blast_fire(wave, plane, spot);
    return true;
}

void blast_chain(Wave *wave)
{
    const Planes fish = PLANE(PLANE_FISH), others = (PLANES_FIRING & ~fish) | PLANE(PLANE_EMBER);
    wave->hit |= wave->turn->game->board.plane[PLANE_EMBER];
    /* Fish go last, so that none is wasted on a cell that another blast takes. */
    while (fire_all_hit(wave, others) || fire_all_hit(wave, fish))
        wave->depth++;
}

static Cells sought_by(const Strikes *strikes, const Board *board)
{
    return board_any_of(board, strikes->elements) | board_of_hues(board, strikes->hues);
}

/* The blasts are one area, of which each origin is shown with the part that it is in. */
Cells blast_strikes(Turn *turn)
{
    const Strikes *strikes = &turn->blasts;
    Wave wave = {.turn = turn, .blasted = strikes->area & turn->game->board.open};
    FOR_EACH_SPOT (origin, turn->trace ? strikes->origins & strikes->area : CELLS_NONE)
        blast_hit(&wave, BLAST_SQUARE, origin, cells_flood(cells_of(origin), strikes->area));
    FOR_EACH_SPOT (spot, strikes->across)
        blast_hit(&wave, BLAST_ROW, spot, cells_rows(spot_row(spot), spot_row(spot)));
    FOR_EACH_SPOT (spot, strikes->down)
        blast_hit(&wave, BLAST_COLUMN, spot, cells_columns(spot_col(spot), spot_col(spot)));
    if (strikes->elements || strikes->hues)
        blast_hit(&wave, BLAST_RAINBOW, strikes->seeker, sought_by(strikes, &turn->game->board));
    turn->blasts = (Strikes){0};
    return wave.blasted;
}
