/* Two specials swapped with each other, or a rainbow with a candy. */
#include "modes/swap/wave.h"

/* Stands for a candy that is not special. */
#define PLANE_NONE PLANE_COUNT

bool pair_is_at(const Board *board, Cells both)
{
    const Cells specials = both & board_any_of(board, PLANES_PAIRING);
    return !cells_any(both & ~specials) || (cells_any(both & board->plane[PLANE_RAINBOW]) &&
                                            cells_any(both & board_candies(board)));
}

void pair_stripe(Board *board, Cells cells)
{
    Plane next = PLANE_ROW;
    FOR_EACH_SPOT (spot, cells) {
        board_add(board, next, cells_of(spot));
        next = next == PLANE_ROW ? PLANE_COLUMN : PLANE_ROW;
    }
}

static Plane special_at(const Board *board, Spot spot)
{
    FOR_EACH_PLANE (plane, board, PLANES_PAIRING)
        if (cells_has(board->plane[plane], spot))
            return plane;
    return PLANE_NONE;
}

static bool is_striped(Plane plane)
{
    return plane == PLANE_ROW || plane == PLANE_COLUMN;
}

static void convert(Turn *turn, Spot rainbow, Plane special, Cells cells)
{
    if (is_striped(special))
        pair_stripe(&turn->game->board, cells);
    else
        board_add(&turn->game->board, special, cells);
    Beat *beat = turn_note(turn, BEAT_CONVERT, cells);
    if (beat)
        beat->from = rainbow;
}

static void fire_rainbow_with(Wave *wave, Spot centre, Spot partner)
{
    const Board *board = &wave->turn->game->board;
    const Plane special = special_at(board, partner);
    if (special == PLANE_RAINBOW) {
        blast_hit(wave, BLAST_SQUARE, centre, CELLS_ALL);
        return;
    }
    const Cells alike = board_of_hue(board, board_hue_at(board, partner));
    if (special != PLANE_NONE)
        convert(wave->turn, centre, special, alike & board_plain(board));
    blast_hit(wave, BLAST_RAINBOW, centre, alike);
}

static void fire_fish_with(Wave *wave, Spot centre, Plane special)
{
    const Spot landing = blast_fish(wave, centre);
    if (special == PLANE_FISH) {
        blast_fish(wave, centre);
        blast_fish(wave, centre);
    } else {
        wave->depth++;
        blast_fire(wave, special, landing);
    }
}

static void fire_cross(Wave *wave, Spot centre, int reach)
{
    const Game *game = wave->turn->game;
    blast_hit(wave, BLAST_CROSS, centre,
              blast_beams(game, centre, reach, true) | blast_beams(game, centre, reach, false));
}

void pair_fire(Wave *wave, Spot from, Spot to)
{
    const Game *game = wave->turn->game;
    const Plane a = special_at(&game->board, from), b = special_at(&game->board, to);
    wave->fired = cells_of(from) | cells_of(to);
    wave->hit |= wave->fired;
    wave->blasted |= wave->fired;
    if (a == PLANE_RAINBOW || b == PLANE_RAINBOW) {
        fire_rainbow_with(wave, to, a == PLANE_RAINBOW ? to : from);
    } else if (a == PLANE_FISH || b == PLANE_FISH) {
        fire_fish_with(wave, to, a == PLANE_FISH ? b : a);
    } else if (is_striped(a) || is_striped(b)) {
        fire_cross(wave, to, is_striped(a) && is_striped(b) ? 0 : 1);
    } else {
        blast_hit(wave, BLAST_SQUARE, to, cells_square(to, game->level->blast_radius + 1));
        wave->wide_embers = cells_of(to);
    }
    wave->depth++;
}
