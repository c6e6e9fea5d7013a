/* The specials that long, crossing and square matches leave. */
#include "game/mode.h"
#include "modes/swap/wave.h"

static void add_long_lines(Shapes *shapes, const Matches *matches)
{
    const Cells fours_across = matches->across & east(matches->across);
    const Cells fours_down = matches->down & south(matches->down);
    shapes->fives |= (fours_across & east(fours_across)) | (fours_down & south(fours_down));
    shapes->fours_across |= fours_across;
    shapes->fours_down |= fours_down;
}

void make_find_shapes(const Game *game, const Matches *matches, Shapes *shapes)
{
    *shapes = (Shapes){
        .hues = hues_matchable(game),
        .crossings = match_cells_across(matches) & match_cells_down(matches),
        .squares = matches->squares,
    };
    if (!match_has_wilds(game)) {
        add_long_lines(shapes, matches);
        return;
    }
    /* Two lines of different colours may overlap in rainbows, and are no longer for that. */
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++) {
        const Matches lines = match_among(match_hue_and_wilds(game, hue), false);
        add_long_lines(shapes, &lines);
    }
}

/* The match that `start` is in. Lines that merely lie side by side are not one match, so it grows
 * only along lines and round squares. */
static Cells whole_match(const Matches *matches, Cells start)
{
    const Cells squares = matches->squares;
    const Cells to_east = matches->across | east(matches->across) | squares | north(squares);
    const Cells to_south = matches->down | south(matches->down) | squares | west(squares);
    for (Cells edge = start; cells_any(edge); start |= edge)
        edge = ~start & (west(edge & to_east) | (east(edge) & to_east) | north(edge & to_south) |
                         (south(edge) & to_south));
    return start;
}

static Plane special_for(const Level *level, const Shapes *shapes, Cells match)
{
    if (cells_any(match & shapes->fives))
        return PLANE_RAINBOW;
    if (cells_any(match & shapes->crossings))
        return PLANE_WRAPPED;
    if (!cells_any(match & (shapes->fours_across | shapes->fours_down)))
        return PLANE_FISH;
    if (level->four_makes_dynamite)
        return PLANE_DYNAMITE;
    return cells_any(match & shapes->fours_across) ? PLANE_ROW : PLANE_COLUMN;
}

/* The one cell of `room` where the special appears. */
static Cells birthplace(Cells room, Cells swapped, Cells crossings)
{
    if (cells_any(room & swapped))
        room &= swapped;
    else if (cells_any(room & crossings))
        room &= crossings;
    return cells_of(cells_last(room));
}

/* That of the candy that stood in `cell`; for a wild rainbow, that of the match's first candy. */
static Hue hue_for(const Hues *hues, Cells match, Cells cell)
{
    const Cells candies = match & (hues->bit[0] | hues->bit[1] | hues->bit[2]);
    if (!cells_any(candies))
        return HUE_NONE;
    return (Hue)number_at(hues->bit, HUE_BITS,
                          cells_first(cells_any(cell & candies) ? cell : candies));
}

static void make_special(Game *game, Plane special, Cells cell, Hue hue)
{
    static const int16_t scores[PLANE_DYNAMITE + 1] = {
        [PLANE_ROW] = 100,  [PLANE_COLUMN] = 100,  [PLANE_WRAPPED] = 200,
        [PLANE_FISH] = 100, [PLANE_RAINBOW] = 300,
    };
    if (!game->level->mode->has_rival)
        game_score(game, scores[special]);
    board_add(&game->board, special, cell);
    if (PLANE(special) & PLANES_SPECIAL)
        board_paint(&game->board, cell, hue);
}

Cells make_specials(Game *game, const Matches *matches, const Shapes *shapes, Cells swapped)
{
    const Cells empty = board_empty(&game->board);
    Cells made = CELLS_NONE;
    Cells due = shapes->crossings | shapes->fours_across | shapes->fours_down | shapes->squares;
    while (cells_any(due)) {
        const Cells match = whole_match(matches, cells_of(cells_nth(due, 0)));
        due &= ~match;
        if (!cells_any(match & empty))
            continue;
        const Cells cell = birthplace(match & empty, swapped, shapes->crossings);
        const Hue hue = hue_for(&shapes->hues, match, cell);
        if (!hue)
            continue;
        make_special(game, special_for(game->level, shapes, match), cell, hue);
        made |= cell;
    }
    return made;
}
