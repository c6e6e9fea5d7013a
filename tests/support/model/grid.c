#include <stdlib.h>

#include "support/model/parts.h"

int grid_step(int spot, int down, int right)
{
    const int row = spot / SIDE_MAX + down, col = spot % SIDE_MAX + right;
    const bool is_inside = row >= 0 && row < SIDE_MAX && col >= 0 && col < SIDE_MAX;
    return is_inside ? row * SIDE_MAX + col : NOWHERE;
}

int grid_distance(int a, int b)
{
    return MAX(abs(a / SIDE_MAX - b / SIDE_MAX), abs(a % SIDE_MAX - b % SIDE_MAX));
}

int grid_beside(int spot, Direction direction)
{
    return grid_step(spot, (direction == DIRECTION_DOWN) - (direction == DIRECTION_UP),
                     (direction == DIRECTION_RIGHT) - (direction == DIRECTION_LEFT));
}

Cell grid_cell(const Model *model, int spot)
{
    return spot == NOWHERE ? (Cell){.piece = PIECE_HOLE} : model->cell[spot];
}

bool is_covered(Cell cell)
{
    return cell.stacks[SLOT_COVER].layers;
}

bool is_empty(Cell cell)
{
    return cell.piece == PIECE_EMPTY;
}

bool is_movable(Cell cell)
{
    return cell_is_filled(cell) && cell.piece != PIECE_BLOCK && !is_covered(cell);
}

bool is_plain(Cell cell)
{
    return cell.piece == PIECE_CANDY && !cell.special && !cell.fuse && !is_covered(cell);
}

bool is_striped(Special special)
{
    return special == SPECIAL_ROW || special == SPECIAL_COLUMN;
}

bool is_special(Cell cell)
{
    return cell.special || cell.piece == PIECE_RAINBOW;
}

bool has_floor(Cell cell)
{
    return cell.stacks[SLOT_FLOOR].layers;
}

bool has_element(Cell cell, ElementId id)
{
    for (Slot slot = 0; slot <= SLOT_LAST; slot++)
        if (cell.stacks[slot].layers && cell.stacks[slot].id == id)
            return true;
    return false;
}

Cell with_piece(Cell cell, Cell piece)
{
    cell.piece = piece.piece;
    cell.hue = piece.hue;
    cell.special = piece.special;
    cell.fuse = piece.fuse;
    cell.stacks[SLOT_PIECE] = piece.stacks[SLOT_PIECE];
    return cell;
}

bool grid_is_roped(const Model *model, int a, int b)
{
    const Cell first = model->cell[MIN(a, b)];
    return a / SIDE_MAX == b / SIDE_MAX ? first.rope_right : first.rope_down;
}

void grid_remove(Model *model, int spot)
{
    model->cell[spot] = with_piece(model->cell[spot], (Cell){.piece = PIECE_EMPTY});
    model->memory[spot] = (Memory){0};
}

void grid_exchange(Model *model, int a, int b)
{
    const Cell cell = model->cell[a];
    const Memory memory = model->memory[a];
    model->cell[a] = with_piece(cell, model->cell[b]);
    model->memory[a] = model->memory[b];
    model->cell[b] = with_piece(model->cell[b], cell);
    model->memory[b] = memory;
}

int grid_count(const Model *model, Piece piece)
{
    int count = 0;
    for (int spot = 0; spot < model->end; spot++)
        count += model->cell[spot].piece == piece;
    return count;
}
