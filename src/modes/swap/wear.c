#include "modes/swap/wear.h"

#include "board/footprint.h"
#include "board/stacks.h"
#include "game/goals.h"
#include "modes/swap/match.h"

/* Those of the `matched` cells that count for an element. */
static Cells matches_for(const Game *game, const Element *element, Cells matched)
{
    return element->hit_by_hue ? match_of_hue(game, matched, element->hit_by_hue) : matched;
}

Cells wear_beside_by_hue(const Game *game, Cells matched)
{
    const Board *board = &game->board;
    Cells beside = CELLS_NONE;
    FOR_EACH_PLANE (plane, board, game->level->plan.hit_beside & game->level->plan.choosy) {
        const Element *element = level_element(game->level, plane);
        beside |= cells_beside(matches_for(game, element, matched)) & board->plane[plane] &
                  (element->slot == SLOT_COVER ? CELLS_ALL : ~board->covered);
    }
    return beside;
}

static Cells cells_that_harm(const Game *game, const Element *element, const Hits *hits)
{
    return (element->hit_by & HIT_MATCH ? matches_for(game, element, hits->matched) : CELLS_NONE) |
           (element->hit_by & HIT_BESIDE ? hits->beside : CELLS_NONE) |
           (element->hit_by & HIT_BLAST ? hits->blasted : CELLS_NONE);
}

/* Scores and counts each one that has its corner among `corners`. */
static void credit(Game *game, Plane plane, int score, Cells corners)
{
    const unsigned count = cells_count(corners);
    game_score(game, score * (int64_t)count);
    goals_credit(game, plane, count);
}

static void wear_down(Game *game, Plane plane, const Element *element, Cells struck,
                      DueEffects *due)
{
    Cells corners = struck;
    if (game->level->plan.large & PLANE(plane)) {
        struck = footprint_touching(element, game->board.plane[plane], struck);
        corners = footprint_corners(element, struck);
    }
    Cells gone = CELLS_NONE;
    if (!element->endless) {
        gone = corners & board_peel(&game->board, plane, element->slot, struck);
        game_score(game, game->level->plan.layer_score * (int64_t)cells_count(corners));
    }
    if (level_wants(game->level, PLANE(plane)))
        credit(game, plane, 0, element->counts_layers || element->endless ? corners : gone);
    if (game->level->plan.reacting & PLANE(plane))
        effects_note(due, plane, corners, gone);
}

static void cut_ropes(Game *game, Plane rope, Cells cells)
{
    credit(game, rope, game->level->plan.layer_score, cells & game->board.plane[rope]);
    board_remove(&game->board, PLANE(rope), cells);
}

Cells wear_apply(Turn *turn, const Hits *hits, DueEffects *due)
{
    Game *game = turn->game;
    Board *board = &game->board;
    const LevelPlan *plan = &game->level->plan;
    const Cells hit = hits_all(hits), loose = board_any_of(board, board->loose & PLANES_ELEMENT);
    const Cells kept = board_fixed(board) | loose;
    const Cells shields[] = {
        [SLOT_COVER] = CELLS_NONE,
        [SLOT_PIECE] = board->covered,
        [SLOT_FLOOR] = board_fixed(board) | (loose & ~board_any_of(board, plan->exiting)),
    };
    FOR_EACH_PLANE (plane, board, plan->breakable) {
        if (!cells_any(hit & board->plane[plane]))
            continue;
        const Element *element = level_element(game->level, plane);
        const Cells struck =
            board->plane[plane] & cells_that_harm(game, element, hits) & ~shields[element->slot];
        if (!cells_any(struck))
            continue;
        turn->hit_elements |= PLANE(plane);
        wear_down(game, plane, element, struck, due);
    }
    if (board_uses(board, PLANES_ROPE)) {
        cut_ropes(game, PLANE_ROPE_RIGHT, hit & east(hit));
        cut_ropes(game, PLANE_ROPE_DOWN, hit & south(hit));
    }
    return kept;
}

void wear_unearth(Turn *turn, DueEffects *due)
{
    Game *game = turn->game;
    Board *board = &game->board;
    const Cells floors = board_any_of(board, board->in_slot[SLOT_FLOOR]);
    Cells unearthed = CELLS_NONE;
    FOR_EACH_PLANE (plane, board, board->in_slot[SLOT_BURIED]) {
        const Element *element = level_element(game->level, plane);
        const Cells all = board->plane[plane];
        if (!cells_any(footprint_fits(element, all & ~floors)))
            continue;
        const Cells bare = all & ~footprint_touching(element, all, floors);
        const Cells corners = footprint_corners(element, bare);
        credit(game, plane, game->level->plan.treasure_score, corners);
        effects_note(due, plane, CELLS_NONE, corners);
        board_remove(board, PLANE(plane), bare);
        unearthed |= bare;
    }
    if (cells_any(unearthed))
        turn_note(turn, BEAT_UNEARTH, unearthed);
}

void wear_spread_floors(Turn *turn, Cells cleared)
{
    Game *game = turn->game;
    Board *board = &game->board;
    FOR_EACH_PLANE (plane, board, game->level->plan.spreading) {
        const Cells gained = cells_flood(cleared & board->plane[plane], cleared) &
                             ~board_any_of(board, board->in_slot[SLOT_FLOOR]);
        if (!cells_any(gained))
            continue;
        board_add(board, plane, gained);
        credit(game, plane, game->level->plan.layer_score, gained);
        turn_note(turn, BEAT_FLOOD, gained);
    }
}
