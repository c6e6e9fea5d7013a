#include "modes/blitz/falls.h"

#include "board/gravity.h"

enum { ONE_CELL_MILLISECONDS = 110, LONGEST_FALL_MILLISECONDS = 622 };

/* How many HEIGHT_STEPS something falls from rest in that time. */
static int steps_fallen(uint32_t milliseconds)
{
    const uint32_t time = MIN(milliseconds, LONGEST_FALL_MILLISECONDS);
    return (int)(time * time * HEIGHT_STEPS / (ONE_CELL_MILLISECONDS * ONE_CELL_MILLISECONDS));
}

static int fallen_in_column(const Game *game, int col)
{
    return steps_fallen(game->clock - game->blitz.fall_start[col]);
}

int blitz_height(const Game *game, Spot spot)
{
    return MAX(game->blitz.height[spot] - fallen_in_column(game, spot_col(spot)), 0);
}

static int top_row(const Board *board, int col)
{
    int row = 0;
    while (!cells_has(board->open, spot_at(row, col)))
        row++;
    return row;
}

Cells blitz_unseen(const Game *game)
{
    Cells unseen = CELLS_NONE;
    FOR_EACH_SPOT (spot, game->blitz.falling & board_candies(&game->board)) {
        const int depth = spot_row(spot) - top_row(&game->board, spot_col(spot)) + 1;
        if (blitz_height(game, spot) >= depth * HEIGHT_STEPS)
            unseen |= cells_of(spot);
    }
    return unseen;
}

void blitz_refill(Game *game)
{
    Board *board = &game->board;
    for (;;) {
        const Cells pieces = board_pieces(board), empty = board->open & ~pieces;
        const Cells falling = gravity_falling(board, pieces | empty, empty);
        if (!cells_any(falling)) {
            if (!game->is_frozen)
                gravity_fill(board, empty, &game->level->plan.odds, &game->rng);
            return;
        }
        gravity_drop(board, falling);
    }
}

/* Works out where each piece of a column will land, and how far above that it is now. */
static void measure_column(Game *game, int col, Cells pieces)
{
    BlitzState *blitz = &game->blitz;
    const Board *board = &game->board;
    const int fallen = fallen_in_column(game, col);
    int highest = top_row(board, col) * HEIGHT_STEPS; /* measured down from the first row */
    for (int row = board->rows - 1, source = row; row >= 0; row--) {
        if (!cells_has(board->open, spot_at(row, col)))
            continue;
        while (source >= 0 && !cells_has(pieces, spot_at(source, col)))
            source--;
        int place = highest - HEIGHT_STEPS;
        if (source >= 0) {
            place = source * HEIGHT_STEPS - MAX(blitz->height[spot_at(source, col)] - fallen, 0);
            source--;
        }
        highest = MIN(highest, place);
        blitz->height[spot_at(row, col)] = (uint8_t)MIN(row * HEIGHT_STEPS - place, UINT8_MAX);
    }
    blitz->fall_start[col] = game->clock;
}

void blitz_drop(Game *game)
{
    const Board *board = &game->board;
    const Cells pieces = board_pieces(board);
    const Cells moving = cells_rise(board->open & ~pieces, CELLS_ALL);
    for (int col = 0; col < board->cols; col++)
        if (cells_has(moving, spot_at(0, col)))
            measure_column(game, col, pieces);
    game->blitz.falling |= moving & board->open;
    blitz_refill(game);
}

bool blitz_land(Game *game)
{
    BlitzState *blitz = &game->blitz;
    const Cells were_falling = blitz->falling;
    if (game->clock - blitz->last_tap >= LONGEST_FALL_MILLISECONDS) {
        blitz->falling = CELLS_NONE;
        memset(blitz->height, 0, sizeof blitz->height);
        memset(blitz->fall_start, 0, sizeof blitz->fall_start);
    }
    FOR_EACH_SPOT (spot, blitz->falling)
        if (!blitz_height(game, spot)) {
            blitz->falling &= ~cells_of(spot);
            blitz->height[spot] = 0;
            if (!cells_any(blitz->falling & cells_columns(spot_col(spot), spot_col(spot))))
                blitz->fall_start[spot_col(spot)] = 0;
        }
    return cells_any(were_falling ^ blitz->falling);
}
