#include "view/legend.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

/* Describing a cell */

#define APPEND(description, ...) text_append((description)->text, sizeof(Description), __VA_ARGS__)

static void append_layers(Description *description, const char *words, int layers)
{
    if (layers > 0)
        APPEND(description, "%s", words);
    if (layers > 1)
        APPEND(description, " ×%d", layers);
}

static void append_content(Description *description, const Skin *skin, Cell cell)
{
    static const char *const before[SPECIAL_COUNT] = {"", "row-striped ", "column-striped ",
                                                      "wrapped ", ""};
    if (cell.frosting)
        append_layers(description, "frosting", cell.frosting);
    else if (cell.piece == PIECE_CANDY)
        APPEND(description, "%s%s%s", before[cell.special], skin->theme.candies[cell.hue].name,
               cell.special == SPECIAL_FISH ? " fish" : "");
    else
        APPEND(description, "%s", piece_names[cell.piece]);
    if (cell.fuse)
        APPEND(description, ", goes off in %d", cell.fuse);
    append_layers(description, ", in ice", cell.ice);
    append_layers(description, ", chained", cell.chain);
}

static void append_floor(Description *description, const Board *board, Spot spot)
{
    const Cell cell = board_get(board, spot);
    append_layers(description, ", on jelly", cell.jelly);
    if (cell.has_belt)
        APPEND(description, ", belt %s", direction_names[cell.belt]);
    if (cell.exit)
        APPEND(description, ", exit");
    if (cell.has_portal)
        APPEND(description, ", portal to %s", spot_name(cell.portal).text);
    FOR_EACH_SPOT (portal, board->plane[PLANE_PORTAL])
        if (board->portal[portal] == spot)
            APPEND(description, ", portal from %s", spot_name(portal).text);
    if (cell.rope_right || cell.rope_down)
        APPEND(description, ", rope %s",
               !cell.rope_down   ? "right"
               : cell.rope_right ? "right and below"
                                 : "below");
}

Description legend_describe(const Skin *skin, const Board *board, Spot spot)
{
    Description description = {0};
    APPEND(&description, "%s  ", spot_name(spot).text);
    append_content(&description, skin, board_get(board, spot));
    append_floor(&description, board, spot);
    return description;
}

/* The key */

typedef struct {
    Plane plane; /* where it is on a board */
    Cell sample;
    const char *name, *help;
} Element;

#define CANDY(color, ...)                                                                          \
    {                                                                                              \
        .piece = PIECE_CANDY, .hue = color, __VA_ARGS__                                            \
    }
#define FLOOR(...)                                                                                 \
    {                                                                                              \
        .piece = PIECE_EMPTY, __VA_ARGS__                                                          \
    }

static const Element elements[] = {
    {PLANE_ROW, CANDY(HUE_RED, .special = SPECIAL_ROW), "row stripes",
     "From four across. Clears its row."},
    {PLANE_COLUMN, CANDY(HUE_BLUE, .special = SPECIAL_COLUMN), "column stripes",
     "From four down. Clears its column."},
    {PLANE_WRAPPED, CANDY(HUE_GREEN, .special = SPECIAL_WRAPPED), "wrapped",
     "From an L or a T. Blasts all around it, twice."},
    {PLANE_RAINBOW,
     {.piece = PIECE_RAINBOW},
     "rainbow",
     "From five in a line. Swap it to clear a colour."},
    {PLANE_FISH, CANDY(HUE_BLUE, .special = SPECIAL_FISH), "fish",
     "From a 2×2 square. Swims off to hit a goal."},
    {PLANE_DYNAMITE,
     {.piece = PIECE_DYNAMITE},
     "dynamite",
     "Match beside it to blast all around it. It pairs with no special."},
    {PLANE_CAKE, {.piece = PIECE_CAKE}, "cake", "Clear the way for it to fall to an exit."},
    {PLANE_FUSE, CANDY(HUE_GREEN, .fuse = 9), "fuse",
     "Clear it before it counts down, or you lose."},
    {PLANE_JELLY, FLOOR(.jelly = 1), "jelly", "Clear the candy on it, once for each layer."},
    {PLANE_ICE, CANDY(HUE_RED, .ice = 1), "ice", "Neither moves nor matches. Match beside it."},
    {PLANE_CHAIN, CANDY(HUE_GREEN, .chain = 1), "chain",
     "Cannot move. Match the candy to free it."},
    {PLANE_FROSTING, FLOOR(.frosting = 2), "frosting", "Match beside it, once for each layer."},
    {PLANE_CHOCOLATE,
     {.piece = PIECE_CHOCOLATE},
     "chocolate",
     "Match beside it. Spreads on any move that spares it."},
    {PLANE_ROPE_RIGHT, FLOOR(.rope_right = true), "rope",
     "No swaps across it. Hit both its sides at once."},
    {PLANE_EXIT, FLOOR(.exit = true), "exit", "Where cakes leave the board."},
    {PLANE_PORTAL, FLOOR(.has_portal = true), "portal",
     "What falls in comes out at its other end."},
    {PLANE_BELT, FLOOR(.has_belt = true, .belt = DIRECTION_RIGHT), "belt",
     "Carries its pieces one cell after each move."},
};

void legend_add(Legend *legend, Cell sample, const char *name, const char *help)
{
    if (legend->count == LEGEND_MAX)
        return;
    LegendEntry *entry = &legend->entries[legend->count++];
    *entry = (LegendEntry){.sample = sample, .help = help};
    snprintf(entry->name, sizeof entry->name, "%s", name);
}

static Planes planes_to_come(const Level *level)
{
    static const Plane obstacles[OBSTACLE_TYPE_COUNT] = {
        PLANE_JELLY,     PLANE_ICE,      PLANE_CHAIN, PLANE_FROSTING,
        PLANE_CHOCOLATE, PLANE_DYNAMITE, PLANE_FUSE};
    Planes planes = level_wants(level, GOAL_CAKE) ? PLANE(PLANE_CAKE) : 0;
    for (int i = 0; i < level->obstacle_count; i++)
        planes |= PLANE(obstacles[level->obstacles[i].type]);
    if (level->specials)
        planes |=
            PLANE(PLANE_WRAPPED) | PLANE(PLANE_RAINBOW) | (level->fish ? PLANE(PLANE_FISH) : 0) |
            (level->four_makes_dynamite ? PLANE(PLANE_DYNAMITE) : PLANES(PLANE_ROW, PLANE_COLUMN));
    return planes;
}

void legend_of_swap(const Game *game, Legend *legend)
{
    Planes planes = game->board.used | game->level->pattern.used | planes_to_come(game->level);
    planes |= (planes & PLANES_FUSE ? PLANE(PLANE_FUSE) : 0) |
              (planes & PLANES_ROPE ? PLANE(PLANE_ROPE_RIGHT) : 0) |
              (planes & PLANES_BELT ? PLANE(PLANE_BELT) : 0);
    for (const Element *each = elements; each < elements + COUNT_OF(elements); each++)
        if (planes & PLANE(each->plane))
            legend_add(legend, each->sample, each->name, each->help);
}

/* Goals */

Cell legend_goal_sample(GoalType type)
{
    static const Plane planes[GOAL_TYPE_COUNT] = {
        [GOAL_STRIPED] = PLANE_ROW,         [GOAL_WRAPPED] = PLANE_WRAPPED,
        [GOAL_RAINBOW] = PLANE_RAINBOW,     [GOAL_FISH] = PLANE_FISH,
        [GOAL_CAKE] = PLANE_CAKE,           [GOAL_EMPTY] = PLANE_COUNT,
        [GOAL_JELLY] = PLANE_JELLY,         [GOAL_ICE] = PLANE_ICE,
        [GOAL_CHAIN] = PLANE_CHAIN,         [GOAL_FROSTING] = PLANE_FROSTING,
        [GOAL_CHOCOLATE] = PLANE_CHOCOLATE, [GOAL_ROPE] = PLANE_ROPE_RIGHT,
    };
    if (type < GOAL_STRIPED)
        return (Cell){.piece = PIECE_CANDY, .hue = (Hue)type};
    for (const Element *each = elements; each < elements + COUNT_OF(elements); each++)
        if (each->plane == planes[type])
            return each->sample;
    return (Cell){.piece = PIECE_EMPTY};
}

const char *legend_goal_name(const Skin *skin, GoalType type)
{
    if (type == GOAL_EMPTY)
        return "pieces";
    return type < GOAL_STRIPED ? skin->theme.candies[type].name : goal_names[type];
}
