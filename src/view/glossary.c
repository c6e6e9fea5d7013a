#include "view/glossary.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "board/stacks.h"
#include "view/piece_art.h"

/* Describing a cell */

#define APPEND(description, ...) text_append((description)->text, sizeof(Description), __VA_ARGS__)

static void append_layers(Description *description, int layers)
{
    if (layers > 1)
        APPEND(description, " ×%d", layers);
}

static void append_state(Description *description, const Level *level, Cell cell, Slot slot)
{
    static const char *const relations[SLOT_COUNT] = {
        [SLOT_COVER] = "in", [SLOT_FLOOR] = "on", [SLOT_BURIED] = "over"};
    const Element *element = element_in(&level->elements, cell, slot);
    if (!element)
        return;
    if (art_state(element))
        APPEND(description, ", %s", art_state(element));
    else
        APPEND(description, ", %s %s", relations[slot], element_label(element));
    append_layers(description, cell.stacks[slot].layers);
}

static void append_content(Description *description, const Skin *skin, const Level *level,
                           Cell cell)
{
    static const char *const before[SPECIAL_COUNT] = {"", "row-striped ", "column-striped ",
                                                      "wrapped ", ""};
    const Element *element = element_in(&level->elements, cell, SLOT_PIECE);
    if (element)
        APPEND(description, "%s", element_label(element));
    else if (cell.piece == PIECE_CANDY)
        APPEND(description, "%s%s%s", before[cell.special], skin->theme.candies[cell.hue].name,
               cell.special == SPECIAL_FISH ? " fish" : "");
    else
        APPEND(description, "%s", piece_names[cell.piece]);
    append_layers(description, cell.stacks[SLOT_PIECE].layers);
    if (cell.fuse)
        APPEND(description, ", goes off in %d", cell.fuse);
    append_state(description, level, cell, SLOT_COVER);
}

static void append_floor(Description *description, const Level *level, const Board *board,
                         Spot spot)
{
    const Cell cell = board_get(board, spot);
    append_state(description, level, cell, SLOT_FLOOR);
    append_state(description, level, cell, SLOT_BURIED);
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

Description describe_cell(const Skin *skin, const Level *level, const Board *board, Spot spot)
{
    Description description = {0};
    APPEND(&description, "%s  ", spot_name(spot).text);
    append_content(&description, skin, level, board_get(board, spot));
    append_floor(&description, level, board, spot);
    return description;
}

/* The key */

typedef struct {
    Planes planes; /* where it is on a board */
    Cell sample;
    const char *name, *help;
} Feature;

#define CANDY(color, ...)                                                                          \
    {                                                                                              \
        .piece = PIECE_CANDY, .hue = color, __VA_ARGS__                                            \
    }
#define FLOOR(...)                                                                                 \
    {                                                                                              \
        .piece = PIECE_EMPTY, __VA_ARGS__                                                          \
    }

static const Feature features[] = {
    {PLANE(PLANE_ROW), CANDY(HUE_RED, .special = SPECIAL_ROW), "row stripes",
     "From four across. Clears its row."},
    {PLANE(PLANE_COLUMN), CANDY(HUE_BLUE, .special = SPECIAL_COLUMN), "column stripes",
     "From four down. Clears its column."},
    {PLANE(PLANE_WRAPPED), CANDY(HUE_GREEN, .special = SPECIAL_WRAPPED), "wrapped",
     "From an L or a T. Blasts all around it, twice."},
    {PLANE(PLANE_RAINBOW),
     {.piece = PIECE_RAINBOW},
     "rainbow",
     "From five in a line. Swap it to clear a colour."},
    {PLANE(PLANE_FISH), CANDY(HUE_BLUE, .special = SPECIAL_FISH), "fish",
     "From a 2×2 square. Swims off to hit a goal."},
    {PLANE(PLANE_DYNAMITE),
     {.piece = PIECE_DYNAMITE},
     "dynamite",
     "Match beside it to blast all around it. It pairs with no special."},
    {PLANES_FUSE, CANDY(HUE_GREEN, .fuse = 9), "fuse",
     "Clear it before it counts down, or you lose."},
    {PLANES_ROPE, FLOOR(.rope_right = true), "rope",
     "No swaps across it. Hit both its sides at once."},
    {PLANE(PLANE_EXIT), FLOOR(.exit = true), "exit", "Where cakes leave the board."},
    {PLANE(PLANE_PORTAL), FLOOR(.has_portal = true), "portal",
     "What falls in comes out at its other end."},
    {PLANES_BELT, FLOOR(.has_belt = true, .belt = DIRECTION_RIGHT), "belt",
     "Carries its pieces one cell after each move."},
};

void glossary_add(Glossary *glossary, Cell sample, const char *name, const char *help)
{
    if (glossary->count == GLOSSARY_MAX)
        return;
    GlossaryEntry *entry = &glossary->entries[glossary->count++];
    *entry = (GlossaryEntry){.sample = sample};
    snprintf(entry->help, sizeof entry->help, "%s", help ? help : "");
    snprintf(entry->name, sizeof entry->name, "%s", name);
}

static Planes planes_to_come(const Level *level)
{
    Board board = {0};
    for (int i = 0; i < level->obstacle_count; i++)
        board_lay(&board, cells_of((Spot)i), &level->plan.obstacles[i]);
    Planes planes = board.used | (level->plan.wanted & PLANES_ELEMENT);
    if (level->specials)
        planes |= PLANE(PLANE_WRAPPED) | PLANE(PLANE_RAINBOW) |
                  (level->fish ? PLANE(PLANE_FISH) : 0) |
                  (level->four_makes_dynamite ? PLANE(PLANE_DYNAMITE) : PLANES_STRIPED);
    return planes;
}

static Cell element_sample(const Elements *elements, ElementId id)
{
    const Element *element = element_of(elements, id);
    if (element->slot == SLOT_COVER)
        return cell_with(elements, (Cell){PIECE_CANDY, .hue = HUE_RED}, id, 1);
    return cell_with(elements, CELL_EMPTY, id,
                     element->slot == SLOT_PIECE ? MIN(element->layers, 2) : 1);
}

static void add_features(Glossary *glossary, Planes planes)
{
    for (const Feature *each = features; each < features + COUNT_OF(features); each++)
        if (planes & each->planes)
            glossary_add(glossary, each->sample, each->name, each->help);
}

void glossary_of_swap(const Game *game, Glossary *glossary)
{
    const Planes planes =
        game->board.used | game->level->pattern.used | planes_to_come(game->level);
    add_features(glossary, planes & PLANES_TRAVELLING);
    FOR_EACH_OF (plane, planes & PLANES_ELEMENT) {
        const ElementId id = element_of_plane(plane);
        glossary_add(glossary, element_sample(&game->level->elements, id),
                     element_label(level_element(game->level, plane)),
                     level_element(game->level, plane)->help);
    }
    add_features(glossary, planes & ~PLANES_TRAVELLING);
}

/* Goals */

Cell glossary_goal_sample(const Level *level, int goal)
{
    const GoalType *type = &level->plan.goals[goal];
    if (type->kind == GOAL_COLOR)
        return (Cell){.piece = PIECE_CANDY, .hue = type->hue};
    if (type->kind == GOAL_ELEMENT)
        return element_sample(&level->elements, type->element);
    for (const Feature *each = features; each < features + COUNT_OF(features); each++)
        if (each->planes & type->planes)
            return each->sample;
    return CELL_EMPTY;
}

const char *glossary_goal_name(const Skin *skin, const Level *level, int goal)
{
    const GoalType *type = &level->plan.goals[goal];
    if (type->kind == GOAL_EMPTY)
        return "pieces";
    return type->kind == GOAL_COLOR ? skin->theme.candies[type->hue].name : level->goals[goal].name;
}
