/* The sugar rush that follows a win. */
#include "modes/swap/wave.h"

/* Stripes fire a few at a time, since a crowd of them would mostly hit each other's cells. */
enum { VOLLEY_SIZE = 5, VOLLEY_MAX = 6 };

static void fire_specials(Turn *turn)
{
    const Board *board = &turn->game->board;
    const Spark spark = {.struck = board_any_of(board, PLANES_PAIRING) & ~board_fixed(board)};
    turn->wave = 0;
    if (cells_any(spark.struck))
        wave_cascade(turn, &spark);
}

static void stripe_candies(Turn *turn, int count, int moves_after)
{
    Game *game = turn->game;
    Cells plain = board_plain(&game->board);
    const int plain_count = (int)cells_count(plain);
    const Cells chosen = cells_draw(&plain, MIN(count, plain_count), &game->rng);
    pair_stripe(&game->board, chosen);
    Beat *beat = turn_note(turn, BEAT_CONVERT, chosen);
    if (beat)
        beat->count = moves_after;
}

void rush_play(Turn *turn)
{
    Game *game = turn->game;
    const GameCounts counts = game->counts;
    uint32_t tally[GOAL_MAX];
    memcpy(tally, game->tally, sizeof tally);

    int moves = game_moves_left(game);
    const int volley_size = MAX(VOLLEY_SIZE, (moves + VOLLEY_MAX - 1) / VOLLEY_MAX);
    turn->is_rush = true;
    turn_note(turn, BEAT_RUSH, CELLS_NONE);
    fire_specials(turn);
    while (moves > 0 && cells_any(board_plain(&game->board))) {
        const int count = MIN(moves, volley_size);
        stripe_candies(turn, count, moves -= count);
        fire_specials(turn);
    }

    game->counts = counts;
    memcpy(game->tally, tally, sizeof tally);
}
