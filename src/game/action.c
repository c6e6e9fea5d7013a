#include "game/action.h"

#include "game/mode.h"

_Static_assert((int)FLOWER_MAX < ACTION_COUNT_MAX, "each flower has a number");

/* A cell has a tap, or else a swap to the right and one down. */
static unsigned actions_per_cell(const Level *level)
{
    return level->mode->move_kind == MOVE_SWAP ? 2 : 1;
}

unsigned action_count(const Level *level)
{
    if (level->mode->move_kind == MOVE_PICK)
        return 1 + (unsigned)level->pile.flower_count;
    return 1 + actions_per_cell(level) * level->pattern.rows * level->pattern.cols;
}

bool action_move(const Level *level, unsigned action, Move *move)
{
    *move = (Move){.kind = (uint8_t)(action ? level->mode->move_kind : MOVE_WAIT)};
    if (move->kind == MOVE_WAIT)
        return true;
    if (move->kind == MOVE_PICK) {
        move->flower = (uint16_t)(action - 1);
        return true;
    }
    const Board *board = &level->pattern;
    const int cell = (int)((action - 1) / actions_per_cell(level));
    const int row = cell / board->cols, col = cell % board->cols;
    move->from = spot_at(row, col);
    if (move->kind == MOVE_TAP)
        return true;
    const bool is_down = action % 2 == 0;
    move->to = spot_at(row + is_down, col + !is_down);
    return is_down ? row + 1 < board->rows : col + 1 < board->cols;
}

static unsigned action_of(const Level *level, Move move)
{
    if (move.kind == MOVE_PICK)
        return 1U + move.flower;
    const int cell = spot_row(move.from) * level->pattern.cols + spot_col(move.from);
    const bool is_down = move.kind == MOVE_SWAP && spot_col(move.from) == spot_col(move.to);
    return 1 + actions_per_cell(level) * (unsigned)cell + is_down;
}

unsigned action_list(const Game *game, uint16_t actions[static ACTION_COUNT_MAX])
{
    if (game->status != STATUS_PLAYING)
        return 0;
    bool is_offered[ACTION_COUNT_MAX] = {[ACTION_NUMBER_WAIT] = !game->move_count};
    for (unsigned i = 0; i < game->move_count; i++)
        is_offered[action_of(game->level, game_move(game, i))] = true;
    unsigned count = 0;
    for (unsigned action = 0, end = action_count(game->level); action < end; action++)
        if (is_offered[action])
            actions[count++] = (uint16_t)action;
    return count;
}
