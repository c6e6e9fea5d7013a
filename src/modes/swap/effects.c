#include "modes/swap/effects.h"

#include "board/footprint.h"
#include "board/stacks.h"
#include "game/goals.h"
#include "modes/swap/room.h"

static const Element one_cell = {.cols = 1, .rows = 1};

/* One thing's effect */

/* On `count` cells of `area` that can take it, or for 0 on all. */
static void place(Turn *turn, const Effect *effect, Cells area, int count, Spot from)
{
    Game *game = turn->game;
    const Thing *thing = &effect->place;
    if (thing->piece == PIECE_HOLE || turn->is_rush || turn_has_overflowed(turn))
        return;
    const Cell what = thing_cell(&game->level->elements, thing);
    Cells room = room_for(game, &what) & area;
    if (effect->on)
        room &= board_of_hue(&game->board, (Hue)effect->on);
    const Cells cells = room_draw(game, &what, &room, count ? count : SPOT_COUNT);
    if (!cells_any(cells))
        return;
    board_lay(&game->board, cells, &what);
    if (what.fuse)
        board_add(&game->board, PLANE_NEW_FUSE, cells);
    FOR_EACH_OF (plane, planes_of_stacks(&what) & game->level->plan.spreading)
        goals_credit(game, plane, cells_count(cells));
    Beat *beat = turn_note(turn, BEAT_PLACE, cells);
    if (beat)
        beat->from = from;
}

/* Returns whether the board has any of that colour or element. */
static bool seek(Turn *turn, const char *name, Spot corner)
{
    const Board *board = &turn->game->board;
    const int hue = text_find(name, hue_names, HUE_COUNT);
    const Planes plane =
        hue < 0 ? PLANE(plane_of_element(element_named(&turn->game->level->elements, name))) : 0;
    if (!cells_any(plane ? board_any_of(board, plane) : board_of_hue(board, (Hue)hue)))
        return false;
    turn->blasts.elements |= plane;
    if (!plane)
        turn->blasts.hues |= (uint8_t)(1 << hue);
    turn->blasts.seeker = corner;
    return true;
}

static void strike(Turn *turn, const Element *element, const Effect *effect, Spot corner)
{
    Strikes *strikes = &turn->blasts;
    if (effect->blast != EFFECT_UNSET)
        strikes->area |= footprint_around(element, corner, effect->blast);
    if (effect->line & LINE_ROW)
        strikes->across |= footprint_at(element, corner);
    if (effect->line & LINE_COLUMN)
        strikes->down |= footprint_at(element, corner);
    const bool finds = *effect->hit && seek(turn, effect->hit, corner);
    if (finds || effect->line || effect->blast != EFFECT_UNSET)
        strikes->origins |= cells_of(corner);
}

/* Where it may place things. */
static Cells reach(const Element *element, const Effect *effect, Spot corner)
{
    return effect->radius == EFFECT_UNSET ? CELLS_ALL
                                          : footprint_around(element, corner, effect->radius);
}

static void act(Turn *turn, const Element *element, const Effect *effect, Spot corner)
{
    if (!effect->is_given)
        return;
    strike(turn, element, effect, corner);
    place(turn, effect, reach(element, effect, corner), effect->count, corner);
}

void effects_act_together(Turn *turn, const Effect *effect, Cells origins)
{
    Cells area = CELLS_NONE;
    FOR_EACH_SPOT (origin, origins) {
        strike(turn, &one_cell, effect, origin);
        area |= reach(&one_cell, effect, origin);
    }
    place(turn, effect, area, effect->count * (int)cells_count(origins), cells_first(origins));
}

void effects_play_trick(Turn *turn)
{
    Game *game = turn->game;
    const Rival *rival = &game->level->rival;
    const Element *element = &one_cell;
    Cells corners;
    if (*rival->trick_from) {
        const ElementId id = element_named(&game->level->elements, rival->trick_from);
        element = element_of(&game->level->elements, id);
        corners =
            footprint_corners(element, board_any_of(&game->board, PLANE(plane_of_element(id))));
    } else {
        corners = cells_of(cells_random(game->board.open, &game->rng));
    }
    if (cells_any(corners))
        turn_note(turn, BEAT_TRICK, corners);
    FOR_EACH_SPOT (corner, corners)
        act(turn, element, &rival->trick, corner);
}

void effects_react(Turn *turn, const DueEffects *due)
{
    Cells corners = CELLS_NONE;
    FOR_EACH_OF (plane, due->planes)
        corners |= due->hit[element_of_plane(plane)] | due->gone[element_of_plane(plane)];
    FOR_EACH_SPOT (corner, corners)
        FOR_EACH_OF (plane, due->planes) {
            const Element *element = level_element(turn->game->level, plane);
            if (cells_has(due->hit[element_of_plane(plane)], corner))
                act(turn, element, &element->on_hit, corner);
            if (cells_has(due->gone[element_of_plane(plane)], corner))
                act(turn, element, &element->on_gone, corner);
        }
}

/* After a move */

/* Unlike what is placed, what grows takes special candies and fuses too. */
static Cells room_to_grow(const Game *game, Plane plane, const Cell *grown)
{
    const Board *board = &game->board;
    const Cells room = grown->stacks[SLOT_FLOOR].layers
                           ? room_for(game, grown)
                           : board_candies(board) & ~board_fixed(board);
    if (board_uses(board, PLANE(plane)))
        return room & cells_beside(board->plane[plane]);
    return goals_left_of(game, plane) ? room : CELLS_NONE;
}

static void grow(Turn *turn, Plane plane)
{
    Game *game = turn->game;
    const Cell grown = cell_with(&game->level->elements, CELL_CANDY, element_of_plane(plane), 1);
    const Cells room = room_to_grow(game, plane, &grown);
    if (!cells_any(room))
        return;
    const Spot victim = cells_random(room, &game->rng);
    const Cells parents = cells_beside(cells_of(victim)) & game->board.plane[plane];
    board_lay(&game->board, cells_of(victim), &grown);

    Beat *beat = turn_note(turn, BEAT_SPREAD, cells_of(victim));
    if (beat) {
        beat->from = cells_any(parents) ? cells_first(parents) : victim;
        beat->to = victim;
    }
}

static bool is_due(const Turn *turn, Plane plane)
{
    const Effect *effect = &level_element(turn->game->level, plane)->on_move;
    const bool was_hit = turn->hit_elements & PLANE(plane);
    return !(was_hit && (effect->unless_hit || effect->grow)) &&
           (!effect->every || turn->game->moves_used % effect->every == 0);
}

bool effects_after_move(Turn *turn)
{
    const Game *game = turn->game;
    const LevelPlan *plan = &game->level->plan;

    /* What comes onto the board now first acts after the next move. */
    Cells corners[ELEMENT_MAX], all = CELLS_NONE;
    Planes acting = 0;
    FOR_EACH_PLANE (plane, &game->board, plan->acting)
        if (is_due(turn, plane)) {
            acting |= PLANE(plane);
            all |= corners[element_of_plane(plane)] =
                footprint_corners(level_element(game->level, plane), game->board.plane[plane]);
        }
    FOR_EACH_OF (plane, plan->growing & (game->board.used | plan->wanted))
        if (is_due(turn, plane))
            grow(turn, plane);
    FOR_EACH_SPOT (corner, all)
        FOR_EACH_OF (plane, acting) {
            const Element *element = level_element(game->level, plane);
            if (cells_has(corners[element_of_plane(plane)], corner))
                act(turn, element, &element->on_move, corner);
        }
    return acting;
}
