#include "support/model/named.h"

#include "base/text.h"
#include "support/sketch.h"

const char *const goal_names[WANT_TYPE_COUNT] = {
    NULL,    "red",     "green",   "blue",     "yellow",    "purple", "orange",
    "white", "striped", "wrapped", "rainbow",  "fish",      "cake",   "empty",
    "jelly", "ice",     "chain",   "frosting", "chocolate", "rope"};

Named named_at(const Board *board, Spot spot)
{
    const Cell c = board_get(board, spot);
    const uint8_t frosting = layers_of(c, "frosting");
    return (Named){frosting ? PIECE_EMPTY : c.piece,
                   c.hue,
                   c.special,
                   c.fuse,
                   layers_of(c, "ice"),
                   layers_of(c, "chain"),
                   frosting,
                   layers_of(c, "jelly"),
                   c.exit,
                   c.rope_right,
                   c.rope_down,
                   c.has_portal,
                   c.has_belt,
                   c.portal,
                   c.belt};
}

Cell named_to_cell(Named n)
{
    Cell cell = {n.piece,      n.hue,        n.special, n.fuse,       {{0}},
                 false,        SOURCE_USUAL, n.exit,    n.rope_right, n.rope_down,
                 n.has_portal, n.has_belt,   n.portal,  n.belt};
    cell = with_layers(cell, "cake", n.piece == PIECE_CAKE);
    cell = with_layers(cell, "chocolate", n.piece == PIECE_CHOCOLATE);
    cell = with_layers(with_layers(cell, "frosting", n.frosting), "jelly", n.jelly);
    return with_layers(with_layers(cell, "ice", n.ice), "chain", n.chain);
}

bool named_equal(Named a, Named b)
{
    return cell_equal(named_to_cell(a), named_to_cell(b));
}

NamedGoal named_goal(Goal goal)
{
    return (NamedGoal)text_find(goal.name, goal_names, WANT_TYPE_COUNT);
}

NamedObstacle named_obstacle(const Obstacle *obstacle)
{
    static const char *const names[] = {"jelly",     "ice",      "chain", "frosting",
                                        "chocolate", "dynamite", "fuse"};
    return (NamedObstacle)text_find(obstacle->name, names, COUNT_OF(names));
}
